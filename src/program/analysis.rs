//! What is made of a recording: its board, its steps and its faults.

use std::rc::Rc;

use super::fault::{self, Fault};
use super::recording::{Event, Recording};

pub(super) struct Analysis {
    pub recording: Rc<Recording>,
    /// The tick with which each step ends, from step 0.
    pub steps: Vec<usize>,
    pub faults: Vec<Fault>,
}

impl Analysis {
    pub fn of(recording: Rc<Recording>) -> Self {
        let faults: Vec<Fault> = fault::error(&recording).into_iter().collect();
        let mut steps = changes(&recording);
        steps.extend(faults.iter().map(|fault| fault.tick).chain([0, recording.last_tick()]));
        steps.sort_unstable();
        steps.dedup();
        Self { recording, steps, faults }
    }

    /// The first step that shows `tick`.
    pub fn step_of(&self, tick: usize) -> u64 {
        self.steps.partition_point(|&end| end < tick) as u64
    }
}

/// The ticks that change a variable or an object, or print.
fn changes(recording: &Recording) -> Vec<usize> {
    let shows = |event: &Event| !matches!(event, Event::Return(_));
    (0..recording.ticks.len()).filter(|&tick| recording.events(tick).iter().any(shows)).collect()
}
