//! A list of moves that is never written out, so that it can be of any length.

use std::rc::Rc;

use super::call_stack::CallStack;
use super::stage::{Solver, Stage};
use crate::Result;
use crate::hanoi::algorithms::frame_stewart::FrameStewart;
use crate::hanoi::algorithms::recursive::Textbook;
use crate::hanoi::algorithms::search::Route;
use crate::hanoi::algorithms::shortest::Shortest;
use crate::hanoi::algorithms::show::calls::ShowCalls;
use crate::hanoi::{Move, Task, Towers};
use crate::text::Text;
use crate::trace::Run;

/// The moves that do a [`Task`], any of which can be had at once.
#[derive(Clone)]
pub struct Solution {
    pub(crate) task: Task,
    pub(crate) plan: Plan,
}

#[derive(Clone)]
pub(crate) enum Plan {
    Calls {
        procedure: Rc<dyn ShowCalls>,
        /// Puts the procedure on a timeline, with its own pseudocode.
        run: fn(Stage, Rc<dyn ShowCalls>) -> Run,
    },
    Route(Rc<Route>),
}

impl Solution {
    /// The shortest solution known. It fails only past the limit of the search, which is needed
    /// on more than three pegs unless a whole tower is carried.
    pub fn find(task: &Task) -> Result<Self> {
        Ok(match (task.carry(), task.pegs) {
            (Some(ends), 3) => Self::of(task, Textbook::new(task, ends)),
            (None, 3) => Self::of(task, Shortest::new(task)),
            (Some(ends), _) => Self::of(task, FrameStewart::new(task, ends)),
            (None, _) => Self::searched(task)?,
        })
    }

    pub(crate) fn of<P: ShowCalls + 'static>(task: &Task, procedure: P) -> Self {
        let run = |stage, procedure| Run::new(Solver::calling::<P>(stage, procedure));
        Self { task: *task, plan: Plan::Calls { procedure: Rc::new(procedure), run } }
    }

    pub(crate) fn searched(task: &Task) -> Result<Self> {
        Ok(Self { task: *task, plan: Plan::Route(Rc::new(Route::find(task)?)) })
    }

    /// How many moves it has.
    pub fn length(&self) -> u128 {
        match &self.plan {
            Plan::Calls { procedure, .. } => procedure.length(procedure.root()),
            Plan::Route(route) => route.moves.len() as u128,
        }
    }

    /// Whether no shorter solution can exist. For a tower on five or six pegs that is not known.
    pub fn is_proved_least(&self) -> bool {
        self.task.pegs <= 4 || matches!(self.plan, Plan::Route(_))
    }

    /// Its length, and how good that is, in a sentence.
    pub fn verdict(&self) -> Text {
        let moves = self.length();
        let standing = if self.is_proved_least() {
            text!("proved the fewest possible")
        } else {
            text!("the fewest known; beyond 4 pegs that is not proved least")
        };
        text!("{moves} {moves|move|moves}, {standing}.", moves, standing)
    }

    /// Move `number`, counted from 1, and the position after it.
    pub fn nth(&self, number: u128) -> Option<(Move, Towers)> {
        let (mut towers, mut moves) = self.after(number.checked_sub(1)?);
        let step = moves.next()?;
        towers.make(step);
        Some((step, towers))
    }

    /// Its moves, made as they are asked for.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.after(0).1
    }

    /// The position after `made` moves, and the moves that are left.
    pub(crate) fn after(&self, made: u128) -> (Towers, Box<dyn Iterator<Item = Move> + '_>) {
        let made = made.min(self.length());
        match &self.plan {
            Plan::Calls { procedure, .. } => {
                let (mut calls, towers) = CallStack::after(procedure, &self.task, made);
                (towers, Box::new(std::iter::from_fn(move || calls.next_move())))
            }
            Plan::Route(route) => {
                let (past, left) = route.moves.split_at(made as usize);
                let mut towers = self.task.start;
                past.iter().for_each(|&step| towers.make(step));
                (towers, Box::new(left.iter().copied()))
            }
        }
    }
}
