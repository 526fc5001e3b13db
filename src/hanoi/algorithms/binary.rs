//! A binary counter, whose bit that turns on names the disc to move.

use super::support::stage::Solver;
use crate::hanoi::Move;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        While => "[[while]] one of count’s n bits is 0";
        Add => "  count ← count + 1";
        Find => "  d ← the place of its lowest 1";
        Move => "  move disc d one peg round: goal first [[if]] n − d is even, [[else]] spare first";
    }
}

#[derive(Clone, Default)]
pub(super) struct Binary {
    pub count: u64,
}

impl Binary {
    /// The place of the lowest 1, counted from 1.
    pub fn lowest_one(&self) -> u8 {
        self.count.trailing_zeros() as u8 + 1
    }
}

impl Algorithm for Solver<Binary> {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        probe.at(Line::While, self);
        if self.memory.count.count_ones() == u32::from(self.stage.task().discs()) {
            return Progress::Done(Status::Solved);
        }
        self.memory.count += 1;
        probe.at(Line::Add, self);
        let disc = self.memory.lowest_one();
        probe.at(Line::Find, self);
        let from = self.stage.towers.peg_of(disc);
        let step = Move { disc, from, to: self.stage.next_round(disc, from) };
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
        Some(Self { memory: Binary { count: stage.made }, stage })
    }
}
