//! Textbook searches over pushes. One step takes a position and sorts the pushes that it offers.

pub(crate) use super::pruning::{Pruning, Rule};
pub(crate) use super::seen::Seen;
pub(crate) use super::tree::Tree;
use crate::sokoban::algorithms::{astar, bfs, idastar};

use crate::Result;
use crate::sokoban::{Level, Position, Solution};
use crate::text::Phrase;
use crate::trace::{Algorithm, Run, Show, Status};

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

/// A search of any kind, at step 0.
pub(crate) trait Search {
    fn into_run(self: Box<Self>) -> Run;
    /// Runs to the end, or gives up after looking at `pushes` pushes.
    fn find(self: Box<Self>, pushes: u64) -> Finding;
}

impl<A: Show + AsRef<Tree>> Search for A {
    fn into_run(self: Box<Self>) -> Run {
        Run::new(*self)
    }

    fn find(self: Box<Self>, pushes: u64) -> Finding {
        let (mut run, mut steps) = (Algorithm::steps(*self), 0);
        while run.state().as_ref().offered() < pushes && run.next().is_some() {
            steps += 1;
        }
        let status = run.status().unwrap_or(Status::GaveUp);
        Finding { status, steps, solution: run.state().as_ref().solution() }
    }
}

/// The search called `name`, or why it cannot run on this level.
pub(crate) fn start(
    name: &str,
    level: &Level,
    position: &Position,
    pruning: Pruning,
) -> Result<Box<dyn Search>> {
    let tree = |informed| Tree::new(level, position, pruning, informed);
    Ok(match name {
        "bfs" => Box::new(bfs::Bfs::new(tree(false)?)),
        "astar" => Box::new(astar::AStar::new(tree(true)?)),
        "idastar" => Box::new(idastar::IdaStar::new(tree(true)?)),
        _ => {
            return Err(error!("“{name}” is not a search over pushes.", name));
        }
    })
}
