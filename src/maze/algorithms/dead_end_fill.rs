//! Dead-end filling: wall up every dead end, and what is left is the way through.

use std::collections::VecDeque;

use super::bfs::Bfs;
use super::search::Search;
use super::support::marks::{Mark, MarkedMaze};
use crate::Result;
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Scan => "enqueue every dead end";
        Loop => "[[while]] the queue is not empty";
        Fill => "  cell ← dequeue; fill it";
        Test => "  [[if]] its neighbour is now a dead end";
        Enqueue => "    enqueue the neighbour";
        Walk => "walk through what is left";
    }
}

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Scan,
    /// A cell is filled, and perhaps its neighbour becomes a dead end.
    Fill(Cell, Option<Cell>),
    Walk,
}

#[derive(Clone)]
pub(super) struct Filling {
    pub(super) maze: MarkedMaze,
    pub(super) queue: VecDeque<Cell>,
    scanned: bool,
    /// The path through what is left, once it has been looked for; empty if there is none.
    path: Option<Vec<Cell>>,
}

impl Search for Filling {
    fn new(maze: MarkedMaze) -> Result<Self> {
        Ok(Self { maze, queue: VecDeque::new(), scanned: false, path: None })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.maze
    }

    fn path(&self) -> Vec<Cell> {
        self.path.clone().unwrap_or_default()
    }
}

impl Algorithm for Filling {
    type Line = Line;
    type Step = Stage;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Stage> {
        if let Some(path) = &self.path {
            return Progress::Done(if path.is_empty() {
                Status::Impossible
            } else {
                Status::Solved
            });
        }
        if !std::mem::replace(&mut self.scanned, true) {
            for cell in self.maze.size.cells() {
                self.enqueue_if_dead_end(cell);
            }
            probe.at(Line::Scan, self);
            return Progress::Step(Stage::Scan);
        }
        probe.at(Line::Loop, self);
        let Some(cell) = self.queue.pop_front() else {
            self.walk();
            probe.at(Line::Walk, self);
            return Progress::Step(Stage::Walk);
        };
        self.maze.set_mark(cell, Mark::Filled);
        self.maze.expanded += 1;
        probe.at(Line::Fill, self);
        let neighbour = self.unfilled_neighbours(cell).next();
        probe.at(Line::Test, self);
        let exposed = neighbour.filter(|&next| self.enqueue_if_dead_end(next));
        if exposed.is_some() {
            probe.at(Line::Enqueue, self);
        }
        Progress::Step(Stage::Fill(cell, exposed))
    }

    fn bytes(&self) -> usize {
        let cells = self.path.as_ref().map_or(0, Vec::len);
        self.maze.bytes() + (self.queue.len() + cells) * size_of::<Cell>()
    }
}

impl Filling {
    pub(super) fn unfilled_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.maze.neighbours(cell).map(|(_, next)| next);
        neighbours.filter(|&next| self.maze.mark(next) != Mark::Filled)
    }

    pub(super) fn is_an_end(&self, cell: Cell) -> bool {
        cell == self.maze.start() || self.maze.is_goal(cell)
    }

    fn enqueue_if_dead_end(&mut self, cell: Cell) -> bool {
        let is_dead_end = self.maze.layout.is_open(cell)
            && self.maze.mark(cell) == Mark::Unseen
            && !self.is_an_end(cell)
            && self.unfilled_neighbours(cell).nth(1).is_none();
        if is_dead_end {
            self.maze.set_mark(cell, Mark::Waiting);
            self.queue.push_back(cell);
            self.maze.note_peak(self.queue.len());
        }
        is_dead_end
    }

    /// Filled cells count as marked, so the search keeps out of them.
    fn walk(&mut self) {
        let search = Bfs::new(self.maze.clone()).expect("breadth-first search runs on any maze");
        let (status, search) = search.steps().finish();
        self.maze.expanded = search.maze().expanded;
        self.path = Some(if status == Status::Solved { search.path() } else { Vec::new() });
    }
}
