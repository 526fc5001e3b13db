//! A* over single pushes, with the cheapest matching of boxes to goals as its lower bound.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use super::lane::roots;
use super::route::{Leg, Walks};
use super::store::{NodeId, Store};
use super::vicinity::Vicinity;
use super::{Lane, Limit, Meter};
use crate::sokoban::rules::floor::{SUNK, Square, State, Way, square_key};

/// The work that may go into proving one area sealed.
const EFFORT: u64 = 2_000;

/// The least work that a search does before the other has a turn.
const TURN: u64 = 20_000;

/// What a solution is charged for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Metric {
    push: u64,
    step: u64,
}

impl Metric {
    pub const PUSHES: Self = Self { push: 1, step: 0 };
    pub const MOVES: Self = Self { push: 1, step: 1 };
    pub const PUSHES_THEN_MOVES: Self = Self { push: 1 << 20, step: 1 };

    pub fn cost(self, pushes: usize, moves: usize) -> u64 {
        self.push * pushes as u64 + self.step * (moves - pushes) as u64
    }
}

/// The cheapest solution that costs less than `ceiling`, or `None` if there is none.
///
/// For pushes, a search from each end takes turns: on many levels one is far quicker.
pub fn prove(meter: &mut Meter, metric: Metric, ceiling: u64) -> Result<Option<Vec<Leg>>, Limit> {
    let ways = if metric == Metric::PUSHES { &[Way::Push, Way::Pull][..] } else { &[Way::Push] };
    let mut searches = Vec::new();
    for &way in ways {
        searches.push(AStar::new(meter, way, metric, ceiling, None)?);
    }
    loop {
        let bytes: usize = searches.iter().map(AStar::bytes).sum();
        let highest = searches.iter().map(|search| search.estimate).max().unwrap_or(0);
        meter.lower_bound = highest as u32;
        for search in &mut searches {
            // The one that has proved more is likely to finish first.
            let share = if search.estimate == highest { 4 * TURN } else { TURN };
            search.bytes_elsewhere = bytes - search.bytes();
            if let ControlFlow::Break(legs) = search.run(meter, share)? {
                return Ok(legs);
            }
        }
    }
}

/// Searches forward for the fewest pushes, until `patience` work has brought it no nearer.
/// Breaks if it comes to an answer.
pub fn attempt(meter: &mut Meter, patience: u64) -> Result<ControlFlow<Option<Vec<Leg>>>, Limit> {
    let mut search = AStar::new(meter, Way::Push, Metric::PUSHES, u64::MAX, None)?;
    loop {
        let before = meter.least_left();
        let answer = search.run(meter, patience)?;
        if answer.is_break() || meter.least_left() == before {
            return Ok(answer);
        }
    }
}

/// The cheapest solution within `vicinity` that costs less than `ceiling`.
pub fn search_within(
    meter: &mut Meter,
    metric: Metric,
    ceiling: u64,
    vicinity: Vicinity,
) -> Result<Option<Vec<Leg>>, Limit> {
    let mut search = AStar::new(meter, Way::Push, metric, ceiling, Some(vicinity))?;
    Ok(search.run(meter, u64::MAX)?.break_value().flatten())
}

/// A push that is waiting its turn. It becomes a position only when it is taken.
#[derive(Clone, Copy)]
struct Offer {
    /// The cost so far, and at least as much as is still to come.
    estimate: u64,
    pushes_left: u32,
    parent: NodeId,
    from: Square,
    side: usize,
}

impl Offer {
    /// Least estimate first, then nearest the end, then newest.
    fn pack(self) -> Reverse<u128> {
        let order = u128::from(self.estimate) << 24 | u128::from(self.pushes_left);
        let push = u128::from(self.from) << 2 | self.side as u128;
        Reverse(order << 48 | u128::from(!self.parent) << 16 | push)
    }

    fn unpack(Reverse(bits): Reverse<u128>) -> Self {
        Self {
            estimate: (bits >> 72) as u64,
            pushes_left: (bits >> 48) as u32 & 0xff_ffff,
            parent: !((bits >> 16) as NodeId),
            from: bits as Square >> 2,
            side: bits as usize & 3,
        }
    }
}

struct AStar<'a> {
    lane: Lane<'a>,
    metric: Metric,
    /// Only solutions that cost less than this are wanted.
    ceiling: u64,
    vicinity: Option<Vicinity>,
    taken: Store,
    offers: BinaryHeap<Reverse<u128>>,
    /// That of the last offer taken. It never falls.
    estimate: u64,
    state: State,
    walks: Walks,
    movable: Vec<Square>,
    bytes_elsewhere: usize,
}

impl<'a> AStar<'a> {
    fn new(
        meter: &mut Meter<'a>,
        way: Way,
        metric: Metric,
        ceiling: u64,
        vicinity: Option<Vicinity>,
    ) -> Result<Self, Limit> {
        let mut search = Self {
            lane: Lane::new(meter, way, EFFORT)?,
            metric,
            ceiling,
            vicinity,
            taken: Store::new(meter.floor.goals.len()),
            offers: BinaryHeap::new(),
            estimate: 0,
            state: State::new(meter.floor),
            walks: Walks::new(),
            movable: Vec::new(),
            bytes_elsewhere: 0,
        };
        let (boxes, workers) = roots(meter, way);
        search.state.place(&boxes);
        for worker in workers {
            meter.weigh(&|| search.bytes())?;
            if let Some(root) = search.take(worker, None) {
                search.expand(meter, root, 0)?;
            }
        }
        Ok(search)
    }

    /// Searches on for about `work`. Breaks with the answer, if it comes to one.
    fn run(
        &mut self,
        meter: &mut Meter,
        work: u64,
    ) -> Result<ControlFlow<Option<Vec<Leg>>>, Limit> {
        let (floor, way) = (meter.floor, self.lane.course.way);
        let deadline = floor.work().saturating_add(work);
        while floor.work() < deadline {
            meter.weigh(&|| self.bytes() + self.bytes_elsewhere)?;
            let Some(offer) = self.offers.pop().map(Offer::unpack) else {
                return Ok(ControlFlow::Break(None));
            };
            self.estimate = offer.estimate;
            let (to, worker) = floor.shift(way, offer.from, offer.side);
            self.state.place(self.taken.boxes(offer.parent));
            self.state.move_box(offer.from, to);
            floor.spend(40);
            let Some(node) = self.take(worker, Some(offer.parent)) else { continue };
            if offer.pushes_left == 0 && way == Way::Push {
                return Ok(ControlFlow::Break(Some(self.taken.legs_to(node))));
            }
            if offer.pushes_left == 0 && self.state.reaches(floor.square(meter.start.worker())) {
                return Ok(ControlFlow::Break(Some(self.taken.legs_from(node))));
            }
            meter.count_position();
            if !self.lane.is_lost(&mut self.state, to) {
                if way == Way::Push {
                    meter.offer(&self.state, offer.pushes_left);
                }
                let cost = offer.estimate - self.metric.push * u64::from(offer.pushes_left);
                self.expand(meter, node, cost)?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Stores the boxes in hand with `worker`, unless they were taken before, at no greater cost.
    fn take(&mut self, mut worker: Square, parent: Option<NodeId>) -> Option<NodeId> {
        let (floor, state) = (self.lane.course.floor, &mut self.state);
        let is_walking_free = self.metric.step == 0;
        if is_walking_free {
            state.walk(floor, worker);
            worker = state.worker();
        }
        let hash = state.hash() ^ square_key(worker | SUNK);
        if self.taken.find(hash, state.boxes(), worker).is_some() {
            return None;
        }
        if !is_walking_free {
            state.walk(floor, worker);
            self.walks.measure(floor, state);
        }
        let node = self.taken.add(hash, state.boxes(), worker);
        self.taken.set_parent(node, parent);
        Some(node)
    }

    fn expand(&mut self, meter: &mut Meter, parent: NodeId, cost: u64) -> Result<(), Limit> {
        if self.lane.match_boxes(&self.state).is_none() {
            return Ok(());
        }
        self.choose_boxes();
        for index in 0..self.state.boxes().len() {
            if self.movable.contains(&self.state.boxes()[index]) {
                self.offer_pushes(index, parent, cost);
                meter.weigh(&|| self.bytes() + self.bytes_elsewhere)?;
            }
        }
        Ok(())
    }

    /// Corral pruning reorders pushes, which may cost steps or lead out of the vicinity.
    fn choose_boxes(&mut self) {
        let Self { lane, state, movable, .. } = self;
        movable.clear();
        if self.metric.step == 0 && self.vicinity.is_none() {
            movable.extend(lane.corrals.worth_moving(&lane.course, state, true));
        } else {
            movable.extend(state.boxes());
        }
        if let Some(vicinity) = &mut self.vicinity {
            vicinity.locate(lane.course.floor, state);
        }
    }

    fn offer_pushes(&mut self, index: usize, parent: NodeId, cost: u64) {
        let Self { lane, state, metric, .. } = self;
        let (floor, from) = (lane.course.floor, state.boxes()[index]);
        let mut is_lifted = false;
        for side in 0..4 {
            let Some((to, _)) = lane.course.shift(state, from, side) else { continue };
            if self.vicinity.as_ref().is_some_and(|vicinity| !vicinity.allows(from, to))
                || lane.freeze.is_fatal(&lane.course, state, from, to)
            {
                continue;
            }
            if !std::mem::replace(&mut is_lifted, true) {
                lane.matching.lift(floor, index);
            }
            let row = lane.distances.beside(to, side);
            let Some(pushes_left) = lane.matching.cost_with(row) else { continue };
            let walk = metric.step * u64::from(self.walks.to(floor.beside(from, side)));
            let estimate = cost + walk + metric.push * u64::from(1 + pushes_left);
            if estimate < self.ceiling {
                self.offers.push(Offer { estimate, pushes_left, parent, from, side }.pack());
            }
        }
    }

    /// The queue counts twice, for the room that it needs to grow.
    fn bytes(&self) -> usize {
        let queue = 2 * self.offers.capacity() * size_of::<u128>();
        let vicinity = self.vicinity.as_ref().map_or(0, Vicinity::bytes);
        self.lane.bytes() + self.taken.bytes() + queue + vicinity
    }
}
