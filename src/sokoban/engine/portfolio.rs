//! Finds any solution by trying several searches in turn, each time with more work allowed.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::fess::{
    Approach, End, Fess, Guide, Hotspots, Manner, Pack, Plan, Sinking, Unpack, World,
};
use super::lane::roots;
use super::route::Leg;
use super::store::NodeId;
use super::{Limit, Meter, optimal};
use crate::rng::Rng;
use crate::sokoban::rules::floor::Way;

/// The work that packing gets in the first round: some ten milliseconds.
const FIRST_SHARE: u64 = 2_000_000;

/// Why the rounds end.
enum Verdict {
    Solved(Vec<Leg>),
    Impossible,
    GaveUp(Limit),
}

impl From<Limit> for Verdict {
    fn from(limit: Limit) -> Self {
        Self::GaveUp(limit)
    }
}

/// What sets one round apart from another, so that a level that defeats one may yield to the next.
#[derive(Clone, Copy)]
struct Style {
    seed: u64,
    sinking: Sinking,
    manner: Manner,
}

impl Style {
    const FIRST: Self = Self {
        seed: 0,
        sinking: Sinking { least_shifts: 4, farthest_first: false },
        manner: Manner::Eager,
    };

    fn next(self, rng: &mut Rng) -> Self {
        let sinking =
            Sinking { least_shifts: 2 + rng.below(5) as u16, farthest_first: rng.below(2) == 0 };
        let manner = if self.manner == Manner::Eager { Manner::Thorough } else { Manner::Eager };
        Self { seed: rng.next_u64(), sinking, manner }
    }
}

/// A solution, or `None` if there is none.
pub fn search(meter: &mut Meter) -> Result<Option<Vec<Leg>>, Limit> {
    // An easy level may as well get its best solution.
    if let ControlFlow::Break(legs) = optimal::attempt(meter, FIRST_SHARE / 4)? {
        return Ok(legs);
    }
    let (world, hotspots) = (World::new(meter)?, Hotspots::new(meter)?);
    let Err(verdict) = Portfolio { meter, world, style: Style::FIRST }.play_rounds(&hotspots);
    match verdict {
        Verdict::Solved(legs) => Ok(Some(legs)),
        Verdict::Impossible => Ok(None),
        Verdict::GaveUp(limit) => Err(limit),
    }
}

struct Portfolio<'a, 'b> {
    meter: &'a mut Meter<'b>,
    world: World<'b>,
    style: Style,
}

impl Portfolio<'_, '_> {
    fn play_rounds(&mut self, hotspots: &Hotspots) -> Result<Infallible, Verdict> {
        let (mut rng, mut share) = (Rng::new(0), FIRST_SHARE);
        loop {
            self.pack(hotspots, share)?;
            self.meet(Way::Pull, share / 2)?;
            self.meet(Way::Push, share / 2)?;
            self.style = self.style.next(&mut rng);
            share += share / 2;
        }
    }

    /// Plans a packing order by pulling the boxes off the board, then pushes by that plan.
    fn pack(&mut self, hotspots: &Hotspots, share: u64) -> Result<(), Verdict> {
        let (floor, Style { seed, sinking, manner }) = (self.meter.floor, self.style);
        let mut unpack = Unpack::new(floor, Way::Pull, &floor.goals, Some(sinking));
        let node = match Fess::new(Way::Pull, &mut unpack, seed).run(
            self.meter,
            &mut self.world,
            share / 2,
        )? {
            End::Met(legs) => return Err(Verdict::Solved(legs)),
            // Sinking a box shuts out other moves, so running out of moves proves nothing.
            End::Exhausted(node) | End::Paused(node) => node,
        };
        let store = &self.world.stores[Way::Pull as usize];
        let plan = Plan::new(self.meter, store.boxes(node), store.legs_from(node))?;
        self.run(Way::Push, &mut Pack::new(floor, &plan, hotspots, manner), share)?;
        Ok(())
    }

    /// Loosens the position at one end, then heads for the result from the other.
    fn meet(&mut self, way: Way, share: u64) -> Result<(), Verdict> {
        let origins = roots(self.meter, way).0;
        let node =
            self.run(way, &mut Unpack::new(self.meter.floor, way, &origins, None), share / 2)?;
        let wanted = self.world.stores[way as usize].boxes(node);
        let mut approach = Approach::new(self.meter, way.reversed(), wanted)?;
        self.run(way.reversed(), &mut approach, share)?;
        Ok(())
    }

    /// Runs a search that leaves out no useful move, and returns its best position.
    fn run(&mut self, way: Way, guide: &mut dyn Guide, work: u64) -> Result<NodeId, Verdict> {
        match Fess::new(way, guide, self.style.seed).run(self.meter, &mut self.world, work)? {
            End::Met(legs) => Err(Verdict::Solved(legs)),
            End::Exhausted(_) => Err(Verdict::Impossible),
            End::Paused(node) => Ok(node),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sokoban::Level;
    use crate::sokoban::engine::optimal::Metric;
    use crate::sokoban::engine::{Monitor, route, usable_floor};

    /// A room of 5×5 with a few walls, and three boxes that start away from its edge.
    fn random_level(rng: &mut Rng) -> Level {
        let is_edge = |index: usize| [index / 7, index % 7].iter().any(|it| [0, 6].contains(it));
        let mut board: Vec<u8> = (0..49).map(|it| if is_edge(it) { b'#' } else { b' ' }).collect();
        for symbol in *b"$$$...@###" {
            let margin = if symbol == b'$' { 2 } else { 1 };
            let mut line = || (margin + rng.below(7 - 2 * margin)) as usize;
            let place =
                std::iter::repeat_with(|| 7 * line() + line()).find(|&it| board[it] == b' ');
            board[place.unwrap()] = symbol;
        }
        let rows: Vec<&str> = board.chunks(7).map(|row| str::from_utf8(row).unwrap()).collect();
        Level::from_rows(&rows, 1).unwrap()
    }

    /// Levels this small never get past the first attempt, so each search is run on its own here.
    #[test]
    fn each_search_agrees_with_the_exact_one_on_whether_there_is_a_solution() {
        let (mut rng, mut solvable) = (Rng::new(1), 0);
        for _ in 0..100 {
            let level = random_level(&mut rng);
            let Some(floor) = usable_floor(&level, level.start()) else { continue };
            let monitor: Monitor = &mut |_| ControlFlow::Continue(());
            let meter = &mut Meter::new(&level, level.start(), &floor, usize::MAX, monitor);
            let is_solvable = optimal::prove(meter, Metric::MOVES, u64::MAX).unwrap().is_some();
            solvable += u32::from(is_solvable);
            for loosened in [None, Some(Way::Pull), Some(Way::Push)] {
                let (world, hotspots) = (World::new(meter).unwrap(), Hotspots::new(meter).unwrap());
                let mut portfolio = Portfolio { meter, world, style: Style::FIRST.next(&mut rng) };
                let verdict = match loosened {
                    None => portfolio.pack(&hotspots, 1 << 40),
                    Some(way) => portfolio.meet(way, 1 << 40),
                };
                match verdict {
                    Err(Verdict::Solved(legs)) => assert!(route::spell_out(meter, &legs).is_ok()),
                    Err(Verdict::Impossible) => assert!(!is_solvable, "\n{level}"),
                    _ => panic!("no verdict on\n{level}"),
                }
            }
        }
        assert!((20..80).contains(&solvable), "{solvable} of 100 can be solved");
    }
}
