//! What every algorithm has in common: discs on pegs, some way through a solution.

use crate::Result;
use crate::hanoi::{Move, Peg, Solution, Task, Towers};

/// An algorithm at work: the discs, and whatever it remembers besides.
#[derive(Clone)]
pub(crate) struct Solver<M> {
    pub stage: Stage,
    pub memory: M,
}

#[derive(Clone)]
pub(crate) struct Stage {
    /// Tells the length, the past and the position far ahead. Steps never read their move from it.
    pub solution: Solution,
    pub towers: Towers,
    pub made: u64,
    pub length: u64,
}

impl Stage {
    pub fn new(solution: Solution) -> Result<Self> {
        let length = u64::try_from(solution.length()).map_err(|_| {
            error!(
                "This takes {moves} moves, and the timeline holds {most}. Use fewer discs.",
                moves = solution.length(),
                most = u64::MAX
            )
        })?;
        Ok(Self { towers: solution.task.start, made: 0, length, solution })
    }

    pub fn task(&self) -> &Task {
        &self.solution.task
    }

    pub fn make(&mut self, step: Move) {
        self.towers.make(step);
        self.made += 1;
    }

    pub fn after(&self, made: u64) -> Self {
        let made = made.min(self.length);
        Self { towers: self.solution.after(made.into()).0, made, ..self.clone() }
    }

    /// The peg after `peg` for `disc`, which in the textbook task always circles the same way: the
    /// largest disc from the start towards the goal, and each other against the one below it.
    pub fn next_round(&self, disc: u8, peg: Peg) -> Peg {
        let task = self.task();
        let turn = 3 + task.goal.peg_of(1).0 - task.start.peg_of(1).0;
        let turns = 1 + task.discs().abs_diff(disc) % 2;
        Peg((peg.0 + turn * turns) % 3)
    }
}
