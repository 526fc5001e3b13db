//! A recording as an algorithm: a step is a change on the board, and its lines are the program's.

use std::rc::Rc;

use super::analysis::Analysis;
use super::memory::Memory;
use super::recording::Ending;
use crate::text::Phrase;
use crate::trace::{Algorithm, Probe, Progress, Pseudocode, Status};

/// A program has no pseudocode: it shows its source.
#[derive(Clone, Copy)]
pub(super) struct SourceLine;

impl Pseudocode for SourceLine {
    const CODE: &'static [Phrase] = &[];

    fn index(self) -> usize {
        0
    }
}

#[derive(Clone)]
pub(super) struct Player {
    pub analysis: Rc<Analysis>,
    /// The last tick that has run.
    pub tick: usize,
    pub memory: Memory,
}

impl Player {
    pub fn new(analysis: Rc<Analysis>) -> Self {
        let mut memory = Memory::new();
        memory.run(analysis.recording(), 0);
        Self { analysis, tick: 0, memory }
    }
}

impl Algorithm for Player {
    type Line = SourceLine;
    type Step = ();

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<()> {
        let next = self.analysis.step_of(self.tick + 1) as usize;
        let Some(&end) = self.analysis.steps.get(next) else {
            let has_finished = self.analysis.recording().ending == Ending::Finished;
            return Progress::Done(if has_finished { Status::Solved } else { Status::GaveUp });
        };
        while self.tick < end {
            self.tick += 1;
            self.memory.run(self.analysis.recording(), self.tick);
            probe.at(SourceLine, self);
        }
        Progress::Step(())
    }

    fn bytes(&self) -> usize {
        self.memory.bytes()
    }
}
