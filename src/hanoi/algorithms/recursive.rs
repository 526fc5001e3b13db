//! The recursion of the textbooks.

use super::support::calls::{Call, Procedure, Runner};
use crate::hanoi::{Peg, Task};

pseudocode! {
    pub(super) enum Line {
        Heading => "hanoi(n, from, to, spare)";
        Clear => "  [[if]] n > 1: hanoi(n−1, from, spare, to)";
        Move => "  move disc n: from → to";
        Cover => "  [[if]] n > 1: hanoi(n−1, spare, to, from)";
        Return => "  [[return]]";
    }
}

/// Moves the `n` smallest discs from one peg to another.
fn hanoi(run: &mut Runner, n: u8, from: Peg, to: Peg, spare: Peg) {
    run.call(Call::tower(n, from, to), |run| {
        if n > 1 {
            hanoi(run.at(Line::Clear), n - 1, from, spare, to);
        }
        run.at(Line::Move).move_disc(n, from, to);
        if n > 1 {
            hanoi(run.at(Line::Cover), n - 1, spare, to, from);
        }
    });
}

pub(super) struct Textbook {
    pub task: Task,
    root: Call,
}

impl Textbook {
    pub fn new(task: &Task, (from, to): (Peg, Peg)) -> Self {
        Self { task: *task, root: Call::tower(task.discs(), from, to) }
    }
}

impl Procedure for Textbook {
    type Line = Line;

    fn first_and_last_lines() -> [Line; 2] {
        [Line::Heading, Line::Return]
    }

    fn root(&self) -> Call {
        self.root
    }

    fn run(&self, run: &mut Runner, call: Call) {
        let (from, to) = call.pegs(&self.task);
        hanoi(run, call.discs, from, to, from.third(to));
    }

    fn length(&self, call: Call) -> u128 {
        (1 << call.discs) - 1
    }
}
