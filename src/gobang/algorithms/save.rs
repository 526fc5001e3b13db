//! Saving a board as a sparse array.

use crate::gobang::Position;
use crate::gobang::format::payload::value;
use crate::gobang::format::sparse::Triple;
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Scan => "[[for]] each point, row by row";
        Count => "  [[if]] it is not 0: count ← count + 1";
        Header => "sparse[0] ← (rows, columns, count)";
        Rescan => "[[for]] each point, row by row";
        Append => "  [[if]] it is not 0: add (row, column, value)";
        EachRow => "[[for]] each row of sparse";
        Write => "  write it as a line of the file";
    }
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    Count(Cell),
    Header,
    Append(Cell),
    Write,
}

#[derive(Clone)]
pub(super) struct Save {
    pub board: Position,
    /// How many points this pass has looked at.
    pub scanned: usize,
    pub count: u16,
    pub sparse: Vec<Triple>,
    pub written: usize,
}

impl Save {
    pub fn new(board: Position) -> Self {
        Self { board, scanned: 0, count: 0, sparse: Vec::new(), written: 0 }
    }

    fn next_stone(&mut self, line: Line, probe: &mut impl Probe<Self>) -> Option<Cell> {
        while self.scanned < self.board.grid().area() {
            let cell = self.board.grid().cell(self.scanned);
            self.scanned += 1;
            probe.at(line, self);
            if self.board.stone(cell).is_some() {
                return Some(cell);
            }
        }
        None
    }

    pub fn header(&self) -> Triple {
        [self.board.size(), self.board.size(), self.count]
    }

    pub fn row_of(&self, cell: Cell) -> Triple {
        [cell.row, cell.col, value(self.board.stone(cell)).into()]
    }
}

impl Algorithm for Save {
    type Line = Line;
    type Step = Step;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if self.sparse.is_empty() {
            if let Some(cell) = self.next_stone(Line::Scan, probe) {
                self.count += 1;
                probe.at(Line::Count, self);
                return Progress::Step(Step::Count(cell));
            }
            self.sparse.push(self.header());
            self.scanned = 0;
            probe.at(Line::Header, self);
            return Progress::Step(Step::Header);
        }
        if let Some(cell) = self.next_stone(Line::Rescan, probe) {
            self.sparse.push(self.row_of(cell));
            probe.at(Line::Append, self);
            return Progress::Step(Step::Append(cell));
        }
        if self.written == self.sparse.len() {
            return Progress::Done(Status::Solved);
        }
        probe.at(Line::EachRow, self);
        self.written += 1;
        probe.at(Line::Write, self);
        Progress::Step(Step::Write)
    }

    fn bytes(&self) -> usize {
        self.board.grid().area() + size_of_val(&self.sparse[..])
    }
}
