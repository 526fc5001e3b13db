//! A binary counter, whose bit that turns on names the disc to move.

use super::support::stage::{Stage, because};
use super::{GROUP, Method, next_round, textbook_only};
use crate::hanoi::Move;
use crate::hanoi::rules::towers::only;
use crate::hanoi::view::Picture;
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Algorithm, Moment, Probe, Progress, Run, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "binary",
    title: phrase!("A binary counter"),
    group: GROUP,
    note: phrase!(
        "Count the moves in binary, with a bit for each disc. Adding 1 turns exactly one bit \
             on, and that bit’s disc moves. Each disc always circles the same way: the largest \
             towards the goal, and each other against the one below it."
    ),
};

pub(crate) const METHOD: Method =
    Method { solve: textbook_only, run: |stage| Run::new(Counting { stage, count: 0 }) };

pseudocode! {
    enum Line {
        While => "[[while]] one of count’s n bits is 0";
        Add => "  count ← count + 1";
        Find => "  d ← the place of its lowest 1";
        Move => "  move disc d one peg round: goal first";
        Way => "    [[if]] n − d is even, [[else]] spare first";
    }
}

#[derive(Clone)]
struct Counting {
    stage: Stage,
    count: u64,
}

impl Counting {
    fn memory(&self) -> Text {
        text!("{n} {n|bit|bits}", n = self.stage.task().discs())
    }

    /// The place of the lowest 1, counted from 1.
    fn lowest_one(&self) -> u8 {
        self.count.trailing_zeros() as u8 + 1
    }
}

impl Algorithm for Counting {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        probe.at(Line::While, self);
        if self.count.count_ones() == u32::from(self.stage.task().discs()) {
            return Progress::Done(Status::Solved);
        }
        self.count += 1;
        probe.at(Line::Add, self);
        let disc = self.lowest_one();
        probe.at(Line::Find, self);
        let from = self.stage.towers.peg_of(disc);
        let step = Move { disc, from, to: next_round(self.stage.task(), disc, from) };
        self.stage.make(step);
        probe.at(Line::Move, self);
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn length(&self) -> Option<u64> {
        Some(self.stage.length)
    }

    fn jump(&self, steps: u64) -> Option<Self> {
        let stage = self.stage.after(steps);
        Some(Self { count: stage.made, stage })
    }
}

impl Show for Counting {
    show_stage!();

    fn intro(&self) -> Text {
        self.stage.task().aim().then(text!("Each disc has a bit of the counter."))
    }

    fn say(&self, step: &Move) -> Text {
        let why = text!(
            "Counting to {count} turns bit {disc} on, and its disc circles {from} → {to} → {then}",
            count = self.count,
            disc = step.disc,
            from = step.from,
            to = step.to,
            then = step.from.third(step.to)
        );
        because(why, *step)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        Picture { bits: Some(self.count), ..self.stage.picture(moment.step) }.draw(view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let bit = |disc| {
            let tone = if disc == self.lowest_one() { Tone::Current } else { Tone::Plain };
            Entry::new(u8::from(self.count & only(disc) != 0)).detail(disc).tone(tone)
        };
        let entries = (1..=self.stage.task().discs()).rev().map(bit).collect();
        let body = Body::Entries { layout: Layout::Queue, entries, before: 0, after: 0 };
        let counter = Panel::new("bits", text!("Counter"), body);
        self.stage.panels(vec![counter.hint(text!("bit, and its disc"))])
    }
}
