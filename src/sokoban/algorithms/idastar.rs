//! Iterative-deepening A* over pushes.

use super::support::search::{CAP, Frontier, Search, Step};
use super::support::tree::{Fate, Tree};
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Start => "bound ← h(start); stack the start";
        Take => "[[while]] the stack is not empty: pop";
        Solved => "  [[if]] all boxes are on goals: done";
        Drop => "  [[for]] each push: [[if]] deadlocked or visited, prune it";
        Cut => "    [[else if]] g + h > bound: cut it";
        Keep => "    [[else]] stack the result";
        Deepen => "bound ← least cut; start again";
    }
}

#[derive(Clone)]
pub(super) struct BoundedStack {
    pub(super) stack: Vec<usize>,
    pub(super) bound: u32,
    /// The least g + h that was over the bound in this round.
    least_cut: Option<u32>,
}

impl Frontier for BoundedStack {
    const INFORMED: bool = true;

    fn new(tree: &Tree) -> Self {
        Self { stack: vec![0], bound: tree.nodes[0].h, least_cut: None }
    }
}

impl Algorithm for Search<BoundedStack> {
    type Line = Line;
    type Step = Step;
    const CAP: u64 = CAP;
    const START: Option<Line> = Some(Line::Start);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if let Some(status) = self.tree.ending() {
            return Progress::Done(status);
        }
        let Some(node) = self.frontier.stack.pop() else {
            let Some(bound) = self.frontier.least_cut.take() else {
                return Progress::Done(Status::Impossible);
            };
            self.frontier.bound = bound;
            self.tree.restart();
            self.frontier.stack.push(0);
            probe.at(Line::Deepen, self);
            return Progress::Step(Step::Deepen(bound));
        };
        self.tree.forget_after(node);
        let number = self.tree.take(node);
        probe.at(Line::Take, self);
        probe.at(Line::Solved, self);
        for push in self.tree.pushes() {
            match self.tree.offer(push, self.frontier.bound) {
                Ok(child) => {
                    self.frontier.stack.push(child);
                    probe.at(Line::Keep, self);
                }
                Err(Fate::Cut(cost)) => {
                    let least = self.frontier.least_cut.get_or_insert(cost);
                    *least = cost.min(*least);
                    probe.at(Line::Cut, self);
                }
                Err(_) => probe.at(Line::Drop, self),
            }
        }
        Progress::Step(Step::Take(number))
    }

    fn bytes(&self) -> usize {
        self.tree.bytes() + size_of::<usize>() * self.frontier.stack.len()
    }
}
