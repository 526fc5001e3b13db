//! The names of points: `a1` is the bottom left, and `i` is a column.

use std::fmt;

use crate::Result;
use crate::grid::Cell;
use crate::text::{Lang, Words, excerpt};

/// The name of a point, such as `h8`. [`Position::name`](crate::gobang::Position::name) gives one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u16,
    row: u16,
}

impl Point {
    pub(crate) fn of(cell: Cell, size: u16) -> Self {
        Self { column: cell.col, row: size.saturating_sub(cell.row) }
    }

    /// The column's letter.
    pub fn letter(self) -> char {
        ('a'..='z').nth(self.column.into()).unwrap_or('?')
    }

    /// The row, counted from 1 at the bottom.
    pub fn number(self) -> u16 {
        self.row
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.letter(), self.row)
    }
}

impl Words for Point {
    fn write(&self, _: Lang, out: &mut String) {
        out.push_str(&self.to_string());
    }
}

/// The cell that `name` stands for on a board of `size` lines.
pub(crate) fn parse(name: &str, size: u16) -> Result<Cell> {
    let (letter, digits) = match name.trim().as_bytes() {
        [letter, digits @ ..]
            if letter.is_ascii_alphabetic()
                && !digits.is_empty()
                && digits.iter().all(u8::is_ascii_digit) =>
        {
            (letter.to_ascii_lowercase(), digits)
        }
        _ => {
            return Err(error!(
                "“{name}” is not a point. Write a letter and a number, such as h8.",
                name = excerpt(name)
            ));
        }
    };
    let column = u16::from(letter - b'a');
    let append =
        |row: u16, digit: &u8| row.saturating_mul(10).saturating_add((digit - b'0').into());
    let row = digits.iter().fold(0, append);
    if column >= size || !(1..=size).contains(&row) {
        return Err(error!(
            "{name} is off the board, which runs from a1 to {last}.",
            name = excerpt(name),
            last = Point { column: size - 1, row: size }
        ));
    }
    Ok(Cell::new(size - row, column))
}

/// The names in a list, whether parted by spaces or commas or run together as in `h8i9`.
pub(crate) fn split(list: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for word in list.split(|letter: char| letter.is_whitespace() || ",;，；、".contains(letter))
    {
        let mut start = 0;
        for (index, pair) in word.as_bytes().windows(2).enumerate() {
            if pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic() {
                names.push(&word[start..=index]);
                start = index + 1;
            }
        }
        names.extend(Some(&word[start..]).filter(|rest| !rest.is_empty()));
    }
    names
}
