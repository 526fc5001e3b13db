//! Loading a board from its sparse array.

use crate::gobang::format::sparse::{self, Triple};
use crate::gobang::{Position, Stone};
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        EachLine => "[[for]] each line of the file";
        Read => "  add its three numbers to sparse";
        Create => "board ← zeros, of the size in sparse[0]";
        EachRow => "[[for]] each later (row, column, value)";
        Place => "  board[row][column] ← value";
    }
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    Read(Triple),
    Create,
    Place(Triple),
}

#[derive(Clone)]
pub(super) struct Load {
    pub file: Vec<Triple>,
    /// How many of its lines are in the sparse array.
    pub read: usize,
    /// How many rows of the sparse array have been used.
    pub used: usize,
    pub board: Position,
}

impl Load {
    /// Loads the file that saving `saved` writes.
    pub fn new(saved: &Position) -> Self {
        let mut board = saved.clone();
        saved.stones().for_each(|(cell, _)| board.set(cell, None));
        Self { file: sparse::triples(saved), read: 0, used: 0, board }
    }
}

pub(super) fn point([row, col, _]: Triple) -> Cell {
    Cell::new(row, col)
}

impl Algorithm for Load {
    type Line = Line;
    type Step = Step;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if let Some(&line) = self.file.get(self.read) {
            probe.at(Line::EachLine, self);
            self.read += 1;
            probe.at(Line::Read, self);
            return Progress::Step(Step::Read(line));
        }
        if self.used == 0 {
            self.used = 1;
            probe.at(Line::Create, self);
            return Progress::Step(Step::Create);
        }
        let Some(&row) = self.file.get(self.used) else { return Progress::Done(Status::Solved) };
        self.used += 1;
        probe.at(Line::EachRow, self);
        self.board.set(point(row), Some(Stone::ALL[usize::from(row[2]) - 1]));
        probe.at(Line::Place, self);
        Progress::Step(Step::Place(row))
    }

    fn bytes(&self) -> usize {
        self.board.grid().area() + size_of_val(&self.file[..])
    }
}
