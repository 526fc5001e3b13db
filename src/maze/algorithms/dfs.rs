//! Depth-first search with a stack of (cell, direction), as the classroom program does it.

use super::search::Search;
use super::support::marks::{Mark, MarkedMaze};
use super::support::steps::Move;
use crate::Result;
use crate::grid::Cell;
use crate::maze::rules::moves::Way;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Start => "mark and push the start";
        Loop => "[[while]] the stack is not empty";
        Goal => "  [[if]] its top is the goal: done";
        Look => "  next ← one step in top’s direction";
        Test => "  [[if]] next is open and unmarked";
        Push => "    mark next; push it";
        Pop => "  [[else]] pop an entry";
        Drop => "    [[while]] it has no direction left: pop";
        Turn => "    take its next direction; push it back";
    }
}

#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub(super) cell: Cell,
    /// The place in the order of the direction being tried.
    rank: u8,
}

#[derive(Clone)]
pub(super) struct Dfs {
    pub(super) maze: MarkedMaze,
    pub(super) stack: Vec<Attempt>,
    /// The entry that has been popped, until it is dropped or pushed back.
    pub(super) in_hand: Option<Attempt>,
    /// Whether the last step gave up a cell, so that the one below it is popped next.
    backing_up: bool,
}

impl Search for Dfs {
    fn new(maze: MarkedMaze) -> Result<Self> {
        Ok(Self { maze, stack: Vec::new(), in_hand: None, backing_up: false })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.maze
    }

    fn path(&self) -> Vec<Cell> {
        self.stack.iter().chain(&self.in_hand).map(|attempt| attempt.cell).collect()
    }
}

impl Algorithm for Dfs {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        if self.maze.expanded == 0 {
            let start = self.maze.start();
            self.push(start);
            probe.at(Line::Start, self);
            return Progress::Step(Move::Begin(start));
        }
        while let Some(&top) = self.stack.last() {
            if !self.backing_up {
                probe.at(Line::Loop, self);
                probe.at(Line::Goal, self);
                if self.maze.is_goal(top.cell) {
                    return Progress::Done(Status::Solved);
                }
                let way = self.way(top);
                probe.at(Line::Look, self);
                probe.at(Line::Test, self);
                if let Some(next) = self.maze.unseen_beside(top.cell, way) {
                    self.push(next);
                    probe.at(Line::Push, self);
                    return Progress::Step(Move::Push(next, way));
                }
            }
            self.in_hand = self.stack.pop();
            probe.at(if self.backing_up { Line::Drop } else { Line::Pop }, self);
            self.in_hand = None;
            self.backing_up = usize::from(top.rank) + 1 == self.maze.order().len();
            if self.backing_up {
                self.maze.set_mark(top.cell, Mark::DeadEnd);
                probe.at(Line::Drop, self);
                return Progress::Step(Move::Pop(top.cell));
            }
            self.stack.push(Attempt { rank: top.rank + 1, ..top });
            probe.at(Line::Turn, self);
        }
        probe.at(Line::Loop, self);
        Progress::Done(Status::Impossible)
    }

    fn bytes(&self) -> usize {
        self.maze.bytes() + size_of_val(&*self.stack)
    }
}

impl Dfs {
    pub(super) fn way(&self, attempt: Attempt) -> Way {
        self.maze.order()[usize::from(attempt.rank)]
    }

    fn push(&mut self, cell: Cell) {
        self.stack.push(Attempt { cell, rank: 0 });
        self.maze.enter(cell, self.stack.len());
    }
}
