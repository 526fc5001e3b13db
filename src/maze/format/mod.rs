//! Maze files, told apart by their content, and the formats that a maze is written in.

mod code;
mod legend;
mod lines;
mod moving_ai;
pub(crate) mod payload;
mod picture;
mod table;
mod thin;
mod write;

use super::Maze;
use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::source::Source;
use crate::text::Text;
use table::Table;

pub use moving_ai::Query;
pub(crate) use write::{FORMATS, write};

const LARGEST_SIDE: usize = Maze::MAX_SIDE as usize;

/// A maze as a file gave it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// What was assumed or left out on the way.
    pub notes: Vec<Text>,
    /// If its walls were digits, which could be meant the other way round: the ends that it marked.
    pub(crate) digits: Option<Marked>,
}

/// Which ends a file gave, rather than left to be the first and the last open cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marked {
    pub start: bool,
    pub goal: bool,
}

/// Reads a maze in any format.
///
/// ```
/// use stepboard::{grid::Cell, maze::format, source::Source};
///
/// let java = Source::from_text("int[][] maze = {{0, 1}, {0, 0}};");
/// assert_eq!(format::read(&java)?.maze.goals(), [Cell::new(1, 1)]);
/// # Ok::<(), stepboard::Error>(())
/// ```
pub fn read(source: &Source) -> Result<Reading> {
    let text = &*source.text;
    let sketch = if let Some(picture) = &source.picture {
        picture::read(picture)
    } else if text.contains('\0') {
        Err(error!(
            "This is neither text nor a PNG picture. Save a spreadsheet as CSV, and a picture as PNG."
        ))
    } else if moving_ai::is_map(text) {
        moving_ai::read_map(text)
    } else if moving_ai::is_scenario(text) {
        Err(error!(
            "This is a Moving AI scenario, a list of queries. Open the .map file that it names."
        ))
    } else if let Some(posts) = thin::Posts::find(text) {
        thin::read(text, posts)
    } else {
        legend::read(table(text)?)
    };
    sketch?.finish()
}

/// Whether a file is plainly a maze, and no other puzzle's.
pub(crate) fn recognises(source: &Source) -> bool {
    let text = &*source.text;
    let is_grid = |table: Table| table.rows.len() > 1 && legend::is_plainly_a_maze(&table);
    source.picture.is_some()
        || moving_ai::is_map(text)
        || thin::Posts::find(text).is_some()
        || table(text).is_ok_and(is_grid)
}

/// The cells on the path, if `text` is a grid of `size` that marks one: with 1 among zeros, or
/// with 2 or `*` in a copy of the maze. The maze itself may be printed above it.
pub(crate) fn marked_cells(text: &str, size: Size) -> Option<Vec<Cell>> {
    let mut rows = table(text).ok()?.rows;
    rows.retain(|row| !row.symbols.trim_ascii().is_empty());
    let (height, width) = (usize::from(size.rows), usize::from(size.cols));
    let fits = rows.iter().all(|row| row.symbols.trim_ascii().len() == width);
    if !fits || ![height, 2 * height].contains(&rows.len()) {
        return None;
    }
    let grid = &rows[rows.len() - height..];
    let is_drawn = grid.iter().any(|row| row.symbols.iter().any(|symbol| b"2*".contains(symbol)));
    let marks: &[u8] = if is_drawn { b"2*SGAB" } else { b"1" };
    let symbol =
        |cell: Cell| grid[usize::from(cell.row)].symbols.trim_ascii()[usize::from(cell.col)];
    Some(size.cells().filter(|&cell| marks.contains(&symbol(cell))).collect())
}

/// The rows of plain text or, if it holds more, of the array in it.
fn table(text: &str) -> Result<Table> {
    const SYNTAX: [char; 7] = ['[', '{', '(', '"', '\'', '`', '“'];
    let plain = lines::read(text, 1).and_then(Table::filled);
    if !SYNTAX.iter().any(|&mark| text.contains(mark)) {
        return plain;
    }
    // A pair of numbers in a title is not the maze, even when the grid below it has a fault.
    let bare = text.lines().filter(|line| !line.contains(SYNTAX) && !lines::is_prose(line));
    let bare_cells =
        || bare.clone().flat_map(str::bytes).filter(|byte| b"01#".contains(byte)).count();
    match (plain, code::read(text)) {
        (Ok(plain), Ok(Some(array))) if array.cells() > plain.cells() => Ok(array),
        (Err(_), Ok(Some(array))) if array.cells() * 2 > bare_cells() => Ok(array),
        (Err(_), Err(error)) => Err(error),
        (plain, _) => plain,
    }
}

/// Refuses a maze that is too large, as soon as that many rows or columns have been seen.
fn check_size(rows: usize, cols: usize) -> Result<Size> {
    if rows.max(cols) > LARGEST_SIDE {
        return Err(error!(
            "The maze is too large: the limit is {limit} rows and {limit} columns.",
            limit = LARGEST_SIDE
        ));
    }
    Ok(Size::new(rows as u16, cols as u16))
}

fn no_maze() -> crate::Error {
    error!(
        "No maze was found. Write a row a line, with # or 1 for a wall and . or 0 for a passage."
    )
}

/// What a reader has found so far.
struct Sketch {
    size: Size,
    costs: Vec<u8>,
    /// For each cell of a thin-walled maze, a bit for each direction in which it is fenced.
    fences: Vec<u8>,
    start: Option<Cell>,
    goals: Vec<Cell>,
    /// Whether 1 was taken for a wall and 0 for a passage.
    binary: bool,
    notes: Vec<Text>,
}

impl Sketch {
    fn new(size: Size, cost: u8) -> Result<Self> {
        if size.area() == 0 {
            return Err(no_maze());
        }
        let (costs, goals, notes) = (vec![cost; size.area()], Vec::new(), Vec::new());
        Ok(Self { size, costs, fences: Vec::new(), start: None, goals, binary: false, notes })
    }

    fn mark_start(&mut self, cell: Cell) -> Result<()> {
        if let Some(first) = self.start.replace(cell) {
            return Err(error!(
                "There is a second start at {cell}; the first is at {first}.",
                cell, first
            ));
        }
        self.costs[self.size.index(cell)] = Maze::FLOOR;
        Ok(())
    }

    fn mark_goal(&mut self, cell: Cell) {
        self.costs[self.size.index(cell)] = Maze::FLOOR;
        self.goals.push(cell);
    }

    fn finish(self) -> Result<Reading> {
        let Self { size, costs, fences, start, goals, binary, mut notes } = self;
        let mut maze = Maze::new(size, costs)?;
        for (sides, cell) in fences.into_iter().zip(size.cells()) {
            for side in Direction::ALL.into_iter().filter(|&side| sides >> side as u8 & 1 == 1) {
                maze.set_fence(cell, side, true);
            }
        }
        let marked = Marked { start: start.is_some(), goal: !goals.is_empty() };
        start.map_or(Ok(()), |start| maze.set_start(start))?;
        if marked.goal {
            maze.set_goals(goals)?;
        }
        if binary {
            notes.push(text!(
                "1 was taken as a wall and 0 as a passage. If it is the other way round, use “Swap 0 and 1” (the option swap)."
            ));
        }
        notes.extend(marked.assumption());
        Ok(Reading { maze, notes, digits: binary.then_some(marked) })
    }
}

impl Marked {
    fn assumption(self) -> Option<Text> {
        match (self.start, self.goal) {
            (true, true) => None,
            (false, true) => Some(text!(
                "The maze marks no start, so unless one is given it is the first open cell."
            )),
            (true, false) => Some(text!(
                "The maze marks no goal, so unless one is given it is the last open cell."
            )),
            (false, false) => Some(text!(
                "The maze marks no start or goal, so unless they are given they are its first and last open cells."
            )),
        }
    }
}
