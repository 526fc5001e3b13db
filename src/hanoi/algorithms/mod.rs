//! The list of algorithms.

#[macro_use]
pub(crate) mod support;

pub(crate) mod binary;
pub(crate) mod frame_stewart;
pub(crate) mod iterative;
pub(crate) mod recursive;
pub(crate) mod search;
pub(crate) mod shortest;
pub(crate) mod stack;

use super::{Peg, Solution, Task};
use support::stage::Stage;

use crate::Result;
use crate::puzzle::AlgorithmTable;
use crate::text::Phrase;
use crate::trace::Run;

/// Every algorithm moves the same discs, so any two can be compared.
pub(crate) const GROUP: Phrase = phrase!("Moving the discs");

/// An algorithm, as the list knows it.
pub(crate) struct Method {
    /// The moves that it makes, or why it cannot do this task.
    pub solve: fn(&Task) -> Result<Solution>,
    /// The algorithm about to make them.
    pub run: fn(Stage) -> Run,
}

pub(crate) static ALGORITHMS: AlgorithmTable<Method> = AlgorithmTable(&[
    (&recursive::ABOUT, recursive::METHOD),
    (&stack::ABOUT, stack::METHOD),
    (&iterative::ABOUT, iterative::METHOD),
    (&binary::ABOUT, binary::METHOD),
    (&shortest::ABOUT, shortest::METHOD),
    (&frame_stewart::ABOUT, frame_stewart::METHOD),
    (&search::ABOUT, search::METHOD),
]);

/// The solution for an algorithm that knows only the task of the textbooks.
pub(crate) fn textbook_only(task: &Task) -> Result<Solution> {
    match task.textbook() {
        Some(_) => Solution::find(task),
        None => Err(error!(
            "This algorithm carries a whole tower between three pegs by the classic rules. \
             Start from such a tower, or choose “recursive”, which works from any position."
        )),
    }
}

/// The peg after `peg` for `disc`, which in the textbook task always circles the same way: the
/// largest disc from the start towards the goal, and each other against the one below it.
pub(crate) fn next_round(task: &Task, disc: u8, peg: Peg) -> Peg {
    let turn = 3 + task.goal.peg_of(1).0 - task.start.peg_of(1).0;
    let turns = 1 + task.discs().abs_diff(disc) % 2;
    Peg((peg.0 + turn * turns) % 3)
}
