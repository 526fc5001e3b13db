//! A level in the compact form that deadlock detection and the engine work on.

mod carry;
mod distances;
mod islands;
mod matching;
mod state;

use std::cell::Cell as Counter;
use std::ops::{Index, IndexMut};

pub(crate) use carry::{Carry, Landing};
pub(crate) use distances::{Distances, UNREACHABLE};
pub(crate) use matching::Matching;
pub(crate) use state::{SUNK, State, square_key};

use crate::grid::{Cell, Direction, Size};
use crate::sokoban::{Level, Position};

/// The place of a cell in reading order.
pub(crate) type Square = u16;

const MAX_SQUARES: usize = Level::MAX_SIDE as usize * Level::MAX_SIDE as usize;

/// A value for each square. Its fixed size spares the hot loops their bounds checks.
pub(crate) struct Table<T>(Box<[T; MAX_SQUARES]>);

impl<T: Clone> Table<T> {
    pub fn filled(value: T) -> Self {
        Self(vec![value; MAX_SQUARES].try_into().unwrap_or_else(|_| unreachable!()))
    }
}

impl Table<bool> {
    pub fn of(squares: &[Square]) -> Self {
        let mut table = Self::filled(false);
        squares.iter().for_each(|&square| table[square] = true);
        table
    }
}

impl<T> Index<Square> for Table<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.0[usize::from(square) % MAX_SQUARES]
    }
}

impl<T> IndexMut<Square> for Table<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[usize::from(square) % MAX_SQUARES]
    }
}

/// A loop over the four sides that is unrolled whatever the compiler's settings.
#[inline(always)]
pub(crate) fn for_each_side(mut body: impl FnMut(usize)) {
    body(0);
    body(1);
    body(2);
    body(3);
}

/// The squares to the right of `square`, below it, to its left and above it, in rows of `cols`.
#[inline(always)]
fn around(square: Square, cols: u16) -> [Square; 4] {
    let (ahead, back) = (Square::wrapping_add, Square::wrapping_sub);
    [ahead(square, 1), ahead(square, cols), back(square, 1), back(square, cols)]
}

/// Whether time runs forward or backward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Push,
    Pull,
}

impl Way {
    pub fn reversed(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }
}

/// The squares that the worker can use, and how they hang together.
///
/// A *side* of a square is a [`Direction`] as an index: where the worker stands, seen from a box.
pub(crate) struct Floor {
    size: Size,
    offsets: [Square; 4],
    /// Breadth first from the worker.
    pub squares: Vec<Square>,
    pub is_floor: Table<bool>,
    pub goals: Vec<Square>,
    /// Walls that touch, even at a corner, share a number from 1. Floor has 0.
    wall_of: Table<u16>,
    walls: u16,
    work: Counter<u64>,
}

impl Floor {
    /// What the worker of `level` can reach from `worker` when `blocked` cells count as walls.
    pub fn new(level: &Level, worker: Cell, blocked: &[Cell]) -> Self {
        let size = level.size();
        let mut floor = Self {
            size,
            offsets: [1, size.cols, 1u16.wrapping_neg(), size.cols.wrapping_neg()],
            squares: Vec::new(),
            is_floor: Table::filled(false),
            goals: Vec::new(),
            wall_of: Table::filled(0),
            walls: 0,
            work: Counter::new(0),
        };
        let mut seen = Table::filled(false);
        blocked.iter().chain([&worker]).for_each(|&cell| seen[floor.square(cell)] = true);
        let mut squares = vec![floor.square(worker)];
        let mut taken = 0;
        while let Some(&square) = squares.get(taken) {
            taken += 1;
            for next in floor.around(square) {
                if level.is_floor(floor.cell(next)) && !std::mem::replace(&mut seen[next], true) {
                    squares.push(next);
                }
            }
        }
        floor.is_floor = Table::of(&squares);
        floor.squares = squares;
        floor.goals = floor.squares_of(level.goals());
        floor.number_walls();
        floor
    }

    fn number_walls(&mut self) {
        let mut pending = Vec::new();
        for first in 0..self.area() as Square {
            if self.is_floor[first] || self.wall_of[first] != 0 {
                continue;
            }
            self.walls += 1;
            pending.push(self.cell(first));
            while let Some(cell) = pending.pop() {
                let square = self.square(cell);
                if !self.is_floor[square] && self.wall_of[square] == 0 {
                    self.wall_of[square] = self.walls;
                    for direction in Direction::ALL {
                        let beside = cell.toward(direction);
                        let touching = [beside, beside.toward(direction.clockwise())];
                        pending.extend(touching.into_iter().filter(|&it| self.size.contains(it)));
                    }
                }
            }
        }
    }

    /// One more than the last square.
    pub fn area(&self) -> usize {
        self.size.area()
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.size.index(cell) as Square
    }

    pub fn cell(&self, square: Square) -> Cell {
        self.size.cell(square.into())
    }

    /// Those of `cells` that are on the floor.
    pub fn squares_of(&self, cells: &[Cell]) -> Vec<Square> {
        cells.iter().map(|&cell| self.square(cell)).filter(|&it| self.is_floor[it]).collect()
    }

    pub fn cells_of(&self, squares: &[Square]) -> Vec<Cell> {
        squares.iter().map(|&square| self.cell(square)).collect()
    }

    /// A box of `position` that is off the floor and off the goals, and so is lost for good.
    pub fn stranded_box(&self, level: &Level, position: &Position) -> Option<Cell> {
        let is_stranded = |cell: &Cell| !self.is_floor[self.square(*cell)] && !level.is_goal(*cell);
        position.boxes().iter().copied().find(is_stranded)
    }

    pub fn beside(&self, square: Square, side: usize) -> Square {
        square.wrapping_add(self.offsets[side % 4])
    }

    #[inline(always)]
    pub fn around(&self, square: Square) -> [Square; 4] {
        around(square, self.size.cols)
    }

    /// Whether a square beside `square` passes `test`. Trying all four is quicker than branching.
    #[inline(always)]
    pub fn borders(&self, square: Square, test: impl Fn(Square) -> bool) -> bool {
        let [right, down, left, up] = self.around(square);
        test(right) | test(down) | test(left) | test(up)
    }

    /// The eight squares that touch `square`, clockwise: each side, then the corner after it.
    #[inline(always)]
    pub fn ring(&self, square: Square) -> [Square; 8] {
        let [right, down, left, up] = self.around(square);
        [right, down + 1, down, down - 1, left, up - 1, up, up + 1]
    }

    /// Where the box on `square` and the worker on its `side` are after one push or pull.
    #[inline(always)]
    pub fn shift(&self, way: Way, square: Square, side: usize) -> (Square, Square) {
        match way {
            Way::Push => (self.beside(square, side + 2), square),
            Way::Pull => (self.beside(square, side), self.beside(self.beside(square, side), side)),
        }
    }

    /// Counts work, in units of about one square visited. It stands in for a clock.
    pub fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    pub fn work(&self) -> u64 {
        self.work.get()
    }
}

/// Where boxes are headed: pushed to the goals, or pulled back to where they started.
pub(crate) struct Course<'a> {
    pub floor: &'a Floor,
    pub way: Way,
    pub is_target: Table<bool>,
    /// Squares from which a lone box can reach a target. The others are *dead*.
    pub is_live: Table<bool>,
}

impl<'a> Course<'a> {
    pub fn new(floor: &'a Floor, way: Way, targets: &[Square]) -> Self {
        let mut is_live = Table::of(targets);
        for landing in Carry::new(floor).toward(floor, way, &[], targets) {
            is_live[landing.square] = true;
        }
        Self { floor, way, is_target: Table::of(targets), is_live }
    }

    /// Where the box on `square` and the worker end up if the worker, as `state` stands, can
    /// shift it from `side` onto a live square.
    #[inline(always)]
    pub fn shift(&self, state: &State, square: Square, side: usize) -> Option<(Square, Square)> {
        if !state.reaches(self.floor.beside(square, side)) {
            return None;
        }
        let (to, worker) = self.floor.shift(self.way, square, side);
        let ahead = if self.way == Way::Push { to } else { worker };
        (self.is_live[to] && state.is_free(ahead)).then_some((to, worker))
    }
}
