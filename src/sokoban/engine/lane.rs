//! What every search in one direction needs: distances, and ways to rule positions out.

use super::{Limit, Meter};
use crate::sokoban::rules::deadlock::{Corrals, Freeze, Sealed, Shortage};
use crate::sokoban::rules::floor::{Course, Distances, Matching, Square, State, Way};

pub struct Lane<'a> {
    pub course: Course<'a>,
    pub distances: Distances,
    pub matching: Matching,
    pub corrals: Corrals,
    pub freeze: Freeze,
    shortage: Shortage,
    sealed: Sealed,
}

impl<'a> Lane<'a> {
    /// `effort` is the work that may go into proving one area sealed.
    pub fn new(meter: &mut Meter<'a>, way: Way, effort: u64) -> Result<Self, Limit> {
        let floor = meter.floor;
        let targets = if way == Way::Push { floor.goals.clone() } else { meter.start_squares().0 };
        let course = Course::new(floor, way, &targets);
        Ok(Self {
            distances: measure(meter, way, &targets)?,
            matching: Matching::default(),
            corrals: Corrals::new(),
            freeze: Freeze::new(),
            shortage: Shortage::new(&course),
            sealed: Sealed::new(&course, effort, 1 << (8 + targets.len()).min(18)),
            course,
        })
    }

    /// Matches the boxes of `state` to targets, and returns the shifts that this takes.
    pub fn match_boxes(&mut self, state: &State) -> Option<u32> {
        self.matching.solve(self.course.floor, &self.distances, state.all_boxes(), state.reach()[0])
    }

    /// Whether the slower tests find a deadlock in `state`, just after a box came to `moved`.
    pub fn is_lost(&mut self, state: &mut State, moved: Square) -> bool {
        let course = &self.course;
        if course.way == Way::Push {
            let frozen = self.freeze.find(course, state, state.boxes());
            if !frozen.is_empty() && self.shortage.find(course, state, frozen).is_some() {
                return true;
            }
        }
        let regions = state.count_regions(course.floor);
        if regions == 1 {
            return false;
        }
        let mut tried = 0;
        for square in course.floor.ring(moved) {
            if state.is_cut_off(square) && state.region(square) != tried {
                tried = state.region(square);
                if self.sealed.is_dead(course, state, Some(tried)) {
                    return true;
                }
            }
        }
        self.sealed.is_dead(course, state, None)
    }

    pub fn bytes(&self) -> usize {
        self.distances.bytes() + self.sealed.bytes()
    }
}

/// The distances to `targets`, which are in order.
pub fn measure(meter: &mut Meter, way: Way, targets: &[Square]) -> Result<Distances, Limit> {
    let mut distances = Distances::unfilled(meter.floor, way, targets);
    while distances.fill_next(meter.floor) {
        meter.weigh(&|| distances.bytes())?;
    }
    Ok(distances)
}

/// Where a search begins: the start, or the solved board with the worker in each of its regions.
pub fn roots(meter: &Meter, way: Way) -> (Vec<Square>, Vec<Square>) {
    let floor = meter.floor;
    if way == Way::Push {
        let (boxes, worker) = meter.start_squares();
        return (boxes, vec![worker]);
    }
    let mut state = State::new(floor);
    state.place(&floor.goals);
    let mut free =
        floor.squares.iter().copied().filter(|&it| floor.goals.binary_search(&it).is_err());
    let mut workers = Vec::from_iter(free.next());
    state.walk(floor, workers[0]);
    let mut is_entered = vec![false; state.count_regions(floor) as usize];
    is_entered[0] = true;
    workers.extend(free.filter(|&it| !std::mem::replace(&mut is_entered[state.region(it)], true)));
    (floor.goals.clone(), workers)
}
