//! Predict on the board: the question that is waiting, answers, and the marks so far.

use super::Board;
use crate::Result;
use crate::panel::{Body, Counter, Entry, Frame, Layout, Panel, Tone, WINDOW};
use crate::practice::{Attempt, Exercise, Mark, Quiz};
use crate::puzzle::{Change, Input, Mode};
use crate::text::Text;
use crate::trace::Form;

impl Board {
    /// The questions being asked, in Predict.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.attempt().and_then(Attempt::quiz).or(self.quiz.as_ref())
    }

    /// Answers the question that is waiting.
    pub fn answer(&mut self, answer: &str) -> Result<()> {
        let attempt = self.assignment.as_mut().and_then(|assignment| assignment.attempt.as_mut());
        match (attempt, &mut self.quiz, self.lanes.first_mut()) {
            (Some(attempt), ..) if attempt.quiz.is_some() => attempt.answer(answer)?,
            (None, Some(quiz), Some(Ok(timeline))) => quiz.answer(timeline, answer)?,
            _ => return Err(error!("No question is being asked.")),
        }
        self.keep_attempt();
        Ok(())
    }

    /// In free Predict, finds the first question from where the timeline has been aimed.
    pub(super) fn ask(&mut self) {
        if let (Mode::Predict, None, Some(Ok(timeline))) =
            (self.mode, &self.assignment, self.lanes.first_mut())
        {
            self.quiz = Some(Quiz::new(timeline, usize::MAX));
        }
    }

    /// Input in Predict, and in an exercise.
    pub(super) fn handle_in_practice(&mut self, input: &Input) -> Result<Change> {
        let asks_cell = self
            .quiz()
            .and_then(Quiz::question)
            .is_some_and(|question| question.form == Form::Cell);
        let is_solving = self.mode == Mode::Play && self.attempt().is_some();
        let (can_undo, can_redo) = self.puzzle.history(self.mode);
        match *input {
            Input::Release { cell: Some(cell) } if asks_cell => {
                self.answer(&cell.to_string()).and(Ok(Change::Shown))
            }
            _ if !is_solving => Ok(Change::Ignored),
            Input::Action { id, .. } if !self.allows(id) => Ok(Change::Ignored),
            Input::Undo if !can_undo => Ok(Change::Ignored),
            Input::Redo if !can_redo => Ok(Change::Ignored),
            // Letters are short cuts to tools such as Solve; digits and A to F name Hanoi's pegs.
            Input::Key(key)
                if !key.starts_with(|c: char| c.is_ascii_hexdigit() || c.is_ascii_uppercase()) =>
            {
                Ok(Change::Ignored)
            }
            _ => self.send(input),
        }
    }

    /// Takes out of `frame` what would give answers away, and adds the marks so far.
    pub(super) fn frame_for_practice(&self, frame: &mut Frame) {
        let hints = self.exercise().is_none_or(Exercise::hints);
        let Some(quiz) = self.quiz() else {
            if self.assignment.is_some() {
                frame.panels.clear();
            }
            return;
        };
        // The pseudocode and the main structure stay. Lesser panels, such as a call tree, look ahead.
        frame.panels.truncate(2);
        frame.panels.retain(|panel| hints || panel.id != "code");
        let marks = quiz.marks();
        if let Some(last) = marks.last() {
            frame.sentence = last.feedback(hints);
            let before = marks.len().saturating_sub(2 * WINDOW);
            let entries = marks
                .iter()
                .enumerate()
                .skip(before)
                .map(|(index, mark)| mark_entry(index, mark, hints));
            let body = Body::Entries {
                layout: Layout::Rows,
                entries: entries.rev().collect(),
                before: 0,
                after: before as u64,
            };
            frame.panels.push(Panel::new("answers", text!("Your answers"), body));
        }
        frame.counters = vec![
            Counter::new(phrase!("right"), quiz.right()),
            Counter::new(phrase!("wrong"), marks.len() - quiz.right()),
        ];
    }
}

fn mark_entry(index: usize, mark: &Mark, explained: bool) -> Entry {
    let Mark { given, expected, .. } = mark;
    let entry = Entry::new(given).badge(format!(
        "{} {}",
        index + 1,
        if mark.fault.is_none() { '✓' } else { '✗' }
    ));
    let Some(fault) = &mark.fault else { return entry.tone(Tone::Good) };
    let reason = if explained { fault.clone() } else { Text::default() };
    entry.tone(Tone::Bad).detail(text!("It was {expected}.", expected).then(reason))
}
