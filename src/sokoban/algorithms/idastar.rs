//! Iterative-deepening A* over pushes.

use super::Task;
use super::show::search::Waiting;
use super::support::search::{CAP, GROUP, Search, Step, Tree};
use super::support::tree::Fate;
use crate::Result;
use crate::panel::Layout;
use crate::puzzle::About;
use crate::trace::{Algorithm, Probe, Progress, Status};

pub(crate) static ABOUT: About = About {
    name: "idastar",
    title: phrase!("IDA*, deepening a bound"),
    group: GROUP,
    note: phrase!(
        "Searches depth first, but cuts off any position whose g + h is over a bound. When the stack runs out it starts again with the least value that was cut off, so the solution has the fewest pushes. Watch the stack stay small, at the price of repeating every earlier round."
    ),
};

pseudocode! {
    pub(crate) enum Line {
        Start => "bound ← h(start); stack the start";
        Loop => "[[while]] the stack is not empty";
        Take => "  position ← pop";
        Solved => "  [[if]] all boxes are on goals: done";
        Each => "  [[for]] each push it offers";
        Drop => "    [[if]] hopeless or seen: drop it";
        Cut => "    [[else if]] g + h > bound: cut it";
        Keep => "    [[else]] stack the result";
        Deepen => "bound ← least cut; start again";
    }
}

#[derive(Clone)]
pub(crate) struct IdaStar {
    tree: Tree,
    stack: Vec<usize>,
    bound: u32,
    least_cut: Option<u32>,
}

impl IdaStar {
    fn waiting(&self) -> Waiting {
        Waiting {
            id: "stack",
            title: phrase!("Stack"),
            rule: phrase!("A stack gives the one that came last."),
            layout: Layout::Stack,
            count: self.stack.len(),
            first: self.stack.iter().rev().copied().take(Waiting::SHOWN).collect(),
            bound: Some(self.bound),
        }
    }
}

impl Search for IdaStar {
    fn new(task: Task) -> Result<Self> {
        let tree = Tree::informed(task)?;
        Ok(Self { bound: tree.nodes[0].h, tree, stack: vec![0], least_cut: None })
    }

    fn tree(&self) -> &Tree {
        &self.tree
    }
}

impl Algorithm for IdaStar {
    type Line = Line;
    type Step = Step;
    const CAP: u64 = CAP;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if let Some(status) = self.tree.ending() {
            return Progress::Done(status);
        }
        let Some(node) = self.stack.pop() else {
            let Some(bound) = self.least_cut.take() else {
                return Progress::Done(Status::Impossible);
            };
            self.bound = bound;
            self.tree.restart();
            self.stack.push(0);
            probe.at(Line::Deepen, self);
            return Progress::Step(Step::Deepen(bound));
        };
        self.tree.forget_after(node);
        let number = self.tree.take(node);
        probe.at(Line::Take, self);
        probe.at(Line::Solved, self);
        for push in self.tree.pushes() {
            match self.tree.offer(push, self.bound) {
                Ok(child) => {
                    self.stack.push(child);
                    probe.at(Line::Keep, self);
                }
                Err(Fate::Cut(cost)) => {
                    self.least_cut = Some(self.least_cut.map_or(cost, |least| least.min(cost)));
                    probe.at(Line::Cut, self);
                }
                Err(_) => probe.at(Line::Drop, self),
            }
        }
        Progress::Step(Step::Take(number))
    }

    fn bytes(&self) -> usize {
        self.tree.bytes() + size_of::<usize>() * self.stack.len()
    }
}

show_search!(IdaStar, Line::Drop | Line::Cut | Line::Keep);
