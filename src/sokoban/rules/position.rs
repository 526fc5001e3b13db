//! The rules: where the worker and the boxes stand, and how they may move.

use crate::grid::{Cell, Direction};
use crate::sokoban::Level;
use crate::text::{Lang, Words};

/// Where the worker and the boxes stand. Boxes are alike, so they have no order of their own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    worker: Cell,
    boxes: Vec<Cell>,
}

/// One step of the worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The way it goes.
    pub direction: Direction,
    /// Whether it pushes a box.
    pub push: bool,
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The worker would walk into a wall.
    Wall,
    /// The box would be pushed into a wall.
    BoxAgainstWall,
    /// The box would be pushed into another box.
    BoxAgainstBox,
}

impl Position {
    /// The caller sees to it that the cells are distinct, and none a wall.
    pub(crate) fn new(worker: Cell, boxes: impl IntoIterator<Item = Cell>) -> Self {
        let mut position = Self { worker, boxes: Vec::new() };
        boxes.into_iter().for_each(|cell| position.add_box(cell));
        position
    }

    /// Where the worker stands.
    pub fn worker(&self) -> Cell {
        self.worker
    }

    /// The boxes in reading order, decorative ones included.
    pub fn boxes(&self) -> &[Cell] {
        &self.boxes
    }

    /// Whether a box stands on `cell`.
    pub fn has_box(&self, cell: Cell) -> bool {
        self.boxes.binary_search(&cell).is_ok()
    }

    /// Whether every box is on a goal.
    pub fn is_solved(&self, level: &Level) -> bool {
        self.boxes == level.goals()
    }

    /// The move that a step in `direction` would be.
    pub fn check(&self, level: &Level, direction: Direction) -> Result<Move, Refusal> {
        let next = self.worker.toward(direction);
        let beyond = next.toward(direction);
        if !level.is_floor(next) {
            Err(Refusal::Wall)
        } else if !self.has_box(next) {
            Ok(Move { direction, push: false })
        } else if !level.is_floor(beyond) {
            Err(Refusal::BoxAgainstWall)
        } else if self.has_box(beyond) {
            Err(Refusal::BoxAgainstBox)
        } else {
            Ok(Move { direction, push: true })
        }
    }

    /// Steps in `direction`, pushing any box in the way. A refused move changes nothing.
    pub fn step(&mut self, level: &Level, direction: Direction) -> Result<Move, Refusal> {
        let made = self.check(level, direction)?;
        self.make(made);
        Ok(made)
    }

    /// Makes a move that the rules have allowed.
    pub(crate) fn make(&mut self, made: Move) {
        self.worker = self.worker.toward(made.direction);
        if made.push {
            self.move_box(self.worker, self.worker.toward(made.direction));
        }
    }

    /// Takes back `last`, which must be the move that led here.
    pub fn undo(&mut self, last: Move) {
        if last.push {
            self.move_box(self.worker.toward(last.direction), self.worker);
        }
        self.worker = self.worker.toward(last.direction.opposite());
    }

    fn move_box(&mut self, from: Cell, to: Cell) {
        if let Ok(index) = self.boxes.binary_search(&from) {
            self.boxes.remove(index);
            self.add_box(to);
        }
    }

    fn add_box(&mut self, cell: Cell) {
        self.boxes.insert(self.boxes.partition_point(|&other| other < cell), cell);
    }
}

impl Move {
    /// Its LURD letter: a capital for a push.
    pub fn letter(self) -> char {
        let capital = self.direction.letter();
        if self.push { capital } else { capital.to_ascii_lowercase() }
    }
}

impl Words for Refusal {
    fn write(&self, lang: Lang, out: &mut String) {
        let reason = match self {
            Self::Wall => phrase!("A wall is in the way."),
            Self::BoxAgainstWall => phrase!("A wall is behind the box."),
            Self::BoxAgainstBox => {
                phrase!("Another box is behind the box.")
            }
        };
        reason.write(lang, out);
    }
}
