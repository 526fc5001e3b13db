//! What is being practised on a board: free Predict, or an exercise and the student's work on it.

use crate::Result;
use crate::practice::{Attempt, Exercise, Quiz};
use crate::puzzle::{Control, InExercise, Puzzle, Storage};
use crate::trace::Timeline;

#[derive(Default)]
pub(super) struct Practice {
    /// The questions in Predict, outside an exercise.
    quiz: Option<Quiz>,
    exercise: Option<Exercise>,
    /// There is none until the student has said who they are.
    attempt: Option<Attempt>,
    /// Who has asked to start, and from which code, while a worker makes their board.
    pub waiting: Option<(String, Option<String>)>,
}

impl Practice {
    pub fn assigned(exercise: Exercise) -> Self {
        Self { exercise: Some(exercise), ..Self::default() }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn set_attempt(&mut self, attempt: Option<Attempt>) {
        (self.attempt, self.waiting) = (attempt, None);
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.attempt().and_then(Attempt::quiz).or(self.quiz.as_ref())
    }

    /// The timeline that an exercise's questions are about.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.attempt()?.quiz.as_ref().map(|(timeline, _)| timeline)
    }

    /// Outside an exercise, asks from where `timeline` has been aimed, or without one stops asking.
    pub fn ask(&mut self, timeline: Option<&mut Timeline>) {
        let timeline = timeline.filter(|_| self.exercise.is_none());
        self.quiz = timeline.map(|timeline| Quiz::new(timeline, usize::MAX));
    }

    /// Answers the question that is waiting. Outside an exercise it is about `timeline`.
    pub fn answer(
        &mut self,
        puzzle: &dyn Puzzle,
        algorithm: &str,
        timeline: Option<&mut Timeline>,
        answer: &str,
    ) -> Result<()> {
        match (&mut self.attempt, &mut self.quiz, timeline) {
            (Some(attempt), ..) if attempt.quiz.is_some() => attempt.answer(answer),
            (None, Some(quiz), Some(timeline)) => {
                quiz.answer_on(puzzle, algorithm, timeline, answer)
            }
            _ => Err(error!("No question is being asked.")),
        }
    }

    /// Notes the moves just made, if `puzzle` is being solved for marks.
    pub fn record_moves(&mut self, puzzle: &dyn Puzzle) {
        if let Some(attempt) = &mut self.attempt {
            attempt.puzzle = puzzle.duplicate();
        }
    }

    /// Whether the student may use `control` in the exercise.
    pub fn permits(&self, control: &Control) -> bool {
        match control.in_exercise {
            InExercise::Never => false,
            InExercise::WithHints => self.exercise().is_some_and(Exercise::hints),
            InExercise::Always => true,
        }
    }

    /// The key under which the browser keeps who is doing the exercise.
    pub fn student_key(&self) -> Option<String> {
        self.exercise().map(|exercise| format!("exercise/{:08x}", exercise.id()))
    }

    fn answers_key(&self, student: &str) -> Option<String> {
        Some(format!("{}/{}", self.student_key()?, student.to_ascii_lowercase()))
    }

    /// The answers of `student` that the browser has kept.
    pub fn kept<'a>(&self, storage: &'a Storage, student: &str) -> Option<&'a str> {
        storage.get(&self.answers_key(student)?)
    }

    /// Each (key, value) that the browser should keep of the attempt.
    pub fn to_keep(&self) -> Option<[(String, String); 2]> {
        let (attempt, student) = self.attempt().map(|attempt| (attempt, attempt.student()))?;
        Some([(self.answers_key(student)?, attempt.code()), (self.student_key()?, student.into())])
    }

    /// The student and the code that `storage` has, if `key` is about them and they are not those
    /// of the attempt in hand.
    pub fn stored(&self, storage: &Storage, key: &str) -> Option<(String, String)> {
        let student_key = self.student_key().filter(|own| key.starts_with(own))?;
        let student = self.attempt().map(Attempt::student).or(storage.get(&student_key))?;
        let code = self.kept(storage, student)?;
        let is_new = self.attempt().is_none_or(|attempt| attempt.code() != code);
        (is_new && self.waiting.is_none()).then(|| (student.to_owned(), code.to_owned()))
    }
}
