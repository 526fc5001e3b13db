//! The partial tours that have been thought of: the goals visited, and the one visited last.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

/// A stop is a goal's place in the maze's list; the start comes after them all.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// A bit for each goal visited.
    pub visited: u64,
    pub stop: u8,
    pub cost: u64,
    /// The plan that this extends. The first plan is its own parent.
    pub parent: u32,
    pub expanded: bool,
}

/// At most one plan for each set of goals and last stop: the cheapest.
#[derive(Clone, Default)]
pub(crate) struct Plans {
    pub all: Vec<Plan>,
    /// Finds a plan's place in `all` by its goals and last stop.
    places: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Plans {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.all) + self.places.allocation_size()
    }

    /// Keeps `plan` and gives its place, unless one as cheap is known.
    pub fn offer(&mut self, plan: Plan) -> Option<u32> {
        let key = (plan.visited, plan.stop);
        let key_at =
            |&place: &u32| (self.all[place as usize].visited, self.all[place as usize].stop);
        let hash = self.hasher.hash_one(key);
        if let Some(&place) = self.places.find(hash, |place| key_at(place) == key) {
            let known = &mut self.all[place as usize];
            if known.cost <= plan.cost {
                return None;
            }
            *known = plan;
            return Some(place);
        }
        let place = self.all.len() as u32;
        self.places.insert_unique(hash, place, |place| self.hasher.hash_one(key_at(place)));
        self.all.push(plan);
        Some(place)
    }

    /// The stops of the plan at `place`, from the start.
    pub fn stops(&self, mut place: u32) -> Vec<usize> {
        let mut stops = vec![self.all[place as usize].stop.into()];
        while place != 0 {
            place = self.all[place as usize].parent;
            stops.push(self.all[place as usize].stop.into());
        }
        stops.reverse();
        stops
    }
}

/// The places of the bits that are set.
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// No tour from `stop` over the goals `left` costs less than the nearest of them plus a minimum
/// spanning tree of them all. `legs[a][b]` is the cost from stop `a` to goal `b`.
pub(crate) fn lower_bound(legs: &[Vec<u64>], stop: usize, mut left: u64) -> u64 {
    let Some(mut newest) = members(left).next() else { return 0 };
    let mut total = members(left).map(|goal| legs[stop][goal]).min().unwrap_or(0);
    let mut gaps = [u64::MAX; 64];
    loop {
        left &= !(1 << newest);
        for goal in members(left) {
            gaps[goal] = gaps[goal].min(legs[newest][goal]).min(legs[goal][newest]);
        }
        let Some(nearest) = members(left).min_by_key(|&goal| gaps[goal]) else { return total };
        total += gaps[nearest];
        newest = nearest;
    }
}
