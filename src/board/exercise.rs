//! Doing an exercise on the board, with the answers kept in the browser.

use super::Board;
use crate::Result;
use crate::practice::{Attempt, Exercise};
use crate::puzzle::{Control, Mode, Next, Options};
use crate::trace::Timeline;

/// An exercise being done. It has no attempt until the student has said who they are.
pub(super) struct Assignment {
    pub exercise: Exercise,
    pub attempt: Option<Attempt>,
}

/// The puzzle's own actions that a student may use while solving it for marks.
const ALLOWED_ACTIONS: [&str; 2] = ["restart", "undo-push"];

impl Board {
    /// The exercise that its link held, if it held one.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.assignment.as_ref().map(|assignment| &assignment.exercise)
    }

    /// The student's work on [`Self::exercise`], once they have started.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.assignment.as_ref()?.attempt.as_ref()
    }

    /// The timeline that an exercise's questions are about.
    pub(super) fn exercise_timeline(&self) -> Option<&Timeline> {
        self.attempt()?.quiz.as_ref().map(|(timeline, _)| timeline)
    }

    /// Sets an exercise on this board, with the options of [`Exercise::new`].
    pub fn set_exercise(&self, options: &Options) -> Result<Exercise> {
        Exercise::new(&*self.puzzle, self.algorithm.name, options)
    }

    /// Starts the exercise as `student`, from the answers in `code` if there is one, or else from
    /// those that the browser has kept. An empty `code` starts afresh.
    pub fn start_exercise(&mut self, student: &str, code: Option<&str>) -> Result<()> {
        let exercise = self.exercise().ok_or_else(|| error!("This is not an exercise."))?;
        let fresh = exercise.attempt(student)?;
        let kept = code
            .or(self.shelf.get(&answers_key(exercise, fresh.student())))
            .filter(|code| !code.is_empty());
        let attempt = match kept.map(|code| exercise.resume(code)) {
            Some(Ok(attempt)) => attempt,
            Some(Err(why)) => {
                self.notes.push(text!("Your earlier answers could not be restored. {why}", why));
                fresh
            }
            None => fresh,
        };
        self.set_attempt(Some(attempt));
        self.keep_attempt();
        Ok(())
    }

    /// Goes back to asking who the student is. Their answers stay in the browser.
    pub fn change_student(&mut self) {
        if let Some(key) = self.exercise().map(student_key) {
            self.set_attempt(None);
            self.keep(key, None);
        }
    }

    fn set_attempt(&mut self, attempt: Option<Attempt>) {
        let Some(assignment) = &mut self.assignment else { return };
        if let Some(attempt) = &attempt {
            self.puzzle = attempt.puzzle.duplicate();
        }
        assignment.attempt = attempt;
        self.restart();
    }

    pub(super) fn keep_attempt(&mut self) {
        let Some((exercise, attempt)) = self.exercise().zip(self.attempt()) else { return };
        let student = attempt.student();
        for (key, value) in [
            (answers_key(exercise, student), attempt.code()),
            (student_key(exercise), student.to_owned()),
        ] {
            self.keep(key, Some(value));
        }
    }

    pub(super) fn keep(&mut self, key: String, value: Option<String>) {
        if self.shelf.get(&key) != value.as_deref() {
            self.shelf.put(&key, value.clone());
            self.requests.push(Next::Keep(key, value));
        }
    }

    /// Takes up what the browser has kept under `key`: after a reload, or from another tab.
    pub(super) fn resume_exercise(&mut self, key: &str) {
        let Some(exercise) =
            self.exercise().filter(|exercise| key.starts_with(&student_key(exercise)))
        else {
            return;
        };
        let student =
            self.attempt().map(Attempt::student).or(self.shelf.get(&student_key(exercise)));
        let Some(code) =
            student.and_then(|student| self.shelf.get(&answers_key(exercise, student)))
        else {
            return;
        };
        if self.attempt().is_none_or(|attempt| attempt.code() != code) {
            match exercise.resume(code) {
                Ok(attempt) => self.set_attempt(Some(attempt)),
                Err(why) => self.notes.push(why.text()),
            }
        }
    }

    /// Notes the moves just made in a puzzle that is being solved for marks.
    pub(super) fn record_moves(&mut self) {
        if let Some(attempt) =
            self.assignment.as_mut().and_then(|assignment| assignment.attempt.as_mut())
        {
            attempt.puzzle = self.puzzle.duplicate();
            self.keep_attempt();
        }
    }

    pub(super) fn allows(&self, action: &str) -> bool {
        ALLOWED_ACTIONS.contains(&action)
            || (action == "hint" && self.exercise().is_some_and(Exercise::hints))
    }

    pub(super) fn is_offered(&self, control: &Control) -> bool {
        match &self.assignment {
            Some(assignment) => {
                self.mode == Mode::Play && assignment.attempt.is_some() && self.allows(control.id)
            }
            None => self.mode != Mode::Predict || self.has_option(control.id),
        }
    }
}

fn student_key(exercise: &Exercise) -> String {
    format!("exercise/{:08x}", exercise.id())
}

fn answers_key(exercise: &Exercise, student: &str) -> String {
    format!("{}/{}", student_key(exercise), student.to_ascii_lowercase())
}
