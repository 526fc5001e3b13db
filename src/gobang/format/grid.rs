//! The dense array: 0, 1 or 2 for every point.

use super::numbers::Row;
use super::payload::value;
use crate::Result;
use crate::gobang::Position;
use crate::grid::Cell;

pub fn text(position: &Position) -> String {
    let mut text = String::new();
    for cell in position.grid().cells() {
        text.push(char::from(b'0' + value(position.stone(cell))));
        text.push(if cell.col + 1 == position.size() { '\n' } else { ' ' });
    }
    text
}

/// Whether the rows are a board with stones of both colours, and with fewer than a maze has walls.
pub fn has_both_colours(rows: &[Row]) -> bool {
    read(rows).is_ok_and(|position| is_a_game(&position))
}

pub fn is_a_game(position: &Position) -> bool {
    let [black, white] = crate::gobang::Stone::ALL.map(|side| position.count(side));
    white > 0 && black.abs_diff(white) <= 1
}

pub fn ragged(count: usize, width: usize) -> crate::Error {
    error!("This row has {count} {count|point|points}, but the first has {width}.", count, width)
}

/// Whether the rows are a board of three or four lines. A sparse array starts with 3 or more.
pub fn is_small(rows: &[Row]) -> bool {
    let is_line =
        |row: &Row| row.numbers.len() == rows.len() && row.numbers.iter().all(|&value| value < 3);
    matches!(rows.len(), 3 | 4) && rows.iter().all(is_line)
}

pub fn read(rows: &[Row]) -> Result<Position> {
    let mut rows: Vec<(usize, &[i64])> =
        rows.iter().map(|row| (row.line, &row.numbers[..])).collect();
    if let [(line, all)] = rows[..]
        && all.len() >= 25
        && all.len().isqrt().pow(2) == all.len()
    {
        rows = all.chunks(all.len().isqrt()).map(|row| (line, row)).collect();
    }
    let (first_line, width) = rows.first().map_or((1, 0), |(line, row)| (*line, row.len()));
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != width) {
        return Err(ragged(row.len(), width).on_line(*line));
    }
    let mut position =
        super::board(rows.len() as i64, width as i64).map_err(|cause| cause.on_line(first_line))?;
    for (row, (line, values)) in (0..).zip(rows) {
        for (col, &value) in (0..).zip(values).filter(|(_, value)| **value != 0) {
            let stone = super::stone_of(value).map_err(|cause| cause.on_line(line))?;
            position.place(Cell::new(row, col), stone)?;
        }
    }
    Ok(position)
}
