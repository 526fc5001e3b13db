//! The timelines of the algorithms on show, which move as one.

use crate::puzzle::{About, Puzzle};
use crate::trace::{Position, Status, Timeline};
use crate::{Error, Result};

/// A timeline for each algorithm on show, or why it cannot run. None in Play and Edit.
#[derive(Default)]
pub(super) struct Timelines(Vec<Result<Timeline>>);

impl Timelines {
    /// Each of `algorithms` at step 0. They share one timeline's memory.
    pub fn start(puzzle: &dyn Puzzle, algorithms: &[&About]) -> Self {
        let budget = Timeline::BUDGET / algorithms.len();
        let start = |about: &&About| Ok(Timeline::with_budget(puzzle.start(about.name)?, budget));
        Self(algorithms.iter().map(start).collect())
    }

    pub fn get(&self, index: usize) -> Option<&Timeline> {
        self.0.get(index)?.as_ref().ok()
    }

    /// Why the algorithm at `index` cannot run.
    pub fn refusal(&self, index: usize) -> Option<&Error> {
        self.0.get(index)?.as_ref().err()
    }

    pub fn first_mut(&mut self) -> Option<&mut Timeline> {
        self.0.first_mut()?.as_mut().ok()
    }

    /// Those that run.
    pub fn running(&self) -> impl Iterator<Item = &Timeline> {
        self.0.iter().flatten()
    }

    /// Whether there is only one. The lines of different algorithms do not correspond.
    pub fn steps_by_line(&self) -> bool {
        self.0.len() == 1
    }

    pub fn aim(&mut self, position: Position) {
        let position = if self.steps_by_line() { position } else { position.step.into() };
        self.0.iter_mut().flatten().for_each(|timeline| timeline.aim(position));
    }

    pub fn is_busy(&self) -> bool {
        self.running().any(Timeline::is_busy)
    }

    /// Does a little of the work that is left: seeking first, then counting.
    pub fn work(&mut self) {
        let seeking = self.running().any(|timeline| timeline.target().is_some());
        let running = self.0.iter_mut().flatten();
        running.filter(|it| !seeking || it.target().is_some()).for_each(Timeline::work_with_tree);
    }
}

/// Where some timelines stand together. A shorter run waits at its end.
pub(super) struct Scrubber<'a>(pub Vec<&'a Timeline>);

impl Scrubber<'_> {
    pub fn position(&self) -> Position {
        self.0.iter().map(|timeline| timeline.position()).max().unwrap_or_default()
    }

    pub fn target(&self) -> Option<Position> {
        self.0.iter().find_map(|timeline| timeline.target())
    }

    pub fn counted(&self) -> u64 {
        self.0.iter().map(|timeline| timeline.counted()).max().unwrap_or(0)
    }

    pub fn length(&self) -> Option<u64> {
        self.0.iter().all(|timeline| timeline.length().is_some()).then(|| self.counted())
    }

    pub fn outcome(&self) -> Option<Status> {
        let have_ended = self.0.iter().all(|timeline| timeline.outcome().is_some());
        self.0.first()?.outcome().filter(|_| have_ended)
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|timeline| timeline.bytes()).sum()
    }

    pub fn after_steps(&self, steps: i64) -> Position {
        let from = self.target().unwrap_or(self.position());
        let step = self.length().map_or(from.step, |length| from.step.min(length));
        // Between lines, the first step back is to the start of the step under way.
        step.saturating_add_signed(steps + i64::from(steps < 0 && from.line > 0)).into()
    }
}
