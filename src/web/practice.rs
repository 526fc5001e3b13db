//! Predict, Check, exercises and marking.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::screen::{Screen, file};
use super::to_js;
use crate::practice::{Attempt, Exercise, Mark, Quiz, Score};
use crate::puzzle::Options;
use crate::text::{Lang, Text};
use crate::trace::{Form, Question};

#[derive(Serialize)]
struct Asked<'a> {
    number: u32,
    prompt: &'a Text,
    /// How a typed answer looks; `None` for a choice.
    shape: Option<Text>,
    choices: &'a [(String, Text)],
    cell: bool,
}

#[derive(Serialize)]
struct Item {
    step: String,
    given: String,
    expected: String,
    right: bool,
}

/// What a host is told of an attempt.
#[derive(Serialize)]
struct Outcome<'a> {
    student: &'a str,
    score: Score,
    items: Vec<Item>,
    code: String,
}

#[derive(Serialize)]
struct Practice<'a> {
    /// The heading and the instructions.
    exercise: Option<(Text, &'a str)>,
    outcome: Option<Outcome<'a>>,
    question: Option<Asked<'a>>,
    /// Right, and answered.
    tally: Option<(u32, u32)>,
    verdict: Option<Vec<Text>>,
}

fn asked<'a>(quiz: &Quiz, question: &'a Question) -> Asked<'a> {
    let (shape, choices) = match &question.form {
        Form::Cell => (Some(text!("row,col")), &[][..]),
        Form::Typed(shape) => (Some(shape.clone()), &[][..]),
        Form::Choice(choices) => (None, &choices[..]),
    };
    let number = quiz.marks().len() as u32 + 1;
    Asked { number, prompt: &question.prompt, shape, choices, cell: question.form == Form::Cell }
}

fn outcome(attempt: &Attempt, lang: Lang) -> Outcome<'_> {
    let item = |mark: &Mark| Item {
        step: mark.step.to_string(),
        given: mark.given.get(lang),
        expected: mark.expected.get(lang),
        right: mark.fault.is_none(),
    };
    let items = attempt.quiz().map_or(&[][..], Quiz::marks).iter().map(item).collect();
    Outcome { student: attempt.student(), score: attempt.score(), items, code: attempt.code() }
}

impl Screen {
    /// `settings` alternates the names and values of `Exercise::new`.
    fn draft(&self, settings: &[String]) -> Result<Exercise, JsValue> {
        let mut options = Options::default();
        settings.as_chunks().0.iter().for_each(|[name, value]| options.set(name, value));
        self.checked(self.board.set_exercise(&options))
    }
}

#[wasm_bindgen]
impl Screen {
    /// The exercise, the question that is waiting and the marks, as far as there are any.
    pub fn practice(&self) -> JsValue {
        let (board, quiz) = (&self.board, self.board.quiz());
        let practice = Practice {
            exercise: board
                .exercise()
                .map(|exercise| (exercise.heading(), exercise.instructions())),
            outcome: board.attempt().map(|attempt| outcome(attempt, self.lang)),
            question: quiz.and_then(|quiz| Some(asked(quiz, quiz.question()?))),
            tally: quiz.map(|quiz| (quiz.right() as u32, quiz.marks().len() as u32)),
            verdict: board.verdict().map(|verdict| verdict.paragraphs()),
        };
        to_js(&practice, self.lang)
    }

    /// Answers the question that is waiting.
    pub fn answer(&mut self, answer: &str) -> Result<bool, JsValue> {
        self.change(|board| board.answer(answer)).and(Ok(true))
    }

    /// Starts the exercise: from `code` if one is given, and otherwise from what the browser kept.
    #[wasm_bindgen(js_name = startExercise)]
    pub fn start_exercise(&mut self, student: &str, code: Option<String>) -> Result<bool, JsValue> {
        self.stage.reset();
        self.change(|board| board.start_exercise(student, code.as_deref())).and(Ok(true))
    }

    /// Goes back to asking who the student is.
    #[wasm_bindgen(js_name = changeStudent)]
    pub fn change_student(&mut self) {
        self.stage.invalidate();
        self.board.change_student();
    }

    /// Checks what a student's program printed.
    pub fn check(&mut self, printed: &[u8]) -> Result<bool, JsValue> {
        self.change(|board| board.check(&file(printed, None)?).and(Ok(true)))
    }

    /// Takes the result of `check` off the board.
    #[wasm_bindgen(js_name = dismissVerdict)]
    pub fn dismiss_verdict(&mut self) {
        self.stage.invalidate();
        self.board.dismiss_verdict();
    }

    /// Whether the puzzle can be set as one to solve by hand.
    #[wasm_bindgen(js_name = canBeSolvedByHand)]
    pub fn can_be_solved_by_hand(&self) -> bool {
        self.board.puzzle().duplicate().replay("").is_ok()
    }

    /// The fragment of the link to an exercise on this board.
    #[wasm_bindgen(js_name = exerciseLink)]
    pub fn exercise_link(&self, settings: Vec<String>) -> Result<String, JsValue> {
        Ok(self.draft(&settings)?.link().to_string())
    }

    /// That exercise on paper, for the `students` listed one a line.
    pub fn worksheet(&self, settings: Vec<String>, students: &str) -> Result<String, JsValue> {
        let students: Vec<&str> = students.lines().filter(|line| !line.trim().is_empty()).collect();
        self.checked(self.draft(&settings)?.worksheet(&students, self.lang))
    }

    /// That exercise as a SCORM zip, around `page`.
    #[wasm_bindgen(js_name = scormPackage)]
    pub fn scorm_package(&self, settings: Vec<String>, page: &str) -> Result<Vec<u8>, JsValue> {
        Ok(self.draft(&settings)?.scorm_package(page, self.lang))
    }

    /// Marks a file of hand-ins against the exercise on show.
    pub fn mark(&mut self, name: &str, bytes: &[u8]) {
        if let Some(exercise) = self.board.exercise() {
            self.marking.add(exercise, name, bytes);
        }
    }

    /// The marking so far: its summary, its table and its CSV.
    pub fn marks(&self) -> JsValue {
        let Self { marking, lang, .. } = self;
        to_js(&(marking.summary(), marking.table(*lang), marking.csv(*lang)), *lang)
    }
}
