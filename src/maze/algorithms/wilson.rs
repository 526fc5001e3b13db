//! Wilson's algorithm: loop-erased random walks, which make every maze equally likely.

use super::support::generator::{Action, Generator, Method, Step};
use super::support::room_grid::RoomGrid;
use crate::grid::Cell;
use crate::trace::Probe;

pseudocode! {
    pub(super) enum Line {
        Begin => "open a random room";
        Each => "[[for]] each closed room: walk ← [room]";
        Until => "  [[until]] the walk ends in an open room";
        Choose => "    next ← a random neighbour of its end";
        Erase => "    [[if]] next is on the walk: erase the loop";
        Walk => "    [[else]] add next to the walk";
        Carve => "  carve back along the walk";
        Loops => "open a share of the walls left";
    }
}

#[derive(Clone)]
pub(super) struct Wilson {
    pub walk: Vec<Cell>,
    /// Whether each closed room is on the walk.
    walked: Vec<bool>,
    /// Every room before this one in reading order is open.
    unopened: usize,
}

impl Wilson {
    fn extend(&mut self, grid: &RoomGrid, room: Cell) {
        self.walk.push(room);
        self.walked[grid.index(room)] = true;
    }

    fn erase_back_to(&mut self, grid: &RoomGrid, room: Cell) {
        while let Some(last) = self.walk.pop_if(|last| *last != room) {
            self.walked[grid.index(last)] = false;
        }
    }
}

impl Method for Wilson {
    type Line = Line;
    const START: Line = Line::Begin;
    const LOOPS: Line = Line::Loops;

    fn new(grid: &mut RoomGrid) -> Self {
        let first = grid.random_room();
        grid.set(first, true);
        Self { walk: Vec::new(), walked: vec![false; grid.rooms.area()], unopened: 0 }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        if state.memory.walk.is_empty() {
            let Generator { grid, memory } = state;
            let mut rest = memory.unopened..grid.rooms.area();
            memory.unopened = rest.find(|&index| grid.is_closed(grid.room(index)))?;
            memory.extend(grid, grid.room(memory.unopened));
            probe.at(Line::Each, state);
        }
        let end = *state.memory.walk.last()?;
        if state.grid.is_open(end) {
            state.memory.walk.pop();
            let back = *state.memory.walk.last()?;
            state.grid.carve(end, back);
            if state.memory.walk.len() == 1 {
                state.memory.walk.clear();
            }
            probe.at(Line::Carve, state);
            return Action::Carve.between(end, back);
        }
        probe.at(Line::Until, state);
        let next = state.grid.random_neighbour(end, RoomGrid::is_room)?;
        probe.at(Line::Choose, state);
        if state.memory.walked[state.grid.index(next)] && state.grid.is_closed(next) {
            state.memory.erase_back_to(&state.grid, next);
            probe.at(Line::Erase, state);
            return Action::Erase.between(end, next);
        }
        state.memory.extend(&state.grid, next);
        probe.at(Line::Walk, state);
        Action::Walk.between(end, next)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.walk[..]) + self.walked.len()
    }
}
