//! Loading a board from its sparse array.

use super::support::arrays;
use super::support::arrays::spell;
use crate::gobang::format::sparse;
use crate::gobang::format::sparse::Triple;
use crate::gobang::{Position, Stone};
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Algorithm, Moment, Probe, Progress, Question, Record, Show, Status};

pub const ABOUT: About = About {
    name: "load",
    title: phrase!("Load a sparse array"),
    group: arrays::GROUP,
    note: phrase!(
        "The file's lines become the sparse array again. Its first row says how large a board of zeros to make, and each later row sets one point. The order in which the stones were played is not in the file."
    ),
};

pseudocode! {
    pub enum Line {
        EachLine => "[[for]] each line of the file";
        Read => "  add its three numbers to sparse";
        Create => "board ← zeros, of the size in sparse[0]";
        EachRow => "[[for]] each later (row, column, value)";
        Place => "  board[row][column] ← value";
    }
}

#[derive(Clone, Copy)]
pub enum Step {
    Read(Triple),
    Create,
    Place(Triple),
}

#[derive(Clone)]
pub struct Load {
    file: Vec<Triple>,
    /// How many of its lines are in the sparse array.
    read: usize,
    /// How many rows of the sparse array have been used.
    used: usize,
    board: Position,
}

impl Load {
    /// Loads the file that saving `saved` writes.
    pub fn new(saved: &Position) -> Self {
        let mut board = saved.clone();
        saved.stones().for_each(|(cell, _)| board.set(cell, None));
        Self { file: sparse::triples(saved), read: 0, used: 0, board }
    }
}

fn point([row, col, _]: Triple) -> Cell {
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

impl Show for Load {
    fn intro(&self) -> Text {
        text!(
            "The file has {lines} {lines|line|lines}. Read it into a sparse array, then rebuild the board.",
            lines = self.file.len()
        )
    }

    fn say(&self, step: &Step) -> Text {
        match *step {
            Step::Read(row) => text!(
                "[[Read {row}]] from line {line} of the file.",
                row = spell(row),
                line = self.read
            ),
            Step::Create => text!(
                "The first row asks for [[{size}×{size} zeros]], with {count} {count|stone|stones} to come.",
                size = self.board.size(),
                count = self.file[0][2]
            ),
            Step::Place(row) => text!(
                "The row {row} [[sets {cell} to {value}]].",
                row = spell(row),
                cell = point(row),
                value = row[2]
            ),
        }
    }

    fn conclude(&self, _: Status) -> Text {
        text!("The board is back.")
    }

    fn record(&self, step: &Step) -> Record {
        match *step {
            Step::Read(row) => Record::new("read").with("row", spell(row)),
            Step::Create => Record::new("create").with("size", self.board.size()),
            Step::Place(row) => Record::new("place").with("cell", point(row)).with("value", row[2]),
        }
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        match self.used {
            0 => {
                crate::gobang::view::board(&self.board, crate::gobang::view::Labels::Indices, view)
            }
            used => arrays::draw(&self.board, (used > 1).then(|| point(self.file[used - 1])), view),
        }
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let lit = self.used.checked_sub(1).or(self.read.checked_sub(1));
        vec![
            arrays::sparse_panel(&self.file[..self.read], lit),
            arrays::file_panel(&self.file),
            arrays::size_panel(&self.board, self.file.len() - 1),
            arrays::dense_panel(&self.board),
        ]
    }

    fn counters(&self) -> Vec<Counter> {
        arrays::counters(&self.board, self.board.stones().count(), self.read)
    }

    fn describe(&self, cell: Cell) -> Text {
        arrays::describe(&self.board, cell)
    }

    fn question(&self, next: &Step) -> Option<Question> {
        let &Step::Place(row) = next else { return None };
        let prompt = text!("Which point does sparse[{index}] set?", index = self.used);
        Some(Question::cell(prompt, point(row)))
    }

    fn judge(&self, next: &Step, answer: &str) -> Result<(), Text> {
        let &Step::Place(row) = next else { return Ok(()) };
        let (ours, theirs) = (point(row), super::answered(&self.board, answer)?);
        match theirs {
            _ if theirs == ours => Ok(()),
            Cell { row, col } if Cell::new(col, row) == ours => {
                Err(text!("The row comes first, then the column."))
            }
            _ => Err(text!(
                "sparse[{index}] is {triple}: row {row}, column {col}, counted from 0.",
                index = self.used,
                triple = spell(row),
                row = ours.row,
                col = ours.col
            )),
        }
    }
}
