//! Compares the array that a student's program printed with ours.

use super::Position;
use super::algorithms::show::arrays;
use super::format::payload::value;
use super::format::{cell_on, grid, sparse};
use super::printed::{self, Array};
use crate::Result;
use crate::grid::Cell;
use crate::puzzle::{Difference, MOST_VARIANTS, Verdict};
use crate::source::{Reading, Source};
use crate::text::{Phrase, Text};

type Row = [i64; 3];

/// The known slips. A set of them is a bit for each.
const VARIANTS: [(&str, Phrase); 6] = [
    ("swapped", phrase!("The column is written before the row.")),
    ("from 1", phrase!("Rows and columns are counted from 1, not 0.")),
    (
        "column by column",
        phrase!("The board is scanned column by column: the two loops are swapped."),
    ),
    ("colours swapped", phrase!("1 stands for white and 2 for black.")),
    ("no header", phrase!("The first row, with the size and the count, is missing.")),
    ("count includes header", phrase!("The count includes the first row itself.")),
];

/// The least set with a slip that leaves no sparse array at all: the last two do.
const MALFORMED: u32 = 1 << 4;

pub fn check(board: &Position, algorithm: &str, printed: &Source) -> Result<Verdict> {
    if !matches!(algorithm, "save" | "load") {
        return Err(error!(
            "In gobang, choose save, load, minimax or alphabeta to check a printout against."
        ));
    }
    // Every array shows the same board, so one that is wrong is not excused by the others.
    let (mut first, mut lines) = (None, Vec::new());
    for array in printed::arrays(printed)? {
        let used = array.rows().iter().map(|row| row.line.saturating_sub(1));
        let (verdict, line) = compare(board, algorithm, &array)?;
        if !verdict.matches() {
            let text = if printed.text.contains('\0') { "" } else { &printed.text };
            return Ok(Verdict { reading: Reading::of_lines(used), ..verdict }.quoting(text, line));
        }
        lines.extend(used);
        first = first.or(Some(verdict));
    }
    lines.sort_unstable();
    let verdict = first.ok_or_else(|| error!("No array of numbers was found."))?;
    Ok(Verdict { reading: Reading::of_lines(lines), ..verdict })
}

/// The verdict on one array, and the index of the line that breaks a rule, if one does.
fn compare(board: &Position, algorithm: &str, array: &Array) -> Result<(Verdict, usize)> {
    let (theirs, illegal): (Vec<Row>, _) = match array {
        Array::Sparse(rows) => (
            sparse::group(rows)?.into_iter().map(|(_, row)| row).collect(),
            sparse::read(rows).err(),
        ),
        Array::Dense(rows) => (printout(&grid::read(rows)?, 0), None),
    };
    let line = illegal.as_ref().and_then(|error| error.line()).unwrap_or(0).saturating_sub(1);
    let ours = printout(board, 0);
    let cell_of = |row: &Row| cell_on(board, row[0], row[1]);
    let mut verdict = Verdict {
        illegal: illegal.map(|error| error.text()),
        route: theirs.iter().skip(1).filter_map(cell_of).collect(),
        ..Verdict::default()
    };
    let Some(index) =
        (0..theirs.len().max(ours.len())).find(|&index| theirs.get(index) != ours.get(index))
    else {
        return Ok((verdict, line));
    };

    // Of the sets of slips that print the same, only the smallest are worth naming.
    let mut fitting: Vec<u32> =
        (1..1 << VARIANTS.len()).filter(|&slips| printout(board, slips) == theirs).collect();
    fitting.sort_by_key(|slips| slips.count_ones());
    // Counted from 1, a stone on the last line only seems to be off the board.
    if fitting.iter().any(|&slips| slips < MALFORMED) {
        verdict.illegal = None;
    }
    for &slips in fitting
        .iter()
        .filter(|&&slips| !fitting.iter().any(|&other| other != slips && other & slips == other))
        .take(MOST_VARIANTS)
    {
        let members = || {
            (0..).zip(VARIANTS).filter(|(bit, _)| slips >> bit & 1 == 1).map(|(_, variant)| variant)
        };
        let name = members().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
        verdict
            .variants
            .push((name, members().fold(Text::default(), |all, (_, why)| all.then(why.into()))));
    }
    if fitting.is_empty()
        && verdict.illegal.is_none()
        && theirs.len() == ours.len()
        && ours.iter().all(|row| theirs.contains(row))
    {
        let why = text!("The stones are right, but not in reading order.");
        verdict.variants.push(("another order".into(), why));
    }

    let spell = |row: &Row| format!("{} {} {}", row[0], row[1], row[2]);
    let stone = |rows: &[Row]| rows.get(index).filter(|_| index > 0).and_then(cell_of);
    let (their_row, our_row) = (theirs.get(index).map(spell), ours.get(index).map(spell));
    let said = |row: &Option<String>| row.as_ref().map_or_else(|| text!("nothing"), Text::of);
    let reason = match stone(&ours) {
        Some(cell) => text!("The next stone in reading order is at {cell}.", cell)
            .then(arrays::describe(board, cell)),
        None if index == 0 => text!("The first row is the rows, the columns and the count."),
        None => text!("The board has no more stones."),
    };
    let text = text!(
        "At sparse[{index}] yours has [[{theirs}]] and ours has [[{ours}]].",
        index,
        theirs = said(&their_row),
        ours = said(&our_row)
    );
    // Before it comes to the rows, `save` counts the stones and `load` reads every line.
    let earlier = ours.len() - usize::from(algorithm == "save");
    verdict.difference = Some(Difference {
        index: index as u64 + 1,
        step: (earlier + ours.len().min(index + 1)) as u64,
        their_cell: stone(&theirs),
        our_cell: stone(&ours),
        theirs: their_row,
        ours: our_row,
        text: text.then(reason),
    });
    Ok((verdict, line))
}

/// The sparse array that a program with these slips would print.
fn printout(board: &Position, slips: u32) -> Vec<Row> {
    let [swapped, from_one, by_column, recoloured, headless, overcounted] =
        [0, 1, 2, 3, 4, 5].map(|bit| slips >> bit & 1 == 1);
    let size = board.size().into();
    let mut rows = Vec::new();
    if !headless {
        rows.push([size, size, board.stones().count() as i64 + i64::from(overcounted)]);
    }
    for cell in board.grid().cells() {
        let cell = if by_column { Cell::new(cell.col, cell.row) } else { cell };
        if let Some(stone) = board.stone(cell) {
            let [row, col] =
                [cell.row, cell.col].map(|index| i64::from(index) + i64::from(from_one));
            let value = value(Some(if recoloured { stone.other() } else { stone })).into();
            rows.push(if swapped { [col, row, value] } else { [row, col, value] });
        }
    }
    rows
}
