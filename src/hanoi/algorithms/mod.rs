//! The list of algorithms. Each is a file here, with its presentation in `show`.

mod binary;
pub(crate) mod code;
mod frame_stewart;
mod iterative;
mod recursive;
mod search;
mod shortest;
pub(crate) mod show;
mod stack;
pub(crate) mod support;

use super::{Solution, Task};
use crate::Result;
use crate::puzzle::AlgorithmTable;
use crate::trace::Run;

use binary::Binary;
use frame_stewart::FrameStewart;
use iterative::Iterative;
pub(crate) use search::Route;
use shortest::Shortest;
use show::call_tree::CallTree;
use stack::Jobs;
use support::solution::Plan;
use support::stage::{Solver, Stage};

/// An algorithm, as the list knows it.
pub(crate) struct Method {
    /// The moves that it makes, or why it cannot do this task.
    pub solve: fn(&Task) -> Result<Solution>,
    /// The algorithm about to make them.
    pub run: fn(Stage) -> Run,
}

pub(crate) static ALGORITHMS: AlgorithmTable<Method> = AlgorithmTable(&[
    (&show::recursive::ABOUT, Method { solve: Solution::find, run: run_plan }),
    (&show::stack::ABOUT, Method { solve: textbook_only, run: run::<Jobs> }),
    (&show::iterative::ABOUT, Method { solve: textbook_only, run: run::<Iterative> }),
    (&show::binary::ABOUT, Method { solve: textbook_only, run: run::<Binary> }),
    (&show::shortest::ABOUT, Method { solve: three_pegs_only, run: run_plan }),
    (&show::frame_stewart::ABOUT, Method { solve: towers_only, run: run_plan }),
    (&show::search::ABOUT, Method { solve: Solution::searched, run: run_plan }),
]);

/// Runs an algorithm that starts with nothing in its memory.
fn run<M: Default>(stage: Stage) -> Run
where
    Solver<M>: crate::trace::Show,
{
    Run::new(Solver { stage, memory: M::default() })
}

/// Runs whatever found the solution on `stage`.
fn run_plan(stage: Stage) -> Run {
    match stage.solution.plan.clone() {
        Plan::Calls { procedure, run } if stage.length == 0 => run(stage, procedure),
        Plan::Calls { procedure, run } => {
            run(stage.clone(), procedure.clone()).with_tree(CallTree { stage, procedure })
        }
        Plan::Route(route) => Run::new(Solver { stage, memory: route }),
    }
}

/// The solution for an algorithm that knows only the task of the textbooks.
fn textbook_only(task: &Task) -> Result<Solution> {
    match task.textbook() {
        Some(_) => Solution::find(task),
        None => Err(error!(
            "This algorithm carries a whole tower between three pegs by the classic rules. \
             Start from such a tower, or choose “recursive”, which works from any position."
        )),
    }
}

fn three_pegs_only(task: &Task) -> Result<Solution> {
    match task.pegs {
        3 => Ok(Solution::of(task, Shortest::new(task))),
        _ => Err(error!(
            "This algorithm is for three pegs. On more, choose “frame-stewart” or “search”."
        )),
    }
}

fn towers_only(task: &Task) -> Result<Solution> {
    match task.carry() {
        Some(ends) => Ok(Solution::of(task, FrameStewart::new(task, ends))),
        None => Err(error!(
            "This algorithm carries a whole tower by the classic rules. Start from such a tower, \
             or choose “recursive”, which works from any position."
        )),
    }
}
