//! The guide that takes a position apart: away from where the search began, into open space.

use super::features::{FARTHEST, Features, Guide};
use crate::sokoban::rules::floor::{Carry, Floor, Landing, Square, State, Table, Way};

/// Takes a box off the board once it is pulled to a square where a box started.
///
/// The order in which the boxes leave, read backward, is an order in which they can be packed.
#[derive(Clone, Copy)]
pub struct Sinking {
    /// A box that moves less than this is still among the goals, and stays.
    pub least_shifts: u16,
    /// Which box leaves first, if all else is equal.
    pub farthest_first: bool,
}

pub struct Unpack {
    /// How many shifts bring a box from each square back to one that the search began on.
    depth: Table<u16>,
    sinking: Option<Sinking>,
    own: Features,
    without: Features,
    is_content: bool,
}

impl Unpack {
    pub fn new(floor: &Floor, way: Way, origins: &[Square], sinking: Option<Sinking>) -> Self {
        let mut depth = Table::filled(0);
        for landing in Carry::new(floor).toward(floor, way.reversed(), &[], origins).iter().rev() {
            depth[landing.square] = landing.shifts;
        }
        let features = Features::default();
        Self { depth, sinking, own: features, without: features, is_content: false }
    }
}

impl Guide for Unpack {
    fn enter(&mut self, _: &Floor, state: &State, _: u32) -> Features {
        let depths = || state.boxes().iter().map(|&square| u32::from(self.depth[square]));
        self.is_content |= state.boxes().is_empty();
        self.own = Features {
            left: state.boxes().len() as u16,
            astray: depths().filter(|&depth| depth == 0).count() as u16,
            distance: FARTHEST.saturating_sub(depths().sum()),
            ..Features::default()
        };
        self.own
    }

    fn lift(&mut self, _: &Floor, state: &State, index: usize) {
        let depth = self.depth[state.boxes()[index]];
        self.without = self.own;
        self.without.astray -= u16::from(depth == 0);
        self.without.distance += u32::from(depth);
    }

    fn rate(&mut self, _: &State, landing: &Landing, _: u32) -> Features {
        let depth = self.depth[landing.square];
        Features {
            astray: self.without.astray + u16::from(depth == 0),
            distance: self.without.distance.saturating_sub(depth.into()),
            ..self.without
        }
    }

    fn rank(&self, it: Features) -> u64 {
        it.rank_by([it.left, it.regions, it.astray, it.blocked])
    }

    fn may_sink(&self, landing: &Landing) -> bool {
        self.sinking.is_some_and(|sinking| landing.shifts >= sinking.least_shifts)
    }

    fn rate_sunk(&mut self, landing: &Landing) -> Features {
        let shifts = u32::from(landing.shifts);
        let is_farthest_first = self.sinking.is_some_and(|sinking| sinking.farthest_first);
        let distance = if is_farthest_first { FARTHEST.saturating_sub(shifts) } else { shifts };
        Features { left: self.own.left - 1, astray: self.own.astray, distance, ..self.without }
    }

    fn is_content(&self) -> bool {
        self.is_content
    }
}
