//! Predict, Check and exercises.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::screen::{Screen, file};
use super::to_js;
use crate::board::Board;
use crate::parcel;
use crate::practice::{Attempt, Exercise, Mark, Quiz, Score, leaves};
use crate::puzzle::Options;
use crate::text::{Lang, Text};
use crate::trace::{Form, Question};

#[derive(Serialize, Tsify)]
struct OpenQuestion {
    number: u32,
    prompt: Text,
    /// How a typed answer looks; `None` for a choice.
    shape: Option<Text>,
    choices: Vec<(String, Text)>,
    cell: bool,
    /// The answer that the leaves marked so far make.
    draft: String,
}

#[derive(Serialize, Tsify)]
struct MarkedAnswer {
    step: String,
    given: String,
    expected: String,
    right: bool,
}

/// What a host is told of an attempt, as the `result` event's detail.
#[derive(Serialize, Tsify)]
struct AttemptResult {
    student: String,
    score: Score,
    items: Vec<MarkedAnswer>,
    code: String,
}

/// How Predict, Check or an exercise stands.
#[derive(Serialize, Tsify)]
pub struct Practice {
    /// The heading and the instructions.
    exercise: Option<(Text, String)>,
    /// The options that an exercise's answers depend on.
    conditions: Option<Text>,
    result: Option<AttemptResult>,
    question: Option<OpenQuestion>,
    /// Right, and answered.
    tally: Option<(u32, u32)>,
    verdict: Option<Vec<Text>>,
    /// The student whose board a worker should be making.
    awaited: Option<String>,
}

/// The marking of a class's hand-ins.
#[derive(Serialize, Tsify)]
pub struct Marks {
    pub(super) summary: Text,
    pub(super) table: Vec<Vec<String>>,
    pub(super) csv: String,
}

fn open_question(board: &Board, quiz: &Quiz, question: &Question) -> OpenQuestion {
    let (shape, choices) = match &question.form {
        Form::Cell => (Some(text!("row,col")), Vec::new()),
        Form::Typed(shape) => (Some(shape.clone()), Vec::new()),
        Form::Leaves(_) => (Some(leaves::shape()), Vec::new()),
        Form::Choice(choices) => (None, choices.clone()),
    };
    let number = quiz.marks().len() as u32 + 1;
    OpenQuestion {
        number,
        prompt: question.prompt.clone(),
        shape,
        choices,
        cell: question.form == Form::Cell,
        draft: board
            .marked_nodes()
            .next()
            .map(|_| leaves::write(board.marked_nodes()))
            .unwrap_or_default(),
    }
}

fn attempt_result(attempt: &Attempt, lang: Lang) -> AttemptResult {
    let item = |mark: &Mark| MarkedAnswer {
        step: mark.step.to_string(),
        given: mark.given.get(lang),
        expected: mark.expected.get(lang),
        right: mark.fault.is_none(),
    };
    let items = attempt.quiz().map_or(&[][..], Quiz::marks).iter().map(item).collect();
    AttemptResult {
        student: attempt.student().into(),
        score: attempt.score(),
        items,
        code: attempt.code(),
    }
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
    pub fn practice(&self) -> Ts<Practice> {
        let (board, quiz) = (&self.board, self.board.quiz());
        let practice = Practice {
            exercise: board
                .exercise()
                .map(|exercise| (exercise.heading(), exercise.instructions().into())),
            conditions: board.exercise().map(|exercise| exercise.conditions(board.puzzle())),
            result: board.attempt().map(|attempt| attempt_result(attempt, self.lang)),
            question: quiz.and_then(|quiz| Some(open_question(board, quiz, quiz.question()?))),
            tally: quiz.map(|quiz| (quiz.right() as u32, quiz.marks().len() as u32)),
            verdict: board.verdict().map(|verdict| verdict.paragraphs()),
            awaited: board.awaited_student().map(str::to_owned),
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

    /// Gives the awaited student the board in `link` or, without one, stops waiting.
    #[wasm_bindgen(js_name = takePersonalBoard)]
    pub fn take_personal_board(&mut self, link: Option<String>) -> Result<(), JsValue> {
        self.stage.reset();
        self.change(|board| board.take_personal_board(link.as_deref()))
    }

    /// Goes back to asking who the student is.
    #[wasm_bindgen(js_name = changeStudent)]
    pub fn change_student(&mut self) {
        self.stage.invalidate();
        self.board.change_student();
    }

    /// Checks what a student's program printed, unless `checkTrace` has given its `verdict`.
    #[cfg(not(first_core))]
    pub fn check(&mut self, printed: &[u8], verdict: Option<Vec<u8>>) -> Result<bool, JsValue> {
        let verdict = verdict.as_deref().map(parcel::open);
        self.check_trace(&self.checked(file(printed, None))?, verdict).and(Ok(true))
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

    /// The settings of the exercise that is open, as names and values in turn.
    #[wasm_bindgen(js_name = exerciseSettings)]
    pub fn exercise_settings(&self) -> Vec<String> {
        let settings = self.board.exercise().map(Exercise::settings).unwrap_or_default();
        settings.iter().flat_map(|(name, value)| [name.into(), value.into()]).collect()
    }

    /// The fragment of the link to an exercise on this board.
    #[cfg(not(first_core))]
    #[wasm_bindgen(js_name = exerciseLink)]
    pub fn exercise_link(&self, settings: Vec<String>) -> Result<String, JsValue> {
        Ok(self.draft(&settings)?.link().to_string())
    }

    /// That exercise as a SCORM zip, around `page`.
    #[cfg(not(first_core))]
    #[wasm_bindgen(js_name = scormPackage)]
    pub fn scorm_package(&self, settings: Vec<String>, page: &str) -> Result<Vec<u8>, JsValue> {
        Ok(self.draft(&settings)?.scorm_package(page, self.lang))
    }
}
