//! A* over pushes, guided by the cheapest matching of boxes to goals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Task;
use super::show::search::Waiting;
use super::support::search::{CAP, GROUP, Search, Step, Tree};
use crate::Result;
use crate::panel::Layout;
use crate::puzzle::About;
use crate::trace::{Algorithm, Probe, Progress, Status};

pub(crate) static ABOUT: About = About {
    name: "astar",
    title: phrase!("A*, matching boxes to goals"),
    group: GROUP,
    note: phrase!(
        "Takes the position with the least g + h: g pushes made, and h pushes still needed if each box went to a goal of its own with no other box in the way. That estimate is never too high, so the solution has the fewest pushes. The dashed lines are the matching; watch them change partners."
    ),
};

pseudocode! {
    pub(crate) enum Line {
        Start => "open ← the start";
        Loop => "[[while]] open is not empty";
        Take => "  take the one with least g + h";
        Solved => "  [[if]] all boxes are on goals: done";
        Each => "  [[for]] each push it offers";
        Drop => "    [[if]] hopeless or seen: drop it";
        Keep => "    [[else]] h ← matching; add to open";
    }
}

#[derive(Clone)]
pub(crate) struct AStar {
    tree: Tree,
    /// By g + h, then h, then age.
    open: BinaryHeap<Reverse<(u32, u32, usize)>>,
}

impl AStar {
    fn pop(tree: &Tree, open: &mut BinaryHeap<Reverse<(u32, u32, usize)>>) -> Option<usize> {
        std::iter::from_fn(|| open.pop()).map(|it| it.0.2).find(|&node| !tree.is_outdated(node))
    }

    fn waiting(&self) -> Waiting {
        let mut open = self.open.clone();
        Waiting {
            id: "open",
            title: phrase!("Open positions"),
            rule: phrase!("A* takes the least g + h."),
            layout: Layout::Rows,
            count: self.open.len(),
            first: std::iter::from_fn(|| Self::pop(&self.tree, &mut open))
                .take(Waiting::SHOWN)
                .collect(),
            bound: None,
        }
    }
}

impl Search for AStar {
    fn new(task: Task) -> Result<Self> {
        let tree = Tree::informed(task)?;
        Ok(Self { tree, open: BinaryHeap::from([Reverse((0, 0, 0))]) })
    }

    fn tree(&self) -> &Tree {
        &self.tree
    }
}

impl Algorithm for AStar {
    type Line = Line;
    type Step = Step;
    const CAP: u64 = CAP;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if let Some(status) = self.tree.ending() {
            return Progress::Done(status);
        }
        let Some(node) = Self::pop(&self.tree, &mut self.open) else {
            return Progress::Done(Status::Impossible);
        };
        let number = self.tree.take(node);
        probe.at(Line::Take, self);
        probe.at(Line::Solved, self);
        for push in self.tree.pushes() {
            if let Ok(child) = self.tree.offer(push, u32::MAX) {
                let node = self.tree.nodes[child];
                self.open.push(Reverse((node.g + node.h, node.h, child)));
                probe.at(Line::Keep, self);
            } else {
                probe.at(Line::Drop, self);
            }
        }
        Progress::Step(Step::Take(number))
    }

    fn bytes(&self) -> usize {
        self.tree.bytes() + 16 * self.open.len()
    }
}

show_search!(AStar, Line::Drop | Line::Keep);
