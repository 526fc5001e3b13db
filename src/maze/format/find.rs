//! Which part of a text is the maze: plain rows, or one of the arrays in source code.

use super::lines::{self, Plain};
use super::{table, too_large};
use crate::Result;
use crate::source::Reading;
use crate::source::code::{self, Code};
use crate::source::grid::Grid;
use crate::text::{Text, excerpt};

/// Parts of the names of the other arrays in a maze program.
const NOT_MAZES: &str = "vis book mark seen used flag dir move delta offset step next sol ans \
    path dist prev";

/// The rows that were chosen.
pub(super) struct Found {
    pub grid: Grid,
    pub reading: Reading,
    /// The start and the goal, if a line of numbers gives them.
    pub ends: Option<[[usize; 2]; 2]>,
    pub note: Option<Text>,
}

impl From<Grid> for Found {
    fn from(grid: Grid) -> Self {
        Self { reading: grid.reading(), grid, ends: None, note: None }
    }
}

impl From<Plain> for Found {
    fn from(Plain { grid, ends, numbers }: Plain) -> Self {
        let mut lines: Vec<usize> = grid.rows.iter().map(|row| row.line).chain(numbers).collect();
        lines.sort_unstable();
        let reading = Reading::of_lines(lines.into_iter().map(|line| line - 1));
        Self { grid, reading, ends, note: None }
    }
}

/// The maze in `text`, and what else its source code holds.
pub(super) fn find(text: &str) -> (Result<Found>, Code<'_>) {
    let plain = lines::read(text, 1).map(Found::from);
    let code = match code::scan(text, too_large) {
        Ok(code) => code,
        Err(error) => return (plain.or(Err(error)), Code::default()),
    };
    // A pair of numbers in a title is not the maze, even when the grid below it has a fault.
    let bare = text.lines().filter(|line| !code::has_syntax(line) && !lines::is_prose(line));
    let bare_cells =
        || bare.clone().flat_map(str::bytes).filter(|byte| b"01#".contains(byte)).count();
    let found = match (plain, in_code(&code)) {
        (Ok(plain), Some(Ok(array))) if array.grid.cells() > plain.grid.cells() => Ok(array),
        (Err(_), Some(Ok(array))) if array.grid.cells() * 2 > bare_cells() => Ok(array),
        (Err(_), Some(Err(error))) => Err(error),
        (Err(_), None) if code.is_program && bare_cells() < 8 => Err(code::no_board()),
        (plain, _) => plain,
    };
    (found, code)
}

/// How much an array looks like a maze. The first of these tests counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_grid: bool,
    /// It is not all one value, as `visited` is.
    is_varied: bool,
    is_named_so: bool,
    cells: usize,
}

fn has_a_fitting_name(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains("maze") || !NOT_MAZES.split(' ').any(|part| name.contains(part))
}

/// `None` for a list of words, or a table of directions.
fn likeness(grid: &Grid) -> Option<Likeness> {
    let (census, cells) = (grid.census(), grid.cells());
    let symbols = census.symbols();
    let count = |test: &dyn Fn(&str) -> bool| -> usize {
        symbols.iter().filter(|&&it| test(&grid.written(it))).map(|&it| census.of(it)).sum()
    };
    let is_grid = grid.rows.len() > 1 && cells > grid.rows.len();
    let has_few_symbols = is_grid && symbols.len() < 7 && cells > 4 * symbols.len();
    let is_words = count(&|it| table::field(it).is_none()) * 4 > cells && !has_few_symbols;
    let is_offsets =
        grid.rows.len().min(grid.width()) <= 2 && count(&|it| it == "-1") > 0 && census.has(b"1");
    let (is_varied, is_named_so) = (symbols.len() > 1, has_a_fitting_name(&grid.name));
    (!is_words && !is_offsets && cells > 1).then_some(Likeness {
        is_grid,
        is_varied,
        is_named_so,
        cells,
    })
}

fn in_code(code: &Code) -> Option<Result<Found>> {
    let blocks = code.blocks.iter().filter_map(|&(line, body)| {
        Some(lines::read(body.strip_prefix('\\').unwrap_or(body), line).ok()?.grid)
    });
    let blocks: Vec<Grid> = blocks.collect();
    let rated = code.arrays.iter().chain(&blocks).filter_map(|it| Some((likeness(it)?, it)));
    let rated: Vec<(Likeness, &Grid)> = rated.collect();
    let best = rated.iter().rev().max_by_key(|(likeness, _)| likeness);
    let declared = code.declared.iter().filter(|it| it.may_be_a_board()).rev();
    let declared = declared.max_by_key(|it| (has_a_fitting_name(it.name), it.is_set()));
    let is_sure = |it: &Likeness, grid: &Grid| {
        it.is_grid && it.is_varied && it.is_named_so && grid.width() > 2
    };
    match (best, declared) {
        (Some((likeness, grid)), _) if is_sure(likeness, grid) => {
            let others = rated.iter().filter(|(it, grid)| is_sure(it, grid)).count() - 1;
            let note = (others > 0).then(|| text!(
                "The file holds {others} more {others|array|arrays} that could be a maze. The one on line {line} was read.",
                others,
                line = grid.first_line()
            ));
            Some(Ok(Found { note, ..Found::from((*grid).clone()) }))
        }
        (_, Some(array))
            if best.is_none_or(|(it, grid)| {
                let is_another = grid.name != array.name && has_a_fitting_name(array.name);
                !it.is_grid || array.is_set() && !it.is_varied || is_another
            }) =>
        {
            Some(array.grid().map(|(grid, reading)| Found { reading, ..grid.into() }))
        }
        (Some((likeness, grid)), _) if likeness.is_varied || likeness.is_named_so => {
            Some(Ok((*grid).clone().into()))
        }
        (Some((_, grid)), _) => Some(Err(error!(
            "“{name}” has the same value in every cell, and the file holds no other array that could be a maze.",
            name = excerpt(&grid.name)
        )
        .on_line(grid.first_line()))),
        (None, _) => None,
    }
}
