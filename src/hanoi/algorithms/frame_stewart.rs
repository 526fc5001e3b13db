//! A whole tower on any number of pegs, by the method of Frame and Stewart.

use super::support::calls::End::On;
use super::support::calls::{Call, Procedure, Runner};
use crate::hanoi::rules::towers::MOST_PEGS;
use crate::hanoi::{Peg, Task};

pseudocode! {
    pub(super) enum Line {
        Heading => "carry(discs, from, to, pegs)";
        Move => "  [[if]] there is one disc: move it";
        Park => "  [[else]], with k from the table and a spare peg via: carry(top k, from, via, pegs)";
        Rest => "    carry(the rest, from, to, pegs − 1)";
        Fetch => "    carry(top k, via, to, pegs)";
        Return => "  [[return]]";
    }
}

/// How many discs to park, and the moves that the whole tower then takes.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub parked: u8,
    pub moves: u128,
}

pub(super) struct FrameStewart {
    pub task: Task,
    root: Call,
    /// The best split, by discs and then by pegs.
    table: Vec<[Split; MOST_PEGS as usize + 1]>,
}

impl FrameStewart {
    /// Carries a tower to another peg, without using the pegs that smaller discs block.
    fn carry(&self, run: &mut Runner, tower: Call) {
        run.call(tower, |run| {
            let (from, to) = tower.pegs(&self.task);
            if tower.discs == 1 {
                return run.at(Line::Move).move_disc(tower.largest(), from, to);
            }
            let k = self.split(tower.discs, self.free_pegs(tower)).parked;
            let is_spare = |&peg: &Peg| peg != from && peg != to && !tower.is_blocked(peg);
            let via = self.task.all_pegs().find(is_spare).expect("the split leaves a spare peg");
            self.carry(run.at(Line::Park), Call { discs: k, to: On(via), ..tower });
            self.carry(run.at(Line::Rest), tower.without_top(k, via));
            self.carry(run.at(Line::Fetch), Call { discs: k, from: On(via), ..tower });
        });
    }

    /// Fills the table from the smallest tower up, trying every k for each.
    pub fn new(task: &Task, (from, to): (Peg, Peg)) -> Self {
        let mut table = Vec::from([0, 1].map(|moves| [Split { parked: 0, moves }; _]));
        for discs in 2..=usize::from(task.discs()) {
            let mut row = table[0];
            for pegs in 3..=usize::from(task.pegs) {
                // Two pegs can move only a single disc.
                let fewest = if pegs == 3 { discs - 1 } else { 1 };
                let splits = (fewest..discs).map(|k| Split {
                    parked: k as u8,
                    moves: 2 * table[k][pegs].moves + table[discs - k][pegs - 1].moves,
                });
                row[pegs] = splits.min_by_key(|split| split.moves).unwrap_or(row[pegs]);
            }
            table.push(row);
        }
        Self { task: *task, root: Call::tower(task.discs(), from, to), table }
    }

    pub fn free_pegs(&self, call: Call) -> u8 {
        self.task.pegs - call.blocked.count_ones() as u8
    }

    pub fn split(&self, discs: u8, pegs: u8) -> Split {
        self.table[usize::from(discs)][usize::from(pegs)]
    }
}

impl Procedure for FrameStewart {
    type Line = Line;

    fn first_and_last_lines() -> [Line; 2] {
        [Line::Heading, Line::Return]
    }

    fn root(&self) -> Call {
        self.root
    }

    fn run(&self, run: &mut Runner, call: Call) {
        self.carry(run, call);
    }

    fn length(&self, call: Call) -> u128 {
        self.split(call.discs, self.free_pegs(call)).moves
    }
}
