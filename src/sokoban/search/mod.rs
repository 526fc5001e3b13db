//! Textbook searches over pushes. One step takes a position and sorts the pushes that it offers.

pub(super) mod astar;
pub(super) mod bfs;
pub(super) mod idastar;
mod pruning;
mod seen;
mod show;
mod tree;

pub(super) use pruning::{Pruning, Rule};
pub(super) use seen::Seen;
pub(super) use tree::Tree;

use crate::Result;
use crate::sokoban::{Level, Position, Solution};
use crate::text::Phrase;
use crate::trace::{Algorithm, Run, Show, Status};

const GROUP: Phrase = phrase!("Solving");

/// A search gives up after taking this many positions.
const CAP: u64 = 200_000;

/// What one step did.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// It took the position with this number.
    Take(u32),
    /// It began again with this higher bound.
    Deepen(u32),
}

/// How a search that was run unwatched ended.
pub(super) struct Finding {
    pub status: Status,
    pub steps: u64,
    pub solution: Option<Solution>,
}

/// A search of any kind, at step 0.
pub(super) trait Search {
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
pub(super) fn start(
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
