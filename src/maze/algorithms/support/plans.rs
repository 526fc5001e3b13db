//! The partial tours that have been thought of: the goals visited, and the one visited last.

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
    /// An open hash table of places in `all`, plus one; at most half full.
    slots: Vec<u32>,
}

impl Plans {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.all) + size_of_val(&*self.slots)
    }

    /// Keeps `plan` and gives its place, unless one as cheap is known.
    pub fn offer(&mut self, plan: Plan) -> Option<u32> {
        if self.all.len() * 2 >= self.slots.len() {
            self.slots = vec![0; (self.slots.len() * 2).max(64)];
            for place in 0..self.all.len() {
                let slot = self.slot(&self.all[place]);
                self.slots[slot] = place as u32 + 1;
            }
        }
        let slot = self.slot(&plan);
        match self.slots[slot].checked_sub(1) {
            Some(place) if self.all[place as usize].cost <= plan.cost => return None,
            Some(place) => self.all[place as usize] = plan,
            None => {
                self.all.push(plan);
                self.slots[slot] = self.all.len() as u32;
            }
        }
        Some(self.slots[slot] - 1)
    }

    /// The slot that holds a plan like this one, or else the empty slot where it would go.
    fn slot(&self, plan: &Plan) -> usize {
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (mix(mix(plan.visited) ^ u64::from(plan.stop)) >> 40) as usize;
        let mut slot = hash % self.slots.len();
        while let Some(place) = self.slots[slot].checked_sub(1) {
            let known = &self.all[place as usize];
            if (known.visited, known.stop) == (plan.visited, plan.stop) {
                break;
            }
            slot = (slot + 1) % self.slots.len();
        }
        slot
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
