//! What the searches share: every position reached from either end, and what is known of it.

use super::features::Move;
use crate::sokoban::engine::lane::roots;
use crate::sokoban::engine::route::Leg;
use crate::sokoban::engine::store::{NodeId, Store};
use crate::sokoban::engine::{Lane, Limit, Meter};
use crate::sokoban::rules::floor::{Carry, Floor, SUNK, Square, State, Way, square_key};

/// The work that may go into proving one area sealed.
const EFFORT: u64 = 20_000;

/// The note of a deadlock. Any other note is the last search that visited the position.
const LOST: u16 = u16::MAX;

/// What a move leads to.
pub enum Arrival {
    /// A position that the search has not visited.
    Fresh(NodeId),
    /// One that it has, or a deadlock.
    Useless,
    /// A position reached from the other end too, and so a solution.
    Met(Vec<Leg>),
}

pub struct World<'a> {
    pub floor: &'a Floor,
    /// By [`Way`], as are the stores.
    pub(super) lanes: [Lane<'a>; 2],
    pub stores: [Store; 2],
    /// The position being expanded.
    pub(super) state: State,
    /// The position that the last move tried leads to.
    pub(super) next: State,
    pub(super) carry: Carry,
    search: u16,
}

impl<'a> World<'a> {
    pub fn new(meter: &mut Meter<'a>) -> Result<Self, Limit> {
        let floor = meter.floor;
        let mut world = Self {
            floor,
            lanes: [Lane::new(meter, Way::Push, EFFORT)?, Lane::new(meter, Way::Pull, EFFORT)?],
            stores: [(); 2].map(|()| Store::new(floor.goals.len())),
            state: State::new(floor),
            next: State::new(floor),
            carry: Carry::new(floor),
            search: 0,
        };
        for way in [Way::Push, Way::Pull] {
            let (boxes, workers) = roots(meter, way);
            for worker in workers {
                meter.weigh(&|| world.bytes())?;
                world.enter_root(way, &boxes, worker);
            }
        }
        Ok(world)
    }

    pub(super) fn begin_search(&mut self) {
        self.search += 1;
    }

    pub(super) fn enter_root(&mut self, way: Way, boxes: &[Square], worker: Square) -> NodeId {
        self.next.place(boxes);
        self.next.walk(self.floor, worker);
        let (store, hash, worker) =
            (&mut self.stores[way as usize], self.next.hash(), self.next.worker());
        store.find(hash, boxes, worker).unwrap_or_else(|| store.add(hash, boxes, worker))
    }

    /// Makes the position last arrived at, which is `node`, the one being expanded.
    pub(super) fn visit(&mut self, way: Way, node: NodeId) {
        self.stores[way as usize].set_note(node, self.search);
        std::mem::swap(&mut self.state, &mut self.next);
    }

    /// Makes a move from `parent` without storing the result.
    pub(super) fn try_move(
        &mut self,
        way: Way,
        parent: NodeId,
        from: Square,
        to: Square,
        side: u8,
    ) {
        self.next.place(self.stores[way as usize].boxes(parent));
        self.next.move_box(from, to);
        self.next.walk(self.floor, self.floor.beside(to & !SUNK, side.into()));
    }

    pub(super) fn arrive(
        &mut self,
        way: Way,
        parent: NodeId,
        from: Square,
        to: Square,
        side: u8,
    ) -> Arrival {
        self.try_move(way, parent, from, to, side);
        self.floor.spend(20);
        let (hash, worker) = (self.next.hash(), self.next.worker());
        let met = self.stores[way.reversed() as usize].find(hash, self.next.all_boxes(), worker);
        let store = &mut self.stores[way as usize];
        let node = store.find(hash, self.next.all_boxes(), worker).unwrap_or_else(|| {
            let node = store.add(hash, self.next.all_boxes(), worker);
            store.set_parent(node, Some(parent));
            if met.is_none() && self.lanes[way as usize].is_lost(&mut self.next, to & !SUNK) {
                store.set_note(node, LOST);
            }
            node
        });
        if let Some(met) = met {
            let [forward, backward] = if way == Way::Push { [node, met] } else { [met, node] };
            let mut legs = self.stores[0].legs_to(forward);
            legs.extend(self.stores[1].legs_from(backward));
            return Arrival::Met(legs);
        }
        if [LOST, self.search].contains(&store.note(node)) {
            return Arrival::Useless;
        }
        store.set_parent(node, Some(parent));
        Arrival::Fresh(node)
    }

    /// A solution, if one of the `moves` from `node` leads where the other end has been.
    pub(super) fn find_meeting(
        &mut self,
        way: Way,
        node: NodeId,
        moves: &[Move],
    ) -> Option<Vec<Leg>> {
        for &Move { from, to, side, .. } in moves {
            let hash = self.state.hash() ^ square_key(from) ^ square_key(to);
            let is_likely = self.stores[way.reversed() as usize].candidates(hash).next().is_some();
            if is_likely && let Arrival::Met(legs) = self.arrive(way, node, from, to, side) {
                return Some(legs);
            }
        }
        None
    }

    pub fn bytes(&self) -> usize {
        (0..2).map(|way| self.lanes[way].bytes() + self.stores[way].bytes()).sum()
    }
}
