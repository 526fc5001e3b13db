//! Doing an exercise on the board, with the answers kept in the browser.

use super::Board;
use crate::Result;
use crate::link::Link;
use crate::practice::{Attempt, Exercise, student_id};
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
        self.set_exercise_in(Exercise::FORM, options)
    }

    /// As [`Self::set_exercise`], making none of a later form than `newest`.
    pub(crate) fn set_exercise_in(&self, newest: u64, options: &Options) -> Result<Exercise> {
        match self.exercise() {
            Some(exercise) => exercise.revised(newest, options),
            None => Exercise::up_to_form(newest, &*self.puzzle, self.algorithm.name, options),
        }
    }

    /// Starts the exercise as `student`, from the answers in `code` if there is one, or else from
    /// those that the browser has kept. An empty `code` starts afresh.
    pub fn start_exercise(&mut self, student: &str, code: Option<&str>) -> Result<()> {
        let exercise = self.exercise().ok_or_else(|| error!("This is not an exercise."))?;
        let student = student_id(student)?;
        if self.must_wait(&student) {
            self.set_attempt(None);
            self.practice.waiting = Some((student, code.map(str::to_owned)));
            return Ok(());
        }
        let fresh = exercise.attempt(&student)?;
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
        let Some((student, code)) = self.practice.stored(&self.storage, key) else { return };
        if self.must_wait(&student) {
            self.practice.waiting = Some((student, None));
            return;
        }
        match self.exercise().map(|exercise| exercise.resume(&code)) {
            Some(Ok(attempt)) => self.set_attempt(Some(attempt)),
            Some(Err(why)) => self.notes.push(why.text()),
            None => {}
        }
    }

    fn must_wait(&self, student: &str) -> bool {
        self.jobs.has_worker && self.exercise().is_some_and(|it| it.is_slow_to_start(student))
    }

    /// The student whose [`Self::personal_board`] a worker should be making.
    pub fn awaited_student(&self) -> Option<&str> {
        self.practice.waiting.as_ref().map(|(student, _)| student.as_str())
    }

    /// The link to the board that `student` gets in this exercise.
    pub fn personal_board(&self, student: &str) -> Result<String> {
        let exercise = self.exercise().ok_or_else(|| error!("This is not an exercise."))?;
        Ok(Link::to(&*exercise.attempt(student)?.puzzle, self.algorithm.name).to_string())
    }

    /// Starts the [`Self::awaited_student`] on the board in `link`. Without one, stops waiting.
    pub fn take_personal_board(&mut self, link: Option<&str>) -> Result<()> {
        let Some(((student, code), link)) = self.practice.waiting.take().zip(link) else {
            return Ok(());
        };
        let puzzle = Self::aimed_by(&link.parse()?, &Options::default())?.puzzle;
        self.exercise().into_iter().for_each(|it| it.keep_drawn(&student, puzzle.duplicate()));
        self.start_exercise(&student, code.as_deref())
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
