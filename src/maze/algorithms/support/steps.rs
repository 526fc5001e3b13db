//! What one step did, for each family of searches.

use crate::grid::Cell;
use crate::maze::rules::moves::Way;

/// A cell joins the path or leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// The start.
    Begin(Cell),
    Push(Cell, Way),
    Pop(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Begin(cell) | Self::Push(cell, _) | Self::Pop(cell)) = self;
        cell
    }
}

/// A cell has left a queue, and the cells in these ways from it have joined.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub cell: Cell,
    pub added: u8,
}

/// A cell has left the heap, and the cells in these ways from it were put in or made cheaper.
#[derive(Clone, Copy)]
pub(crate) struct Expansion {
    pub cell: Cell,
    pub added: u8,
    pub lowered: u8,
}

impl Expansion {
    pub fn of(cell: Cell) -> Self {
        Self { cell, added: 0, lowered: 0 }
    }
}
