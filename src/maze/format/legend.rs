//! What the symbols of a table mean, which depends on the company they keep.

use super::table::{BLANK, Table};
use super::{Sketch, check_size};
use crate::Result;
use crate::grid::Cell;

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// The cost of entering; 0 for a wall.
    Ground(u8),
    Start,
    Goal,
}

const WALL: Meaning = Meaning::Ground(0);
const FLOOR: Meaning = Meaning::Ground(1);

/// How often each symbol occurs.
struct Census([usize; 256]);

impl Census {
    fn of(table: &Table) -> Self {
        let mut counts = [0; 256];
        for row in &table.rows {
            row.symbols.trim_ascii().iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        }
        Self(counts)
    }

    fn count(&self, symbols: &[u8]) -> usize {
        symbols.iter().map(|&symbol| self.0[usize::from(symbol)]).sum()
    }

    fn has(&self, symbols: &[u8]) -> bool {
        self.count(symbols) > 0
    }

    fn is_pac_man(&self) -> bool {
        self.has(b"%") && self.has(b"P")
    }

    /// Whether walls are written as the digit 1. With no 0 beside them, digits are all costs.
    fn is_binary(&self) -> bool {
        !self.has(b"#%XxWw") && self.has(b"01") && (self.has(b"0. ") || !self.has(b"23456789"))
    }

    /// Whether the only 2 is the start and the only 3 the goal, as many exercises have it.
    fn marks_with_digits(&self) -> bool {
        let alone = self.count(b"2") == 1 && self.count(b"3") == 1;
        self.is_binary() && alone && !self.has(b"456789SsAPGgEeBFTD")
    }

    /// Whether a space is the only way that a passage is written.
    fn floor_is_blank(&self) -> bool {
        self.is_pac_man() || !self.has(b".0_O") || self.count(b" ") > self.count(b".0_O")
    }

    fn meaning(&self, symbol: u8) -> Meaning {
        let has_hashes = self.has(b"#%");
        let alone = self.count(&[symbol]) == 1;
        match symbol {
            b'.' if self.is_pac_man() => Meaning::Goal,
            // Ghosts and capsules.
            b'G' | b'o' | b'1'..=b'4' if self.is_pac_man() => FLOOR,
            b'1' if self.is_binary() => WALL,
            b'2' if self.marks_with_digits() => Meaning::Start,
            b'3' if self.marks_with_digits() => Meaning::Goal,
            b'1'..=b'9' => Meaning::Ground(symbol - b'0'),
            b'S' | b's' | b'A' | b'P' => Meaning::Start,
            b'@' if has_hashes && alone && !self.has(b"SsAP") => Meaning::Start,
            b'G' | b'g' | b'E' | b'e' | b'B' | b'F' | b'D' => Meaning::Goal,
            b'T' if alone => Meaning::Goal,
            b'X' | b'x' | b'*' if has_hashes && alone && !self.has(b"GgEeBFDT") => Meaning::Goal,
            // A path that a program has printed into the maze.
            b'*' if has_hashes || self.is_binary() => FLOOR,
            b'-' if !self.has(b"|+ 0_O") && (self.is_pac_man() || !self.has(b".")) => FLOOR,
            BLANK | b'.' | b'_' | b'0' | b'O' | b'o' => FLOOR,
            _ => WALL,
        }
    }
}

pub(crate) fn read(mut table: Table) -> Result<Sketch> {
    let printed_path = drop_printed_path(&mut table);
    let census = Census::of(&table);
    let legend: Vec<Meaning> = (0..=u8::MAX).map(|symbol| census.meaning(symbol)).collect();
    let blank_floor = census.floor_is_blank();
    trim(&mut table, blank_floor, &|symbol| legend[usize::from(symbol)] == WALL);
    let width = table.width();
    let mut sketch = Sketch::new(check_size(table.rows.len(), width)?, blank_floor.into())?;
    for (row, written) in table.rows.iter().enumerate() {
        for (col, &symbol) in written.symbols.iter().enumerate() {
            let cell = Cell::new(row as u16, col as u16);
            match legend[usize::from(symbol)] {
                Meaning::Ground(cost) => sketch.costs[row * width + col] = cost,
                Meaning::Start => sketch.mark_start(cell).map_err(|e| e.on_line(written.line))?,
                Meaning::Goal => sketch.mark_goal(cell),
            }
        }
    }
    sketch.binary = census.is_binary();
    if census.marks_with_digits() {
        sketch.notes.push(text!("The only 2 was taken as the start and the only 3 as the goal."));
    } else if sketch.binary && census.has(b"23456789") {
        sketch.notes.push(text!("The digits 2 to 9 were taken as the cost of entering a cell."));
    }
    if let Some(short) = table.rows.iter().find(|row| !blank_floor && row.symbols.len() < width) {
        sketch.notes.push(text!(
            "Line {line} has {cells} {cells|cell|cells} and the longest row has {width}; short rows were filled with wall.",
            line = short.line,
            cells = short.symbols.len(),
            width
        ));
    }
    if let Some(gappy) = table.rows.iter().find(|row| !blank_floor && row.symbols.contains(&BLANK))
    {
        sketch.notes.push(text!(
            "Empty cells, the first on line {line}, were taken as passages.",
            line = gappy.line
        ));
    }
    if printed_path {
        sketch.notes.push(text!("The second grid is a path through the first, and was left out."));
    }
    Ok(sketch)
}

/// Cuts off indentation, trailing spaces and blank rows. Where a space is a passage, those that
/// can only be part of the maze stay: a blank row of full width, a blank column beside open cells.
fn trim(table: &mut Table, blank_floor: bool, is_wall: &dyn Fn(u8) -> bool) {
    let is_blank = |symbols: &[u8]| symbols.trim_ascii().is_empty();
    let filled = || table.rows.iter().map(|row| &row.symbols[..]).filter(|row| !is_blank(row));
    let indent = filled().map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0);
    let end = filled().map(|row| row.trim_ascii_end().len()).fold(0, usize::max);
    let is_open = |col: usize| {
        let walls = filled().filter(|row| row.get(col).is_some_and(|&symbol| is_wall(symbol)));
        blank_floor && walls.count() * 4 < filled().count() * 3
    };
    let full = filled().map(<[u8]>::len).min().unwrap_or(0);
    let is_even = filled().all(|row| row.len() == full);
    let left = if is_even && indent == 1 && is_open(indent) { 0 } else { indent };
    let right = if is_even && full > end && is_open(end - 1) { full } else { end };
    let is_walled = |row: Option<&[u8]>| {
        row.is_some_and(|row| {
            row.iter().filter(|&&symbol| is_wall(symbol)).count() * 4 >= (end - indent) * 3
        })
    };
    let (walled_above, walled_below) =
        (is_walled(filled().next()), is_walled(filled().next_back()));
    table.rows.retain(|row| {
        !is_blank(&row.symbols) || (blank_floor && row.symbols.len() == right.max(full))
    });
    if walled_below {
        let last = table.rows.iter().rposition(|row| !is_blank(&row.symbols));
        table.rows.truncate(last.map_or(0, |last| last + 1));
    }
    if walled_above {
        table.rows.drain(..table.rows.iter().take_while(|row| is_blank(&row.symbols)).count());
    }
    for row in &mut table.rows {
        row.symbols.truncate(if blank_floor { right } else { row.symbols.trim_ascii_end().len() });
        row.symbols.drain(..left.min(row.symbols.len()));
    }
}

/// The classroom program prints the maze, a blank line, then its path as a second 0/1 grid.
fn drop_printed_path(table: &mut Table) -> bool {
    let (maze, path) = table.rows.split_at(table.rows.len() / 2);
    let is_apart = |pair: &[super::table::Row]| pair[1].line > pair[0].line + 1;
    let breaks = table.rows.windows(2).filter(|pair| is_apart(pair)).count();
    let is_printout = maze.len() > 2
        && maze.len() == path.len()
        && breaks == 1
        && is_apart(&table.rows[maze.len() - 1..])
        && maze.iter().zip(path).all(|(maze, path)| {
            let is_fit = |pair| matches!(pair, (b'0', b'0' | b'1') | (b'1', b'0') | (BLANK, BLANK));
            maze.symbols.len() == path.symbols.len()
                && maze.symbols.iter().copied().zip(path.symbols.iter().copied()).all(is_fit)
        });
    if is_printout {
        table.rows.truncate(table.rows.len() / 2);
    }
    is_printout
}

/// Whether a table marks a start and a goal, or is all 0 and 1 with as many walls as a maze has.
pub(crate) fn is_plainly_a_maze(table: &Table) -> bool {
    let census = Census::of(table);
    let has_ends = census.count(b"SsAP") == 1 && census.has(b"GgEeBFT") && census.has(b"#%.01");
    let is_grid = census.count(b"01") == census.0.iter().sum::<usize>();
    has_ends || census.is_pac_man() || (is_grid && census.count(b"1") * 8 > census.count(b"0"))
}
