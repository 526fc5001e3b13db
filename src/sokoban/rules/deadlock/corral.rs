//! PI-corral pruning.
//!
//! A *corral* is floor that boxes fence off from the worker. Suppose that its fence must move
//! some time, that it can only be pushed *inward*, and that the *player* can make every such push
//! now. Then nothing is lost, not even a push, by making one of them before anything else.

use crate::sokoban::rules::floor::{Course, Square, State, Table, Way};

pub struct Corrals {
    is_inside: Vec<bool>,
    in_fence: Table<bool>,
    fence: Vec<Square>,
    urgent: Vec<Square>,
}

impl Corrals {
    pub fn new() -> Self {
        let in_fence = Table::filled(false);
        Self { is_inside: Vec::new(), in_fence, fence: Vec::new(), urgent: Vec::new() }
    }

    /// The boxes that are worth moving next: the fence of the tightest PI-corral, or all.
    ///
    /// An empty goal inside a corral is a reason to open it only if `state` has `every_box`.
    pub fn worth_moving(
        &mut self,
        course: &Course,
        state: &mut State,
        every_box: bool,
    ) -> &[Square] {
        self.urgent.clear();
        self.urgent.extend_from_slice(state.boxes());
        if course.way == Way::Pull {
            return &self.urgent;
        }
        let regions = state.count_regions(course.floor) as usize;
        let mut fewest = usize::MAX;
        for region in 1..regions.min(MOST_TRIED) {
            self.fence.drain(..).for_each(|square| self.in_fence[square] = false);
            self.is_inside.clear();
            self.is_inside.resize(regions, false);
            self.enclose(course, state, region);
            if let Some(pushes) = self.count_pushes(course, state)
                && pushes < fewest
                && self.must_open(course, state, every_box)
            {
                fewest = pushes;
                self.urgent.clone_from(&self.fence);
            }
        }
        &self.urgent
    }

    fn enclose(&mut self, course: &Course, state: &State, region: usize) {
        self.is_inside[region] = true;
        for &square in state.boxes() {
            if course.floor.borders(square, |next| state.is_in_region(next, region)) {
                self.add_to_fence(square);
            }
        }
        course.floor.spend(2 * state.boxes().len());
    }

    fn add_to_fence(&mut self, square: Square) {
        if !std::mem::replace(&mut self.in_fence[square], true) {
            self.fence.push(square);
        }
    }

    /// Takes in whatever stands in the way of a fence push, and counts the pushes that are left.
    /// `None` if one of them leads outward.
    fn count_pushes(&mut self, course: &Course, state: &State) -> Option<usize> {
        let (mut pushes, mut taken) = (0, 0);
        while let Some(&square) = self.fence.get(taken) {
            taken += 1;
            let around = course.floor.around(square);
            for side in 0..4 {
                let (worker, to) = (around[side], around[(side + 2) % 4]);
                if !course.floor.is_floor[worker]
                    || !course.is_live[to]
                    || self.in_fence[worker]
                    || self.in_fence[to]
                {
                    continue;
                }
                if state.is_cut_off(worker) {
                    if !self.is_inside[state.region(worker)] {
                        self.enclose(course, state, state.region(worker));
                    }
                } else if state.has_box(worker) {
                    self.add_to_fence(worker);
                } else if state.has_box(to) {
                    self.add_to_fence(to);
                } else if state.reaches(to) {
                    return None;
                } else {
                    if !self.is_inside[state.region(to)] {
                        self.enclose(course, state, state.region(to));
                    }
                    pushes += 1;
                }
            }
        }
        Some(pushes)
    }

    fn must_open(&self, course: &Course, state: &State, every_box: bool) -> bool {
        let is_shut_in = |&goal: &Square| state.is_free(goal) && self.is_inside[state.region(goal)];
        self.fence.iter().any(|&square| !course.is_target[square])
            || every_box && course.floor.goals.iter().any(is_shut_in)
    }
}

/// Keeps the cost in hand on huge boards. Leaving a corral out only prunes less.
const MOST_TRIED: usize = 16;
