//! The document: the maze, and where it came from.

use super::reshape;
use crate::Result;
use crate::maze::Maze;
use crate::maze::format::Marked;
use crate::maze::format::payload::Origin;
use crate::maze::options::{MAZE, Stated};
use crate::puzzle::Options;

#[derive(Clone)]
pub(super) struct Document {
    pub maze: Maze,
    /// What made the maze's cells, until they are edited.
    pub origin: Option<Origin>,
    /// Set while the maze is as a 0/1 file gave it.
    pub digits: Option<Marked>,
    pub swapped: bool,
}

impl Document {
    pub fn new(maze: Maze) -> Self {
        Self { maze, origin: None, digits: None, swapped: false }
    }

    /// The document after an edit that left `maze`.
    pub fn edited(&self, maze: Maze) -> Self {
        let origin = self.origin.filter(|_| maze.costs() == self.maze.costs());
        Self { maze, origin, digits: None, swapped: self.swapped }
    }

    pub fn stated(&self) -> Stated {
        Stated { start: self.maze.start(), goals: self.maze.goals().to_vec(), swap: self.swapped }
    }

    pub fn configured(&self, options: &Options) -> Result<Self> {
        let Stated { start, goals, swap } = MAZE.read(&self.stated(), options)?;
        let mut next = self.clone();
        if swap != self.swapped {
            let marked = self.digits.unwrap_or(Marked { start: true, goal: true });
            (next.maze, next.swapped, next.origin) =
                (reshape::swapped(&self.maze, marked)?, swap, None);
        }
        if options.get("start").is_some() {
            next.maze.set_start(start)?;
        }
        if options.get("goal").is_some() {
            next.maze.set_goals(goals)?;
        }
        Ok(next)
    }
}
