//! The actions that lead to the timeline or move along it: Solve, and the debugger's steps.

use super::Hanoi;
use crate::Result;
use crate::hanoi::algorithms::show::recursive;
use crate::hanoi::algorithms::support::debugger::Debugger;
use crate::hanoi::algorithms::support::stage::Stage;
use crate::puzzle::{Context, Mode, Next, Reply};

impl Hanoi {
    pub(super) fn watch_solution(&self, context: &Context) -> Result<Reply> {
        Stage::new(self.solve(recursive::ABOUT.name)?)?;
        let reply = self.with_able_algorithm(Reply::SHOWN, context);
        Ok(reply.then(Next::Mode(Mode::Watch)).then(Next::Seek(0.into())).then(Next::Play))
    }

    /// Falls back on the algorithm that works from any position, if the chosen one cannot run.
    pub(super) fn with_able_algorithm(&self, reply: Reply, context: &Context) -> Reply {
        match self.solve(context.algorithm) {
            Ok(_) => reply,
            Err(_) => reply.then(Next::Algorithm(recursive::ABOUT.name)),
        }
    }

    /// The solution on the timeline, if the algorithm that is shown makes calls.
    pub(super) fn recursion(&self, context: &Context) -> Option<Stage> {
        let recurses = matches!(context.algorithm, "recursive" | "shortest" | "frame-stewart");
        if context.mode != Mode::Watch || !recurses || self.task().needs_search() {
            return None;
        }
        Stage::new(self.solve(context.algorithm).ok()?).ok()
    }

    pub(super) fn debug(&self, id: &str, value: &str, context: &Context) -> Option<Reply> {
        let stage = self.recursion(context)?;
        let debugger = Debugger::new(&stage)?;
        let place = match id {
            "into" => debugger.step_into(context.position),
            "over" => debugger.step_over(context.position),
            "out" => debugger.step_out(context.position),
            "call" => {
                let (begun, depth) = value.split_once('/')?;
                debugger.entry(begun.parse().ok()?, depth.parse().ok()?)
            }
            _ => return None,
        };
        Some(Reply::SHOWN.then(Next::Seek(place)))
    }
}
