//! Minimax: every line to a fixed depth.

use super::show::lookahead::GROUP;
use super::support::lookahead::{Lookahead, Step};
use crate::gobang::view;
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Algorithm, Moment, Probe, Progress, Question, Record, Show, Status};

pub const ABOUT: About = About {
    name: "minimax",
    title: phrase!("Minimax"),
    group: GROUP,
    note: phrase!(
        "Try each move, each reply and so on to a fixed depth, then score the position by its shapes. On the way back one side keeps the highest value and the other the lowest. With b moves a position and depth d it scores b to the power d positions."
    ),
};

pseudocode! {
    pub enum Line {
        Search => "search(depth):";
        Score => "  [[if]] depth = 0 or game over: [[return]] score";
        EachMove => "  [[for]] each move";
        Try => "    play it; v ← search(depth − 1); undo";
        Max => "    [[if]] maximising: best ← max(best, v)";
        Min => "    [[else]]: best ← min(best, v)";
        Return => "  [[return]] best";
    }
}

#[derive(Clone)]
pub struct Minimax(pub Lookahead);

impl Algorithm for Minimax {
    type Line = Line;
    type Step = Step;
    const CAP: u64 = 1_000_000;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        let Some(value) = self.0.finished() else {
            probe.at(Line::EachMove, self);
            let cell = self.0.descend();
            probe.at(Line::Try, self);
            if self.0.leaf.is_some() {
                probe.at(Line::Score, self);
            }
            return Progress::Step(Step::Try(cell));
        };
        if self.0.leaf.is_none() {
            probe.at(Line::Return, self);
        }
        if self.0.line.is_empty() {
            return Progress::Done(Status::Solved);
        }
        let step = self.0.ascend(value);
        probe.at(if self.0.is_maximising() { Line::Max } else { Line::Min }, self);
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

impl Show for Minimax {
    fn intro(&self) -> Text {
        self.0.intro()
    }

    fn say(&self, step: &Step) -> Text {
        self.0.say(step)
    }

    fn conclude(&self, status: Status) -> Text {
        self.0.conclude(status)
    }

    fn record(&self, step: &Step) -> Record {
        self.0.record(step)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        self.0.draw(moment.outcome.is_some(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        self.0.panels(false)
    }

    fn counters(&self) -> Vec<Counter> {
        self.0.counters()
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.0.position, cell)
    }

    fn question(&self, next: &Step) -> Option<Question> {
        self.0.which_value(next)
    }

    fn judge(&self, _: &Step, _: &str) -> Result<(), Text> {
        Err(self.0.why_that_value())
    }
}
