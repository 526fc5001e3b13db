//! How saving a sparse array is shown.

use super::arrays::{self, spell};
use crate::gobang::algorithms::save::{Line, Save, Step};
use crate::gobang::format::cell_on;
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Form, Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "save",
    title: phrase!("Save as a sparse array"),
    group: arrays::GROUP,
    note: phrase!(
        "Most of a board is zeros, so only the stones are written: a row, a column and a value each. One pass counts them, to know how large the array must be, and a second fills it. At three numbers a stone, it stops paying once a third of the board is full."
    ),
};

impl Save {
    fn looking_at(&self) -> Option<Cell> {
        self.scanned.checked_sub(1).map(|index| self.board.grid().cell(index))
    }
}

impl Show for Save {
    fn intro(&self) -> Text {
        text!(
            "The board is an array of {size}×{size} numbers: 0 is empty, 1 black and 2 white. First, count the stones.",
            size = self.board.size()
        )
    }

    fn say(&self, step: &Step) -> Text {
        match *step {
            Step::Count(cell) => text!(
                "{cell} holds {value}, not 0: [[the count is {count}]].",
                cell,
                value = self.row_of(cell)[2],
                count = self.count
            ),
            Step::Header => text!(
                "The first row gives the rows, the columns and the count: [[{row}]].",
                row = spell(self.header())
            ),
            Step::Append(cell) => text!(
                "The next stone in reading order is at {cell}: [[add {row}]].",
                cell,
                row = spell(self.row_of(cell))
            ),
            Step::Write => text!(
                "[[Write {row}]] as line {line} of the file.",
                row = spell(self.sparse[self.written - 1]),
                line = self.written
            ),
        }
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let cell = self.looking_at().filter(|_| matches!(line, Line::Scan | Line::Rescan))?;
        Some(arrays::describe(&self.board, cell))
    }

    fn conclude(&self, _: Status) -> Text {
        arrays::compare_sizes(&self.board, self.count.into())
    }

    fn record(&self, step: &Step) -> Record {
        match *step {
            Step::Count(cell) => Record::new("count").with("cell", cell).with("count", self.count),
            Step::Header => Record::new("header").with("row", spell(self.header())),
            Step::Append(cell) => {
                Record::new("append").with("cell", cell).with("row", spell(self.row_of(cell)))
            }
            Step::Write => Record::new("write").with("row", spell(self.sparse[self.written - 1])),
        }
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let at = match moment.line {
            Some(Line::Write) if self.written > 1 => {
                let [row, col, _] = self.sparse[self.written - 1];
                Some(Cell::new(row, col))
            }
            Some(Line::EachRow | Line::Write) => None,
            _ => self.looking_at(),
        };
        arrays::draw(&self.board, at, view)
    }

    fn panels(&self, moment: &Moment<Self>) -> Vec<Panel> {
        let lit = match moment.line {
            Some(Line::Header | Line::Append) => Some(self.sparse.len() - 1),
            Some(Line::EachRow) => Some(self.written),
            Some(Line::Write) => Some(self.written - 1),
            _ => None,
        };
        vec![
            arrays::sparse_panel(&self.sparse, lit),
            arrays::file_panel(&self.sparse[..self.written]),
            arrays::size_panel(&self.board, self.count.into()),
            arrays::dense_panel(&self.board),
        ]
    }

    fn counters(&self) -> Vec<Counter> {
        arrays::counters(&self.board, self.count.into(), self.sparse.len())
    }

    fn describe(&self, cell: Cell) -> Text {
        arrays::describe(&self.board, cell)
    }

    fn question(&self, next: &Step) -> Option<Question> {
        let (prompt, row) = match *next {
            Step::Header => (text!("What is the first row of the sparse array?"), self.header()),
            Step::Append(cell) => {
                (text!("What is the next row of the sparse array?"), self.row_of(cell))
            }
            _ => return None,
        };
        Some(Question { prompt, form: Form::Typed(text!("three numbers")), answer: spell(row) })
    }

    fn judge(&self, next: &Step, answer: &str) -> Result<(), Text> {
        let theirs @ [row, col, _] = arrays::typed(answer)?;
        let &Step::Append(ours) = next else {
            let reason = text!(
                "The first row describes the whole board: {size} rows, {size} columns, {count} {count|stone|stones}.",
                size = self.board.size(),
                count = self.count
            );
            return if theirs == self.header().map(i64::from) { Ok(()) } else { Err(reason) };
        };
        if theirs == self.row_of(ours).map(i64::from) {
            return Ok(());
        }
        Err(match cell_on(&self.board, row, col) {
            Some(cell) if cell == ours => arrays::describe(&self.board, cell),
            _ if [col, row] == [ours.row, ours.col].map(i64::from) => {
                text!("The row comes first, then the column.")
            }
            _ if [row, col] == [i64::from(ours.row) + 1, i64::from(ours.col) + 1]
                && self.board.stone(Cell::new(ours.row + 1, ours.col + 1)).is_none() =>
            {
                text!("Rows and columns are counted from 0.")
            }
            None => text!("{row},{col} is off the board.", row, col),
            Some(cell) if self.board.is_vacant(cell) => {
                text!("{cell} holds 0, and zeros are left out.", cell)
            }
            Some(cell) if cell < ours => {
                text!("{cell} is in the array already.", cell)
            }
            Some(cell) => text!(
                "{cell} holds a stone, but going row by row reaches {ours} first.",
                cell,
                ours
            ),
        })
    }
}
