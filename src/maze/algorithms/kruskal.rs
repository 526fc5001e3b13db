//! Randomised Kruskal, with a union-find forest to tell which rooms are joined.

use std::rc::Rc;

use super::support::generator::{Action, Generator, Method, Step};
use super::support::room_grid::RoomGrid;
use super::support::union_find::UnionFind;
use crate::trace::Probe;

pseudocode! {
    pub(super) enum Line {
        Begin => "make each room a set; shuffle the walls";
        While => "[[while]] there are two sets or more";
        Take => "  a, b ← the rooms beside the next wall";
        Test => "  [[if]] find(a) ≠ find(b)";
        Union => "    open the wall; union(a, b)";
        Loops => "open a share of the walls left";
    }
}

#[derive(Clone)]
pub(super) struct Kruskal {
    /// Every wall between rooms, shuffled, and how many of them have been taken.
    pub walls: Rc<Vec<u32>>,
    pub taken: usize,
    pub sets: UnionFind,
}

impl Method for Kruskal {
    type Line = Line;
    const START: Line = Line::Begin;
    const LOOPS: Line = Line::Loops;

    fn new(grid: &mut RoomGrid) -> Self {
        let rooms = grid.rooms.area();
        (0..rooms).for_each(|index| grid.set(grid.room(index), true));
        let mut walls: Vec<u32> =
            (0..2 * rooms as u32).filter(|&wall| grid.sides(wall).is_some()).collect();
        grid.rng.shuffle(&mut walls);
        Self { walls: Rc::new(walls), taken: 0, sets: UnionFind::new(rooms) }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        probe.at(Line::While, state);
        if state.memory.sets.count() == 1 {
            return None;
        }
        let (a, b) = state.grid.sides(state.memory.walls[state.memory.taken])?;
        state.memory.taken += 1;
        probe.at(Line::Take, state);
        let [root_a, root_b] = [a, b].map(|room| state.memory.sets.find(state.grid.index(room)));
        probe.at(Line::Test, state);
        if root_a == root_b {
            return Action::Keep.between(a, b);
        }
        state.grid.carve(a, b);
        state.memory.sets.union(root_a, root_b);
        probe.at(Line::Union, state);
        Action::Carve.between(a, b)
    }

    fn bytes(&self) -> usize {
        self.sets.bytes()
    }
}
