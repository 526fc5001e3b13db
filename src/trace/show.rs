//! How an algorithm presents itself: in words, on the board and in panels.

use super::{Algorithm, Question, Record, Status};
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::scene::{Scene, View};
use crate::text::Text;

/// Where in its run an algorithm is being shown.
#[non_exhaustive]
pub struct Moment<'a, A: Algorithm> {
    /// The step just made: `None` at step 0, and between the lines of a step.
    pub step: Option<&'a A::Step>,
    /// The line that ran last.
    pub line: Option<A::Line>,
    /// How the run ended, at its last step.
    pub outcome: Option<Status>,
}

impl<A: Algorithm> Moment<'_, A> {
    /// Whether the run has ended with no answer.
    pub(crate) fn has_failed(&self) -> bool {
        self.outcome.is_some_and(|status| status != Status::Solved)
    }
}

/// What a timeline needs to show an algorithm. `self` may be any state that a probe was given.
///
/// Only this crate implements it, so a release may add to it.
pub trait Show: Algorithm {
    /// The sentence for step 0.
    fn intro(&self) -> Text;

    /// What `step` did and why. `self` is the state just after it.
    fn say(&self, step: &Self::Step) -> Text;

    /// What `line` has just done, when stepping by line. By default the line is quoted.
    fn say_line(&self, _line: Self::Line) -> Option<Text> {
        None
    }

    /// The sentence that follows the last step's.
    fn conclude(&self, status: Status) -> Text;

    /// `step` as data. `self` is the state just after it.
    fn record(&self, step: &Self::Step) -> Record;

    /// The board.
    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene;

    /// Its data structures, the main one first, each cut to about 50 entries.
    fn panels(&self, moment: &Moment<Self>) -> Vec<Panel>;

    /// Two to four running totals.
    fn counters(&self) -> Vec<Counter>;

    /// Its row in Compare. Algorithms that are compared should use the same labels.
    fn summary(&self, _outcome: Option<Status>) -> Vec<Counter> {
        self.counters()
    }

    /// What is on `cell`, for someone who cannot see the board.
    fn describe(&self, cell: Cell) -> Text;

    /// What to ask a student before `next` is made, or `None` to make it unasked.
    /// `self` is the state before it.
    fn question(&self, _next: &Self::Step) -> Option<Question> {
        None
    }

    /// Whether `next` takes no thought, as a move along a corridor does. Exercises pass over it.
    fn is_routine(&self, _next: &Self::Step) -> bool {
        false
    }

    /// Judges an answer that is not spelt like [`Question::answer`]: `Ok` if it is right as well,
    /// or else the reason from this state. `self` is the state before `next`.
    fn judge(&self, _next: &Self::Step, _answer: &str) -> Result<(), Text> {
        Err(text!("That is not the next step."))
    }
}
