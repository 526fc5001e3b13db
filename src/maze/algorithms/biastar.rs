//! Bidirectional A*, which goes on past the first meeting until no cheaper one is possible.

use super::search::Search;
use super::support::frontier::{Frontier, Priority};
use super::support::marks::{Mark, MarkedMaze};
use super::support::steps::Expansion;
use crate::Result;
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Start => "a heap from each end; best ← ∞";
        Loop => "[[while]] each heap’s least f < best";
        Take => "  cell ← least of the smaller heap";
        Each => "  [[for]] each neighbour next";
        Put => "    [[if]] cheaper: lower g; put it in";
        Meet => "      [[if]] g + other side’s g < best: keep";
    }
}

#[derive(Clone)]
pub(super) struct BiAStar {
    /// From the start, and from the goals. The first also keeps the totals for both.
    pub(super) frontiers: [Frontier; 2],
    pub(super) side: usize,
    /// The cheapest meeting so far, and the cost of the path through it.
    pub(super) best: Option<(Cell, u64)>,
    pub(super) improved: bool,
}

impl Search for BiAStar {
    fn new(maze: MarkedMaze) -> Result<Self> {
        let layout = maze.layout.clone();
        let mut backward = Frontier::new(maze.clone(), Priority::Sum, &[layout.start()]);
        layout.goals().iter().for_each(|&goal| backward.seed(goal));
        let frontiers = [Frontier::from_start(maze, Priority::Sum), backward];
        let mut search = Self { frontiers, side: 0, best: None, improved: false };
        search.meet(layout.start());
        Ok(search)
    }

    fn maze(&self) -> &MarkedMaze {
        &self.frontiers[0].maze
    }

    fn path(&self) -> Vec<Cell> {
        let Some((meeting, _)) = self.best else { return Vec::new() };
        let mut path = self.frontiers[0].path_to(meeting);
        path.extend(self.frontiers[1].path_to(meeting).iter().rev().skip(1));
        path
    }
}

impl Algorithm for BiAStar {
    type Line = Line;
    type Step = Expansion;
    const START: Option<Line> = Some(Line::Start);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Expansion> {
        probe.at(Line::Loop, self);
        if !self.could_improve() {
            return Progress::Done(self.best.map_or(Status::Impossible, |_| Status::Solved));
        }
        let (side, waiting) =
            (self.side_to_move(), self.frontiers[0].waiting + self.frontiers[1].waiting);
        (self.side, self.improved) = (side, false);
        let cell = self.frontiers[side].take().expect("both heaps hold a cell");
        self.frontiers[0].maze.note_peak(waiting);
        self.frontiers[0].maze.expanded += side as u64;
        probe.at(Line::Take, self);
        let (mut step, so_far) = (Expansion::of(cell), self.frontiers[side].cost(cell));
        for (way, next) in self.frontiers[side].maze.neighbours(cell) {
            self.frontiers[side].next = next;
            probe.at(Line::Each, self);
            // The side from the goal walks the path backwards, so it pays for the cell it leaves.
            let cost = so_far + self.frontiers[side].move_cost(way, [next, cell][side]);
            if self.frontiers[side].gains(next, cost) {
                self.frontiers[side].put(next, way, cost, &mut step);
                probe.at(Line::Put, self);
                if self.meet(next) {
                    probe.at(Line::Meet, self);
                }
            }
        }
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        self.frontiers[0].bytes() + self.frontiers[1].bytes()
    }
}

impl BiAStar {
    pub(super) fn side_to_move(&self) -> usize {
        usize::from(self.frontiers[1].waiting < self.frontiers[0].waiting)
    }

    fn could_improve(&mut self) -> bool {
        let best = self.best.map_or(u64::MAX, |(_, cost)| cost);
        self.frontiers.iter_mut().all(|frontier| frontier.least().is_some_and(|least| least < best))
    }

    /// Keeps the path through `cell` if both sides have reached it and it is the cheapest yet.
    fn meet(&mut self, cell: Cell) -> bool {
        if self.frontiers[1 - self.side].maze.mark(cell) == Mark::Unseen {
            return false;
        }
        let cost = self.frontiers[0].cost(cell) + self.frontiers[1].cost(cell);
        let is_better = self.best.is_none_or(|(_, best)| cost < best);
        if is_better {
            (self.best, self.improved) = (Some((cell, cost)), true);
        }
        is_better
    }
}
