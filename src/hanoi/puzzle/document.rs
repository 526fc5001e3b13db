//! The document: a task, the moves made on it, and what has been worked out about them.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::job::{Appraisal, Appraise};
use crate::Result;
use crate::hanoi::{Move, Solution, Task, Towers, format};
use crate::puzzle::{Context, Input, Moves, Reply};
use crate::text::Text;

#[derive(Clone)]
pub(crate) struct Game {
    pub task: Task,
    pub moves: Moves<Towers>,
    appraisal: Rc<OnceCell<Appraisal>>,
    /// The appraisal before the last move, if there was one.
    earlier: Option<Appraisal>,
    /// The last solution found, since on many pegs that takes a search.
    solution: Rc<RefCell<Option<Solution>>>,
}

impl Game {
    /// `moves` must be legal from the start.
    pub fn new(task: Task, moves: Vec<Move>) -> Self {
        let moves = Moves::new(task.start, moves);
        Self { task, moves, appraisal: Rc::default(), earlier: None, solution: Rc::default() }
    }

    pub fn is_solved(&self) -> bool {
        *self.moves.position() == self.task.goal
    }

    pub fn play(&mut self, step: Move, context: &Context) {
        self.earlier = self.appraisal(context).copied();
        self.appraisal = Rc::default();
        self.moves.play(&[step]);
        self.moves.catch_up();
    }

    /// As [`Moves::handle`].
    pub fn handle(&mut self, input: &Input) -> Option<Reply> {
        let reply = self.moves.handle(input)?;
        if *input != Input::Tick {
            (self.appraisal, self.earlier) = (Rc::default(), None);
        }
        Some(reply)
    }

    /// The shortest solution of `task`, which is its own or one on the way.
    pub fn solve(&self, task: &Task) -> Result<Solution> {
        let known = self.solution.take().filter(|solution| solution.task == *task);
        let solution = known.map_or_else(|| Solution::find(task), Ok)?;
        Ok(self.solution.borrow_mut().insert(solution).clone())
    }

    /// The appraisal, however long it takes.
    pub fn appraise(&self) -> &Appraisal {
        self.appraisal.get_or_init(|| Appraisal::of(&self.task, self.moves.made(), self.earlier))
    }

    /// The appraisal, unless a job is still to bring it.
    pub fn appraisal(&self, context: &Context) -> Option<&Appraisal> {
        match self.awaits_job(context) {
            true => None,
            false => Some(self.appraise()),
        }
    }

    fn awaits_job(&self, context: &Context) -> bool {
        context.has_worker && self.task.pegs > 3 && self.appraisal.get().is_none()
    }

    pub fn job(&self, context: &Context) -> Option<Appraise> {
        let game = || format::write_game(&self.task, self.moves.made());
        self.awaits_job(context).then(|| Appraise { game: game(), earlier: self.earlier })
    }

    pub fn hear(&mut self, appraisal: Appraisal) {
        self.appraisal = Rc::new(appraisal.into());
    }

    /// A sentence that points out the first wasted move, if there is one.
    pub fn waste_report(&self) -> Text {
        let Some((number, before)) = self.appraise().first_wasted else { return Text::default() };
        let step = self.moves.made()[number - 1].phrase();
        let wasted = text!("[[Move {number}]] ({step}) [[is the first wasted]].", number, step);
        wasted.then(match before.next() {
            Some(step) => text!("The shortest way moves {step}.", step = step.phrase()),
            None => text!("The goal had been reached."),
        })
    }
}
