//! A run that can be shown at any step, or at any line within a step.

use std::cell::{Ref, RefCell};

use super::checkpoints::Checkpoints;
use super::machine::{Machine, run_is_over};
use super::{Question, Record, Run, Status};
use crate::grid::Cell;
use crate::panel::{Body, Counter, Frame, Panel};
use crate::scene::{Scene, View};
use crate::text::{Phrase, Text};
use crate::tree::{Picture, Rank, Style, Tree, Viewer};

/// Steps made between two looks at the caller's clock.
const SLICE: u64 = 128;

/// A place in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// The steps made.
    pub step: u64,
    /// The lines of pseudocode run since then, on the way to the next step.
    pub line: u32,
}

impl From<u64> for Position {
    fn from(step: u64) -> Self {
        Self { step, line: 0 }
    }
}

/// A run with a place in it. Going back restores a checkpoint and runs forward.
///
/// A far step can take long to reach, so [`Self::aim`] only names it and [`Self::work`] gets there
/// in slices. [`Self::seek`] does both at once.
pub struct Timeline {
    checkpoints: Checkpoints,
    /// The state at `position.step`.
    current: Box<dyn Machine>,
    /// The state at `position`, when that is between lines.
    within: Option<Box<dyn Machine>>,
    position: Position,
    target: Option<Position>,
    /// At the last step: how the run ended, and that step's sentence.
    ending: Option<(Status, Text)>,
    /// It follows the run only when it is looked at.
    tree: Option<RefCell<Box<dyn Tree>>>,
}

impl Timeline {
    /// The bytes of checkpoints that a timeline keeps unless told otherwise.
    pub const BUDGET: usize = 56 << 20;

    /// A timeline at step 0.
    pub fn new(run: Run) -> Self {
        Self::with_budget(run, Self::BUDGET)
    }

    /// A timeline at step 0 that keeps at most `budget` bytes of checkpoints besides the first.
    pub fn with_budget(run: Run, budget: usize) -> Self {
        let mut timeline = Self {
            current: run.0.fork(),
            checkpoints: Checkpoints::new(run.0, budget),
            within: None,
            position: Position::default(),
            target: None,
            ending: None,
            tree: run.1.map(RefCell::new),
        };
        timeline.seek(0);
        timeline
    }

    /// The place being shown.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The place being sought, until it is reached.
    pub fn target(&self) -> Option<Position> {
        self.target
    }

    /// The steps known so far to exist.
    pub fn counted(&self) -> u64 {
        self.checkpoints.counted()
    }

    /// The number of steps in the run, once it is known.
    pub fn length(&self) -> Option<u64> {
        self.checkpoints.is_complete().then(|| self.counted())
    }

    /// How the run ended, when its last step is being shown.
    pub fn outcome(&self) -> Option<Status> {
        self.ending.as_ref().map(|(status, _)| *status)
    }

    /// The memory held in states.
    pub fn bytes(&self) -> usize {
        let within = self.within.as_ref().map_or(0, |state| state.bytes());
        self.checkpoints.bytes() + self.current.bytes() + within
    }

    /// Goes to `position`, or to the end if the run is shorter.
    pub fn seek(&mut self, position: impl Into<Position>) {
        self.aim(position);
        while self.target.is_some() {
            self.work();
        }
    }

    /// Names the place that [`Self::work`] will go to.
    pub fn aim(&mut self, position: impl Into<Position>) {
        self.target = Some(position.into());
    }

    /// Gives up the place being sought, and stays where it has got to.
    pub fn cancel(&mut self) {
        self.target = None;
    }

    /// Whether there is a place to reach or steps left to count.
    pub fn is_busy(&self) -> bool {
        self.target.is_some() || !self.checkpoints.is_complete()
    }

    /// Does a little of the work that is left: seeking first, then counting.
    pub fn work(&mut self) {
        match self.target {
            // Only with a step beyond the target counted is it known not to be the last.
            Some(target) if target.step < self.counted() || self.checkpoints.is_complete() => {
                self.approach(target);
            }
            _ => self.checkpoints.count(SLICE),
        }
    }

    /// As [`Self::work`], but first readies the tree, so that looking at it will take no time.
    pub(crate) fn work_with_tree(&mut self) {
        match (self.target, self.tree.as_mut().map(RefCell::get_mut)) {
            (Some(target), Some(tree)) if !tree.is_ready(target.step) => tree.work(),
            _ => self.work(),
        }
    }

    pub(crate) fn tree_style(&self) -> Option<&'static Style> {
        Some(self.tree.as_ref()?.borrow().style())
    }

    /// The algorithm's tree, if it has one, ready to be drawn at this place.
    pub(crate) fn tree(&self) -> Option<Ref<'_, dyn Tree>> {
        let tree = self.tree.as_ref()?;
        while !tree.borrow().is_ready(self.position.step) {
            tree.borrow_mut().work();
        }
        Some(Ref::map(tree.borrow(), |tree| &**tree))
    }

    fn approach(&mut self, target: Position) {
        let step = target.step.min(self.counted());
        self.within = None;
        self.position.line = 0;
        if step != self.position.step {
            self.move_towards(step);
        }
        if self.position.step != step {
            return;
        }
        self.target = None;
        if self.length() == Some(step) {
            self.conclude();
        } else if target.line > 0 {
            self.enter(target.line);
        }
    }

    fn move_towards(&mut self, step: u64) {
        // The step shown is always made afresh, since its sentence and line come from watching it.
        let from = self.checkpoints.nearest(step.saturating_sub(1));
        if step < self.position.step || from > self.position.step {
            self.current = self.checkpoints.restore(from);
            self.position.step = from;
            self.ending = None;
        }
        let steps = (step - self.position.step).min(SLICE);
        if steps > 0 {
            self.current.run(steps - 1);
            self.current.watch(None);
            self.position.step += steps;
        }
    }

    fn conclude(&mut self) {
        if self.ending.is_some() {
            return;
        }
        let said = self.current.say();
        let ended =
            if self.checkpoints.is_capped() { None } else { self.current.watch(None).ended };
        self.ending = Some((ended.unwrap_or(Status::GaveUp), said));
    }

    fn enter(&mut self, line: u32) {
        let line = line.min(self.lines_ahead().saturating_sub(1));
        if line > 0 {
            self.within = self.replay(Some(line)).1;
            self.position.line = line;
        }
    }

    /// Replays the way to the next step. The last step owns the lines that end the run.
    fn replay(&self, keep: Option<u32>) -> (u32, Option<Box<dyn Machine>>) {
        let mut ahead = self.current.fork();
        let step = ahead.watch(keep);
        if self.position.step + 1 < self.counted() || self.checkpoints.is_capped() {
            return (step.lines, step.kept);
        }
        let after = ahead.watch(keep.and_then(|keep| keep.checked_sub(step.lines)));
        match after.ended {
            Some(_) => (step.lines.saturating_add(after.lines), step.kept.or(after.kept)),
            None => (step.lines, step.kept),
        }
    }

    fn lines_ahead(&self) -> u32 {
        if self.ending.is_some() { 0 } else { self.replay(None).0 }
    }

    /// The place one line of pseudocode on.
    pub fn next_line(&self) -> Position {
        let Position { step, line } = self.position;
        if line + 1 < self.lines_ahead() {
            Position { step, line: line + 1 }
        } else {
            step.saturating_add(1).into()
        }
    }

    /// The place one line of pseudocode back.
    pub fn previous_line(&self) -> Position {
        match self.position {
            Position { step: 0, line: 0 } => self.position,
            Position { step, line: 0 } => Position { step: step - 1, line: u32::MAX },
            Position { step, line } => Position { step, line: line - 1 },
        }
    }

    fn shown(&self) -> &dyn Machine {
        self.within.as_deref().unwrap_or(&*self.current)
    }

    /// What has just happened, and why.
    pub fn sentence(&self) -> Text {
        if let Some(within) = &self.within {
            let quoted = || within.line().map(|line| quote_line(line, within.code()[line]));
            return within.say_line().or_else(quoted).unwrap_or_default();
        }
        match &self.ending {
            Some((_, said)) if self.checkpoints.is_capped() => said
                .clone()
                .then(text!("[[Gave up]] at the limit of {steps} steps.", steps = self.counted())),
            Some((status, said)) => said.clone().then(self.current.conclude(*status)),
            None if self.position.step == 0 => self.current.intro(),
            None => self.current.say(),
        }
    }

    /// The step being shown, as data.
    pub fn record(&self) -> Option<Record> {
        self.shown().record()
    }

    /// The board, or the tree where there is no board.
    pub fn scene(&self, view: &View) -> Scene {
        if self.tree_style().is_some_and(|style| style.rank == Rank::Alone)
            && let Some(tree) = self.tree()
        {
            let (at, viewer) = (self.position, &Viewer::default());
            return Picture {
                tree: &*tree,
                at,
                viewer,
                index: 0,
                is_panel: false,
                can_swap: false,
            }
            .draw(view);
        }
        self.shown().draw(self.outcome(), view)
    }

    /// Everything beside the board.
    pub fn frame(&self) -> Frame {
        let shown = self.shown();
        let code = Body::Code { lines: shown.code(), lit: shown.line() };
        let code = Panel::new("code", text!("Algorithm"), code);
        let mut panels = if shown.code().is_empty() { Vec::new() } else { vec![code] };
        panels.extend(shown.panels(self.outcome()));
        Frame { sentence: self.sentence(), panels, counters: shown.counters() }
    }

    /// Its row in Compare.
    pub fn summary(&self) -> Vec<Counter> {
        self.shown().summary(self.outcome())
    }

    /// What is on `cell`.
    pub fn describe(&self, cell: Cell) -> Text {
        self.shown().describe(cell)
    }

    /// What a student is asked about the next step, if anything.
    pub fn question(&self) -> Option<Question> {
        if self.ending.is_some() { None } else { self.current.question() }
    }

    /// Whether the next step takes no thought.
    pub(crate) fn is_routine(&self) -> bool {
        self.ending.is_none() && self.current.is_routine()
    }

    /// Whether `answer` is right for [`Self::question`], or else why not.
    pub fn judge(&self, answer: &str) -> Result<(), Text> {
        let question = self.question().ok_or_else(run_is_over)?;
        if question.answer == answer { Ok(()) } else { self.current.judge(answer) }
    }
}

fn quote_line(index: usize, code: Phrase) -> Text {
    let code = Text::unindented(code);
    text!("Line {line}: {code}", line = index + 1, code)
}
