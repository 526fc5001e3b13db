//! Which moves jump point search skips, and the bit-packed rows and columns that it scans.

use crate::grid::{Cell, Size};
use crate::maze::rules::moves::Way;
use crate::maze::{Maze, Movement};

/// Sixty-four cells of a row or a column, as a scan in one direction meets them.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    /// Where the scan ends: at a forced neighbour, or with no way on.
    stops: u64,
    /// Those of them that have a forced neighbour.
    forced: u64,
}

/// Numbers the cells so that a move in one way adds 1. Scans then need no branch on their way.
#[derive(Clone, Copy, Debug)]
struct Order {
    first: i32,
    per_row: i32,
    per_col: i32,
}

impl Order {
    fn new(size: Size, way: Way) -> Self {
        let ((down, right), area) = (way.offset(), size.area() as i32);
        let sign = i32::from(down + right);
        let (per_row, per_col) = if down == 0 { (size.cols, 1) } else { (1, size.rows) };
        Self {
            first: way.index() as i32 * area + if sign < 0 { area - 1 } else { 0 },
            per_row: sign * i32::from(per_row),
            per_col: sign * i32::from(per_col),
        }
    }

    #[inline(always)]
    fn place(self, cell: Cell) -> usize {
        (self.first + i32::from(cell.row) * self.per_row + i32::from(cell.col) * self.per_col)
            as usize
    }
}

/// It depends on the walls alone, not on the start or the goals, and takes a byte a cell.
#[derive(Debug)]
pub(crate) struct JumpTable {
    /// For a move, and the exits of the cell that it leaves, the moves worth making next.
    onward: [[u8; 256]; 8],
    /// For each move, those that follow it on open floor.
    natural: [u8; 8],
    /// The whole maze once for each straight way.
    words: Vec<Word>,
    orders: [Order; 4],
}

impl JumpTable {
    pub fn new(maze: &Maze, movement: Movement) -> Self {
        // A fence may stop the second move of a detour, which a cell's own exits do not show.
        let trusts = !maze.is_thin();
        let everywhere = if movement == Movement::Four { 0x0f } else { 0xff };
        let table = |way: usize, exits, trusts| worth_making(Way::new(way as u8), exits, trusts);
        let size = maze.size();
        let mut jumps = Self {
            onward: std::array::from_fn(|way| {
                std::array::from_fn(|exits| table(way, exits as u8, trusts))
            }),
            natural: std::array::from_fn(|way| table(way, everywhere, true) & everywhere),
            words: vec![Word::default(); (4 * size.area()).div_ceil(64)],
            orders: std::array::from_fn(|way| Order::new(size, Way::new(way as u8))),
        };
        for way in (0..4).map(Way::new) {
            jumps.pack(size, maze.exits(movement), way);
        }
        jumps
    }

    fn pack(&mut self, size: Size, exits: &[u8], way: Way) {
        for (cell, &here) in size.cells().zip(exits) {
            // A scan looks only at cells that it can enter.
            if way.opposite().is_in(here) {
                let before = exits[size.index(way.opposite().from(cell))];
                let forced = self.forced(way, before, here) != 0;
                let place = self.orders[way.index()].place(cell);
                let word = &mut self.words[place / 64];
                word.stops |= u64::from(forced || !way.is_in(here)) << (place % 64);
                word.forced |= u64::from(forced) << (place % 64);
            }
        }
    }

    /// The moves worth making from a cell with the exits `here`, entered by `way` from one with
    /// the exits `before`.
    #[inline(always)]
    pub fn onward(&self, way: Way, before: u8, here: u8) -> u8 {
        self.onward[way.index()][usize::from(before)] & here
    }

    /// Those of [`Self::onward`] that only a wall makes worth making.
    #[inline(always)]
    pub fn forced(&self, way: Way, before: u8, here: u8) -> u8 {
        self.onward(way, before, here) & !self.natural[way.index()]
    }

    /// The ways that are scanned from every cell that a jump going `way` passes.
    #[inline(always)]
    pub fn branches(&self, way: Way) -> u8 {
        self.natural[way.index()] & !way.bit()
    }

    /// How many moves a straight scan makes from `cell`, which has an exit that way, and whether it
    /// ends at a forced neighbour.
    #[inline(always)]
    pub fn scan(&self, cell: Cell, way: Way) -> (u16, bool) {
        let place = self.orders[way.index() % 4].place(cell);
        let (mut index, mut word) = (place / 64, self.words[place / 64]);
        word.stops &= !1 << (place % 64);
        while word.stops == 0 {
            index += 1;
            word = self.words[index];
        }
        let bit = word.stops.trailing_zeros();
        ((index * 64 + bit as usize - place) as u16, word.forced >> bit & 1 == 1)
    }
}

/// The moves worth making after `first`, which left a cell with these `exits`.
///
/// A second move is skipped if that cell reaches the same place more cheaply, or as cheaply with
/// the two moves swapped into the preferred order: diagonal, then vertical, then horizontal.
fn worth_making(first: Way, exits: u8, trusts_detours: bool) -> u8 {
    let lateness = |way: Way| if way.is_diagonal() { 0 } else { 2 - way.index() % 2 };
    let origin = Cell::new(2, 2);
    let is_skipped = |second: Way| {
        let end = second.from(first.from(origin));
        let mut ways = Way::all_in(exits);
        let is_shorter = |way: Way| {
            let twice = trusts_detours && !way.is_diagonal() && first.is_diagonal();
            way.from(origin) == end || (twice && way.from(way.from(origin)) == end)
        };
        let swaps = trusts_detours && second.is_in(exits) && lateness(second) < lateness(first);
        end == origin || swaps || ways.any(is_shorter)
    };
    (0..8).map(Way::new).filter(|&second| !is_skipped(second)).map(Way::bit).sum()
}
