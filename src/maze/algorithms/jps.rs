//! Jump point search: A* that puts only the cells where a path may turn in its heap.

use std::rc::Rc;

use super::search::Search;
use super::support::bucket_heap::BucketHeap;
use super::support::estimate::length;
use super::support::frontier::{Frontier, Priority};
use super::support::jump_table::JumpTable;
use super::support::marks::{Mark, MarkedMaze};
use super::support::steps::Expansion;
use crate::Result;
use crate::grid::Cell;
use crate::maze::rules::moves::Way;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Start => "put the start in the heap with g = 0";
        Loop => "[[while]] the heap is not empty";
        Take => "  cell ← extract the minimum f = g + h";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] each way its parent can’t match";
        Jump => "    next ← jump to a corner or a goal";
        Put => "    [[if]] cheaper: put next in at g + h";
    }
}

#[derive(Clone)]
pub(super) struct Jps {
    pub(super) frontier: Frontier<BucketHeap>,
    jump_table: Rc<JumpTable>,
    /// For each row, and each column, the ways in which a scan along it must look for a goal.
    goal_lines: [Rc<[u8]>; 2],
    /// The ways jumped so far from the current cell.
    pub(super) jumped: u8,
}

/// Right and left, as a set of ways. Down and up each follow one of them.
const ACROSS: u8 = 0b0101;

/// Where a jump ends: how many moves on, and whether that is a jump point or a dead end.
type Landing = (u16, bool);

impl Search for Jps {
    fn new(maze: MarkedMaze) -> Result<Self> {
        if maze.layout.has_terrain() {
            return Err(error!(
                "Jump point search needs every open cell to cost the same, and this maze has terrain. A* can solve it."
            ));
        }
        let (mut rows, mut cols) = (vec![0; maze.size.rows.into()], vec![0; maze.size.cols.into()]);
        for goal in maze.goals() {
            (rows[usize::from(goal.row)], cols[usize::from(goal.col)]) = (ACROSS, ACROSS << 1);
        }
        Ok(Self {
            jump_table: Rc::clone(maze.layout.jump_table(maze.settings.movement())),
            goal_lines: [rows.into(), cols.into()],
            frontier: Frontier::from_start(maze, Priority::Sum),
            jumped: 0,
        })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.frontier.maze
    }

    fn path(&self) -> Vec<Cell> {
        let Some(mut cell) = self.frontier.current else { return Vec::new() };
        let mut path = vec![cell];
        while let Some(origin) = self.origin(cell) {
            let back = self.frontier.maze.way_into(cell).opposite();
            while cell != origin {
                cell = back.from(cell);
                path.push(cell);
            }
        }
        path.reverse();
        path
    }
}

impl Algorithm for Jps {
    type Line = Line;
    type Step = Expansion;
    const START: Option<Line> = Some(Line::Start);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Expansion> {
        if self.frontier.has_arrived() {
            return Progress::Done(Status::Solved);
        }
        probe.at(Line::Loop, self);
        let Some(cell) = self.frontier.take() else { return Progress::Done(Status::Impossible) };
        self.jumped = 0;
        probe.at(Line::Take, self);
        let mut step = Expansion::of(cell);
        probe.at(Line::Goal, self);
        if self.frontier.has_arrived() {
            return Progress::Step(step);
        }
        let so_far = self.frontier.cost(cell);
        for way in Way::all_in(self.ways(cell)) {
            probe.at(Line::Each, self);
            let (moves, is_jump_point) = self.jump(cell, way);
            self.jumped |= way.bit();
            probe.at(Line::Jump, self);
            let cost = so_far + u64::from(moves) * length(way);
            let next = way.times(moves, cell);
            if is_jump_point && self.frontier.gains(next, cost) {
                self.frontier.put(next, way, cost, &mut step);
                probe.at(Line::Put, self);
            }
        }
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        self.frontier.bytes()
    }
}

impl Jps {
    /// The ways worth jumping from a cell that has left the heap.
    #[inline(always)]
    fn ways(&self, cell: Cell) -> u8 {
        let maze = &self.frontier.maze;
        if cell == maze.start() {
            return maze.exits(cell);
        }
        let before = maze.exits(maze.parent(cell));
        self.jump_table.onward(maze.way_into(cell), before, maze.exits(cell))
    }

    #[inline(always)]
    pub(super) fn jump(&self, cell: Cell, way: Way) -> Landing {
        match self.jump_table.branches(way) {
            0 => self.scan(cell, way),
            branches => self.sweep(cell, way, branches),
        }
    }

    /// A straight jump, 64 cells at a time.
    #[inline(always)]
    fn scan(&self, cell: Cell, way: Way) -> Landing {
        let landing = self.jump_table.scan(cell, way);
        let [rows, cols] = &self.goal_lines;
        if way.is_in(rows[usize::from(cell.row)] | cols[usize::from(cell.col)]) {
            return self.goal_within(cell, way, landing.0).map_or(landing, |moves| (moves, true));
        }
        landing
    }

    #[cold]
    fn goal_within(&self, cell: Cell, way: Way, reach: u16) -> Option<u16> {
        (1..=reach).find(|&moves| self.frontier.maze.is_goal(way.times(moves, cell)))
    }

    /// A jump that scans along `branches` from each cell that it passes.
    fn sweep(&self, mut cell: Cell, way: Way, branches: u8) -> Landing {
        let maze = &self.frontier.maze;
        let sides = [branches.trailing_zeros(), branches.ilog2()].map(|bit| Way::new(bit as u8));
        let (mut before, mut moves) = (maze.exits(cell), 0);
        while way.is_in(before) {
            cell = way.from(cell);
            moves += 1;
            let here = maze.exits(cell);
            let finds = |side: Way| side.is_in(here) && self.scan(cell, side).1;
            let turns = self.jump_table.forced(way, before, here) != 0 || maze.is_goal(cell);
            if turns || finds(sides[0]) || finds(sides[1]) {
                return (moves, true);
            }
            before = here;
        }
        (moves, false)
    }

    /// The jump point from which `cell` was reached: back along its way, at the cost between them.
    pub(super) fn origin(&self, cell: Cell) -> Option<Cell> {
        let way = self.frontier.maze.way_into(cell);
        let (mut origin, mut cost) = (cell, self.frontier.cost(cell));
        loop {
            (cost, origin) = (cost.checked_sub(length(way))?, way.opposite().from(origin));
            if self.frontier.maze.mark(origin) == Mark::Expanded
                && self.frontier.cost(origin) == cost
            {
                return Some(origin);
            }
        }
    }
}
