//! A position in source code, or drawn in symbols of the author's own.

use super::{cell_on, sparse};
use crate::gobang::format::numbers::Row;
use crate::gobang::{Position, Stone};
use crate::source::clues::{self, Vocabulary};
use crate::source::code::{Code, Declared};
use crate::source::grid::{Grid, whole_number};
use crate::source::{Legend, Meaning, Reading, Source, drawn};
use crate::text::excerpt;
use crate::{Error, Result};

const EMPTY: usize = 0;
const BLACK: usize = 1;
const WHITE: usize = 2;

const VOCABULARY: Vocabulary = Vocabulary {
    meanings: &[
        Meaning { name: "empty", title: phrase!("Empty" in "a point of the board") },
        Meaning { name: "black", title: phrase!("Black") },
        Meaning { name: "white", title: phrase!("White") },
    ],
    words: &["empty none blank vacant nothing 空 无 没有", "black 黑", "white 白 蓝 篮"],
    blends: &[],
};

/// The symbols that are usual for each meaning, with a bar between them.
const USUAL: [&str; 3] = [
    "0|.|+|-|_| |·|十|╋|□|┼|┌|┬|┐|├|┤|└|┴|┘|┏|┳|┓|┣|┫|┗|┻|┛|┯|┠|┨|┷",
    "1|X|x|B|b|●|⚫",
    "2|-1|O|o|W|w|○|⚪",
];

/// A square grid, with the lines that it came from.
pub(super) type Found = (Grid, Reading);

/// What one source of evidence takes a symbol to mean.
type Opinion<'a> = &'a dyn Fn(&String) -> Option<usize>;

fn is_square(grid: &Grid) -> bool {
    let side = grid.rows.len();
    (5..=20).contains(&side) && grid.rows.iter().all(|row| row.symbols.len() == side)
}

/// The board in a program: an array that is written out, dense or sparse, or one set by assignments.
pub(super) fn in_code(code: &Code) -> Option<Result<Found>> {
    let kinds = |grid: &Grid| grid.census().symbols().len();
    let dense = code.arrays.iter().filter(|grid| is_square(grid));
    // A table of weights has many values, and an array to be filled in has one.
    let is_played = |grid: &&Grid| (2..=4).contains(&kinds(grid)) && !grid.name.contains("weight");
    let found = |grid: &Grid| Ok((grid.clone(), grid.reading()));
    let declared =
        || code.declared.iter().filter(|it| it.rows == it.cols && (5..=32).contains(&it.rows));
    let misshapen = |grid: &&Grid| {
        grid.rows.len().min(grid.width()) >= 5 && !grid.name.is_empty() && kinds(grid) <= 4
    };
    (dense.clone().find(is_played).map(found))
        .or_else(|| code.arrays.iter().find_map(written_sparse))
        .or_else(|| declared().find_map(|array| padded(code, array)).map(Ok))
        .or_else(|| Some(declared().find(|array| array.is_set())?.grid()))
        .or_else(|| dense.clone().find(|grid| kinds(grid) == 1).map(found))
        .or_else(|| code.arrays.iter().find(misshapen).map(found))
        .or_else(|| Some(declared().next()?.grid()))
}

/// C fills whatever an array leaves out with 0.
fn padded(code: &Code, array: &Declared) -> Option<Found> {
    let is_begun = |grid: &&Grid| {
        grid.name == array.name
            && grid.rows.len() > 1
            && grid.rows.len().max(grid.width()) <= array.rows
            && grid.census().symbols().len() > 1
    };
    let mut grid = code.arrays.iter().find(is_begun)?.clone();
    let reading = grid.reading();
    (grid.rows.len()..array.rows).for_each(|_| grid.push(array.line, Vec::new()));
    grid.rows.iter_mut().for_each(|row| row.symbols.resize(array.cols, b'0'));
    Some((grid, reading))
}

fn written_sparse(grid: &Grid) -> Option<Result<Found>> {
    let number = |&symbol: &u8| whole_number(&grid.written(symbol)).map(i64::from);
    let rows = grid.rows.iter().map(|row| {
        Some(Row {
            line: row.line,
            numbers: row.symbols.iter().map(number).collect::<Option<_>>()?,
        })
    });
    let rows: Vec<Row> = rows.collect::<Option<_>>()?;
    let is_sparse = !grid.name.is_empty() && grid.width() == 3 && sparse::recognises(&rows);
    is_sparse.then(|| Ok(of_position(&sparse::read(&rows)?, &rows)))
}

/// A position that `rows` gave in 1 and 2, as a grid to which a legend can be applied.
pub(super) fn of_position(position: &Position, rows: &[Row]) -> Found {
    let mut grid = Grid::default();
    for row in super::grid::text(position).lines() {
        grid.push_letters(rows.first().map_or(1, |row| row.line), &row.replace(' ', ""));
    }
    (grid, Reading::of_lines(rows.iter().map(|row| row.line - 1)))
}

/// The last board drawn in a text, without the numbers or letters along its sides.
pub(super) fn in_drawing(text: &str) -> Option<Found> {
    let boards = drawn::grids(text).filter_map(|mut grid| {
        let counts_on = |grid: &Grid, symbols: Vec<u8>| {
            let is_name = |symbol: &u8| grid.written(*symbol).chars().all(char::is_alphanumeric);
            let is_new = |at: usize| !symbols[at.saturating_sub(4)..at].contains(&symbols[at]);
            symbols.len() > 4 && symbols.iter().all(is_name) && (0..symbols.len()).all(is_new)
        };
        let headings =
            grid.rows.iter().map(|row| counts_on(&grid, row.symbols.trim_ascii().to_vec()));
        let mut headings = headings.collect::<Vec<_>>().into_iter();
        grid.rows.retain(|_| headings.next() == Some(false));
        if counts_on(
            &grid,
            grid.rows.iter().filter_map(|row| row.symbols.first().copied()).collect(),
        ) {
            grid.rows.iter_mut().for_each(|row| _ = row.symbols.remove(0));
        }
        is_square(&grid).then(|| (grid.clone(), grid.reading()))
    });
    boards.last()
}

/// Gives the symbols their meanings: the user's, the file's, the usual ones, and last what is
/// left, since most points are empty and black has as many stones as white, or one more.
pub(super) fn read(
    (grid, reading): Found,
    source: &Source,
    code: &Code,
) -> Result<(Position, Reading)> {
    let (census, written) = (grid.census(), clues::symbols(&grid));
    let symbols = census.symbols();
    let told = VOCABULARY.told(&source.legend, &written);
    let clues = VOCABULARY.clues(&written, code, &clues::prose(&source.text, code, &reading));
    let usual =
        |symbol: &String| USUAL.iter().position(|all| all.split('|').any(|it| it == symbol));
    let mut meanings: Vec<Option<usize>> = vec![None; symbols.len()];
    let opinions: [Opinion; 3] = [&|it| told.get(it), &|it| clues.get(it), &usual];
    for opinion in opinions {
        let taken = meanings.clone();
        for (meaning, symbol) in meanings.iter_mut().zip(&written) {
            // Whoever says that 1 is white leaves black for 2.
            *meaning = meaning.or(opinion(symbol).map(|own| match own {
                BLACK | WHITE if taken.contains(&Some(own)) => BLACK + WHITE - own,
                _ => own,
            }));
        }
    }
    let is_standard = written.iter().zip(&meanings).all(|(it, meaning)| *meaning == usual(it));
    let shown = |meanings: &[Option<usize>]| {
        VOCABULARY.shown(reading.clone(), written.iter().cloned().zip(meanings.iter().copied()))
    };
    let mut open: Vec<usize> = (0..symbols.len()).filter(|&at| meanings[at].is_none()).collect();
    open.sort_by_key(|&at| std::cmp::Reverse(census.of(symbols[at])));
    let free: Vec<usize> = (0..3).filter(|&meaning| !meanings.contains(&Some(meaning))).collect();
    // A number that is not 1 or 2 is more likely a slip than a colour.
    if open.len() <= free.len()
        && open.iter().all(|&at| !written[at].contains(char::is_alphanumeric))
    {
        if let [.., first, second] = open[..]
            && free.ends_with(&[BLACK, WHITE])
            && census.of(symbols[first]) == census.of(symbols[second])
        {
            let legend = |black: usize, white: usize| {
                Legend::from_iter([
                    (written[black].clone(), "black"),
                    (written[white].clone(), "white"),
                ])
            };
            return Err(shown(&meanings).doubt(vec![legend(first, second), legend(second, first)]));
        }
        open.iter().zip(free).for_each(|(&at, meaning)| meanings[at] = Some(meaning));
    }
    let meaning =
        |symbol: u8| symbols.binary_search(&symbol).map_or(Some(EMPTY), |at| meanings[at]);
    let position = lay(&grid, &meaning).map_err(|error| error.with_reading(shown(&meanings)))?;
    let is_plain = is_standard && source.legend.is_empty() && !reading.skips_some_of(&source.text);
    Ok((position, if is_plain { Reading::default() } else { shown(&meanings) }))
}

fn lay(grid: &Grid, meaning: &dyn Fn(u8) -> Option<usize>) -> Result<Position> {
    let width = grid.rows.first().map_or(0, |row| row.symbols.len());
    if let Some(row) = grid.rows.iter().find(|row| row.symbols.len() != width) {
        return Err(super::grid::ragged(row.symbols.len(), width).on_line(row.line));
    }
    let board = super::board(grid.rows.len() as i64, width as i64);
    let mut position = board.map_err(|cause| cause.on_line(grid.first_line()))?;
    for (row, written) in (0..).zip(&grid.rows) {
        for (col, &symbol) in (0..).zip(&written.symbols) {
            let unknown = || no_stone(&grid.written(symbol)).on_line(written.line);
            let side = meaning(symbol).ok_or_else(unknown)?.checked_sub(BLACK);
            if let Some((side, cell)) = side.zip(cell_on(&position, row, col)) {
                position.place(cell, Stone::ALL[side])?;
            }
        }
    }
    Ok(position)
}

pub(super) fn no_stone(value: &str) -> Error {
    error!("The value {value} is no stone: 1 is black and 2 is white.", value = excerpt(value))
}
