//! Best-first search: always expand the open cell with the least priority.
//!
//! Dijkstra's algorithm, greedy search and A* are this one search with three priorities:
//! g, h and g + h.

use std::marker::PhantomData;

use super::search::Search;
use super::support::frontier::{Frontier, Priority};
use super::support::marks::MarkedMaze;
use super::support::steps::Expansion;
use crate::Result;
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Pseudocode, Status};

/// What tells one best-first search from another.
pub(super) trait Variant: Clone + 'static {
    const PRIORITY: Priority;
    type Line: Pseudocode + PartialEq;
    /// The line that puts the start in the heap.
    const START: Self::Line;

    /// The lines of its own pseudocode that stand for `event`.
    fn lines(event: Event) -> &'static [Self::Line];
}

/// What the search has just done.
#[derive(Clone, Copy)]
pub(super) enum Event {
    Loop,
    Take,
    Goal,
    /// It is about to go through the neighbours.
    Neighbours,
    /// It has come to one of them.
    Neighbour,
    Put,
}

#[derive(Clone)]
pub(super) struct BestFirst<V> {
    pub(super) frontier: Frontier,
    variant: PhantomData<V>,
}

impl<V: Variant> Search for BestFirst<V> {
    fn new(maze: MarkedMaze) -> Result<Self> {
        Ok(Self { frontier: Frontier::from_start(maze, V::PRIORITY), variant: PhantomData })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.frontier.maze
    }

    fn path(&self) -> Vec<Cell> {
        self.frontier.path()
    }
}

impl<V: Variant> Algorithm for BestFirst<V> {
    type Line = V::Line;
    type Step = Expansion;
    const START: Option<V::Line> = Some(V::START);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Expansion> {
        let mut tell = |event, state: &Self| {
            V::lines(event).iter().for_each(|&line| probe.at(line, state));
        };
        if self.frontier.has_arrived() {
            return Progress::Done(Status::Solved);
        }
        tell(Event::Loop, self);
        let Some(cell) = self.frontier.take() else { return Progress::Done(Status::Impossible) };
        tell(Event::Take, self);

        let mut step = Expansion::of(cell);
        tell(Event::Goal, self);
        if self.frontier.has_arrived() {
            return Progress::Step(step);
        }

        tell(Event::Neighbours, self);
        let so_far = self.frontier.cost(cell);
        for (way, next) in self.frontier.maze.neighbours(cell) {
            self.frontier.next = next;
            tell(Event::Neighbour, self);
            let cost = so_far + self.frontier.move_cost(way, next);
            if self.frontier.gains(next, cost) {
                self.frontier.put(next, way, cost, &mut step);
                tell(Event::Put, self);
            }
        }
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        self.frontier.bytes()
    }
}
