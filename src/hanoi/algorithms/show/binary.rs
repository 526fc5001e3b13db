//! How the binary counter is shown.

use super::GROUP;
use super::stage::{ShowMoves, because};
use crate::hanoi::Move;
use crate::hanoi::algorithms::binary::Binary;
use crate::hanoi::algorithms::support::stage::Solver;
use crate::hanoi::rules::towers::only;
use crate::hanoi::view::Picture;
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::puzzle::About;
use crate::text::Text;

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

impl ShowMoves for Solver<Binary> {
    fn plan(&self) -> Text {
        text!("Each disc has a bit of the counter.")
    }

    fn say(&self, step: &Move) -> Text {
        let why = text!(
            "Counting to {count} turns bit {disc} on, and its disc circles {from} → {to} → {then}",
            count = self.memory.count,
            disc = step.disc,
            from = step.from,
            to = step.to,
            then = step.from.third(step.to)
        );
        because(why, *step)
    }

    fn decorate<'a>(&self, picture: Picture<'a>) -> Picture<'a> {
        Picture { bits: Some(self.memory.count), ..picture }
    }

    fn own_panels(&self) -> Vec<Panel> {
        let bit = |disc| {
            let tone = if disc == self.memory.lowest_one() { Tone::Current } else { Tone::Plain };
            Entry::new(u8::from(self.memory.count & only(disc) != 0)).detail(disc).tone(tone)
        };
        let entries = (1..=self.stage.task().discs()).rev().map(bit).collect();
        let body = Body::Entries { layout: Layout::Queue, entries, before: 0, after: 0 };
        let counter = Panel::new("bits", text!("Counter"), body);
        vec![counter.hint(text!("bit, and its disc"))]
    }

    fn remembers(&self) -> Text {
        text!("{n} {n|bit|bits}", n = self.stage.task().discs())
    }
}
