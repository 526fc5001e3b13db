//! Textbook searches over pushes. One step takes a position and sorts the pushes that it offers.

pub(crate) use super::pruning::{Pruning, Rule};
pub(crate) use super::seen::Seen;
pub(crate) use super::tree::Tree;
use crate::sokoban::algorithms::Task;

use crate::Result;
use crate::sokoban::Solution;
use crate::text::Phrase;
use crate::trace::{Algorithm, Status};

pub(crate) const GROUP: Phrase = phrase!("Solving");

/// A search gives up after taking this many positions.
pub(crate) const CAP: u64 = 200_000;

/// What one step did.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    /// It took the position with this number.
    Take(u32),
    /// It began again with this higher bound.
    Deepen(u32),
}

/// How a search that was run unwatched ended.
pub(crate) struct Finding {
    pub status: Status,
    pub steps: u64,
    pub solution: Option<Solution>,
}

/// A search over pushes, whose positions are kept in a [`Tree`].
pub(crate) trait Search: Algorithm<Step = Step> {
    /// The search at step 0, or why it cannot run on this level.
    fn new(task: Task) -> Result<Self>;
    fn tree(&self) -> &Tree;
}

/// Runs a search to its end, or gives up after looking at `pushes` pushes.
pub(crate) fn find<S: Search>(task: Task, pushes: u64) -> Result<Finding> {
    let (mut run, mut steps) = (S::new(task)?.steps(), 0);
    while run.state().tree().offered() < pushes && run.next().is_some() {
        steps += 1;
    }
    let status = run.status().unwrap_or(Status::GaveUp);
    Ok(Finding { status, steps, solution: run.state().tree().solution() })
}
