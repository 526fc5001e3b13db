//! A box that the player has picked, and every square that it can be pushed to.

use crate::grid::{Cell, Direction};
use crate::sokoban::algorithms::dead_squares::DeadSquares;
use crate::sokoban::rules::floor::{Carry, Course, Floor, State, Table, Way};
use crate::sokoban::{Level, Position};

pub(crate) struct Picked {
    pub cell: Cell,
    /// Each place that the box can come to, nearest first, with the index of the one before it.
    stops: Vec<(Cell, usize)>,
    dead: Vec<Cell>,
}

impl Picked {
    pub fn new(level: &Level, position: &Position, cell: Cell) -> Self {
        let floor = Floor::new(level, position.worker(), &[]);
        let mut state = State::new(&floor);
        state.place(&floor.squares_of(position.boxes()));
        state.walk(&floor, floor.square(position.worker()));
        let from = floor.square(cell);
        let mut stops = Vec::new();
        if floor.around(from).into_iter().any(|side| state.reaches(side)) {
            // A player may push a box onto a dead square too.
            let (is_target, is_live) = (Table::of(&floor.goals), Table::of(&floor.squares));
            let course = Course { floor: &floor, way: Way::Push, is_target, is_live };
            for landing in Carry::new(&floor).of_box(&course, &state, from, usize::MAX) {
                stops.push((floor.cell(landing.square), usize::from(landing.previous)));
            }
        }
        Self { cell, stops, dead: DeadSquares::of(level) }
    }

    /// The squares that the box can be taken to, some more than once, and whether each is dead.
    pub fn reach(&self) -> impl Iterator<Item = (Cell, bool)> {
        let cells = self.stops.iter().map(|stop| stop.0).filter(|&cell| cell != self.cell);
        cells.map(|cell| (cell, self.dead.binary_search(&cell).is_ok()))
    }

    /// The fewest pushes that take the box to `to`.
    pub fn pushes_to(&self, to: Cell) -> Option<Vec<(Cell, Direction)>> {
        let mut index = self.stops.iter().position(|stop| stop.0 == to && to != self.cell)?;
        let mut pushes = Vec::new();
        while index > 0 {
            let (cell, previous) = self.stops[index];
            let from = self.stops[previous].0;
            pushes.push((from, Direction::between(from, cell)?));
            index = previous;
        }
        pushes.reverse();
        Some(pushes)
    }
}
