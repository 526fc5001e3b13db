//! How loading a sparse array is shown.

use super::arrays::{self, spell};
use crate::gobang::algorithms::load::{Load, Step, point};
use crate::gobang::view;
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "load",
    title: phrase!("Load a sparse array"),
    group: arrays::GROUP,
    note: phrase!(
        "The file's lines become the sparse array again. Its first row says how large a board of zeros to make, and each later row sets one point. The order in which the stones were played is not in the file."
    ),
};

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
            0 => view::board(&self.board, view::Labels::Indices, view),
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
