//! The wall follower: walk with the right hand on a wall, and notice when that leads in a circle.

use super::search::Search;
use super::support::marks::{Mark, MarkedMaze};
use crate::Result;
use crate::grid::Cell;
use crate::maze::rules::moves::Way;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Seek => "walk ahead until a wall is at hand";
        Loop => "[[until]] on a goal, or the first move recurs";
        Choose => "  first open: right, ahead, left, back";
        Walk => "  walk that way";
    }
}

/// Right, ahead, left and back: the turns in the order tried, as quarter turns clockwise.
pub(super) const TURNS: [usize; 4] = [1, 0, 3, 2];

#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub(super) to: Cell,
    /// Its place in [`TURNS`]; `None` while looking for a wall.
    pub(super) turn: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Follower {
    pub(super) maze: MarkedMaze,
    pub(super) at: Cell,
    pub(super) facing: Way,
    pub(super) on_wall: bool,
    /// Each move along a wall has one move before it, so a circle must come back to the first.
    first_move: Option<(Cell, Way)>,
    /// The walk with its loops taken out. The follower itself never looks at it.
    pub(super) path: Vec<Cell>,
}

pub(super) fn turned(way: Way, quarters: usize) -> Way {
    Way::new(((way.index() + quarters) % 4) as u8)
}

impl Search for Follower {
    fn new(mut maze: MarkedMaze) -> Result<Self> {
        if maze.settings.diagonal {
            return Err(error!(
                "The wall follower cannot move diagonally. Turn diagonal moves off, or choose another search."
            ));
        }
        let (at, facing) = (maze.start(), maze.order()[0]);
        maze.enter(at, 1);
        let mut follower =
            Self { maze, at, facing, on_wall: false, first_move: None, path: vec![at] };
        follower.feel_for_wall();
        Ok(follower)
    }

    fn maze(&self) -> &MarkedMaze {
        &self.maze
    }

    fn path(&self) -> Vec<Cell> {
        self.path.clone()
    }
}

impl Algorithm for Follower {
    type Line = Line;
    type Step = Stride;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Stride> {
        probe.at(Line::Loop, self);
        if self.maze.is_goal(self.at) {
            return Progress::Done(Status::Solved);
        }
        if !self.on_wall {
            self.walk(self.facing);
            self.feel_for_wall();
            probe.at(Line::Seek, self);
            return Progress::Step(Stride { to: self.at, turn: None });
        }
        let ways = TURNS.map(|quarters| turned(self.facing, quarters));
        let turn = ways.iter().position(|&way| self.is_open(way));
        probe.at(Line::Choose, self);
        let Some(turn) = turn.filter(|&turn| self.first_move != Some((self.at, ways[turn]))) else {
            probe.at(Line::Loop, self);
            return Progress::Done(self.verdict());
        };
        self.first_move.get_or_insert((self.at, ways[turn]));
        self.walk(ways[turn]);
        probe.at(Line::Walk, self);
        Progress::Step(Stride { to: self.at, turn: Some(turn) })
    }

    fn bytes(&self) -> usize {
        self.maze.bytes() + size_of_val(&*self.path)
    }
}

impl Follower {
    pub(super) fn is_open(&self, way: Way) -> bool {
        way.is_in(self.maze.exits(self.at))
    }

    /// Puts the right hand on a wall, if one is beside the walker.
    fn feel_for_wall(&mut self) {
        if let Some(&wall) = self.maze.order().iter().find(|&&way| !self.is_open(way)) {
            (self.facing, self.on_wall) = (turned(wall, 3), true);
        }
    }

    fn walk(&mut self, way: Way) {
        (self.at, self.facing) = (way.from(self.at), way);
        if self.maze.mark(self.at) == Mark::OnPath {
            while let Some(cell) = self.path.pop().filter(|&cell| cell != self.at) {
                self.maze.set_mark(cell, Mark::DeadEnd);
            }
        }
        self.path.push(self.at);
        self.maze.enter(self.at, 1);
    }

    /// A circle proves that there is no path only if it has passed every cell that can be reached.
    fn verdict(&self) -> Status {
        let maze = &self.maze;
        let is_seen = |cell| maze.mark(cell) != Mark::Unseen;
        let is_exhausted = |cell| maze.neighbours(cell).all(|(_, next)| is_seen(next));
        match maze.size.cells().filter(|&cell| is_seen(cell)).all(is_exhausted) {
            true => Status::Impossible,
            false => Status::GaveUp,
        }
    }
}
