//! What the generators share: the kinds of step, and the last phase, which makes loops.

use super::room_grid::RoomGrid;
use crate::grid::Cell;
use crate::maze::algorithms::generate::Plan;
use crate::trace::{Algorithm, Probe, Progress, Pseudocode, Status};

/// One way to join all rooms by a tree of passages. The type is what it keeps in memory.
pub(crate) trait Method: Clone + 'static {
    type Line: Pseudocode;
    /// The line that [`Self::new`] runs.
    const START: Self::Line;
    /// The last line of its pseudocode, which makes the loops.
    const LOOPS: Self::Line;

    fn new(grid: &mut RoomGrid) -> Self;
    /// Makes one step, or none once the tree is whole.
    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step>;
    fn bytes(&self) -> usize;
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    /// Opens the wall between two rooms.
    Carve,
    /// Leaves it standing.
    Keep,
    /// Gives up `from` and goes back to `to`.
    Pop,
    /// Lengthens a walk.
    Walk,
    /// Cuts a walk back to `to`.
    Erase,
    /// Builds a wall with a door at `to`, in the chamber whose first room is `from`.
    Divide,
    /// Opens a wall between rooms that were already joined.
    Loop,
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub action: Action,
    pub from: Cell,
    pub to: Cell,
}

impl Action {
    pub fn between(self, from: Cell, to: Cell) -> Option<Step> {
        Some(Step { action: self, from, to })
    }
}

#[derive(Clone)]
pub(crate) struct Generator<M> {
    pub grid: RoomGrid,
    pub memory: M,
}

impl<M: Method> Generator<M> {
    pub fn new(plan: Plan) -> Self {
        let mut grid = RoomGrid::new(plan);
        let memory = M::new(&mut grid);
        Self { grid, memory }
    }
}

impl<M: Method> Algorithm for Generator<M> {
    type Line = M::Line;
    type Step = Step;

    /// Wilson's walks cover the largest maze many times over, and they always end.
    const CAP: u64 = 2_000_000_000;
    const START: Option<M::Line> = Some(M::START);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if self.grid.loops.is_none()
            && let Some(step) = M::step(self, probe)
        {
            return Progress::Step(step);
        }
        let opened = self.grid.open_loop();
        probe.at(M::LOOPS, self);
        match opened {
            Some((from, to)) => Progress::Step(Step { action: Action::Loop, from, to }),
            None => Progress::Done(Status::Solved),
        }
    }

    fn bytes(&self) -> usize {
        self.grid.open.len() + self.memory.bytes()
    }
}
