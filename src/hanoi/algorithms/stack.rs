//! The recursion with its calls kept on a stack of our own.

use super::support::calls::discs;
use super::support::stage::{Stage, because};
use super::{GROUP, Method, textbook_only};
use crate::hanoi::Move;
use crate::hanoi::rules::towers::{only, smallest};
use crate::hanoi::view::Picture;
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Algorithm, Moment, Probe, Progress, Run, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "stack",
    title: phrase!("An explicit stack"),
    group: GROUP,
    note: phrase!(
        "A stack of jobs replaces the calls. A job of several discs is split into three, pushed \
             last first so that they come off in order. The moves are those of the recursion, and \
             the stack never holds more than 2n − 1 jobs."
    ),
};

pub(crate) const METHOD: Method =
    Method { solve: textbook_only, run: |stage| Run::new(Jobs::new(stage)) };

pseudocode! {
    enum Line {
        Begin => "push (all discs, from, to)";
        While => "[[while]] the stack is not empty";
        Pop => "  pop (discs, from, to)";
        Move => "  [[if]] it is one disc: move it";
        Else => "  [[else]]:";
        Cover => "    push (the smaller, spare, to)";
        Largest => "    push (the largest, from, to)";
        Clear => "    push (the smaller, from, spare)";
    }
}

#[derive(Clone, Copy)]
struct Job {
    /// The move of its largest disc.
    largest: Move,
    /// Whether all the smaller discs go with it.
    whole: bool,
}

impl Job {
    fn is_one_disc(self) -> bool {
        !self.whole || self.largest.disc == 1
    }

    /// The three jobs that do it, in the order in which they are pushed.
    fn split(self) -> [Self; 3] {
        let Move { disc, from, to } = self.largest;
        let smaller = |from, to| Self { largest: Move { disc: disc - 1, from, to }, whole: true };
        let spare = from.third(to);
        [smaller(spare, to), Self { whole: false, ..self }, smaller(from, spare)]
    }

    fn moves(self) -> u64 {
        if self.whole { smallest(self.largest.disc) } else { 1 }
    }

    fn name(self) -> Text {
        let Move { disc, from, to } = self.largest;
        let discs = discs(if self.whole { 1 } else { disc }, disc);
        text!("{discs}, {from} → {to}", discs, from, to)
    }
}

#[derive(Clone)]
struct Jobs {
    stage: Stage,
    stack: Vec<Job>,
    /// The job popped last.
    in_hand: Option<Job>,
}

impl Jobs {
    fn memory(&self) -> Text {
        text!("{n} {n|job|jobs}", n = self.stack.len())
    }

    fn new(stage: Stage) -> Self {
        Self { stage, stack: Vec::new(), in_hand: None }
    }

    fn whole_job(&self) -> Option<Job> {
        let (disc, (from, to)) = (self.stage.task().discs(), self.stage.task().textbook()?);
        (disc > 0).then_some(Job { largest: Move { disc, from, to }, whole: true })
    }
}

impl Algorithm for Jobs {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        if self.stage.made == 0 {
            self.stack.extend(self.whole_job());
            probe.at(Line::Begin, self);
        }
        while let Some(job) = self.stack.pop() {
            self.in_hand = Some(job);
            probe.at(Line::Pop, self);
            if job.is_one_disc() {
                self.stage.make(job.largest);
                probe.at(Line::Move, self);
                return Progress::Step(job.largest);
            }
            for (line, part) in
                [Line::Cover, Line::Largest, Line::Clear].into_iter().zip(job.split())
            {
                self.stack.push(part);
                probe.at(line, self);
            }
        }
        self.in_hand = None;
        probe.at(Line::While, self);
        Progress::Done(Status::Solved)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.stack[..])
    }

    fn length(&self) -> Option<u64> {
        Some(self.stage.length)
    }

    fn jump(&self, steps: u64) -> Option<Self> {
        let mut jumped = Self::new(self.stage.after(steps));
        let mut left = jumped.stage.made;
        jumped.stack.extend(self.whole_job().filter(|_| left > 0));
        while left > 0 {
            let job = jumped.stack.pop()?;
            if job.is_one_disc() || job.moves() < left {
                left -= job.moves();
                jumped.in_hand = Some(job);
            } else {
                jumped.stack.extend(job.split());
            }
        }
        Some(jumped)
    }
}

impl Show for Jobs {
    show_stage!();

    fn intro(&self) -> Text {
        self.stage.task().aim().then(text!("A stack holds the jobs still to do."))
    }

    fn say(&self, step: &Move) -> Text {
        because(text!("The job popped is a single disc"), *step)
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        Some(match line {
            Line::Pop => text!("[[Pop]] {job}.", job = self.in_hand?.name()),
            Line::Move => self.say(&self.in_hand?.largest),
            _ => text!("[[Push]] {job}.", job = self.stack.last()?.name()),
        })
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let set =
            |job: Job| if job.whole { smallest(job.largest.disc) } else { only(job.largest.disc) };
        Picture { tinted: self.in_hand.map_or(0, set), ..self.stage.picture(moment.step) }
            .draw(view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let mut entries = self.stack.iter().rev().enumerate().map(|(index, job)| match index {
            0 => Entry::new(job.name()).tone(Tone::Current).badge(text!("top")),
            _ => Entry::new(job.name()),
        });
        let body = Body::window(Layout::Stack, self.stack.len(), &mut entries);
        self.stage.panels(vec![Panel::new("stack", text!("Jobs to do"), body)])
    }
}
