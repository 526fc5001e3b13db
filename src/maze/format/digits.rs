//! Whether a grid of 0 and 1 that does not say so has 1 or 0 for a wall: a maze has open ends.

use super::ends::{self, Ends};
use crate::grid::{Cell, Direction, Size};

/// Where a grid has a 1.
pub(super) struct Ones<'a> {
    pub size: Size,
    pub at: &'a dyn Fn(Cell) -> bool,
}

/// The cells round the edge of a board.
pub(super) fn edge(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.rows).flat_map(move |row| {
        let is_side = row > 0 && row + 1 < size.rows;
        let step = if is_side { usize::from(size.cols).max(2) - 1 } else { 1 };
        (0..size.cols).step_by(step).map(move |col| Cell::new(row, col))
    })
}

impl Ones<'_> {
    /// Whether they wall the grid in, but for a way in and a way out.
    pub fn are_a_frame(&self) -> bool {
        edge(self.size).filter(|&cell| !(self.at)(cell)).count() <= 2
    }

    /// Whether they are the passages; `None` if it could be either way.
    pub fn are_open(&self, stated: Option<Ends>) -> Option<bool> {
        let Size { rows, cols } = self.size;
        if rows.min(cols) < 3 || self.are_a_frame() {
            return Some(false);
        }
        let mut ways = stated.into_iter().flat_map(|ends| ends::counted(ends, self.size));
        if let Some(way) = ways.find(|way| self.join(way.cells)) {
            return Some((self.at)(way.cells[0]));
        }
        let inset = |by: u16| [Cell::new(by, by), Cell::new(rows - 1 - by, cols - 1 - by)];
        let lead_across = |by| (self.at)(inset(by)[0]) && self.join(inset(by));
        let on_edge = edge(self.size).filter(|&cell| (self.at)(cell)).count();
        if lead_across(0) {
            // Walls that run from corner to corner would cut the maze in two, unless they frame it.
            let is_nearly_a_frame = on_edge * 3 > edge(self.size).count() * 2;
            return (!self.lead(false) || !is_nearly_a_frame).then_some(true);
        }
        // A frame of 0 round passages of 1 looks like open ground round one winding wall.
        let ones = || self.size.cells().filter(|&cell| (self.at)(cell)).count();
        let inside = usize::from(rows - 2) * usize::from(cols - 2);
        let is_framed = on_edge == 0 && (inside / 2..inside).contains(&ones());
        (!(is_framed && rows.min(cols) > 4 && lead_across(1))).then_some(false)
    }

    /// Whether a path leads from the first 1 to the last, or from the first 0 to the last.
    pub fn lead(&self, ones: bool) -> bool {
        let mut cells = self.size.cells().filter(|&cell| (self.at)(cell) == ones);
        cells.next().zip(cells.next_back()).is_some_and(|ends| self.join(ends.into()))
    }

    /// Whether a path of one digit leads from one cell to the other.
    fn join(&self, [from, to]: [Cell; 2]) -> bool {
        let (mut seen, mut stack) = (vec![false; self.size.area()], vec![from]);
        while let Some(cell) = stack.pop() {
            for next in Direction::ALL.iter().filter_map(|&way| self.size.neighbour(cell, way)) {
                if (self.at)(next) == (self.at)(from) && !seen[self.size.index(next)] {
                    seen[self.size.index(next)] = true;
                    stack.push(next);
                }
            }
        }
        seen[self.size.index(to)]
    }
}
