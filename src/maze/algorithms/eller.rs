//! Eller's algorithm: a row at a time, remembering only which rooms of that row are joined.

use super::support::generator::{Action, Generator, Method, Step};
use super::support::room_grid::RoomGrid;
use super::support::row_sets::RowSets;
use crate::grid::Cell;
use crate::trace::Probe;

pseudocode! {
    pub(super) enum Line {
        Rows => "[[for]] each row";
        Pairs => "  [[for]] each pair of rooms side by side";
        TestPair => "    [[if]] sets differ and (heads or last row)";
        Join => "      open the wall; unite the sets";
        Rooms => "  [[for]] each room, but in the last row";
        TestRoom => "    [[if]] it is its set’s last chance, or heads";
        Down => "      carve down, keeping the set";
        Fresh => "    [[else]] start a new set below";
        Loops => "open a share of the walls left";
    }
}

#[derive(Clone)]
pub(super) struct Eller {
    pub sets: RowSets,
    row: u16,
    col: u16,
    /// Whether the row is in its second loop.
    pub going_down: bool,
    /// Whether the last step had no choice.
    pub forced: bool,
}

impl Eller {
    /// The room that holds a column's set: in the next row once the column has gone down.
    pub fn room(&self, col: u16) -> Cell {
        let row = self.row + u16::from(self.going_down && col < self.col);
        Cell::new(2 * row + 1, 2 * col + 1)
    }
}

impl Generator<Eller> {
    fn across(&mut self, probe: &mut impl Probe<Self>) -> Option<Step> {
        probe.at(Line::Pairs, self);
        let col = self.memory.col;
        let (from, to) = (self.memory.room(col), self.memory.room(col + 1));
        let sets_differ = !self.memory.sets.is_joined_to_next(col);
        let is_last_row = self.memory.row + 1 == self.grid.rooms.rows;
        let joins = sets_differ && (is_last_row || self.grid.coin());
        self.memory.forced = !sets_differ || is_last_row;
        self.memory.col += 1;
        probe.at(Line::TestPair, self);
        if !joins {
            return Action::Keep.between(from, to);
        }
        self.grid.carve(from, to);
        self.memory.sets.join_to_next(col);
        probe.at(Line::Join, self);
        Action::Carve.between(from, to)
    }

    fn down(&mut self, probe: &mut impl Probe<Self>) -> Option<Step> {
        probe.at(Line::Rooms, self);
        let col = self.memory.col;
        let from = self.memory.room(col);
        let to = Cell::new(from.row + 2, from.col);
        self.memory.forced = self.memory.sets.is_alone(col);
        let carves = self.memory.forced || self.grid.coin();
        probe.at(Line::TestRoom, self);
        self.memory.col += 1;
        if carves {
            self.grid.carve(from, to);
            probe.at(Line::Down, self);
            return Action::Carve.between(from, to);
        }
        self.grid.set(to, true);
        self.memory.sets.separate(col);
        probe.at(Line::Fresh, self);
        Action::Keep.between(from, to)
    }
}

impl Method for Eller {
    type Line = Line;
    const START: Line = Line::Rows;
    const LOOPS: Line = Line::Loops;

    fn new(grid: &mut RoomGrid) -> Self {
        let cols = grid.rooms.cols;
        (0..cols).for_each(|col| grid.set(grid.room(col.into()), true));
        Self { sets: RowSets::new(cols), row: 0, col: 0, going_down: false, forced: false }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        let rooms = state.grid.rooms;
        if state.memory.going_down && state.memory.col == rooms.cols {
            let memory = &mut state.memory;
            (memory.row, memory.col, memory.going_down) = (memory.row + 1, 0, false);
            probe.at(Line::Rows, state);
        }
        let memory = &mut state.memory;
        if !memory.going_down && memory.col + 1 == rooms.cols {
            if memory.row + 1 == rooms.rows {
                return None;
            }
            (memory.col, memory.going_down) = (0, true);
        }
        if memory.going_down { state.down(probe) } else { state.across(probe) }
    }

    fn bytes(&self) -> usize {
        self.sets.bytes()
    }
}
