//! A* over pushes, guided by the cheapest matching of boxes to goals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::support::search::{CAP, Frontier, Search, Step};
use super::support::tree::Tree;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(crate) enum Line {
        Start => "open ← the start";
        Take => "[[while]] open is not empty: extract the minimum g + h";
        Solved => "  [[if]] all boxes are on goals: done";
        Drop => "  [[for]] each push: [[if]] deadlocked or visited, prune it";
        Keep => "    [[else]] estimate h; insert it into open";
    }
}

/// Least first: by g + h, then h, then age.
pub(super) type Heap = BinaryHeap<Reverse<(u32, u32, usize)>>;

impl Frontier for Heap {
    const INFORMED: bool = true;

    fn new(_: &Tree) -> Self {
        Self::from([Reverse((0, 0, 0))])
    }
}

/// Takes the least node, skipping any to which a shorter way has been found since.
pub(super) fn take_least(heap: &mut Heap, tree: &Tree) -> Option<usize> {
    let mut nodes = std::iter::from_fn(|| heap.pop()).map(|Reverse((_, _, node))| node);
    nodes.find(|&node| !tree.is_outdated(node))
}

impl Algorithm for Search<Heap> {
    type Line = Line;
    type Step = Step;
    const CAP: u64 = CAP;
    const START: Option<Line> = Some(Line::Start);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if let Some(status) = self.tree.ending() {
            return Progress::Done(status);
        }
        let Some(node) = take_least(&mut self.frontier, &self.tree) else {
            return Progress::Done(Status::Impossible);
        };
        let number = self.tree.take(node);
        probe.at(Line::Take, self);
        probe.at(Line::Solved, self);
        for push in self.tree.pushes() {
            if let Ok(child) = self.tree.offer(push, u32::MAX) {
                let node = self.tree.nodes[child];
                self.frontier.push(Reverse((node.g + node.h, node.h, child)));
                probe.at(Line::Keep, self);
            } else {
                probe.at(Line::Drop, self);
            }
        }
        Progress::Step(Step::Take(number))
    }

    fn bytes(&self) -> usize {
        self.tree.bytes() + 16 * self.frontier.len()
    }
}
