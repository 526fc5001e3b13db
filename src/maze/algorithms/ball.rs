//! The classroom's rolling ball: depth-first search whose stack is a doubly linked list.

use super::search::Search;
use super::support::marks::{Mark, MarkedMaze};
use super::support::steps::Move;
use crate::Result;
use crate::grid::Cell;
use crate::maze::rules::moves::Way;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Start => "mark the start; first ← last ← its node";
        Loop => "[[while]] last is not null";
        Goal => "  [[if]] last is the goal: done";
        Each => "  [[for]] each direction, from the first";
        Test => "    [[if]] the cell there is open, unmarked";
        Link => "      mark it; link it after last; roll";
        Unlink => "  [[if]] none was: last ← last.previous";
    }
}

#[derive(Clone)]
pub(super) struct Ball {
    pub(super) maze: MarkedMaze,
    /// The nodes from first to last. Only the last is ever linked or unlinked, so each node's
    /// neighbours in the list are its neighbours here.
    pub(super) list: Vec<Cell>,
    pub(super) trying: Way,
}

impl Search for Ball {
    fn new(maze: MarkedMaze) -> Result<Self> {
        Ok(Self { maze, list: Vec::new(), trying: Way::default() })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.maze
    }

    fn path(&self) -> Vec<Cell> {
        self.list.clone()
    }
}

impl Algorithm for Ball {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        if self.maze.expanded == 0 {
            let start = self.maze.start();
            self.link(start);
            probe.at(Line::Start, self);
            return Progress::Step(Move::Begin(start));
        }
        probe.at(Line::Loop, self);
        let Some(last) = self.last() else { return Progress::Done(Status::Impossible) };
        probe.at(Line::Goal, self);
        if self.maze.is_goal(last) {
            return Progress::Done(Status::Solved);
        }
        for rank in 0..self.maze.order().len() {
            self.trying = self.maze.order()[rank];
            probe.at(Line::Each, self);
            probe.at(Line::Test, self);
            if let Some(next) = self.maze.unseen_beside(last, self.trying) {
                self.link(next);
                probe.at(Line::Link, self);
                return Progress::Step(Move::Push(next, self.trying));
            }
        }
        self.list.pop();
        self.maze.set_mark(last, Mark::DeadEnd);
        probe.at(Line::Unlink, self);
        Progress::Step(Move::Pop(last))
    }

    fn bytes(&self) -> usize {
        self.maze.bytes() + size_of_val(&*self.list)
    }
}

impl Ball {
    pub(super) fn last(&self) -> Option<Cell> {
        self.list.last().copied()
    }

    fn link(&mut self, cell: Cell) {
        self.list.push(cell);
        self.maze.enter(cell, self.list.len());
    }
}
