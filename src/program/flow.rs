//! Which lines choose and which loop, as the run shows it. A fault is placed by these.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::recording::Recording;

/// Stands for the return among the lines that can follow a line.
const RETURN: usize = usize::MAX;

#[derive(Default)]
pub(super) struct Flow {
    /// The lines that have followed each line, within one call.
    successors: BTreeMap<usize, BTreeSet<usize>>,
    loops: BTreeSet<usize>,
}

impl Flow {
    pub fn of(recording: &Recording) -> Self {
        let (mut flow, mut lines) = (Self::default(), Vec::new());
        for tick in &recording.ticks {
            for left in lines.split_off((tick.depth + 1).min(lines.len())) {
                flow.note(left, RETURN);
            }
            lines.resize(tick.depth + 1, 0);
            let before = std::mem::replace(&mut lines[tick.depth], tick.line);
            if !tick.is_resumed && before != tick.line {
                flow.note(before, tick.line);
            }
        }
        flow
    }

    fn note(&mut self, line: usize, next: usize) {
        self.successors.entry(line).or_default().insert(next);
        if next < line {
            self.loops.insert(next);
        }
    }

    pub fn is_loop(&self, line: usize) -> bool {
        self.loops.contains(&line)
    }

    /// Whether `line` has gone two ways. An `if` that has always gone one way is a test too, and
    /// may well be the faulty one.
    fn is_test(&self, recording: &Recording, line: usize) -> bool {
        let code = recording.code(line).trim_start_matches(['}', ' ', '\t']);
        let is_if = ["if ", "if(", "elif ", "else if"].iter().any(|word| code.starts_with(word));
        (is_if || self.successors(line).count() > 1) && !self.is_loop(line)
    }

    pub fn successors(&self, line: usize) -> impl Iterator<Item = usize> {
        self.successors.get(&line).into_iter().flatten().copied()
    }

    /// The lines that decide something in `ticks`, in order. A helper that a test calls stands
    /// in for the test.
    pub fn tests(&self, recording: &Recording, ticks: RangeInclusive<usize>) -> Vec<usize> {
        let ticks = recording.ticks.get(ticks).unwrap_or_default();
        let depth = ticks.iter().map(|tick| tick.depth).min().unwrap_or(0);
        let (mut tests, mut caller) = (Vec::new(), None);
        for tick in ticks.iter().filter(|tick| !tick.is_resumed) {
            if tick.depth == depth {
                caller = Some(tick.line).filter(|&line| self.is_test(recording, line));
                tests.extend(caller);
            } else if let Some(caller) = caller {
                tests.retain(|&line| line != caller);
                tests.push(tick.line);
            }
        }
        tests
    }
}

impl Recording {
    /// A line of the source. It may help to place a fault, but never to find one.
    pub(super) fn code(&self, line: usize) -> &str {
        self.source.lines().nth(line.saturating_sub(1)).unwrap_or_default()
    }

    pub(super) fn depth(&self, tick: usize) -> usize {
        self.ticks.get(tick).map_or(0, |tick| tick.depth)
    }

    /// The line that the call at `depth` is on in `tick`, which may be deeper.
    pub(super) fn line_within(&self, tick: usize, depth: usize) -> usize {
        let so_far = self.ticks.iter().take(tick + 1);
        so_far.rev().find(|tick| tick.depth <= depth).map_or(0, |tick| tick.line)
    }
}
