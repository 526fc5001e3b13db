//! The rule of the smallest disc, which needs no memory but whose turn it is.

use super::support::stage::{Stage, because};
use super::{GROUP, Method, next_round, textbook_only};
use crate::hanoi::{Move, Peg};
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Algorithm, Moment, Probe, Progress, Run, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "iterative",
    title: phrase!("The rule of the smallest disc"),
    group: GROUP,
    note: phrase!(
        "Every other move takes disc 1 one peg further round, always the same way. In between \
             there is just one legal move that leaves disc 1 alone. No stack is needed, yet the \
             moves are those of the recursion."
    ),
};

pub(crate) const METHOD: Method =
    Method { solve: textbook_only, run: |stage| Run::new(Alternation { stage }) };

pseudocode! {
    enum Line {
        Way => "disc 1 circles goal first [[if]] n is odd,";
        OtherWay => "  [[else]] spare first";
        Until => "[[until]] every disc is on the goal";
        Smallest => "  on an odd move: disc 1 goes one peg round";
        Other => "  on an even move: make the only other move";
    }
}

#[derive(Clone)]
struct Alternation {
    stage: Stage,
}

impl Alternation {
    fn memory(&self) -> Text {
        text!("odd or even")
    }

    fn onward(&self, peg: Peg) -> Peg {
        next_round(self.stage.task(), 1, peg)
    }

    /// The one legal move between two pegs: the smaller top disc goes across.
    fn between(&self, one: Peg, other: Peg) -> Move {
        let top = |peg| self.stage.towers.top(peg).unwrap_or(u8::MAX);
        let (from, to) = if top(one) < top(other) { (one, other) } else { (other, one) };
        Move { disc: top(from), from, to }
    }
}

impl Algorithm for Alternation {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        probe.at(Line::Until, self);
        if self.stage.towers == self.stage.task().goal {
            return Progress::Done(Status::Solved);
        }
        let from = self.stage.towers.peg_of(1);
        let to = self.onward(from);
        let (line, step) = match self.stage.made % 2 {
            0 => (Line::Smallest, Move { disc: 1, from, to }),
            _ => (Line::Other, self.between(to, from.third(to))),
        };
        self.stage.make(step);
        probe.at(line, self);
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn length(&self) -> Option<u64> {
        Some(self.stage.length)
    }

    fn jump(&self, steps: u64) -> Option<Self> {
        Some(Self { stage: self.stage.after(steps) })
    }
}

impl Show for Alternation {
    show_stage!();

    fn intro(&self) -> Text {
        self.stage.task().aim().then(text!("Every other move is disc 1’s."))
    }

    fn say(&self, step: &Move) -> Text {
        let Move { disc, from, to } = *step;
        let why = match disc {
            1 => text!(
                "On an odd move disc 1 goes on round {from} → {to} → {then}",
                from,
                to,
                then = from.third(to)
            ),
            _ => text!("Only one legal move leaves disc 1 alone"),
        };
        because(why, *step)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        self.stage.picture(moment.step).draw(view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let first = self.stage.task().start.peg_of(1);
        let round = std::iter::successors(Some(first), |&peg| Some(self.onward(peg))).take(3);
        let mut entries = round.map(|peg| {
            let entry = Entry::new(peg).cell(peg.cell());
            match self.stage.towers.top(peg) {
                Some(1) => entry.tone(Tone::Current).badge(text!("disc 1")),
                _ => entry,
            }
        });
        let body = Body::window(Layout::Queue, 3, &mut entries);
        self.stage.panels(vec![Panel::new("round", text!("Disc 1’s round"), body)])
    }
}
