//! Turns what a search found into the worker's steps.

use super::{Limit, Meter};
use crate::grid::Direction;
use crate::sokoban::Solution;
use crate::sokoban::rules::floor::{Carry, Course, Floor, Landing, Square, State, Table, Way};

/// One box taken from one square to another.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub from: Square,
    pub to: Square,
    /// A square of the region that the worker ends in.
    pub worker: Square,
}

/// How many steps the worker needs to each square that it can reach.
pub struct Walks(Table<u16>);

impl Walks {
    pub fn new() -> Self {
        Self(Table::filled(u16::MAX - 1))
    }

    /// Measures from where `state` last put the worker.
    pub fn measure(&mut self, floor: &Floor, state: &State) {
        let reach = state.reach();
        reach.iter().for_each(|&square| self.0[square] = u16::MAX);
        self.0[reach[0]] = 0;
        for &square in reach {
            let further = self.0[square] + 1;
            floor
                .around(square)
                .into_iter()
                .for_each(|next| self.0[next] = self.0[next].min(further));
        }
        floor.spend(reach.len());
    }

    pub fn to(&self, square: Square) -> u16 {
        self.0[square]
    }
}

/// Plays `legs` with the fewest pushes for each and the shortest walks between.
pub fn spell_out(meter: &mut Meter, legs: &[Leg]) -> Result<Solution, Limit> {
    let floor = meter.floor;
    let course = Course::new(floor, Way::Push, &floor.goals);
    let (boxes, mut worker) = meter.start_squares();
    let (mut state, mut carry, mut walks) = (State::new(floor), Carry::new(floor), Walks::new());
    state.place(&boxes);
    let mut steps = Vec::new();
    for leg in legs {
        let mut square = leg.from;
        for side in sides_pushed_from(&course, &mut state, &mut carry, worker, leg) {
            let behind = floor.beside(square, side);
            if worker != behind {
                meter.tick()?;
                state.walk(floor, behind);
                walks.measure(floor, &state);
            }
            while worker != behind {
                let is_nearer = |&side: &usize| {
                    let next = floor.beside(worker, side);
                    state.reaches(next) && walks.to(next) < walks.to(worker)
                };
                let side = (0..4).find(is_nearer).expect("the search walked this way");
                steps.push(Direction::ALL[side]);
                worker = floor.beside(worker, side);
            }
            steps.push(Direction::ALL[side].opposite());
            (square, worker) = floor.shift(Way::Push, square, side);
            state.move_box(worker, square);
        }
        meter.tick()?;
    }
    Ok(Solution::verify(meter.level, meter.start, &steps).expect("the search keeps to the rules"))
}

/// The side that the worker stands on for each push of `leg`.
fn sides_pushed_from(
    course: &Course,
    state: &mut State,
    carry: &mut Carry,
    worker: Square,
    leg: &Leg,
) -> Vec<usize> {
    let floor = course.floor;
    state.move_box(leg.from, leg.to);
    state.walk(floor, leg.worker);
    let ends = floor.around(leg.to).map(|square| state.reaches(square));
    state.move_box(leg.to, leg.from);
    state.walk(floor, worker);

    let is_end = |landing: &Landing| landing.square == leg.to && ends[usize::from(landing.side)];
    let is_one_push = carry.of_box(course, state, leg.from, 1).iter().any(is_end);
    let landings = carry.of_box(course, state, leg.from, if is_one_push { 1 } else { usize::MAX });
    let mut index = landings.iter().position(is_end).expect("the search pushed this way");
    let mut sides = Vec::new();
    while index != 0 {
        sides.push(landings[index].side.into());
        index = landings[index].previous.into();
    }
    sides.reverse();
    sides
}
