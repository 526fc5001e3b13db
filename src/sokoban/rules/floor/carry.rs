//! Everywhere that one box can be taken while the others stay put.

use super::islands::{Cut, Islands};
use super::{Course, Floor, Square, State, Table, Way};

/// A square that the box can be taken to, with the worker in one of the regions beside it.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub square: Square,
    /// The side that the worker arrives on.
    pub side: u8,
    /// The sides that it can then walk to, a bit each.
    pub sides: u8,
    /// The fewest pushes or pulls that lead here.
    pub shifts: u16,
    /// The landing before this one, by its place in the list.
    pub previous: u16,
    /// How many regions of free floor the box then touches.
    pub regions: u8,
    /// How many passages between separate walls all the boxes then close.
    pub blocked: u16,
}

/// A breadth-first search over a box's square and the worker's side of it.
pub struct Carry {
    islands: Islands,
    seen_sides: Table<u8>,
    landings: Vec<Landing>,
}

impl Carry {
    pub fn new(floor: &Floor) -> Self {
        Self { islands: Islands::new(floor), seen_sides: Table::filled(0), landings: Vec::new() }
    }

    /// About the nearest `most` live landings of the box on `from`. The first is where it stands.
    pub fn of_box(
        &mut self,
        course: &Course,
        state: &State,
        from: Square,
        most: usize,
    ) -> &[Landing] {
        let floor = course.floor;
        self.reset(floor, state.boxes(), Some(from));
        let side = (0..4).find(|&side| state.reaches(floor.beside(from, side))).unwrap_or(0);
        self.land(from, side, self.islands.cut(floor, from), 0, 0);
        self.spread(floor, course.way, &course.is_live, most)
    }

    /// The landings from which a box can be taken to one of `targets`, with `fixed` boxes in the
    /// way, and in how many shifts.
    pub fn toward(
        &mut self,
        floor: &Floor,
        way: Way,
        fixed: &[Square],
        targets: &[Square],
    ) -> &[Landing] {
        self.reset(floor, fixed, None);
        for &target in targets {
            if self.islands.is_free(target) {
                let cut = self.islands.cut(floor, target);
                (0..4).for_each(|side| self.land(target, side, cut, 0, 0));
            }
        }
        self.spread(floor, way.reversed(), &floor.is_floor, usize::MAX)
    }

    /// How many passages between separate walls `boxes` close.
    pub fn blocked_passages(&mut self, floor: &Floor, boxes: &[Square]) -> u16 {
        self.reset(floor, boxes, None);
        self.islands.blocked
    }

    /// How many the other boxes close, after [`Self::of_box`].
    pub fn blocked_by_others(&self) -> u16 {
        self.islands.blocked
    }

    fn reset(&mut self, floor: &Floor, boxes: &[Square], lifted: Option<Square>) {
        self.landings.drain(..).for_each(|landing| self.seen_sides[landing.square] = 0);
        self.islands.survey(floor, boxes, lifted);
    }

    fn spread(
        &mut self,
        floor: &Floor,
        way: Way,
        allowed: &Table<bool>,
        most: usize,
    ) -> &[Landing] {
        let mut taken = 0;
        while taken < self.landings.len().min(most) {
            let Landing { square, mut sides, shifts, .. } = self.landings[taken];
            while sides != 0 {
                let side = sides.trailing_zeros() as usize;
                sides &= sides - 1;
                let (to, worker) = floor.shift(way, square, side);
                let ahead = if way == Way::Push { to } else { worker };
                if allowed[to]
                    & self.islands.is_free(ahead)
                    & (self.seen_sides[to] >> side & 1 == 0)
                {
                    self.land(to, side, self.islands.cut(floor, to), shifts + 1, taken as u16);
                }
            }
            taken += 1;
        }
        floor.spend(8 * taken);
        &self.landings
    }

    #[inline(always)]
    fn land(&mut self, square: Square, side: usize, cut: Cut, shifts: u16, previous: u16) {
        let sides = cut.joined[side];
        if sides & !self.seen_sides[square] != 0 {
            self.seen_sides[square] |= sides;
            let (side, regions) = (side as u8, cut.regions);
            let blocked = self.islands.blocked + u16::from(cut.blocked);
            self.landings.push(Landing { square, side, sides, shifts, previous, regions, blocked });
        }
    }
}
