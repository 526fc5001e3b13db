//! The four lines through a point.

use crate::grid::Cell;
use crate::text::{Lang, Phrase, Words};

/// A direction that five in a row can lie along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Top left to bottom right.
    Falling,
    /// Bottom left to top right.
    Rising,
}

impl Axis {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Falling, Self::Rising];

    /// The change in row and in column for one step forward.
    pub const fn offset(self) -> (i16, i16) {
        [(0, 1), (1, 0), (1, 1), (-1, 1)][self as usize]
    }

    /// The cell `steps` from `cell`. Past the top or left edge it wraps, so no board holds it.
    pub const fn along(self, cell: Cell, steps: i16) -> Cell {
        let (down, right) = self.offset();
        Cell::new(
            cell.row.wrapping_add_signed(down * steps),
            cell.col.wrapping_add_signed(right * steps),
        )
    }
}

impl Words for Axis {
    fn write(&self, lang: Lang, out: &mut String) {
        const NAMES: [Phrase; 4] = [
            phrase!("row" in "line of stones"),
            phrase!("column" in "line of stones"),
            phrase!("diagonal ↘"),
            phrase!("diagonal ↗"),
        ];
        NAMES[*self as usize].write(lang, out);
    }
}
