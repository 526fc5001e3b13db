//! The rule of the smallest disc, which needs no memory but whose turn it is.

use super::support::stage::Solver;
use crate::hanoi::{Move, Peg, Towers};
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Way => "disc 1 circles goal first [[if]] n is odd, [[else]] spare first";
        Until => "[[until]] every disc is on the goal";
        Smallest => "  on an odd move: disc 1 goes one peg round";
        Other => "  on an even move: make the only other move";
    }
}

#[derive(Clone, Default)]
pub(super) struct Iterative;

impl Algorithm for Solver<Iterative> {
    type Line = Line;
    type Step = Move;
    const START: Option<Line> = Some(Line::Way);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        probe.at(Line::Until, self);
        if self.stage.towers == self.stage.task().goal {
            return Progress::Done(Status::Solved);
        }
        let here = self.stage.towers.peg_of(1);
        let next = self.stage.next_round(1, here);
        let is_odd_move = self.stage.made.is_multiple_of(2);
        let (line, step) = if is_odd_move {
            (Line::Smallest, Move { disc: 1, from: here, to: next })
        } else {
            (Line::Other, only_move(&self.stage.towers, next, here.third(next)))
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
        Some(Self { stage: self.stage.after(steps), memory: Iterative })
    }
}

/// The one legal move between two pegs: the smaller top disc goes across.
fn only_move(towers: &Towers, one: Peg, other: Peg) -> Move {
    let top = |peg| towers.top(peg).unwrap_or(u8::MAX);
    let (from, to) = if top(one) < top(other) { (one, other) } else { (other, one) };
    Move { disc: top(from), from, to }
}
