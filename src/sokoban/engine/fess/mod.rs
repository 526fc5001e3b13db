//! Feature-space search (FESS; Shoham and Schaeffer, 2020).
//!
//! A move takes one box any distance. Positions fall into *cells* by their features, and the cells
//! take turns, so that no kind of progress crowds out another. Within a cell the move with the
//! least *weight* goes first: the number of moves on its path that no advisor suggested.

mod advisors;
mod approach;
mod cells;
mod features;
mod hotspots;
mod moves;
mod pack;
mod plan;
mod unpack;
mod world;

pub use approach::Approach;
pub use features::Guide;
pub use hotspots::Hotspots;
pub use pack::{Manner, Pack};
pub use plan::Plan;
pub use unpack::{Sinking, Unpack};
pub use world::World;

use super::lane::roots;
use super::route::Leg;
use super::store::NodeId;
use super::{Limit, Meter};
use crate::sokoban::rules::floor::{Way, square_key};
use cells::{Cells, Waiting};
use features::Move;
use world::Arrival;

/// How a search ended.
pub enum End {
    /// It met the search from the other end.
    Met(Vec<Leg>),
    /// It has tried every move.
    Exhausted(NodeId),
    /// It has done its share of work, or all that its guide asks. This is its best position.
    Paused(NodeId),
}

/// A position that has been expanded.
#[derive(Clone, Copy)]
struct Visit {
    node: NodeId,
    /// The best rank on the path here, and its cell. A setback does not change a path's cell.
    best_rank: u64,
    cell: usize,
}

pub struct Fess<'a> {
    way: Way,
    guide: &'a mut dyn Guide,
    /// Breaks ties differently in each search. With 0 they are left alone.
    seed: u64,
    visits: Vec<Visit>,
    best: Visit,
    cells: Cells,
    moves: Vec<Move>,
}

impl<'a> Fess<'a> {
    pub fn new(way: Way, guide: &'a mut dyn Guide, seed: u64) -> Self {
        Self {
            way,
            guide,
            seed,
            visits: Vec::new(),
            best: Visit { node: 0, best_rank: u64::MAX, cell: 0 },
            cells: Cells::default(),
            moves: Vec::new(),
        }
    }

    /// Searches for about `work`, and beyond that for as long as it keeps reaching better cells.
    pub fn run(&mut self, meter: &mut Meter, world: &mut World, work: u64) -> Result<End, Limit> {
        let mut deadline = meter.floor.work() + work;
        world.begin_search();
        let (boxes, workers) = roots(meter, self.way);
        for worker in workers {
            let node = world.enter_root(self.way, &boxes, worker);
            if let Some(legs) = self.expand(meter, world, node, None, 0)? {
                return Ok(End::Met(legs));
            }
        }
        while meter.floor.work() < deadline && !self.guide.is_content() {
            meter.weigh(&|| self.bytes() + world.bytes())?;
            let Some(waiting) = self.cells.pop(self.best.cell, self.guide.streak()) else {
                return Ok(End::Exhausted(self.best.node));
            };
            let Waiting { visit, from, to, side, weight, .. } = waiting;
            let (parent, best_cell) = (self.visits[visit], self.best.cell);
            let met = match world.arrive(self.way, parent.node, from, to, side) {
                Arrival::Met(legs) => Some(legs),
                Arrival::Fresh(node) => self.expand(meter, world, node, Some(parent), weight)?,
                Arrival::Useless => None,
            };
            if let Some(legs) = met {
                return Ok(End::Met(legs));
            }
            if self.best.cell != best_cell {
                deadline = deadline.max(meter.floor.work() + work / 2);
            }
        }
        Ok(End::Paused(self.best.node))
    }

    /// Queues the moves from `node`, unless one of them meets the search from the other end.
    fn expand(
        &mut self,
        meter: &mut Meter,
        world: &mut World,
        node: NodeId,
        parent: Option<Visit>,
        weight: u16,
    ) -> Result<Option<Vec<Leg>>, Limit> {
        meter.count_position();
        world.visit(self.way, node);
        let Some(own) = moves::list(meter, world, self.way, self.guide, &mut self.moves)? else {
            return Ok(None);
        };
        for made in &mut self.moves {
            let noise =
                square_key(made.from ^ made.to.rotate_left(7)).wrapping_mul(self.seed) >> 61;
            made.rank = self.guide.rank(made.features) + noise;
        }
        if let Some(legs) = world.find_meeting(self.way, node, &self.moves) {
            return Ok(Some(legs));
        }
        let rank = self.guide.rank(own);
        let visit = match parent {
            Some(parent) if parent.best_rank <= rank => Visit { node, ..parent },
            _ => Visit { node, best_rank: rank, cell: self.cells.index(own.cell()) },
        };
        if visit.best_rank < self.best.best_rank {
            self.best = visit;
        }
        advisors::advise(self.guide, world, self.way, node, own, &mut self.moves);
        for made in &self.moves {
            let Move { from, to, side, rank, .. } = *made;
            let weight = weight + u16::from(!made.is_advised);
            self.cells.push(
                visit.cell,
                Waiting { weight, rank, visit: self.visits.len(), from, to, side },
            );
        }
        meter.floor.spend(4 * self.moves.len());
        self.visits.push(visit);
        Ok(None)
    }

    fn bytes(&self) -> usize {
        self.cells.bytes() + 2 * self.visits.capacity() * size_of::<Visit>()
    }
}
