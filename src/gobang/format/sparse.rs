//! The sparse array: rows, columns and a count, then a row, a column and a value for each stone.

use super::numbers::Row;
use super::payload::value;
use crate::Result;
use crate::gobang::Position;

/// One row of a sparse array.
pub type Triple = [u16; 3];

/// The first row, then the stones in reading order.
pub fn triples(position: &Position) -> Vec<Triple> {
    let mut triples = vec![[position.size(), position.size(), position.stones().count() as u16]];
    triples.extend(
        position.stones().map(|(cell, stone)| [cell.row, cell.col, value(Some(stone)).into()]),
    );
    triples
}

/// As the classroom program writes it: a tab after every number, and CR LF after every row.
pub fn text(triples: &[Triple]) -> String {
    triples
        .iter()
        .map(|[first, second, third]| format!("{first}\t{second}\t{third}\t\r\n"))
        .collect()
}

/// Whether the rows start as a square board's sparse array does, and are too narrow for a maze.
pub fn recognises(rows: &[Row]) -> bool {
    let mut numbers = rows.iter().flat_map(|row| &row.numbers);
    let starts_well = matches!((numbers.next(), numbers.next()), (Some(rows @ 5..=20), Some(cols)) if rows == cols);
    starts_well && (rows.len() == 1 || rows.iter().all(|row| matches!(row.numbers.len(), 1 | 3)))
}

/// The rows of the sparse array, from a printout that may show the dense array too.
/// `None` if there is only a dense one.
pub fn without_grids(rows: &[Row]) -> Option<Vec<Row>> {
    // No board has fewer than five lines, so a first number below five is a point's value.
    let looks_dense = |row: &Row| row.numbers.len() >= 5 && row.numbers[0] < 5;
    let is_grid = |run: &&[Row]| run.len() >= run[0].numbers.len() && run.iter().all(looks_dense);
    let runs = rows.chunk_by(|row, next| row.numbers.len() == next.numbers.len());
    let rest: Vec<Row> = runs.filter(|run| !is_grid(run)).flatten().cloned().collect();
    let has_header = rest.first().is_some_and(|row| row.numbers.len() == 3 && row.numbers[0] >= 5);
    (has_header || !rows.first().is_some_and(looks_dense)).then_some(rest)
}

/// The numbers three at a time, each three with the line it starts on.
pub fn group(rows: &[Row]) -> Result<Vec<(usize, [i64; 3])>> {
    let numbers: Vec<(usize, i64)> =
        rows.iter().flat_map(|row| row.numbers.iter().map(|&number| (row.line, number))).collect();
    let (triples, left_over) = numbers.as_chunks::<3>();
    let is_tabular = rows.iter().any(|row| row.numbers.len() == 3);
    let ragged = rows.iter().find(|row| is_tabular && row.numbers.len() % 3 != 0);
    let ragged = ragged.map(|row| (row.line, row.numbers.len()));
    if let Some((line, count)) =
        ragged.or(left_over.first().map(|&(line, _)| (line, left_over.len())))
    {
        let cause =
            error!("A row of a sparse array has three numbers, but this one has {count}.", count);
        return Err(cause.on_line(line));
    }
    Ok(triples.iter().map(|triple| (triple[0].0, triple.map(|(_, number)| number))).collect())
}

pub fn read(rows: &[Row]) -> Result<Position> {
    let triples = group(rows)?;
    let Some((&(first_line, [height, width, count]), stones)) = triples.split_first() else {
        return Err(error!("No sparse array was found."));
    };
    let mut position = super::board(height, width).map_err(|cause| cause.on_line(first_line))?;
    for &(line, [row, col, value]) in stones {
        let off_board = || super::off_board(&format!("{row},{col}"), &position).on_line(line);
        let cell = super::cell_on(&position, row, col).ok_or_else(off_board)?;
        let stone = super::stone_of(value).map_err(|cause| cause.on_line(line))?;
        if position.place(cell, stone).is_err() {
            let earlier = stones.iter().find(|(_, other)| other[..2] == [row, col]);
            let cause = error!(
                "The point {cell} is repeated: line {earlier} has it already.",
                cell,
                earlier = earlier.map_or(line, |&(line, _)| line)
            );
            return Err(cause.on_line(line));
        }
    }
    if count != stones.len() as i64 {
        let cause = error!(
            "The count is {count}, but {found} {found|stone follows|stones follow}.",
            count,
            found = stones.len()
        );
        return Err(cause.on_line(first_line));
    }
    Ok(position)
}
