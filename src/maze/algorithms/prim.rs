//! Randomised Prim: the maze grows outwards from one room.

use super::support::generator::{Action, Generator, Method, Step};
use super::support::room_grid::RoomGrid;
use crate::grid::Cell;
use crate::trace::Probe;

pseudocode! {
    pub(super) enum Line {
        Begin => "open a room; frontier ← its neighbours";
        While => "[[while]] the frontier is not empty";
        Take => "  take a random room from it";
        Carve => "  carve to it from an open neighbour";
        Grow => "  add its closed neighbours";
        Loops => "open a share of the walls left";
    }
}

#[derive(Clone)]
pub(super) struct Prim {
    pub frontier: Vec<Cell>,
    /// Whether each room has ever been in the frontier.
    seen: Vec<bool>,
}

impl Prim {
    fn add_neighbours(&mut self, grid: &RoomGrid, room: Cell) {
        for next in grid.beside(room) {
            if grid.is_closed(next) && !self.seen[grid.index(next)] {
                self.seen[grid.index(next)] = true;
                self.frontier.push(next);
            }
        }
    }
}

impl Method for Prim {
    type Line = Line;
    const START: Line = Line::Begin;
    const LOOPS: Line = Line::Loops;

    fn new(grid: &mut RoomGrid) -> Self {
        let mut prim = Self { frontier: Vec::new(), seen: vec![false; grid.rooms.area()] };
        let first = grid.random_room();
        grid.set(first, true);
        prim.add_neighbours(grid, first);
        prim
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        probe.at(Line::While, state);
        if state.memory.frontier.is_empty() {
            return None;
        }
        let place = state.grid.rng.below(state.memory.frontier.len() as u32);
        let room = state.memory.frontier.swap_remove(place as usize);
        probe.at(Line::Take, state);
        let from = state.grid.random_neighbour(room, RoomGrid::is_open)?;
        state.grid.carve(from, room);
        probe.at(Line::Carve, state);
        state.memory.add_neighbours(&state.grid, room);
        probe.at(Line::Grow, state);
        Action::Carve.between(from, room)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.frontier[..]) + self.seen.len()
    }
}
