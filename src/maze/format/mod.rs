//! Maze files, told apart by their content, and the formats that a maze is written in.

mod custom;
mod digits;
mod ends;
mod find;
mod legend;
mod lines;
mod moving_ai;
pub(crate) mod payload;
mod picture;
mod rows;
mod table;
mod thin;
mod write;

use super::Maze;
use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::source::{self, Source, drawn};
use crate::text::Text;
use custom::Custom;

pub use moving_ai::Query;
pub(crate) use write::{FORMATS, write};

const LARGEST_SIDE: usize = Maze::MAX_SIDE as usize;
/// The most bytes in a text that is searched for a maze in symbols of its own.
const LONGEST_DRAWN: usize = 1 << 20;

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
    /// Whether 0 was the wall.
    pub(crate) swapped: bool,
    pub(crate) how: source::Reading,
}

/// Which ends a file gave, rather than left to be the first and the last open cell.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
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
        read_rows(source)
    };
    sketch?.finish()
}

/// Reads one of our examples as [`read`] would, without the guesswork that a first core leaves out.
pub(crate) fn read_example(text: &str) -> Result<Maze> {
    if let Some(posts) = thin::Posts::find(text) {
        return Ok(thin::read(text, posts)?.finish()?.maze);
    }
    let (rows, symbols) = (text.lines().count(), text.lines().collect::<String>().into_bytes());
    let size = check_size(rows, symbols.len() / rows)?;
    let cost = |&symbol: &u8| match symbol {
        b'#' | b'1' => Maze::WALL,
        b'2'..=b'9' => symbol - b'0',
        _ => Maze::FLOOR,
    };
    let marked = |mark| Vec::from_iter(size.cells().filter(|&it| symbols[size.index(it)] == mark));
    let mut maze = Maze::new(size, symbols.iter().map(cost).collect())?;
    if let [start] = marked(b'S')[..] {
        maze.set_start(start)?;
        maze.set_goals(marked(b'G'))?;
    }
    Ok(maze)
}

/// A maze of whole cells: in the standard symbols, or else in others that can be explained.
fn read_rows(source: &Source) -> Result<Sketch> {
    let (found, code) = find::find(&source.text);
    let cells = found.as_ref().map_or(0, |found| found.grid.cells());
    let standard = found.and_then(|found| rows::read(found, source, &code));
    let is_foreign = |grid: &source::grid::Grid| {
        let (census, is_even) = (grid.census(), grid.cells() == grid.rows.len() * grid.width());
        is_even && census.symbols().len() < 8 && Custom::of(grid, &census).has(b"?")
    };
    let others =
        drawn::grids(&source.text).take(if source.text.len() < LONGEST_DRAWN { 64 } else { 0 });
    let other = others.filter(|grid| grid.cells() > cells).find(is_foreign);
    match (other.map(|grid| rows::read(grid.into(), source, &code)), standard) {
        (Some(Ok(sketch)), _) => Ok(sketch),
        (Some(Err(other)), Err(error)) if error.line().is_none() => Err(other),
        (Some(Err(other)), Err(error)) => {
            Err(error.with_reading(other.reading().cloned().unwrap_or_default()))
        }
        (_, standard) => standard,
    }
}

/// Whether a file is plainly a maze, and no other puzzle's.
pub(crate) fn recognises(source: &Source) -> bool {
    let text = &*source.text;
    let is_grid = |find::Found { grid, .. }| {
        grid.rows.len() > 1 && Custom::of(&grid, &grid.census()).is_plainly_a_maze()
    };
    source.picture.is_some()
        || moving_ai::is_map(text)
        || thin::Posts::find(text).is_some()
        || find::find(text).0.is_ok_and(is_grid)
}

/// Refuses a maze that is too large, as soon as that many rows or columns have been seen.
fn check_size(rows: usize, cols: usize) -> Result<Size> {
    if rows.max(cols) > LARGEST_SIDE {
        return Err(too_large());
    }
    Ok(Size::new(rows as u16, cols as u16))
}

fn too_large() -> crate::Error {
    error!(
        "The maze is too large: the limit is {limit} rows and {limit} columns.",
        limit = LARGEST_SIDE
    )
}

fn no_maze() -> crate::Error {
    error!(
        "No maze was found. Write a row a line, with # or 1 for a wall and . or 0 for a passage."
    )
}

/// What a reader has found so far.
#[derive(Default)]
struct Sketch {
    size: Size,
    costs: Vec<u8>,
    /// For each cell of a thin-walled maze, a bit for each direction in which it is fenced.
    fences: Vec<u8>,
    start: Option<Cell>,
    goals: Vec<Cell>,
    /// Whether 0 and 1 were taken for wall and passage, and if so whether 0 was the wall.
    binary: bool,
    swapped: bool,
    reading: source::Reading,
    notes: Vec<Text>,
}

impl Sketch {
    fn new(size: Size, cost: u8) -> Result<Self> {
        if size.area() == 0 {
            return Err(no_maze());
        }
        Ok(Self { size, costs: vec![cost; size.area()], ..Self::default() })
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
        let Self { size, costs, fences, start, goals, binary, swapped, reading, mut notes } = self;
        let with_reading = |error: crate::Error| error.with_reading(reading.clone());
        let mut maze = Maze::new(size, costs).map_err(with_reading)?;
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
        if swapped {
            notes.push(text!(
                "0 was taken as a wall and 1 as a passage. If it is the other way round, turn off “Swap 0 and 1” (swap=false)."
            ));
        } else if binary {
            notes.push(text!(
                "1 was taken as a wall and 0 as a passage. If it is the other way round, use “Swap 0 and 1” (the option swap)."
            ));
        }
        notes.extend(marked.assumption());
        Ok(Reading { maze, notes, digits: binary.then_some(marked), swapped, how: reading })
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
