//! Cells and directions on a rectangular board.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::text::{Lang, Phrase, Words, excerpt};

/// A square of a board, counted from 0 at the top left. It is written `row,col`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize))]
pub struct Cell {
    /// Rows down from the top.
    pub row: u16,
    /// Columns from the left.
    pub col: u16,
}

impl Cell {
    /// The cell at `row`, `col`.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The next cell in `direction`. Past the top or left edge it wraps, so no [`Size`] holds it.
    #[must_use]
    pub const fn toward(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.row, self.col)
    }
}

impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

impl Words for Cell {
    fn write(&self, _: Lang, out: &mut String) {
        out.push_str(&self.to_string());
    }
}

impl FromStr for Cell {
    type Err = Error;

    /// Reads `3,4`, `3 4`, `(3, 4)` or `[3][4]`, with Chinese punctuation too.
    fn from_str(written: &str) -> Result<Self, Error> {
        let is_separator = |letter: char| letter.is_whitespace() || ",，()（）[]".contains(letter);
        let mut numbers =
            written.split(is_separator).filter(|part| !part.is_empty()).map(str::parse);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Ok(row)), Some(Ok(col)), None) => Ok(Self::new(row, col)),
            _ => Err(error!(
                "“{written}” is not a cell. Write row,col, such as 1,7.",
                written = excerpt(written)
            )),
        }
    }
}

/// The number of rows and columns of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: u16,
    /// The width.
    pub cols: u16,
}

impl Size {
    /// A board of `rows` by `cols`.
    pub const fn new(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    /// How many cells it has.
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The place of `cell` in reading order.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    /// The cell at a place in reading order.
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.cols as usize) as u16, (index % self.cols as usize) as u16)
    }

    /// The neighbour of `cell` in `direction`, if it is on the board.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.toward(direction)).filter(|&next| self.contains(next))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }
}

/// One of the four straight directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// East.
    Right,
    /// South.
    Down,
    /// West.
    Left,
    /// North.
    Up,
}

impl Direction {
    /// Its name for people.
    pub(crate) const fn label(self) -> Phrase {
        [phrase!("right" in "direction"), phrase!("down"), phrase!("left"), phrase!("up")]
            [self as usize]
    }

    /// All four, clockwise from right.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The 24 orders in which they can be tried, those that textbooks use first.
    pub(crate) fn orders() -> Vec<[Self; 4]> {
        const USUAL: [&str; 10] =
            ["RDLU", "DRUL", "UDLR", "URDL", "LRUD", "RLDU", "DURL", "RLUD", "ULDR", "DLRU"];
        let order = |code: usize| [6, 4, 2, 0].map(|shift| Self::ALL[code >> shift & 3]);
        let mut orders: Vec<_> = (0..256).map(order).collect();
        orders.retain(|order| Self::ALL.iter().all(|way| order.contains(way)));
        orders.sort_by_key(|order| {
            let is_spelt = |name: &&str| name.chars().eq(order.map(Self::letter));
            USUAL.iter().position(is_spelt).unwrap_or(USUAL.len())
        });
        orders
    }

    /// The change in row and in column.
    pub const fn offset(self) -> (i16, i16) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn clockwise.
    #[must_use]
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// `R`, `D`, `L` or `U`.
    pub const fn letter(self) -> char {
        ['R', 'D', 'L', 'U'][self as usize]
    }

    /// The direction for a letter of either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// The direction that leads from `from` to its neighbour `to`.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|&direction| from.toward(direction) == to)
    }

    /// An arrow that points this way.
    pub(crate) const fn arrow(self) -> char {
        ['→', '↓', '←', '↑'][self as usize]
    }
}

impl Words for Direction {
    fn write(&self, lang: Lang, out: &mut String) {
        self.label().write(lang, out);
    }
}
