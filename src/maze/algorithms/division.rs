//! Recursive division: the one generator here that builds walls rather than carving them.

use super::support::generator::{Action, Generator, Method, Step};
use super::support::room_grid::RoomGrid;
use crate::grid::Cell;
use crate::trace::Probe;

pseudocode! {
    pub(super) enum Line {
        Begin => "push the whole maze, as one chamber";
        While => "[[while]] the stack is not empty";
        Pop => "  pop a chamber";
        Build => "  cut its longer side by a wall with a door";
        Push => "  push each half that is no corridor";
        Loops => "open a share of the walls left";
    }
}

/// The cells from one room to another, both included.
#[derive(Clone, Copy)]
pub(super) struct Chamber {
    pub first: Cell,
    pub last: Cell,
}

impl Chamber {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Cell::new(row, col)))
    }

    fn is_corridor(self) -> bool {
        self.first.row == self.last.row || self.first.col == self.last.col
    }

    fn transposed(self) -> Self {
        Self { first: transposed(self.first), last: transposed(self.last) }
    }

    /// Builds a wall across it, and gives the door and the two halves. An upright wall is worked
    /// out as a level one in the chamber transposed.
    fn divide(self, grid: &mut RoomGrid) -> (Cell, [Self; 2]) {
        let (height, width) = (self.last.row - self.first.row, self.last.col - self.first.col);
        let upright = width > height || (width == height && grid.coin());
        let turned = |chamber: Self| if upright { chamber.transposed() } else { chamber };
        let Self { first, last } = turned(self);
        let (gaps, rooms) = ((last.row - first.row) / 2, (last.col - first.col) / 2 + 1);
        let row = first.row + 1 + 2 * grid.rng.below(gaps.into()) as u16;
        let door = Cell::new(row, first.col + 2 * grid.rng.below(rooms.into()) as u16);
        let door = if upright { transposed(door) } else { door };
        let wall = Self { first: Cell::new(row, first.col), last: Cell::new(row, last.col) };
        turned(wall).cells().for_each(|cell| grid.set(cell, cell == door));
        grid.passages -= u32::from(rooms) - 1;
        let above = Self { first, last: Cell::new(row - 1, last.col) };
        let below = Self { first: Cell::new(row + 1, first.col), last };
        (door, [turned(below), turned(above)])
    }
}

fn transposed(cell: Cell) -> Cell {
    Cell::new(cell.col, cell.row)
}

#[derive(Clone)]
pub(super) struct Division {
    pub stack: Vec<Chamber>,
}

impl Method for Division {
    type Line = Line;
    const START: Line = Line::Begin;
    const LOOPS: Line = Line::Loops;

    fn new(grid: &mut RoomGrid) -> Self {
        let whole = Chamber { first: grid.room(0), last: grid.room(grid.rooms.area() - 1) };
        whole.cells().for_each(|cell| grid.set(cell, true));
        grid.passages = grid.inner_walls();
        Self { stack: Vec::from_iter((!whole.is_corridor()).then_some(whole)) }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        probe.at(Line::While, state);
        let chamber = state.memory.stack.pop()?;
        probe.at(Line::Pop, state);
        let (door, halves) = chamber.divide(&mut state.grid);
        probe.at(Line::Build, state);
        state.memory.stack.extend(halves.into_iter().filter(|half| !half.is_corridor()));
        probe.at(Line::Push, state);
        Action::Divide.between(chamber.first, door)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.stack[..])
    }
}
