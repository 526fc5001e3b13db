//! Doing an exercise on the board, with the answers kept in the browser.

use super::Board;
use crate::Result;
use crate::practice::{Attempt, Exercise};
use crate::puzzle::{Next, Options};

impl Board {
    /// The exercise that its link held, if it held one.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.practice.exercise()
    }

    /// The student's work on [`Self::exercise`], once they have started.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.practice.attempt()
    }

    /// Sets an exercise on this board, with the options of [`Exercise::new`].
    /// On an open exercise it is that exercise, with whichever of them differ.
    pub fn set_exercise(&self, options: &Options) -> Result<Exercise> {
        match self.exercise() {
            Some(exercise) => exercise.revised(options),
            None => Exercise::new(&*self.puzzle, self.algorithm.name, options),
        }
    }

    /// Starts the exercise as `student`, from the answers in `code` if there is one, or else from
    /// those that the browser has kept. An empty `code` starts afresh.
    pub fn start_exercise(&mut self, student: &str, code: Option<&str>) -> Result<()> {
        let exercise = self.exercise().ok_or_else(|| error!("This is not an exercise."))?;
        let fresh = exercise.attempt(student)?;
        let kept = code.or(self.practice.kept(&self.storage, fresh.student()));
        let attempt = match kept.filter(|code| !code.is_empty()).map(|code| exercise.resume(code)) {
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
        if let Some(key) = self.practice.student_key() {
            self.set_attempt(None);
            self.keep(key, None);
        }
    }

    /// Tells it what the browser has under a key in storage: after a reload, or from another tab.
    pub fn store(&mut self, key: &str, value: Option<String>) {
        self.storage.put(key, value);
        match self.practice.stored_attempt(&self.storage, key) {
            Some(Ok(attempt)) => self.set_attempt(Some(attempt)),
            Some(Err(why)) => self.notes.push(why.text()),
            None => {}
        }
    }

    fn set_attempt(&mut self, attempt: Option<Attempt>) {
        if let Some(attempt) = &attempt {
            self.puzzle = attempt.puzzle.duplicate();
        }
        self.practice.set_attempt(attempt);
        self.edits.clear();
        self.restart();
    }

    pub(super) fn keep_attempt(&mut self) {
        for (key, value) in self.practice.to_keep().into_iter().flatten() {
            self.keep(key, Some(value));
        }
    }

    pub(super) fn keep(&mut self, key: String, value: Option<String>) {
        if self.storage.get(&key) != value.as_deref() {
            self.storage.put(&key, value.clone());
            self.requests.push(Next::Keep(key, value));
        }
    }
}
