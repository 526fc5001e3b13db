//! Predict on the board: the question that is waiting, answers, and the marks so far.

use super::Board;
use crate::Result;
use crate::panel::{Body, Counter, Entry, Frame, Layout, Panel, Tone, WINDOW};
use crate::practice::{Exercise, Mark, Quiz};
use crate::puzzle::Mode;
use crate::text::Text;

impl Board {
    /// The questions being asked, in Predict.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.practice.quiz()
    }

    /// Answers the question that is waiting.
    pub fn answer(&mut self, answer: &str) -> Result<()> {
        let (puzzle, timeline) = (&*self.puzzle, self.timelines.first_mut());
        self.practice.answer(puzzle, self.algorithm.name, timeline, answer)?;
        self.release_trees();
        self.keep_attempt();
        Ok(())
    }

    /// In free Predict, finds the first question from where the timeline has been aimed.
    pub(super) fn ask(&mut self) {
        self.practice.ask(self.timelines.first_mut().filter(|_| self.mode == Mode::Predict));
    }

    /// Takes out of `frame` what would give answers away, and adds the marks so far.
    pub(super) fn frame_for_practice(&self, frame: &mut Frame) {
        let hints = self.exercise().is_none_or(Exercise::hints);
        let Some(quiz) = self.quiz() else {
            if self.exercise().is_some() {
                frame.panels.clear();
            }
            return;
        };
        // The pseudocode and the main structure stay. Lesser panels, such as a call tree, look ahead.
        frame.panels.truncate(if quiz.hides_structure() { 1 } else { 2 });
        frame.panels.iter_mut().for_each(Panel::unrank);
        frame.panels.retain(|panel| hints || panel.id != "code");
        let marks = quiz.marks();
        if let Some(last) = marks.last() {
            let has_moved_on = self.position().step > last.step;
            let now =
                has_moved_on.then(|| text!("Some steps later: {said}", said = frame.sentence));
            frame.sentence = last.feedback(hints).then(now.unwrap_or_default());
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
