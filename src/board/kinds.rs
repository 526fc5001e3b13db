//! The list of puzzles.

use crate::Result;
use crate::puzzle::options::read_choice;
use crate::puzzle::{About, Kind};

/// Every puzzle, in the order of the page's tabs.
pub static KINDS: &[&Kind] =
    &[&crate::maze::KIND, &crate::sokoban::KIND, &crate::gobang::KIND, &crate::hanoi::KIND];

/// All that a board can hold: a student's program, which is the surest to recognise, and the puzzles.
pub(crate) fn every_kind() -> impl Iterator<Item = &'static Kind> {
    std::iter::once(&crate::program::KIND).chain(KINDS.iter().copied())
}

/// The puzzle called `name`, or `program`.
pub fn kind(name: &str) -> Result<&'static Kind> {
    if name == crate::program::KIND.name {
        return Ok(&crate::program::KIND);
    }
    let names: Vec<&str> = KINDS.iter().map(|kind| kind.name).collect();
    Ok(KINDS[read_choice("puzzle", name, &names)?])
}

pub(super) fn algorithm(kind: &Kind, name: &str) -> Result<&'static About> {
    let algorithms = (kind.algorithms)();
    let names: Vec<&str> = algorithms.iter().map(|about| about.name).collect();
    Ok(algorithms[read_choice("algo", name, &names)?])
}
