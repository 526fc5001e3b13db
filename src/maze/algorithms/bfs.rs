//! Breadth-first search: visit cells in the order in which they were found.

use std::collections::VecDeque;

use super::search::Search;
use super::support::marks::{Mark, MarkedMaze};
use super::support::steps::Visit;
use crate::Result;
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Start => "mark and enqueue the start";
        Loop => "[[while]] the queue is not empty";
        Dequeue => "  cell ← dequeue";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] each unmarked neighbour";
        Enqueue => "    mark it; parent ← cell; enqueue it";
    }
}

#[derive(Clone)]
pub(super) struct Bfs {
    pub(super) maze: MarkedMaze,
    pub(super) queue: VecDeque<Cell>,
    /// The cell dequeued last.
    pub(super) current: Option<Cell>,
    /// Whether that is a goal.
    pub(super) arrived: bool,
}

impl Search for Bfs {
    fn new(mut maze: MarkedMaze) -> Result<Self> {
        let start = maze.start();
        maze.set_mark(start, Mark::Waiting);
        Ok(Self { maze, queue: VecDeque::from([start]), current: None, arrived: false })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.maze
    }

    fn path(&self) -> Vec<Cell> {
        self.current.map(|cell| self.maze.path_to(cell)).unwrap_or_default()
    }
}

impl Algorithm for Bfs {
    type Line = Line;
    type Step = Visit;
    const START: Option<Line> = Some(Line::Start);

    #[inline]
    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Visit> {
        if self.arrived {
            return Progress::Done(Status::Solved);
        }
        probe.at(Line::Loop, self);
        self.maze.note_peak(self.queue.len());
        let Some(cell) = self.queue.pop_front() else { return Progress::Done(Status::Impossible) };
        self.current = Some(cell);
        self.maze.expand(cell);
        probe.at(Line::Dequeue, self);

        let mut visit = Visit { cell, added: 0 };
        self.arrived = self.maze.is_goal(cell);
        probe.at(Line::Goal, self);
        if self.arrived {
            return Progress::Step(visit);
        }

        probe.at(Line::Each, self);
        for (way, next) in self.maze.unseen_neighbours(cell) {
            self.maze.reach(next, way);
            self.queue.push_back(next);
            visit.added |= way.bit();
            probe.at(Line::Enqueue, self);
        }
        Progress::Step(visit)
    }

    fn bytes(&self) -> usize {
        self.maze.bytes() + self.queue.len() * size_of::<Cell>()
    }
}
