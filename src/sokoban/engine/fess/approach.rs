//! The guide that heads for one position, which the search from the other end has reached.

use super::features::{FARTHEST, Features, Guide};
use crate::sokoban::engine::lane::measure;
use crate::sokoban::engine::{Limit, Meter};
use crate::sokoban::rules::floor::{
    Distances, Floor, Landing, Matching, Square, State, Table, Way,
};

pub struct Approach {
    is_wanted: Table<bool>,
    distances: Distances,
    matching: Matching,
    is_in_reach: bool,
    left: u16,
    left_without: u16,
}

impl Approach {
    pub fn new(meter: &mut Meter, way: Way, wanted: &[Square]) -> Result<Self, Limit> {
        Ok(Self {
            is_wanted: Table::of(wanted),
            distances: measure(meter, way, wanted)?,
            matching: Matching::default(),
            is_in_reach: false,
            left: 0,
            left_without: 0,
        })
    }
}

/// A position from which the wanted one cannot be reached comes after all others.
fn features(left: u16, distance: Option<u32>) -> Features {
    let astray = u16::from(distance.is_none());
    Features { left, astray, distance: distance.unwrap_or(FARTHEST), ..Features::default() }
}

impl Guide for Approach {
    fn enter(&mut self, floor: &Floor, state: &State, _: u32) -> Features {
        let distance = self.matching.solve(floor, &self.distances, state.boxes(), state.reach()[0]);
        self.is_in_reach = distance.is_some();
        self.left = state.boxes().iter().filter(|&&square| !self.is_wanted[square]).count() as u16;
        features(self.left, distance)
    }

    fn lift(&mut self, floor: &Floor, state: &State, index: usize) {
        self.left_without = self.left - u16::from(!self.is_wanted[state.boxes()[index]]);
        if self.is_in_reach {
            self.matching.lift(floor, index);
        }
    }

    fn rate(&mut self, _: &State, landing: &Landing, _: u32) -> Features {
        let row = self.distances.beside(landing.square, landing.side.into());
        let distance = self.is_in_reach.then(|| self.matching.cost_with(row)).flatten();
        features(self.left_without + u16::from(!self.is_wanted[landing.square]), distance)
    }

    fn rank(&self, it: Features) -> u64 {
        it.rank_by([it.astray, it.regions, it.left, 0])
    }

    fn has_one_advisor(&self) -> bool {
        true
    }
}
