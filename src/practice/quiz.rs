//! Predict: the student makes each step before it is shown.

use super::leaves;
use super::plan::Planned;
use crate::Result;
use crate::grid::Cell;
use crate::puzzle::Puzzle;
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
    /// The questions, unless every step is asked in turn.
    plan: Option<Vec<Planned>>,
}

impl Quiz {
    /// Asks up to `most` questions from where `timeline` stands, and moves it to the first.
    pub fn new(timeline: &mut Timeline, most: usize) -> Self {
        let mut quiz = Self { marks: Vec::new(), question: None, most, plan: None };
        quiz.ask(timeline);
        quiz
    }

    /// Asks the questions of `plan`.
    pub(super) fn planned(timeline: &mut Timeline, plan: Vec<Planned>) -> Self {
        let mut quiz =
            Self { marks: Vec::new(), question: None, most: plan.len(), plan: Some(plan) };
        quiz.ask(timeline);
        quiz
    }

    fn waiting(&self) -> Option<&Planned> {
        self.plan.as_ref()?.get(self.marks.len())
    }

    /// Whether the question that is waiting must be answered without the stack or the queue.
    pub(crate) fn hides_structure(&self) -> bool {
        self.waiting().is_some_and(|planned| !planned.is_of_step)
    }

    /// Whether `answer` is right for the question that is waiting, or else why not.
    pub(super) fn judge(&self, timeline: &Timeline, answer: &str) -> std::result::Result<(), Text> {
        match self.waiting().and_then(|planned| planned.right.as_ref()) {
            Some(right) if right.iter().any(|right| right == answer) => Ok(()),
            Some(right) => Err(text!("It was {expected}.", expected = right[0])),
            None => timeline.judge(answer),
        }
    }

    /// Answers the question that is waiting rightly, if there is one.
    pub(super) fn concede(&mut self, timeline: &mut Timeline) -> Option<&Mark> {
        let question = self.question.clone()?;
        self.record(timeline, &question, question.answer.clone());
        self.marks.last()
    }

    /// Moves `timeline` on to the next step that has a question.
    pub(crate) fn ask(&mut self, timeline: &mut Timeline) {
        self.question = None;
        timeline.seek(timeline.target().unwrap_or(timeline.position()).step);
        if self.marks.len() == self.most {
            return;
        }
        if let Some(Planned { step, question, .. }) = self.waiting().cloned() {
            timeline.seek(step);
            self.question = Some(question);
            return;
        }
        let from = timeline.position();
        for _ in 0..LONGEST_SILENCE {
            self.question = timeline.question();
            if self.question.is_some() || timeline.outcome().is_some() {
                return;
            }
            timeline.seek(timeline.position().step + 1);
        }
        // Else its link would open further on each time.
        timeline.seek(from);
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
        let fault = self.judge(timeline, &answer).err();
        let advances = !self.hides_structure();
        let step = timeline.position().step + u64::from(advances);
        timeline.seek(step);
        let (given, expected) =
            (shown(&question.form, &answer), shown(&question.form, &question.answer));
        let said = if advances { timeline.sentence() } else { Text::default() };
        self.marks.push(Mark { step, answer, given, expected, fault, said });
        self.ask(timeline);
    }

    /// As [`Self::answer`], for what a student has typed on `puzzle`, which may know other spellings.
    pub(crate) fn answer_on(
        &mut self,
        puzzle: &dyn Puzzle,
        algorithm: &str,
        timeline: &mut Timeline,
        written: &str,
    ) -> Result<()> {
        let form = self.question.as_ref().map(|question| &question.form);
        let read =
            form.map(|form| puzzle.read_answer(algorithm, form, written.trim())).transpose()?;
        self.answer(timeline, read.as_deref().unwrap_or(written))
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
        Form::Leaves(_) if written.len() > leaves::LONGEST => {
            Err(error!("That answer is too long. Write it as: {hint}", hint = leaves::shape()))
        }
        &Form::Leaves(count) => Ok(leaves::write(leaves::read(written, count)?)),
        Form::Typed(hint) if written.len() > LONGEST_ANSWER => {
            Err(error!("That answer is too long. Write it as: {hint}", hint))
        }
        _ => Ok(written.to_owned()),
    }
}

pub(super) fn shown(form: &Form, answer: &str) -> Text {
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
