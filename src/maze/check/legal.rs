//! Whether a trace keeps the rules of the maze, whatever search made it.

use hashbrown::HashSet;

use super::printed::Entry;
use crate::grid::{Cell, Size};
use crate::maze::Maze;
use crate::maze::rules::moves::{Movement, Way};
use crate::text::Text;

/// How each cell of a trace must be tied to those before it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tie {
    /// One move from the last, as in a path.
    ToLast,
    /// One move from any, as in a search that spreads from the start.
    ToAny,
    /// Not at all, as in a search that jumps.
    Loose,
}

/// The index of the first entry that breaks a rule, and how it does.
pub(crate) fn first_fault(
    entries: &[Entry],
    maze: &Maze,
    movement: Movement,
    tie: Tie,
) -> Option<(usize, Text)> {
    // A path may be printed from the goal backwards.
    let first = entries.first()?.cell;
    let mut last = if maze.is_goal(first) { first } else { maze.start() };
    let mut seen: HashSet<Cell> = HashSet::from([last]);
    for (index, &Entry { cell, .. }) in entries.iter().enumerate() {
        let is_seen = |cell| seen.contains(&cell);
        let is_reached = match tie {
            Tie::ToLast => cell == last || maze.allows(last, cell, movement),
            Tie::ToAny => {
                let mut around = (0..8).map(|way| Way::new(way).from(cell));
                is_seen(cell)
                    || around.any(|from| is_seen(from) && maze.allows(from, cell, movement))
            }
            Tie::Loose => true,
        };
        if !maze.is_open(cell) || !is_reached {
            let why = why_not(maze, last, cell, movement);
            return Some((index, text!("Entry {number}: {why}", number = index + 1, why)));
        }
        seen.insert(cell);
        last = cell;
    }
    None
}

fn why_not(maze: &Maze, last: Cell, cell: Cell, movement: Movement) -> Text {
    let Size { rows, cols } = maze.size();
    match Way::between(last, cell) {
        _ if !maze.size().contains(cell) => {
            text!("{cell} is outside this {rows}×{cols} maze.", cell = spell(cell), rows, cols)
        }
        _ if !maze.is_open(cell) => text!("{cell} is a wall.", cell),
        Some(way) if way.is_diagonal() && movement == Movement::Four => {
            text!("the move from {last} to {cell} is diagonal.", last, cell)
        }
        Some(_) => text!("the move from {last} to {cell} passes through a wall.", last, cell),
        None => text!("no move leads from {last} to {cell}.", last, cell),
    }
}

/// A cell that may lie above or to the left of the board.
pub(crate) fn spell(cell: Cell) -> String {
    format!("{},{}", i32::from(cell.row.cast_signed()), i32::from(cell.col.cast_signed()))
}
