//! One student's work on an exercise. The page and the marker both go through this.

use serde::Serialize;

use super::hand_in::{HandIn, student_id};
use super::{Exercise, Quiz};
use crate::Result;
use crate::puzzle::Puzzle;
use crate::trace::Timeline;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Score {
    /// The marks earned.
    pub right: u32,
    /// The questions answered.
    pub answered: u32,
    /// The marks to be had.
    pub total: u32,
    /// `right` out of `total`, rounded; 0 if there are no marks to be had.
    pub percent: u32,
    /// Whether nothing is left to do.
    pub finished: bool,
}

impl Score {
    pub(super) fn new(right: u32, answered: u32, total: u32) -> Self {
        let percent = (200 * right + total).checked_div(2 * total).unwrap_or(0);
        Self { right, answered, total, percent, finished: answered == total }
    }

    /// Whether a hand-in with this score counts in place of the same student's `earlier` one.
    pub(super) fn outranks(&self, earlier: &Self) -> bool {
        self.finished && !earlier.finished
    }
}

/// A student's own board, and what they have done on it.
pub struct Attempt {
    pub(crate) puzzle: Box<dyn Puzzle>,
    /// For a task of predicting: the run, and the answers about it.
    pub(crate) quiz: Option<(Timeline, Quiz)>,
    algorithm: &'static str,
    exercise: u32,
    student: String,
    total: usize,
}

impl Exercise {
    /// A fresh attempt by `student`.
    pub fn attempt(&self, student: &str) -> Result<Attempt> {
        let student = student_id(student)?;
        let (puzzle, total) = self.board_for(&student)?;
        let (quiz, algorithm) = (self.quiz_on(&*puzzle, total)?, self.algorithm());
        Ok(Attempt { algorithm, puzzle, quiz, exercise: self.id(), student, total })
    }

    /// The attempt that a hand-in code holds, replayed. Of several codes, its own is taken.
    pub fn resume(&self, code: &str) -> Result<Attempt> {
        let mut found = HandIn::find_all(code);
        let own = found.iter().position(|it| it.as_ref().is_ok_and(|it| it.exercise == self.id()));
        self.replay(&found.swap_remove(own.unwrap_or(0))?)
    }

    pub(super) fn replay(&self, hand_in: &HandIn) -> Result<Attempt> {
        if hand_in.exercise != self.id() {
            return Err(error!("These answers are to another exercise."));
        }
        let mut attempt = self.attempt(&hand_in.student)?;
        // They are spelt already, and a slip that has cost its mark must replay as it was.
        hand_in.answers.iter().try_for_each(|answer| match &mut attempt.quiz {
            Some((timeline, quiz)) => quiz.answer(timeline, answer),
            None => attempt.answer(answer),
        })?;
        Ok(attempt)
    }
}

impl Attempt {
    /// Whose it is.
    pub fn student(&self) -> &str {
        &self.student
    }

    /// The questions and their marks, for a task of predicting.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref().map(|(_, quiz)| quiz)
    }

    /// Answers the question that is waiting or, for a puzzle solved by hand, gives all the moves.
    pub fn answer(&mut self, answer: &str) -> Result<()> {
        match &mut self.quiz {
            Some((timeline, quiz)) => {
                quiz.answer_on(&*self.puzzle, self.algorithm, timeline, answer)
            }
            None => self.puzzle.replay(answer).map(drop),
        }
    }

    /// How it stands.
    pub fn score(&self) -> Score {
        let (right, answered) = match self.quiz() {
            Some(quiz) => (quiz.right() as u32, quiz.marks().len() as u32),
            None => {
                let solved = self.puzzle.duplicate().replay(&self.puzzle.played()) == Ok(true);
                (solved.into(), solved.into())
            }
        };
        Score::new(right, answered, self.total as u32)
    }

    /// The code to hand in. It holds the answers, not the score.
    pub fn code(&self) -> String {
        let answers = match self.quiz() {
            Some(quiz) => quiz.marks().iter().map(|mark| mark.answer.clone()).collect(),
            None => vec![self.puzzle.played()],
        };
        HandIn { exercise: self.exercise, student: self.student.clone(), answers }.code()
    }
}
