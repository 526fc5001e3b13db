//! A grid of symbols as a maze: its legend is settled, its edges trimmed, and its cells laid.

use super::find::Found;
use super::legend::{Legend, Meaning, WALL};
use super::{Sketch, check_size, ends};
use crate::Result;
use crate::grid::Cell;
use crate::source::code::Code;
use crate::source::grid::{BLANK, Grid, Row};
use crate::source::{Source, clues};

pub(super) fn read(found: Found, source: &Source, code: &Code) -> Result<Sketch> {
    let Found { mut grid, mut reading, ends, note } = found;
    let printed_path = drop_printed_path(&mut grid);
    if printed_path {
        reading = grid.reading();
    }
    let prose = clues::prose(&source.text, code, &reading);
    let mut legend = Legend::of(&grid, source, code, &prose);
    let blank_floor = legend.blank_floor;
    trim(&mut grid, blank_floor, &|symbol| legend.meaning(symbol) == Some(WALL));
    let size = check_size(grid.rows.len(), grid.width())?;
    let mut sketch = Sketch::new(size, blank_floor.into())?;
    let ends = ends.or_else(|| ends::stated(&source.text, code)).filter(|_| !legend.marks_an_end());
    if let Err(choices) = legend.choose_walls(&grid, size, ends) {
        return Err(legend.shown(&grid, reading).doubt(choices));
    }
    let is_plain = !legend.is_guessed && !reading.skips_some_of(&source.text);
    let reading = legend.shown(&grid, reading);
    lay(&grid, &legend, &mut sketch).map_err(|error| error.with_reading(reading.clone()))?;
    (sketch.binary, sketch.swapped) = (legend.is_binary(), legend.is_swapped());
    sketch.notes.extend(note.into_iter().chain(legend.note()));
    ends.into_iter().for_each(|ends| sketch.take_ends(ends));
    if !is_plain || !source.legend.is_empty() {
        sketch.reading = reading;
    }
    let width = usize::from(size.cols);
    if let Some(short) = grid.rows.iter().find(|row| !blank_floor && row.symbols.len() < width) {
        sketch.notes.push(text!(
            "Line {line} has {cells} {cells|cell|cells} and the longest row has {width}; short rows were filled with wall.",
            line = short.line,
            cells = short.symbols.len(),
            width
        ));
    }
    if let Some(gappy) = grid.rows.iter().find(|row| !blank_floor && row.symbols.contains(&BLANK))
        && legend.meaning(BLANK) != Some(WALL)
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

fn lay(grid: &Grid, legend: &Legend, sketch: &mut Sketch) -> Result<()> {
    for (row, written) in (0..).zip(&grid.rows) {
        for (col, &symbol) in (0..).zip(&written.symbols) {
            let cell = Cell::new(row, col);
            match legend.meaning(symbol) {
                Some(Meaning::Ground(cost)) => sketch.costs[sketch.size.index(cell)] = cost,
                Some(Meaning::Start) => {
                    sketch.mark_start(cell).map_err(|error| error.on_line(written.line))?;
                }
                Some(Meaning::Goal) => sketch.mark_goal(cell),
                None => {
                    let unknown = super::table::unknown(&grid.written(symbol));
                    return Err(error!("{unknown} It is at cell {cell}.", unknown, cell)
                        .on_line(written.line));
                }
            }
        }
    }
    Ok(())
}

/// Cuts off indentation, trailing spaces and blank rows. Where a space is a passage, those that
/// can only be part of the maze stay: a blank row of full width, a blank column beside open cells.
fn trim(grid: &mut Grid, blank_floor: bool, is_wall: &dyn Fn(u8) -> bool) {
    let is_blank = |symbols: &[u8]| symbols.trim_ascii().is_empty();
    let filled = || grid.rows.iter().map(|row| &row.symbols[..]).filter(|row| !is_blank(row));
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
    grid.rows.retain(|row| {
        !is_blank(&row.symbols) || (blank_floor && row.symbols.len() == right.max(full))
    });
    if walled_below {
        let last = grid.rows.iter().rposition(|row| !is_blank(&row.symbols));
        grid.rows.truncate(last.map_or(0, |last| last + 1));
    }
    if walled_above {
        grid.rows.drain(..grid.rows.iter().take_while(|row| is_blank(&row.symbols)).count());
    }
    for row in &mut grid.rows {
        row.symbols.truncate(if blank_floor { right } else { row.symbols.trim_ascii_end().len() });
        row.symbols.drain(..left.min(row.symbols.len()));
    }
}

/// The classroom program prints the maze, a blank line, then its path as a second 0/1 grid.
fn drop_printed_path(grid: &mut Grid) -> bool {
    let (maze, path) = grid.rows.split_at(grid.rows.len() / 2);
    let is_apart = |pair: &[Row]| pair[1].line > pair[0].line + 1;
    let breaks = grid.rows.windows(2).filter(|pair| is_apart(pair)).count();
    let is_printout = maze.len() > 2
        && maze.len() == path.len()
        && breaks == 1
        && is_apart(&grid.rows[maze.len() - 1..])
        && maze.iter().zip(path).all(|(maze, path)| {
            let is_fit = |pair| matches!(pair, (b'0', b'0' | b'1') | (b'1', b'0') | (BLANK, BLANK));
            maze.symbols.len() == path.symbols.len()
                && maze.symbols.iter().copied().zip(path.symbols.iter().copied()).all(is_fit)
        });
    if is_printout {
        grid.rows.truncate(grid.rows.len() / 2);
    }
    is_printout
}
