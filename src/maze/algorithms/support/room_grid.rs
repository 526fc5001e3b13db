//! The grid that a generator works on: rooms at odd rows and columns, with walls between them.

use crate::grid::{Cell, Direction, Size};
use crate::maze::algorithms::generate::Plan;
use crate::rng::Rng;

#[derive(Clone)]
pub(crate) struct RoomGrid {
    pub plan: Plan,
    pub rng: Rng,
    /// How many rooms there are, down and across.
    pub rooms: Size,
    /// 1 for each open cell and 0 for each wall, in reading order.
    pub open: Vec<u8>,
    /// How many walls between rooms are open.
    pub passages: u32,
    pub loops: Option<Loops>,
}

/// The last phase, which opens a share of the walls that are left.
#[derive(Clone)]
pub(crate) struct Loops {
    /// The next wall to consider.
    next: u32,
    standing: u32,
    wanted: u32,
    pub made: u32,
}

impl RoomGrid {
    /// Solid wall.
    pub fn new(plan: Plan) -> Self {
        let rooms = Size::new((plan.size.rows - 1) / 2, (plan.size.cols - 1) / 2);
        let open = vec![0; plan.size.area()];
        Self { plan, rng: Rng::new(plan.seed), rooms, open, passages: 0, loops: None }
    }

    /// The room at a place in reading order.
    pub fn room(&self, index: usize) -> Cell {
        let Cell { row, col } = self.rooms.cell(index);
        Cell::new(2 * row + 1, 2 * col + 1)
    }

    /// The place of a room in reading order.
    pub fn index(&self, room: Cell) -> usize {
        self.rooms.index(Cell::new(room.row / 2, room.col / 2))
    }

    pub fn is_room(&self, cell: Cell) -> bool {
        cell.row & cell.col & 1 == 1 && self.rooms.contains(Cell::new(cell.row / 2, cell.col / 2))
    }

    pub fn random_room(&mut self) -> Cell {
        let index = self.rng.below(self.rooms.area() as u32);
        self.room(index as usize)
    }

    /// The rooms beside `room`: right, down, left, up.
    pub fn beside(&self, room: Cell) -> impl Iterator<Item = Cell> {
        let all = Direction::ALL.into_iter().map(move |way| room.toward(way).toward(way));
        all.filter(|&next| self.is_room(next))
    }

    /// A random room beside `room`, among those that `fit`.
    pub fn random_neighbour(&mut self, room: Cell, fit: fn(&Self, Cell) -> bool) -> Option<Cell> {
        let (mut found, mut count) = ([room; 4], 0);
        for next in self.beside(room) {
            if fit(self, next) {
                found[count] = next;
                count += 1;
            }
        }
        self.rng.choose(&found[..count]).copied()
    }

    pub fn coin(&mut self) -> bool {
        self.rng.below(2) == 1
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.plan.size.contains(cell) && self.open[self.plan.size.index(cell)] == 1
    }

    pub fn is_closed(&self, cell: Cell) -> bool {
        !self.is_open(cell)
    }

    pub fn set(&mut self, cell: Cell, open: bool) {
        self.open[self.plan.size.index(cell)] = open.into();
    }

    /// Opens two rooms side by side and the wall between them.
    pub fn carve(&mut self, from: Cell, to: Cell) {
        for cell in [from, between(from, to), to] {
            self.set(cell, true);
        }
        self.passages += 1;
    }

    /// How many walls stand between rooms when none is open.
    pub fn inner_walls(&self) -> u32 {
        2 * self.rooms.area() as u32 - u32::from(self.rooms.rows) - u32::from(self.rooms.cols)
    }

    /// The rooms on either side of a wall. Twice a room's place numbers the wall to its right, and
    /// one more the wall below it; those in the border give `None`.
    pub fn sides(&self, wall: u32) -> Option<(Cell, Cell)> {
        let (room, way) = (self.room(wall as usize / 2), Direction::ALL[wall as usize % 2]);
        Some((room, room.toward(way).toward(way))).filter(|&(_, next)| self.is_room(next))
    }

    /// Opens the next wall of the share, by selection sampling, and gives the rooms beside it.
    pub fn open_loop(&mut self) -> Option<(Cell, Cell)> {
        let standing = self.inner_walls() - self.passages;
        let wanted = (standing * u32::from(self.plan.loops)).div_ceil(100);
        let mut loops = self.loops.take().unwrap_or(Loops { next: 0, standing, wanted, made: 0 });
        let mut opened = None;
        while opened.is_none() && loops.made < loops.wanted {
            let sides = self.sides(loops.next).filter(|&(a, b)| !self.is_open(between(a, b)));
            loops.next += 1;
            let Some((from, to)) = sides else { continue };
            if self.rng.below(loops.standing) < loops.wanted - loops.made {
                self.carve(from, to);
                loops.made += 1;
                opened = sides;
            }
            loops.standing -= 1;
        }
        self.loops = Some(loops);
        opened
    }
}

/// The wall between two rooms side by side.
pub(crate) fn between(a: Cell, b: Cell) -> Cell {
    Cell::new(a.row.midpoint(b.row), a.col.midpoint(b.col))
}
