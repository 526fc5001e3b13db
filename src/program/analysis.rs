//! What is made of a recording: its board, its steps and its faults.

use std::rc::Rc;

use super::evidence::Evidence;
use super::fault::{self, Fault};
use super::recording::{Event, Recording};
use super::stage::{AUTO, Binding, NONE, Stage};
use super::{gobang, hanoi, maze, sokoban};
use crate::puzzle::Options;

pub(super) struct Analysis {
    pub evidence: Rc<Evidence>,
    /// What the user has corrected.
    pub choices: Options,
    /// `None` for a program that is none of the puzzles.
    pub stage: Option<Box<dyn Stage>>,
    /// The tick with which each step ends, from step 0.
    pub steps: Vec<usize>,
    /// The first rule that is broken, and then the crash.
    pub faults: Vec<Fault>,
}

impl Analysis {
    pub fn of(evidence: Rc<Evidence>, choices: Options) -> Self {
        let recording = &evidence.recording;
        let binders = [hanoi::bind, sokoban::bind, maze::bind, gobang::bind];
        let stage = binders.into_iter().find_map(|bind| bind(&evidence, &choices));

        let endless = fault::endless_loop(recording);
        let on_the_board = || stage.as_ref()?.fault(&evidence, endless.as_ref());
        let broken = fault::shared_rows(&evidence).or_else(on_the_board);
        let broken = broken.or(endless.map(|it| it.fault)).or_else(|| fault::runaway(&evidence));
        let faults: Vec<Fault> = broken.into_iter().chain(fault::error(recording)).collect();

        let mut steps = stage.as_ref().map_or_else(|| changes(recording), |stage| stage.changes());
        steps.extend(faults.iter().map(|fault| fault.tick).chain([0, recording.last_tick()]));
        steps.sort_unstable();
        steps.dedup();
        Self { evidence, choices, stage, steps, faults }
    }

    pub fn recording(&self) -> &Recording {
        &self.evidence.recording
    }

    /// The first step that shows `tick`.
    pub fn step_of(&self, tick: usize) -> u64 {
        self.steps.partition_point(|&end| end < tick) as u64
    }

    /// What was taken for what. Where a correction has left no board, the way back.
    pub fn bindings(&self) -> Vec<Binding> {
        let corrected = || Binding::new("grid", phrase!("Board" in "of a program"), NONE, [AUTO]);
        match &self.stage {
            Some(stage) => stage.bindings(),
            None => self.choices.iter().take(1).map(|_| corrected()).collect(),
        }
    }
}

/// The ticks that change a variable or an object, call or print.
fn changes(recording: &Recording) -> Vec<usize> {
    let shows = |event: &Event| !matches!(event, Event::Return(_));
    (0..recording.ticks.len()).filter(|&tick| recording.events(tick).iter().any(shows)).collect()
}
