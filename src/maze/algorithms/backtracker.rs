//! The recursive backtracker: depth-first search that carves as it goes.

use super::support::generator::{Action, Generator, Method, Step};
use super::support::room_grid::RoomGrid;
use crate::grid::Cell;
use crate::trace::Probe;

pseudocode! {
    pub(super) enum Line {
        Begin => "open a random room; push it";
        While => "[[while]] the stack is not empty";
        Test => "  [[if]] a room beside the top is closed";
        Carve => "    carve to a random one; push it";
        Pop => "  [[else]] pop";
        Loops => "open a share of the walls left";
    }
}

#[derive(Clone)]
pub(super) struct Backtracker {
    pub stack: Vec<Cell>,
}

impl Method for Backtracker {
    type Line = Line;
    const START: Line = Line::Begin;
    const LOOPS: Line = Line::Loops;

    fn new(grid: &mut RoomGrid) -> Self {
        let first = grid.random_room();
        grid.set(first, true);
        Self { stack: vec![first] }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        probe.at(Line::While, state);
        let top = *state.memory.stack.last()?;
        let closed = state.grid.random_neighbour(top, RoomGrid::is_closed);
        probe.at(Line::Test, state);
        if let Some(next) = closed {
            state.grid.carve(top, next);
            state.memory.stack.push(next);
            probe.at(Line::Carve, state);
            return Action::Carve.between(top, next);
        }
        state.memory.stack.pop();
        probe.at(Line::Pop, state);
        Action::Pop.between(top, *state.memory.stack.last().unwrap_or(&top))
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.stack[..])
    }
}
