//! Lists the moves from a position, each with the features that it leads to.
//!
//! No move is made. With one box lifted, the islands, the matching and the guide can each rate any
//! square that it might land on in a few operations.

use super::features::{Features, Guide, Move};
use super::world::World;
use crate::sokoban::engine::{Limit, Meter};
use crate::sokoban::rules::floor::{SUNK, Way};

/// About the most moves listed for one position. On a huge board boxes then go only so far.
const MOST_MOVES: usize = 8_000;

/// Lists the moves from the position in hand, and returns its own features unless it is lost.
pub fn list(
    meter: &mut Meter,
    world: &mut World,
    way: Way,
    guide: &mut dyn Guide,
    moves: &mut Vec<Move>,
) -> Result<Option<Features>, Limit> {
    let World { floor, lanes, state, carry, .. } = world;
    let lane = &mut lanes[way as usize];
    let Some(shifts_left) = lane.match_boxes(state) else { return Ok(None) };
    if way == Way::Push {
        meter.offer(state, shifts_left);
    }
    let mut movable = lane.corrals.worth_moving(&lane.course, state, true).to_vec();
    movable.retain(|&from| (0..4).any(|side| lane.course.shift(state, from, side).is_some()));
    let own = Features {
        regions: state.count_regions(floor) as u16,
        blocked: carry.blocked_passages(floor, state.boxes()),
        ..guide.enter(floor, state, shifts_left)
    };
    moves.clear();
    for &from in &movable {
        meter.tick()?;
        let index = world.state.boxes().partition_point(|&square| square < from);
        let most = 1 + MOST_MOVES / movable.len();
        list_for_box(world, way, guide, own, (index, most), moves);
    }
    if moves.iter().any(|made| made.to >= SUNK) {
        moves.retain(|made| made.to >= SUNK);
    }
    Ok(Some(own))
}

/// Adds about the `most` nearest moves of the box at `index`, and the farthest that sinks it.
fn list_for_box(
    world: &mut World,
    way: Way,
    guide: &mut dyn Guide,
    own: Features,
    (index, most): (usize, usize),
    moves: &mut Vec<Move>,
) {
    let World { floor, lanes, state, carry, .. } = world;
    let (lane, from) = (&mut lanes[way as usize], state.boxes()[index]);
    lane.matching.lift(floor, index);
    guide.lift(floor, state, index);
    let landings = carry.of_box(&lane.course, state, from, most);
    let regions_without = own.regions + 1 - u16::from(landings[0].regions);
    let cost_on =
        |square, side: u8| lane.matching.cost_with(lane.distances.beside(square, side.into()));
    let mut sink = None;
    for landing in landings.iter().filter(|landing| landing.square != from) {
        let (to, side) = (landing.square, landing.side);
        let Some(shifts_left) = cost_on(to, side) else { continue };
        if lane.course.is_target[to]
            && guide.may_sink(landing)
            && state.all_boxes().binary_search(&(to | SUNK)).is_err()
            && cost_on(to | SUNK, side).is_some()
        {
            sink = Some(*landing);
        } else if !lane.freeze.is_fatal(&lane.course, state, from, to) {
            let regions = regions_without + u16::from(landing.regions) - 1;
            let rated = guide.rate(state, landing, shifts_left);
            moves.push(Move::new(
                from,
                to,
                side,
                Features { regions, blocked: landing.blocked, ..rated },
            ));
        }
    }
    floor.spend(8 * landings.len());
    if let Some(landing) = sink {
        let (regions, blocked) = (regions_without, carry.blocked_by_others());
        let features = Features { regions, blocked, ..guide.rate_sunk(&landing) };
        moves.push(Move::new(from, landing.square | SUNK, landing.side, features));
    }
}
