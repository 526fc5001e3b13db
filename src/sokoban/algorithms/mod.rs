//! The list of algorithms. Each is a file here, its presentation in `show`, and a line below.

mod astar;
mod bfs;
pub(crate) mod code;
mod compat;
pub(crate) mod dead_squares;
mod idastar;
mod show;
mod support;
pub(crate) mod walk;

use super::{Level, Position, check};
use crate::Result;
use crate::grid::Cell;
use crate::puzzle::{AlgorithmTable, Verdict};
use crate::trace::{Run, Show};
use crate::tree::Grows;
use dead_squares::DeadSquares;
use support::search::{Frontier, Search};
use walk::Walk;

pub(crate) use support::pruning::{Pruning, Rule};
pub(crate) use support::search::Finding;

pub(crate) static ALGORITHMS: AlgorithmTable<Method> = AlgorithmTable(&[
    (&show::walk::ABOUT, WALK),
    (&show::bfs::ABOUT, Method::search::<bfs::Queue>()),
    (&show::astar::ABOUT, Method::search::<astar::Heap>()),
    (&show::idastar::ABOUT, Method::search::<idastar::BoundedStack>()),
    (&show::dead_squares::ABOUT, DEAD_SQUARES),
]);

/// The pushes that a search may look at while the user waits for a check.
const CHECK_BUDGET: u64 = 400_000;

/// What an algorithm is given.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub level: &'a Level,
    pub start: &'a Position,
    /// Where the worker walks.
    pub to: Cell,
    pub pruning: Pruning,
}

/// An algorithm, as the list knows it.
pub(crate) struct Method {
    /// The algorithm at step 0, or why it cannot run on this level.
    pub run: fn(Task) -> Result<Run>,
    /// Compares what a student's program printed with what ours does.
    pub check: fn(Task, &str) -> Result<Verdict>,
    /// Runs a search over pushes unwatched, looking at no more than so many pushes.
    find: Option<fn(Task, u64) -> Result<Finding>>,
}

const WALK: Method = Method {
    run: |task| Ok(Run::new(Walk::new(task.level, task.start, task.to))),
    check: |task, printed| check::walk(task.level, task.start, task.to, printed),
    find: None,
};

const DEAD_SQUARES: Method = Method {
    run: |task| Ok(Run::new(DeadSquares::new(task.level, task.start))),
    check: |task, printed| check::dead_squares(task.level, printed),
    find: None,
};

impl Method {
    const fn search<F: Frontier>() -> Self
    where
        Search<F>: Show + Grows,
    {
        Self {
            run: |task| Ok(Run::growing(Search::<F>::new(task)?)),
            check: |task, printed| {
                let found = Search::<F>::find(task, CHECK_BUDGET)?;
                check::solution(task.level, task.start, &found, printed)
            },
            find: Some(Search::<F>::find),
        }
    }
}

/// How the search called `name` ends within `pushes` pushes, if it is one and can run here.
pub(crate) fn find(name: &str, task: Task, pushes: u64) -> Option<Finding> {
    ALGORITHMS.named(name).ok()?.find?(task, pushes).ok()
}
