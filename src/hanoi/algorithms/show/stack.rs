//! How the stack of jobs is shown.

use super::stage::{ShowMoves, because};
use super::{GROUP, discs};
use crate::hanoi::Move;
use crate::hanoi::algorithms::stack::{Job, Jobs, Line};
use crate::hanoi::algorithms::support::stage::Solver;
use crate::hanoi::rules::towers::smallest;
use crate::hanoi::view::Picture;
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::puzzle::About;
use crate::text::Text;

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

impl Job {
    fn name(self) -> Text {
        let Self { smallest, largest, from, to } = self;
        text!("{discs}, {from} → {to}", discs = discs(smallest, largest), from, to)
    }
}

impl ShowMoves for Solver<Jobs> {
    fn plan(&self) -> Text {
        text!("A stack holds the jobs still to do.")
    }

    fn say(&self, step: &Move) -> Text {
        because(text!("The job popped is a single disc"), *step)
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        Some(match line {
            Line::Pop => text!("[[Pop]] {job}.", job = self.memory.popped?.name()),
            Line::Move => self.say(&self.memory.popped?.as_move()?),
            _ => text!("[[Push]] {job}.", job = self.memory.stack.last()?.name()),
        })
    }

    fn decorate<'a>(&self, picture: Picture<'a>) -> Picture<'a> {
        let set = |job: Job| smallest(job.largest) & !smallest(job.smallest - 1);
        Picture { tinted: self.memory.popped.map_or(0, set), ..picture }
    }

    fn own_panels(&self) -> Vec<Panel> {
        let mut entries =
            self.memory.stack.iter().rev().enumerate().map(|(index, job)| match index {
                0 => Entry::new(job.name()).tone(Tone::Current).badge(text!("top")),
                _ => Entry::new(job.name()),
            });
        let body = Body::window(Layout::Stack, self.memory.stack.len(), &mut entries);
        vec![Panel::new("stack", text!("Jobs to do"), body)]
    }

    fn remembers(&self) -> Text {
        text!("{n} {n|job|jobs}", n = self.memory.stack.len())
    }
}
