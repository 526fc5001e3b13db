//! The eight ways to move, and which of them each cell allows.

use std::cell::OnceCell;
use std::rc::Rc;

use wide::u8x16;

use crate::grid::{Cell, Direction};
use crate::maze::Maze;
use crate::maze::algorithms::support::jump_table::JumpTable;
use crate::text::{Lang, Phrase, Words};

/// Which moves there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// Right, down, left and up.
    Four,
    /// The diagonals too, at a cost of √2.
    Eight(Corners),
}

impl Movement {
    fn index(self) -> usize {
        match self {
            Self::Eight(corners) => corners as usize,
            Self::Four => 3,
        }
    }
}

/// How close to a wall a diagonal move may pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Corners {
    /// Both cells beside it are open: no corner is cut.
    #[default]
    Avoid,
    /// At least one cell beside it is open.
    Cut,
    /// It may even pass between two walls that touch at their corners, though never through a fence.
    Squeeze,
}

/// A straight direction (0 to 3, as [`Direction`]), or the diagonal clockwise from one (4 to 7).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Way(u8);

impl Way {
    /// The way in the low three bits.
    pub const fn new(bits: u8) -> Self {
        Self(bits & 7)
    }

    pub const fn index(self) -> usize {
        (self.0 & 7) as usize
    }

    pub const fn bit(self) -> u8 {
        1 << self.index()
    }

    pub const fn is_in(self, ways: u8) -> bool {
        ways & self.bit() != 0
    }

    pub const fn is_diagonal(self) -> bool {
        self.0 >= 4
    }

    #[must_use]
    pub const fn opposite(self) -> Self {
        Self(self.0 ^ 2)
    }

    /// The ways in a set of them, by number.
    #[inline]
    pub fn all_in(mut ways: u8) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let way = (ways != 0).then(|| Self(ways.trailing_zeros() as u8))?;
            ways &= ways - 1;
            Some(way)
        })
    }

    /// The change in row and in column.
    pub const fn offset(self) -> (i16, i16) {
        const OFFSETS: &[(i16, i16); 8] =
            &[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        OFFSETS[self.index()]
    }

    /// The cell one move this way from `cell`.
    #[inline(always)]
    pub const fn from(self, cell: Cell) -> Cell {
        let (down, right) = self.offset();
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    }

    /// The cell `moves` moves this way from `cell`.
    #[inline(always)]
    pub const fn times(self, moves: u16, cell: Cell) -> Cell {
        let (down, right) = self.offset();
        Cell::new(
            cell.row.wrapping_add_signed(down * moves as i16),
            cell.col.wrapping_add_signed(right * moves as i16),
        )
    }

    /// The way from a cell to one of its eight neighbours.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        (0..8).map(Self).find(|way| way.from(from) == to)
    }

    pub const fn arrow(self) -> char {
        ['→', '↓', '←', '↑', '↘', '↙', '↖', '↗'][self.index()]
    }
}

impl Words for Way {
    fn write(&self, lang: Lang, out: &mut String) {
        const DIAGONALS: [Phrase; 4] =
            [phrase!("down-right"), phrase!("down-left"), phrase!("up-left"), phrase!("up-right")];
        match self.index() {
            straight @ 0..4 => Direction::ALL[straight].write(lang, out),
            diagonal => DIAGONALS[diagonal - 4].write(lang, out),
        }
    }
}

/// What is worked out from a maze's cells when it is first needed, and kept until they change.
#[derive(Debug, Default)]
pub(crate) struct Derived {
    dearest: OnceCell<u8>,
    exits: [OnceCell<Rc<[u8]>>; 4],
    jump_table: [OnceCell<Rc<JumpTable>>; 4],
}

impl Derived {
    pub fn dearest(&self, maze: &Maze) -> u8 {
        *self.dearest.get_or_init(|| maze.costs().iter().fold(0, |most, &cost| most.max(cost)))
    }

    pub fn exits(&self, maze: &Maze, movement: Movement) -> &Rc<[u8]> {
        self.exits[movement.index()].get_or_init(|| match movement {
            Movement::Four => straight_exits(maze).into(),
            Movement::Eight(corners) => all_exits(maze, corners).into(),
        })
    }

    pub fn jump_table(&self, maze: &Maze, movement: Movement) -> &Rc<JumpTable> {
        self.jump_table[movement.index()].get_or_init(|| Rc::new(JumpTable::new(maze, movement)))
    }
}

/// Opens `side` wherever neither the cell `here` nor the one `there` is a wall. It takes 16 at a
/// time, which in a build for size the compiler would not.
fn join(exits: &mut [u8], here: &[u8], there: &[u8], side: Direction) {
    let (count, bit) = (exits.len().min(here.len()).min(there.len()), 1 << side as u8);
    let is_open = |costs: &[u8; 16]| u8x16::from_array(*costs).simd_ne(u8x16::splat(Maze::WALL));
    let blocks = here.as_chunks().0.iter().zip(there.as_chunks().0);
    for (exits, (here, there)) in exits.as_chunks_mut().0.iter_mut().zip(blocks) {
        let opened = is_open(here) & is_open(there) & u8x16::splat(bit);
        *exits = (u8x16::from_array(*exits) | opened).to_array();
    }
    for at in count - count % 16..count {
        exits[at] |= if here[at] != Maze::WALL && there[at] != Maze::WALL { bit } else { 0 };
    }
}

fn straight_exits(maze: &Maze) -> Vec<u8> {
    let cols = usize::from(maze.size().cols);
    let costs = maze.costs();
    let mut exits = vec![0; costs.len()];
    join(&mut exits, costs, &costs[cols..], Direction::Down);
    join(&mut exits[cols..], &costs[cols..], costs, Direction::Up);
    for (exits, costs) in exits.chunks_exact_mut(cols).zip(costs.chunks_exact(cols)) {
        join(exits, costs, &costs[1..], Direction::Right);
        join(&mut exits[1..], &costs[1..], costs, Direction::Left);
    }
    for (exit, fences) in exits.iter_mut().zip(maze.fences().unwrap_or_default()) {
        *exit &= !fences;
    }
    exits
}

/// A diagonal move is judged by the two L-shaped walks around it.
fn all_exits(maze: &Maze, corners: Corners) -> Vec<u8> {
    let (size, straight) = (maze.size(), maze.exits(Movement::Four));
    let mut exits = straight.to_vec();
    for (exit, cell) in exits.iter_mut().zip(size.cells()).filter(|(_, cell)| maze.is_open(*cell)) {
        let is_clear = |first: Direction, second: Direction| match corners {
            Corners::Squeeze => {
                !maze.has_fence(cell, first)
                    && !maze.has_fence(cell.toward(first), second)
                    && maze.is_open(cell.toward(first).toward(second))
            }
            _ => {
                Way(first as u8).is_in(straight[size.index(cell)])
                    && Way(second as u8).is_in(straight[size.index(cell.toward(first))])
            }
        };
        for side in Direction::ALL {
            let (one, other) = (is_clear(side, side.clockwise()), is_clear(side.clockwise(), side));
            let allowed = if corners == Corners::Avoid { one && other } else { one || other };
            *exit |= u8::from(allowed) << (4 + side as u8);
        }
    }
    exits
}
