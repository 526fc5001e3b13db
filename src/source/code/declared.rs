//! An array that is made empty, and then set a cell at a time.

use crate::source::Reading;
use crate::source::grid::Grid;
use crate::text::excerpt;
use crate::{Error, Result};

/// An array of two dimensions that is made with one value in every cell.
pub(crate) struct Declared<'a> {
    pub name: &'a str,
    pub line: usize,
    /// 0 if the source does not tell its size.
    pub rows: usize,
    pub cols: usize,
    pub(super) fill: String,
    /// The line, the row, the column and the value of each assignment.
    pub(super) assigned: Vec<(usize, i64, i64, String)>,
    /// The first line on which a loop sets cells to a constant.
    pub(super) looped: Option<usize>,
}

impl<'a> Declared<'a> {
    pub(super) fn new(name: &'a str, line: usize, [rows, cols]: [usize; 2], fill: String) -> Self {
        Self { name, line, rows, cols, fill, assigned: Vec::new(), looped: None }
    }

    /// Takes its size from `grid`, if that has one value in every cell.
    pub(super) fn start_as(&mut self, grid: &Grid) {
        if let [only] = grid.census().symbols()[..] {
            (self.rows, self.cols, self.fill) = (grid.rows.len(), grid.width(), grid.written(only));
            self.line = self.line.min(grid.first_line());
        }
    }

    /// Whether it is wider than a table of directions.
    pub fn may_be_a_board(&self) -> bool {
        self.rows.min(self.cols) > 2 || (self.rows == 0 && self.is_set())
    }
    /// Whether the source gives a value to any of its cells.
    pub fn is_set(&self) -> bool {
        !self.assigned.is_empty() || self.looped.is_some()
    }

    /// Its cells after the assignments, unless only running the program would tell.
    pub fn grid(&self) -> Result<(Grid, Reading)> {
        let name = excerpt(self.name);
        if let Some(line) = self.looped {
            return Err(error!(
                "“{name}” is built by a loop, and is not written out. Run the program, and paste the board that it prints.",
                name
            )
            .on_line(line));
        }
        if self.assigned.is_empty() || self.rows == 0 {
            return Err(error!(
                "“{name}” is not written out: the program fills it when it runs. Paste the board that it reads or prints.",
                name
            )
            .on_line(self.line));
        }
        let mut grid = Grid::default();
        let fill = grid.symbol(&self.fill);
        (0..self.rows).for_each(|_| grid.push(self.line, vec![fill; self.cols]));
        for (line, row, col, value) in &self.assigned {
            let symbol = grid.symbol(value);
            let cells = usize::try_from(*row).ok().and_then(|row| grid.rows.get_mut(row));
            let place = cells.zip(usize::try_from(*col).ok().filter(|&col| col < self.cols));
            let (cells, col) = place.ok_or_else(|| self.outside(*row, *col).on_line(*line))?;
            (cells.symbols[col], cells.line) = (symbol, *line);
        }
        let lines = self.assigned.iter().map(|(line, ..)| line);
        Ok((grid, Reading::of_lines([&self.line].into_iter().chain(lines).map(|line| line - 1))))
    }

    fn outside(&self, row: i64, col: i64) -> Error {
        let (name, rows, cols) = (excerpt(self.name), self.rows, self.cols);
        error!(
            "{name}[{row}][{col}] is outside the {rows}×{cols} array.",
            name, row, col, rows, cols
        )
    }
}
