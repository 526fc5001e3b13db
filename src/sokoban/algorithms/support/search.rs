//! Textbook searches over pushes. One step takes a position and sorts the pushes that it offers.

use super::tree::Tree;
use crate::Result;
use crate::sokoban::Solution;
use crate::sokoban::algorithms::Task;
use crate::trace::{Algorithm, Status};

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

/// The searches differ only in their frontier: where positions wait, and which is taken next.
#[derive(Clone)]
pub(crate) struct Search<F> {
    pub tree: Tree,
    pub frontier: F,
}

/// The positions that wait to be taken, by their places in the tree.
pub(crate) trait Frontier: Clone + 'static {
    /// Whether it needs h, an estimate of the pushes left.
    const INFORMED: bool;

    /// The frontier that holds only the start, which is node 0.
    fn new(tree: &Tree) -> Self;
}

impl<F: Frontier> Search<F>
where
    Self: Algorithm,
{
    /// The search at step 0, or why it cannot run on this level.
    pub fn new(task: Task) -> Result<Self> {
        let tree = Tree::new(task, F::INFORMED)?;
        Ok(Self { frontier: F::new(&tree), tree })
    }

    /// Runs the search to its end, or gives up after looking at `pushes` pushes.
    pub fn find(task: Task, pushes: u64) -> Result<Finding> {
        let (mut run, mut steps) = (Self::new(task)?.steps(), 0);
        while run.state().tree.offered() < pushes && run.next().is_some() {
            steps += 1;
        }
        let status = run.status().unwrap_or(Status::GaveUp);
        Ok(Finding { status, steps, solution: run.state().tree.solution() })
    }
}
