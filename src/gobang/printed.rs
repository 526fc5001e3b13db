//! Finds the arrays in what a student's program printed.

use super::format::numbers::Row;
use super::format::{self, sparse};
use crate::Result;
use crate::source::Source;
use crate::source::console::{self, Line, Role, choice};

/// One array of a printout.
pub(super) enum Array {
    Sparse(Vec<Row>),
    Dense(Vec<Row>),
}

impl Array {
    pub fn rows(&self) -> &[Row] {
        let (Self::Sparse(rows) | Self::Dense(rows)) = self;
        rows
    }
}

/// The sparse arrays, then the dense ones. An empty board shown beside them is left out.
pub(super) fn arrays(printed: &Source) -> Result<Vec<Array>> {
    let is_binary = printed.text.contains('\0');
    let body = if is_binary { String::new() } else { body(&printed.text)? };
    let mut rows =
        format::rows(&if is_binary { printed.clone() } else { Source::from_text(&body) })?;
    if rows.iter().any(|row| row.numbers.len() > 2) {
        // A count or a size may stand alone before an array.
        let first = rows.iter().position(|row| row.numbers.len() > 2).unwrap_or(0);
        rows.drain(..first);
        rows.retain(|row| row.numbers.len() > 1);
    }
    drop_headings(&mut rows);
    let is_wide = |row: &Row| row.numbers.len() >= 5 && row.numbers[0] < 5;
    let (mut triples, mut dense) = (Vec::<Vec<Row>>::new(), Vec::new());
    for run in rows.chunk_by(|row, next| is_wide(row) == is_wide(next)) {
        if sparse::without_grids(run).is_none() {
            let side = run[0].numbers.len();
            let height = if run.len().is_multiple_of(side) { side } else { run.len() };
            dense.extend(run.chunks(height).map(<[Row]>::to_vec));
            continue;
        }
        // The same first row starts the array over, as when it is read back from a file.
        let copies =
            run.chunk_by(|_, next| next.numbers.len() != 3 || next.numbers != run[0].numbers);
        triples.extend(copies.map(<[Row]>::to_vec));
    }
    // A title may give the size and the count too.
    if triples.iter().any(|rows| rows.len() > 1) {
        triples.retain(|rows| rows.len() > 1 || rows[0].numbers.len() > 3);
    }
    let has_stones = |grid: &Vec<Row>| grid.iter().flat_map(|row| &row.numbers).any(|&it| it != 0);
    if !triples.is_empty() || dense.iter().any(has_stones) {
        dense.retain(has_stones);
    }
    Ok(triples.into_iter().map(Array::Sparse).chain(dense.into_iter().map(Array::Dense)).collect())
}

/// Drops the numbers of the columns above an array, and those of the rows beside it.
fn drop_headings(rows: &mut Vec<Row>) {
    let counts_up = |numbers: &[i64]| {
        (0..2).contains(&numbers[0]) && (numbers[0]..).zip(numbers).all(|(n, &own)| n == own)
    };
    rows.retain(|row| row.numbers.len() < 5 || !counts_up(&row.numbers));
    for run in rows.chunk_by_mut(|row, next| row.numbers.len() == next.numbers.len()) {
        let firsts: Vec<i64> = run.iter().filter_map(|row| row.numbers.first().copied()).collect();
        let fewest = match run[0].numbers.len() {
            0..4 => continue,
            4 => 2,
            _ => 5,
        };
        if run.len() >= fewest && counts_up(&firsts) {
            run.iter_mut().for_each(|row| drop(row.numbers.drain(..1)));
        }
    }
}

/// `text` with only the numbers of its rows left, each on its own line still.
fn body(text: &str) -> Result<String> {
    let lines: Vec<Line> = console::lines(text).collect();
    let wording = |line: &Line| line.wording(|word| ["e", "E"].contains(&word));
    let counts = choice::tally(lines.iter().map(wording));
    let (mut body, mut next) = (String::new(), 0);
    for line in &lines {
        if let Some((_, error)) = line.hole() {
            return Err(error);
        }
        let numbers: Vec<_> =
            line.text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        let is_repeated = wording(line).is_some() && counts[&wording(line)] > 1;
        let is_size = numbers.len() == 3 && numbers[0] == numbers[1];
        let words = console::words(&line.text).count();
        let row = match numbers.len() {
            _ if line.role == Role::Answer && !is_size && numbers.len() < 5 => continue,
            _ if wording(line).is_none() || numbers.is_empty() => line.text.to_string(),
            // A label may number the row, as in "sparse[1]: 1 2 1".
            4 if is_repeated => numbers[1..].join(" "),
            3 if is_repeated || is_size && words > 1 => numbers.join(" "),
            count if count < 2 * words || count < 3 && line.role == Role::Summary => continue,
            _ => line.text.to_string(),
        };
        body.extend(std::iter::repeat_n("\n", line.index - next).chain([row.as_str()]));
        next = line.index;
    }
    Ok(body)
}
