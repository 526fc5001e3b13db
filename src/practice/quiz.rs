//! Predict: the student makes each step before it is shown.

use crate::Result;
use crate::grid::Cell;
use crate::text::{Text, excerpt};
use crate::trace::{Form, Question, Timeline};

/// With [`super::exercise::MOST_QUESTIONS`], this keeps a hand-in within SCORM's 4,096 characters.
pub(super) const LONGEST_ANSWER: usize = 24;

/// An algorithm that asks nothing for this many steps in a row has nothing more to ask.
const LONGEST_SILENCE: u32 = 2000;

/// One answered question.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// The step that was predicted.
    pub step: u64,
    /// The answer, as a hand-in stores it.
    pub answer: String,
    /// The answer, as the student saw it.
    pub given: Text,
    /// A right answer, in the same way.
    pub expected: Text,
    /// Why the answer is wrong; `None` if it is right.
    pub fault: Option<Text>,
    /// What the step did.
    pub said: Text,
}

/// Questions about one run. After a wrong answer the run goes on from the right one, so one slip
/// costs one mark.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    marks: Vec<Mark>,
    question: Option<Question>,
    most: usize,
}

impl Quiz {
    /// Asks up to `most` questions from where `timeline` stands, and moves it to the first.
    pub fn new(timeline: &mut Timeline, most: usize) -> Self {
        let mut quiz = Self { marks: Vec::new(), question: None, most };
        quiz.ask(timeline);
        quiz
    }

    /// The quiz that a student who is never wrong would finish.
    pub(super) fn key(timeline: &mut Timeline, most: usize) -> Vec<(Question, Mark)> {
        let mut quiz = Self::new(timeline, most);
        let mut questions = Vec::new();
        while let Some(question) = quiz.question.clone() {
            quiz.record(timeline, &question, question.answer.clone());
            questions.push(question);
        }
        questions.into_iter().zip(quiz.marks).collect()
    }

    /// Moves `timeline` on to the next step that has a question.
    pub(crate) fn ask(&mut self, timeline: &mut Timeline) {
        self.question = None;
        timeline.seek(timeline.target().unwrap_or(timeline.position()).step);
        if self.marks.len() == self.most {
            return;
        }
        for _ in 0..LONGEST_SILENCE {
            self.question = timeline.question();
            if self.question.is_some() || timeline.outcome().is_some() {
                return;
            }
            timeline.seek(timeline.position().step + 1);
        }
    }

    /// The question that is waiting, unless the quiz is over.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The questions answered so far.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// How many of them were right.
    pub fn right(&self) -> usize {
        self.marks.iter().filter(|mark| mark.fault.is_none()).count()
    }

    /// Marks an answer and moves on. One that is not even of the right form is refused, at no cost.
    pub fn answer(&mut self, timeline: &mut Timeline, written: &str) -> Result<()> {
        let over = || error!("There are no more questions.");
        let question = self.question.clone().ok_or_else(over)?;
        let answer = spelt(&question.form, written.trim())?;
        self.record(timeline, &question, answer);
        Ok(())
    }

    fn record(&mut self, timeline: &mut Timeline, question: &Question, answer: String) {
        let fault = timeline.judge(&answer).err();
        let step = timeline.position().step + 1;
        timeline.seek(step);
        let (given, expected) =
            (shown(&question.form, &answer), shown(&question.form, &question.answer));
        self.marks.push(Mark { step, answer, given, expected, fault, said: timeline.sentence() });
        self.ask(timeline);
    }
}

/// `written` in the one spelling that is judged and stored.
fn spelt(form: &Form, written: &str) -> Result<String> {
    match form {
        Form::Cell => Ok(written.parse::<Cell>()?.to_string()),
        Form::Choice(choices) if choices.iter().all(|(answer, _)| answer != written) => {
            Err(error!("“{written}” is not one of the choices.", written = excerpt(written)))
        }
        _ if written.is_empty() => Err(error!("Type an answer first.")),
        Form::Typed(hint) if written.len() > LONGEST_ANSWER => {
            Err(error!("That answer is too long. Write it as: {hint}", hint))
        }
        _ => Ok(written.to_owned()),
    }
}

fn shown(form: &Form, answer: &str) -> Text {
    let choices = if let Form::Choice(choices) = form { &choices[..] } else { &[] };
    let label = choices.iter().find(|(known, _)| known == answer);
    label.map_or_else(|| Text::of(answer), |(_, label)| label.clone())
}

impl Mark {
    /// Whether it was right, with the reason if `explained`, and then what the step did.
    pub fn feedback(&self, explained: bool) -> Text {
        let verdict = match &self.fault {
            None => text!("[[Right.]]"),
            Some(fault) if explained => text!("[[Not quite.]] {fault}", fault),
            Some(_) => text!("[[Not quite.]]"),
        };
        verdict.then(self.said.clone())
    }
}
