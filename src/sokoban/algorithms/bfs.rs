//! Breadth-first search over pushes.

use std::collections::VecDeque;

use super::support::search::{CAP, Frontier, Search, Step};
use super::support::tree::Tree;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(crate) enum Line {
        Start => "enqueue the start";
        Take => "[[while]] the queue is not empty: dequeue";
        Solved => "  [[if]] all boxes are on goals: done";
        Drop => "  [[for]] each push: [[if]] deadlocked or visited, prune it";
        Keep => "    [[else]] enqueue the result";
    }
}

pub(super) type Queue = VecDeque<usize>;

impl Frontier for Queue {
    const INFORMED: bool = false;

    fn new(_: &Tree) -> Self {
        Self::from([0])
    }
}

impl Algorithm for Search<Queue> {
    type Line = Line;
    type Step = Step;
    const CAP: u64 = CAP;
    const START: Option<Line> = Some(Line::Start);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if let Some(status) = self.tree.ending() {
            return Progress::Done(status);
        }
        let Some(node) = self.frontier.pop_front() else {
            return Progress::Done(Status::Impossible);
        };
        let number = self.tree.take(node);
        probe.at(Line::Take, self);
        probe.at(Line::Solved, self);
        for push in self.tree.pushes() {
            if let Ok(child) = self.tree.offer(push, u32::MAX) {
                self.frontier.push_back(child);
                probe.at(Line::Keep, self);
            } else {
                probe.at(Line::Drop, self);
            }
        }
        Progress::Step(Step::Take(number))
    }

    fn bytes(&self) -> usize {
        self.tree.bytes() + size_of::<usize>() * self.frontier.len()
    }
}
