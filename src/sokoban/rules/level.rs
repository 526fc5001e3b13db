//! A level: walls, goals and the starting position, read from and written as an XSB board.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Cell, Direction, Size};
use crate::sokoban::Position;
use crate::{Error, Result};

/// What a cell of the board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A wall.
    Wall,
    /// Floor that the worker could walk to if there were no boxes.
    Floor,
    /// Anything walled off from the worker. Boxes and goals may decorate it.
    Outside,
}

/// A playable level: one worker, walled in, and as many boxes as goals, at least one.
///
/// Cells keep the coordinates that they have in the board as written.
///
/// ```
/// use stepboard::{grid::Cell, sokoban::Level};
///
/// let level: Level = "#####\n#@$.#\n#####".parse()?;
/// assert_eq!(level.goals(), [Cell::new(1, 3)]);
/// assert!(!level.start().is_solved(&level));
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    size: Size,
    tiles: Vec<Tile>,
    goals: Vec<Cell>,
    start: Position,
}

impl Level {
    /// The most rows, and the most columns, that a level may have.
    pub const MAX_SIDE: u16 = 128;

    /// Reads the rows of an XSB board, the first of which is line `first_line` of its file.
    ///
    /// `#` is a wall, `$` a box, `.` a goal, `*` a box on a goal, `@` the worker and `+` the
    /// worker on a goal; `b`, `B`, `p` and `P` stand for `$`, `*`, `@` and `+`. A space, `-` or
    /// `_` is floor.
    pub fn from_rows(rows: &[&str], first_line: usize) -> Result<Self> {
        let size = measure(rows, first_line)?;
        let place = |error: Error, cell: Cell| {
            error.at(first_line + usize::from(cell.row), usize::from(cell.col) + 1)
        };
        let mut tiles = vec![Tile::Outside; size.area()];
        let (mut goals, mut boxes, mut worker) = (Vec::new(), Vec::new(), None);
        for (row, written) in (0..).zip(rows) {
            for (col, symbol) in (0..).zip(written.trim_end().chars()) {
                let cell = Cell::new(row, col);
                match symbol {
                    '#' => tiles[size.index(cell)] = Tile::Wall,
                    '$' | '*' | 'b' | 'B' => boxes.push(cell),
                    '@' | '+' | 'p' | 'P' if worker.is_none() => worker = Some(cell),
                    '@' | '+' | 'p' | 'P' => return Err(place(second_worker(), cell)),
                    ' ' | '\u{a0}' | '-' | '_' | '.' => {}
                    _ => return Err(place(unknown_symbol(symbol), cell)),
                }
                if matches!(symbol, '.' | '*' | '+' | 'B' | 'P') {
                    goals.push(cell);
                }
            }
        }
        let worker = worker.ok_or_else(|| no_worker().on_line(first_line))?;
        check_counts(boxes.len(), goals.len()).map_err(|error| error.on_line(first_line))?;
        lay_floor(size, &mut tiles, worker).map_err(|gap| place(not_walled_in(), gap))?;
        Ok(Self { size, tiles, goals, start: Position::new(worker, boxes) })
    }

    /// The rows and columns of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What `cell` is made of. Beyond the board everything is [`Tile::Outside`].
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.size.contains(cell) { self.tiles[self.size.index(cell)] } else { Tile::Outside }
    }

    /// Whether `cell` is [`Tile::Floor`].
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Floor
    }

    /// Whether `cell` is a goal.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// The goals in reading order, decorative ones included.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Where the worker and the boxes start.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The XSB board that shows `position`, with a newline after each row.
    pub fn xsb(&self, position: &Position) -> String {
        let mut board = String::new();
        for row in 0..self.size.rows {
            let symbols = (0..self.size.cols).map(|col| self.symbol(position, Cell::new(row, col)));
            let symbols: String = symbols.collect();
            // A blank line would end the board.
            board.push_str(Some(symbols.trim_end()).filter(|row| !row.is_empty()).unwrap_or("-"));
            board.push('\n');
        }
        board
    }

    fn symbol(&self, position: &Position, cell: Cell) -> char {
        let [plain, on_goal] = if self.tile(cell) == Tile::Wall {
            ['#', '#']
        } else if position.has_box(cell) {
            ['$', '*']
        } else if position.worker() == cell {
            ['@', '+']
        } else {
            [' ', '.']
        };
        if self.is_goal(cell) { on_goal } else { plain }
    }
}

impl FromStr for Level {
    type Err = Error;

    /// Reads one XSB board and nothing else but blank lines around it.
    fn from_str(board: &str) -> Result<Self> {
        let blank = board.lines().take_while(|row| row.trim().is_empty()).count();
        let most = usize::from(Self::MAX_SIDE) + 1;
        let rows: Vec<&str> = board.trim_end().lines().skip(blank).take(most).collect();
        Self::from_rows(&rows, blank + 1)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.xsb(&self.start))
    }
}

fn measure(rows: &[&str], first_line: usize) -> Result<Size> {
    let most = usize::from(Level::MAX_SIDE);
    let mut cols = 0;
    for (index, row) in rows.iter().enumerate() {
        cols = cols.max(row.trim_end().chars().count());
        if index >= most || cols > most {
            let error =
                error!("The level is too large: the limit is {most} rows by {most} columns.", most);
            return Err(error.on_line(first_line + index));
        }
    }
    Ok(Size::new(rows.len() as u16, cols as u16))
}

/// Marks all that the worker can walk to as floor, or returns where it walks off the board.
fn lay_floor(size: Size, tiles: &mut [Tile], worker: Cell) -> std::result::Result<(), Cell> {
    tiles[size.index(worker)] = Tile::Floor;
    let mut found = vec![worker];
    let mut taken = 0;
    while let Some(&cell) = found.get(taken) {
        taken += 1;
        for direction in Direction::ALL {
            let next = size.neighbour(cell, direction).ok_or(cell)?;
            if tiles[size.index(next)] == Tile::Outside {
                tiles[size.index(next)] = Tile::Floor;
                found.push(next);
            }
        }
    }
    Ok(())
}

fn check_counts(boxes: usize, goals: usize) -> Result<()> {
    if boxes != goals {
        return Err(error!(
            "The level has {boxes} {boxes|box|boxes} and {goals} {goals|goal|goals}. It needs as many goals as boxes.",
            boxes, goals
        ));
    }
    if boxes == 0 {
        return Err(error!("The level needs at least one box ($) and one goal (.)."));
    }
    Ok(())
}

fn no_worker() -> Error {
    error!("The level has no worker (@ or +).")
}

fn second_worker() -> Error {
    error!("This is a second worker. A level has one.")
}

fn not_walled_in() -> Error {
    error!("The walls are not closed: the worker can walk off the board here.")
}

fn unknown_symbol(symbol: char) -> Error {
    if symbol == '\t' {
        return error!("A tab has no fixed width. Write a space or - for each floor square.");
    }
    error!(
        "“{symbol}” is not part of a board. Use # $ . * @ + and a space or - for floor.",
        symbol = if symbol.is_control() { '\u{fffd}' } else { symbol }
    )
}
