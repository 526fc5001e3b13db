//! Iterative deepening: a depth-first search, repeated under a rising bound.
//!
//! `iddfs` bounds the depth, and IDA* bounds f = g + h.

use std::marker::PhantomData;

use super::search::Search;
use super::support::costs::Costs;
use super::support::estimate::{Estimate, STRAIGHT, length};
use super::support::marks::{Mark, MarkedMaze};
use super::support::steps::Move;
use crate::Result;
use crate::grid::Cell;
use crate::maze::rules::moves::Way;
use crate::trace::{Algorithm, Probe, Progress, Pseudocode, Status};

/// What tells one deepening search from another: what it bounds, and its pseudocode.
pub(super) trait Variant: Clone + 'static {
    type Line: Pseudocode + PartialEq;
    const ROUND: Self::Line;
    const GOAL: Self::Line;
    const SKIP: Self::Line;
    const CUT: Self::Line;
    const PUSH: Self::Line;
    const POP: Self::Line;
    const FAIL: Self::Line;

    /// h, or `None` to count moves rather than cost.
    fn estimate(maze: &MarkedMaze) -> Option<Estimate>;
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) cell: Cell,
    /// How many directions have been taken up.
    pub(super) tried: u8,
    pub(super) cost: u64,
}

/// What becomes of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prospect {
    /// It is blocked, or its cell has been reached as cheaply.
    Useless,
    /// It would pass the bound, at this f.
    Beyond(u64),
    /// It can be made, for this cost from the start.
    Within(u64),
}

#[derive(Clone)]
pub(super) struct Deepening<V> {
    pub(super) maze: MarkedMaze,
    /// `None` to count moves rather than cost.
    pub(super) estimate: Option<Estimate>,
    pub(super) stack: Vec<Frame>,
    /// One more than the least cost at which each cell has been entered. Without it a round would
    /// walk every path within the bound, and a maze with no way out would take for ever.
    cheapest: Costs,
    entered: Vec<Cell>,
    pub(super) round: u64,
    pub(super) bound: u64,
    /// The least f that has passed the bound in this round.
    pub(super) next_bound: Option<u64>,
    variant: PhantomData<V>,
}

impl<V: Variant> Search for Deepening<V> {
    fn new(maze: MarkedMaze) -> Result<Self> {
        let estimate = V::estimate(&maze);
        let first = estimate.as_ref().map_or(0, |estimate| estimate.at(maze.start()));
        Ok(Self {
            cheapest: Costs::new(maze.size),
            maze,
            estimate,
            stack: Vec::new(),
            entered: Vec::new(),
            round: 0,
            bound: first,
            next_bound: Some(first),
            variant: PhantomData,
        })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.maze
    }

    fn path(&self) -> Vec<Cell> {
        self.stack.iter().map(|frame| frame.cell).collect()
    }
}

impl<V: Variant> Algorithm for Deepening<V> {
    type Line = V::Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        let Some(top) = self.top() else {
            let begun = self.begin();
            probe.at(if begun.is_some() { V::ROUND } else { V::FAIL }, self);
            return begun.map_or(Progress::Done(Status::Impossible), Progress::Step);
        };
        probe.at(V::GOAL, self);
        if self.maze.is_goal(top) {
            return Progress::Done(Status::Solved);
        }
        while let Some(way) = self.turn() {
            match self.prospect(way) {
                Prospect::Useless => probe.at(V::SKIP, self),
                Prospect::Beyond(measure) => {
                    self.cut(measure);
                    probe.at(V::CUT, self);
                }
                Prospect::Within(cost) => {
                    self.push(way.from(top), cost);
                    probe.at(V::PUSH, self);
                    return Progress::Step(Move::Push(way.from(top), way));
                }
            }
        }
        self.pop();
        // Popping the start ends the round, and brings it to the test for another.
        probe.at(if self.stack.is_empty() { V::FAIL } else { V::POP }, self);
        Progress::Step(Move::Pop(top))
    }

    fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.stack) + size_of_val(&*self.entered);
        self.maze.bytes() + self.cheapest.bytes() + lists
    }
}

impl<V: Variant> Deepening<V> {
    pub(super) fn top(&self) -> Option<Cell> {
        self.stack.last().map(|frame| frame.cell)
    }

    /// Raises the bound and pushes the start, unless the last round cut nothing off.
    fn begin(&mut self) -> Option<Move> {
        self.bound = self.next_bound.take()?;
        self.round += 1;
        for cell in self.entered.drain(..) {
            self.maze.set_mark(cell, Mark::Unseen);
        }
        let start = self.maze.start();
        self.push(start, 0);
        Some(Move::Begin(start))
    }

    /// Takes up the next direction from the top of the stack.
    fn turn(&mut self) -> Option<Way> {
        let top = self.stack.last_mut()?;
        let way = *self.maze.order().get(usize::from(top.tried))?;
        top.tried += 1;
        Some(way)
    }

    pub(super) fn prospect(&self, way: Way) -> Prospect {
        self.stack
            .last()
            .map_or(Prospect::Useless, |top| self.prospect_from(top.cell, top.cost, way))
    }

    /// The same from `cell`, which was reached for `so_far`.
    pub(super) fn prospect_from(&self, cell: Cell, so_far: u64, way: Way) -> Prospect {
        if !way.is_in(self.maze.exits(cell)) {
            return Prospect::Useless;
        }
        let next = way.from(cell);
        let cost = match self.estimate {
            Some(_) => so_far + length(way) * u64::from(self.maze.layout.cost(next)),
            None => so_far + STRAIGHT,
        };
        let in_this_round = self.maze.mark(next) != Mark::Unseen;
        match self.cheapest.get(self.maze.size.index(next)).checked_sub(1) {
            Some(known) if cost > known || (cost == known && in_this_round) => Prospect::Useless,
            _ if self.f(next, cost) > self.bound => Prospect::Beyond(self.f(next, cost)),
            _ => Prospect::Within(cost),
        }
    }

    pub(super) fn f(&self, cell: Cell, cost: u64) -> u64 {
        cost + self.estimate.as_ref().map_or(0, |estimate| estimate.at(cell))
    }

    fn cut(&mut self, f: u64) {
        self.next_bound = Some(self.next_bound.map_or(f, |least| least.min(f)));
    }

    fn push(&mut self, cell: Cell, cost: u64) {
        if self.maze.mark(cell) == Mark::Unseen {
            self.entered.push(cell);
        }
        self.cheapest.set(self.maze.size.index(cell), cost + 1);
        self.stack.push(Frame { cell, tried: 0, cost });
        self.maze.enter(cell, self.stack.len());
    }

    fn pop(&mut self) {
        if let Some(top) = self.stack.pop() {
            self.maze.set_mark(top.cell, Mark::Expanded);
        }
    }
}
