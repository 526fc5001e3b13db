//! Input while an algorithm is on show: where to walk, and what to prune.

use super::Game;
use crate::puzzle::{Context, Input, Next, Reply};
use crate::sokoban::algorithms::{self, Rule, Task};
use crate::text::Text;
use crate::trace::Status;

/// The pushes that a search may look at to tell what a pruning saves.
const TRIAL_BUDGET: u64 = 20_000;

impl Game {
    pub(super) fn handle_watch(&mut self, input: &Input, context: &Context) -> Reply {
        match (*input, context.stroke) {
            (Input::Release { cell }, Some(stroke))
                if context.algorithm == "walk" && stroke.is_click() =>
            {
                self.document.to = cell;
                Reply::EDITED.then(Next::Seek(0.into())).then(Next::Play)
            }
            (Input::Action { id, value }, _)
                if let Some(rule) = Rule::ALL.into_iter().find(|rule| rule.name() == id) =>
            {
                self.switch_pruning(rule, value == "true", context.algorithm)
            }
            _ => Reply::IGNORED,
        }
    }

    fn switch_pruning(&mut self, rule: Rule, on: bool, algorithm: &str) -> Reply {
        self.pruning = self.pruning.with(rule, on);
        let steps = |on| {
            let task = Task { pruning: self.pruning.with(rule, on), ..self.task().ok()? };
            let found = algorithms::find(algorithm, task, TRIAL_BUDGET)?;
            Some(match found.status {
                Status::GaveUp => text!("over {steps}", steps = found.steps),
                _ => Text::of(found.steps),
            })
        };
        let Some((with, without)) = steps(true).zip(steps(false)) else { return Reply::CONFIGURED };
        Reply::CONFIGURED.noting(text!(
            "Steps with “{rule}” dropped: {with}. Without: {without}.",
            rule = rule.label(),
            with,
            without
        ))
    }
}
