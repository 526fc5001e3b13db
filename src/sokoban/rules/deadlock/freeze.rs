//! Boxes that hold each other in place for good.

use crate::sokoban::rules::floor::{Course, Square, State, Table, Way};

/// Finds frozen boxes: those that can never be pushed again, except onto a dead square.
pub struct Freeze {
    is_held: Table<bool>,
    held: Vec<Square>,
    doubted: Vec<Square>,
}

impl Freeze {
    pub fn new() -> Self {
        Self { is_held: Table::filled(false), held: Vec::new(), doubted: Vec::new() }
    }

    /// Whether moving the box on `from` to `to` freezes any box off its goal.
    pub fn is_fatal(&mut self, course: &Course, state: &State, from: Square, to: Square) -> bool {
        let has_box = |square| square == to || square != from && state.has_box(square);
        course.way == Way::Push
            && is_pinned(course, to, has_box)
            && self.among(course, &[to], has_box).iter().any(|&square| !course.is_target[square])
    }

    /// The frozen boxes among `seeds` and the boxes that lean on them.
    pub fn find(&mut self, course: &Course, state: &State, seeds: &[Square]) -> &[Square] {
        self.among(course, seeds, |square| state.has_box(square))
    }

    /// Holds every box that is pinned now, then lets go of those that only a free box pins.
    fn among(
        &mut self,
        course: &Course,
        seeds: &[Square],
        has_box: impl Fn(Square) -> bool + Copy,
    ) -> &[Square] {
        self.held.drain(..).for_each(|square| self.is_held[square] = false);
        self.doubted.extend_from_slice(seeds);
        while let Some(square) = self.doubted.pop() {
            if !self.is_held[square] && has_box(square) && is_pinned(course, square, has_box) {
                self.is_held[square] = true;
                self.held.push(square);
                self.doubted.extend(course.floor.around(square));
            }
        }
        course.floor.spend(2 * seeds.len() + 12 * self.held.len());
        self.doubted.extend_from_slice(&self.held);
        while let Some(square) = self.doubted.pop() {
            if self.is_held[square] && !is_pinned(course, square, |other| self.is_held[other]) {
                self.is_held[square] = false;
                self.doubted.extend(course.floor.around(square));
            }
        }
        self.held.retain(|&square| self.is_held[square]);
        &self.held
    }
}

/// Whether a box on `square` can be pushed along neither axis while the `fixed` boxes stay.
#[inline(always)]
fn is_pinned(course: &Course, square: Square, fixed: impl Fn(Square) -> bool) -> bool {
    let [right, down, left, up] = course.floor.around(square);
    let blocks = |square| !course.floor.is_floor[square] || fixed(square);
    let is_stuck = |one, other| {
        blocks(one) || blocks(other) || !(course.is_live[one] || course.is_live[other])
    };
    is_stuck(left, right) && is_stuck(up, down)
}
