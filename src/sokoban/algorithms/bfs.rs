//! Breadth-first search over pushes.

use std::collections::VecDeque;

use super::Task;
use super::show::search::Waiting;
use super::support::search::{CAP, GROUP, Search, Step, Tree};
use crate::Result;
use crate::panel::Layout;
use crate::puzzle::About;
use crate::trace::{Algorithm, Probe, Progress, Status};

pub(crate) static ABOUT: About = About {
    name: "bfs",
    title: phrase!("Breadth-first search over pushes"),
    group: GROUP,
    note: phrase!(
        "Takes every position one push away, then every position two away, and so on, so the first solution has the fewest pushes. Walking is free: positions differ only by the boxes and by the region that the worker can reach. Watch the queue grow, and switch a pruning off under Options to see what it saves."
    ),
};

pseudocode! {
    pub(crate) enum Line {
        Start => "enqueue the start";
        Loop => "[[while]] the queue is not empty";
        Take => "  position ← dequeue";
        Solved => "  [[if]] all boxes are on goals: done";
        Each => "  [[for]] each push it offers";
        Drop => "    [[if]] hopeless or seen: drop it";
        Keep => "    [[else]] enqueue the result";
    }
}

#[derive(Clone)]
pub(crate) struct Bfs {
    tree: Tree,
    queue: VecDeque<usize>,
}

impl Bfs {
    fn waiting(&self) -> Waiting {
        Waiting {
            id: "queue",
            title: phrase!("Queue"),
            rule: phrase!("A queue gives the one that has waited longest."),
            layout: Layout::Queue,
            count: self.queue.len(),
            first: self.queue.iter().copied().take(Waiting::SHOWN).collect(),
            bound: None,
        }
    }
}

impl Search for Bfs {
    fn new(task: Task) -> Result<Self> {
        let tree = Tree::blind(task)?;
        Ok(Self { tree, queue: VecDeque::from([0]) })
    }

    fn tree(&self) -> &Tree {
        &self.tree
    }
}

impl Algorithm for Bfs {
    type Line = Line;
    type Step = Step;
    const CAP: u64 = CAP;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if let Some(status) = self.tree.ending() {
            return Progress::Done(status);
        }
        let Some(node) = self.queue.pop_front() else { return Progress::Done(Status::Impossible) };
        let number = self.tree.take(node);
        probe.at(Line::Take, self);
        probe.at(Line::Solved, self);
        for push in self.tree.pushes() {
            if let Ok(child) = self.tree.offer(push, u32::MAX) {
                self.queue.push_back(child);
                probe.at(Line::Keep, self);
            } else {
                probe.at(Line::Drop, self);
            }
        }
        Progress::Step(Step::Take(number))
    }

    fn bytes(&self) -> usize {
        self.tree.bytes() + size_of::<usize>() * self.queue.len()
    }
}

show_search!(Bfs, Line::Drop | Line::Keep);
