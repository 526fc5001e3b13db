//! Recursive backtracking with its call stack, which can also count every path.

use super::search::Search;
use super::support::marks::{Mark, MarkedMaze};
use super::support::steps::Move;
use crate::Result;
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Call => "[[function]] visit(cell)";
        Mark => "  mark cell";
        Goal => "  [[if]] it is a goal: stop, or count it";
        Each => "  [[else for]] each direction";
        Test => "    [[if]] next is open and unmarked";
        Recurse => "      visit(next)";
        Unmark => "  [[if]] counting all: unmark cell";
        Return => "  [[return]]";
    }
}

#[derive(Clone, Copy)]
pub(super) struct Call {
    pub(super) cell: Cell,
    /// How many directions its loop has taken up.
    pub(super) tried: u8,
}

#[derive(Clone)]
pub(super) struct Backtrack {
    pub(super) maze: MarkedMaze,
    pub(super) calls: Vec<Call>,
    pub(super) paths: u64,
    /// The cheapest path so far, and its cost.
    best: (Vec<Cell>, f64),
}

impl Search for Backtrack {
    fn new(maze: MarkedMaze) -> Result<Self> {
        Ok(Self { maze, calls: Vec::new(), paths: 0, best: (Vec::new(), f64::INFINITY) })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.maze
    }

    fn path(&self) -> Vec<Cell> {
        if self.calls.is_empty() { self.best.0.clone() } else { self.cells() }
    }

    fn paths(&self) -> Option<u64> {
        self.maze.settings.all_paths.then_some(self.paths)
    }
}

impl Algorithm for Backtrack {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        let counting = self.maze.settings.all_paths;
        if self.maze.expanded == 0 {
            let start = self.maze.start();
            probe.at(Line::Call, self);
            self.call(start, probe);
            return Progress::Step(Move::Begin(start));
        }
        let Some(cell) = self.top().filter(|_| counting || self.paths == 0) else {
            return Progress::Done(if self.paths > 0 {
                Status::Solved
            } else {
                Status::Impossible
            });
        };
        let top = self.calls.len() - 1;
        let directions = if self.maze.is_goal(cell) { 0 } else { self.maze.order().len() };
        for rank in usize::from(self.calls[top].tried)..directions {
            let way = self.maze.order()[rank];
            self.calls[top].tried += 1;
            probe.at(Line::Each, self);
            probe.at(Line::Test, self);
            if let Some(next) = self.maze.unseen_beside(cell, way) {
                probe.at(Line::Recurse, self);
                self.call(next, probe);
                return Progress::Step(Move::Push(next, way));
            }
        }
        self.maze.set_mark(cell, if counting { Mark::Unseen } else { Mark::DeadEnd });
        probe.at(Line::Unmark, self);
        self.calls.pop();
        probe.at(Line::Return, self);
        Progress::Step(Move::Pop(cell))
    }

    fn bytes(&self) -> usize {
        self.maze.bytes() + size_of_val(&*self.calls) + size_of_val(&*self.best.0)
    }
}

impl Backtrack {
    pub(super) fn top(&self) -> Option<Cell> {
        self.calls.last().map(|call| call.cell)
    }

    fn cells(&self) -> Vec<Cell> {
        self.calls.iter().map(|call| call.cell).collect()
    }

    fn call(&mut self, cell: Cell, probe: &mut impl Probe<Self>) {
        self.calls.push(Call { cell, tried: 0 });
        self.maze.enter(cell, self.calls.len());
        probe.at(Line::Mark, self);
        if self.maze.is_goal(cell) {
            self.count();
            probe.at(Line::Goal, self);
        }
    }

    fn count(&mut self) {
        let path = self.cells();
        let cost = super::search::cost(&self.maze.layout, &path);
        self.paths += 1;
        if cost < self.best.1 {
            self.best = (path, cost);
        }
    }
}
