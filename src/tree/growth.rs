//! A tree recorded from a run of its own: when each node was made, and each change to it.

use std::collections::HashMap;

use super::{Id, Look, Style, Tree};
use crate::scene::{Scene, View};
use crate::trace::{Algorithm, Idle, Position, Progress};

/// A tree is laid out as it will be at the next multiple of this many steps, so it stays still.
const AHEAD: u64 = 1024;
/// Steps made between two looks at the caller's clock.
const SLICE: usize = 128;

/// An algorithm that explores a tree.
pub(crate) trait Grows: Algorithm {
    /// What is known of a node at one moment. Keep it small: one is stored for every change.
    type Note: Copy + PartialEq;
    const STYLE: &'static Style;
    /// The tree is recorded until it has this many notes, or steps.
    const MOST_NOTES: usize = 400_000;

    /// Adds the root at step 0, and whatever else is known from the start.
    fn plant(&self, tree: &mut Growth<Self::Note>);

    /// Says which nodes `step` made, changed and went to. `self` is the state just after it.
    fn grow(&self, step: &Self::Step, tree: &mut Growth<Self::Note>);

    /// How a node is drawn. `self` may be any later state.
    fn look(&self, note: &Self::Note) -> Look;

    /// The board at the end of `path`, which starts at the root. `self` may be any state.
    fn position(&self, path: &[Self::Note], view: &View) -> Option<Scene>;

    /// For a style with thumbnails.
    fn thumbnail(&self, _path: &[Self::Note]) -> Option<Scene> {
        None
    }
}

/// Stands for no node, no note or no step.
const NONE: u32 = u32::MAX;

fn some(index: u32) -> Option<usize> {
    (index != NONE).then_some(index as usize)
}

struct Node {
    parent: u32,
    first_child: u32,
    last_child: u32,
    next_sibling: u32,
    depth: u32,
    made: u32,
    first_visited: u32,
    last_change: u32,
}

struct Change<N> {
    step: u32,
    previous: u32,
    note: N,
}

/// The tree so far. Nodes are numbered from 0 in the order in which they are added.
pub(crate) struct Growth<N> {
    nodes: Vec<Node>,
    changes: Vec<Change<N>>,
    /// The node being worked on at each step so far.
    visits: Vec<u32>,
    /// The step at which each level was begun.
    levels: Vec<u32>,
    /// Nodes by a key of the algorithm's choosing, for finding them again.
    pub keys: HashMap<u32, u32>,
}

impl<N: Copy + PartialEq> Growth<N> {
    fn step(&self) -> u32 {
        self.visits.len() as u32 - 1
    }

    /// Adds a node as the last child of `parent`. Without one it is the root of a new tree.
    pub fn add(&mut self, parent: Option<usize>, note: N) -> usize {
        let (node, made) = (self.nodes.len() as u32, self.step());
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        if let Some(parent) = parent {
            match some(std::mem::replace(&mut self.nodes[parent].last_child, node)) {
                Some(sibling) => self.nodes[sibling].next_sibling = node,
                None => self.nodes[parent].first_child = node,
            }
        }
        if depth as usize == self.levels.len() {
            self.levels.push(made);
        }
        self.nodes.push(Node {
            parent: parent.map_or(NONE, |parent| parent as u32),
            first_child: NONE,
            last_child: NONE,
            next_sibling: NONE,
            depth,
            made,
            first_visited: NONE,
            last_change: self.changes.len() as u32,
        });
        self.changes.push(Change { step: made, previous: NONE, note });
        node as usize
    }

    pub fn change(&mut self, node: usize, change: impl FnOnce(&mut N)) {
        let (previous, mut note) = (self.nodes[node].last_change, self.note(node));
        change(&mut note);
        if note != self.note(node) {
            self.nodes[node].last_change = self.changes.len() as u32;
            self.changes.push(Change { step: self.step(), previous, note });
        }
    }

    /// Makes `node` the one being worked on.
    pub fn visit(&mut self, node: usize) {
        let step = self.step();
        self.visits[step as usize] = node as u32;
        self.nodes[node].first_visited = self.nodes[node].first_visited.min(step);
    }

    pub fn current(&self) -> usize {
        self.visits[self.step() as usize] as usize
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        some(self.nodes[node].parent)
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let first = some(self.nodes[node].first_child);
        std::iter::successors(first, |&child| some(self.nodes[child].next_sibling))
    }

    /// Its latest note.
    pub fn note(&self, node: usize) -> N {
        self.changes[self.nodes[node].last_change as usize].note
    }

    fn note_at(&self, node: usize, step: u64) -> Option<N> {
        let change = |index| Some(&self.changes[some(index)?]);
        let last = change(self.nodes.get(node)?.last_change);
        let mut history = std::iter::successors(last, |later| change(later.previous));
        history.find(|change| u64::from(change.step) <= step).map(|change| change.note)
    }

    fn path(&self, node: usize) -> Vec<N> {
        let lineage = std::iter::successors(Some(node), |&node| self.parent(node));
        let mut path: Vec<N> = lineage.map(|node| self.note(node)).collect();
        path.reverse();
        path
    }
}

/// The [`Tree`] of an algorithm that [`Grows`] one.
pub(crate) struct Recorded<A: Grows> {
    state: A,
    growth: Growth<A::Note>,
    has_ended: bool,
}

impl<A: Grows> Recorded<A> {
    /// The tree of `state`, which has made no step yet.
    pub fn new(state: A) -> Self {
        let (nodes, changes, levels, keys) = Default::default();
        let mut growth = Growth { nodes, changes, visits: vec![0], levels, keys };
        state.plant(&mut growth);
        Self { state, growth, has_ended: false }
    }

    fn is_full(&self) -> bool {
        self.growth.changes.len().max(self.growth.visits.len()) > A::MOST_NOTES
    }
}

fn horizon(step: u64) -> u64 {
    step | (AHEAD - 1)
}

impl<A: Grows> Tree for Recorded<A> {
    fn style(&self) -> &'static Style {
        A::STYLE
    }

    fn is_ready(&self, step: u64) -> bool {
        self.has_ended || self.is_full() || u64::from(self.growth.step()) >= horizon(step)
    }

    fn work(&mut self) {
        for _ in 0..SLICE {
            if self.has_ended || self.is_full() {
                return;
            }
            match self.state.step(&mut Idle) {
                Progress::Step(step) => {
                    self.growth.visits.push(self.growth.current() as u32);
                    self.state.grow(&step, &mut self.growth);
                }
                Progress::Done(_) => self.has_ended = true,
            }
        }
    }

    fn limit(&self) -> Option<u64> {
        self.is_full().then(|| self.growth.step().into())
    }

    fn current(&self, at: Position) -> Id {
        self.growth.visits[at.step.min(self.growth.step().into()) as usize].into()
    }

    fn parent(&self, node: Id) -> Option<Id> {
        self.growth.parent(node as usize).map(|parent| parent as Id)
    }

    fn depth(&self, node: Id) -> usize {
        self.growth.nodes[node as usize].depth as usize
    }

    fn levels(&self, at: Position) -> usize {
        self.growth.levels.partition_point(|&begun| u64::from(begun) <= horizon(at.step))
    }

    fn children(&self, node: Id, at: Position) -> Vec<Id> {
        let is_due = |&child: &usize| u64::from(self.growth.nodes[child].made) <= horizon(at.step);
        self.growth.children(node as usize).take_while(is_due).map(|child| child as Id).collect()
    }

    fn look(&self, node: Id, at: Position) -> Option<Look> {
        Some(self.state.look(&self.growth.note_at(node.try_into().ok()?, at.step)?))
    }

    fn place(&self, node: Id) -> Position {
        let node = &self.growth.nodes[node as usize];
        let last_change = self.growth.changes[node.last_change as usize].step;
        // What is never visited matters when it is dropped.
        u64::from(if node.first_visited == NONE { last_change } else { node.first_visited }).into()
    }

    fn position(&self, node: Id, view: &View) -> Option<Scene> {
        self.state.position(&self.growth.path(node as usize), view)
    }

    fn thumbnail(&self, node: Id) -> Option<Scene> {
        self.state.thumbnail(&self.growth.path(node as usize))
    }
}
