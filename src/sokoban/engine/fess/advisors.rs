//! Advisors: each suggests the best move, if there is one, that serves a purpose of its own.

use super::features::{Features, Guide, Move};
use super::world::{Arrival, World};
use crate::sokoban::engine::store::NodeId;
use crate::sokoban::rules::floor::{SUNK, Way};

/// How many of its choices may turn out useless before an advisor gives up.
const TRIES: usize = 8;

/// Marks the `moves` from `node` that an advisor suggests, and drops those found useless.
pub fn advise(
    guide: &dyn Guide,
    world: &mut World,
    way: Way,
    node: NodeId,
    own: Features,
    moves: &mut Vec<Move>,
) {
    let mut panel = Panel { world, way, node, moves };
    if guide.has_one_advisor() || panel.moves.first().is_some_and(|made| made.to >= SUNK) {
        let rank = guide.rank(own);
        panel.suggest(&|made| (guide.rank(made.features) < rank).then_some(0));
        return;
    }
    let improves = |feature: fn(&Features) -> u16| {
        move |made: &Move| {
            (feature(&made.features) < feature(&own) && made.features.left <= own.left).then_some(0)
        }
    };
    let can_advance = panel.suggest(&improves(|it| it.left));
    panel.suggest(&improves(|it| it.regions));
    panel.suggest(&improves(|it| it.blocked));
    panel.suggest(&improves(|it| it.astray));
    panel.suggest(&improves(|it| it.hotspots));
    if !can_advance && let Some(distance) = guide.focus() {
        panel.suggest(&|made| clears_the_way(made, own, distance));
    }
    panel.explore(own);
}

/// Prefers to take the box nearest the focus as far from it as can be done without harm.
fn clears_the_way(made: &Move, own: Features, distance: &[u16]) -> Option<u32> {
    let [from, to] = [made.from, made.to].map(|square| distance[usize::from(square)]);
    let Features { left, regions, blocked, .. } = made.features;
    let is_harmless = left <= own.left && regions <= own.regions && blocked <= own.blocked;
    (is_harmless && to >= from).then_some(u32::from(from) << 16 | u32::from(!to))
}

struct Panel<'a, 'b> {
    world: &'a mut World<'b>,
    way: Way,
    node: NodeId,
    moves: &'a mut Vec<Move>,
}

impl Panel<'_, '_> {
    /// Suggests the move that `preference` puts lowest, and of those the best ranked.
    fn suggest(&mut self, preference: &dyn Fn(&Move) -> Option<u32>) -> bool {
        for _ in 0..TRIES {
            self.world.floor.spend(self.moves.len() / 2);
            let choices = self.moves.iter().enumerate();
            let choices =
                choices.filter_map(|(index, made)| Some((preference(made)?, made.rank, index)));
            let Some((.., index)) = choices.min() else { break };
            if self.accept(index) {
                return true;
            }
        }
        false
    }

    fn accept(&mut self, index: usize) -> bool {
        let Move { from, to, side, is_advised, .. } = self.moves[index];
        if !is_advised
            && let Arrival::Useless = self.world.arrive(self.way, self.node, from, to, side)
        {
            self.moves.swap_remove(index);
            return false;
        }
        self.moves[index].is_advised = true;
        true
    }

    /// Suggests the best move that lets the worker shift another box in a way that it could not.
    fn explore(&mut self, own: Features) {
        let mut last = None;
        for _ in 0..2 * TRIES {
            let World { floor, state, .. } = &*self.world;
            let is_gate =
                |made: &Move| floor.around(made.from).iter().any(|&it| state.is_cut_off(it));
            let choices = self
                .moves
                .iter()
                .enumerate()
                .filter(|(_, made)| made.features.left <= own.left && is_gate(made));
            let choices =
                choices.map(|(index, made)| ((made.rank, made.from, made.to, made.side), index));
            let Some((key, index)) = choices.filter(|&(key, _)| Some(key) > last).min() else {
                return;
            };
            floor.spend(self.moves.len());
            last = Some(key);
            if self.opens_a_shift(self.moves[index]) && self.accept(index) {
                return;
            }
        }
    }

    fn opens_a_shift(&mut self, made: Move) -> bool {
        self.world.try_move(self.way, self.node, made.from, made.to, made.side);
        let World { floor, lanes, state, next, .. } = &*self.world;
        let course = &lanes[self.way as usize].course;
        state.boxes().iter().filter(|&&square| square != made.from).any(|&square| {
            (0..4).any(|side| {
                state.is_cut_off(floor.beside(square, side))
                    && course.shift(next, square, side).is_some()
            })
        })
    }
}
