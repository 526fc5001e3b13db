//! Takes the plain waste out of a solution, by changing two hauls at a time.
//!
//! A search that wants any solution parks boxes far out of the way, and fills a goal with whichever
//! box comes to hand. Each change that would save pushes on an empty board is tried by a replay.

use super::route::{self, Leg};
use super::{Limit, Meter};
use crate::sokoban::Solution;
use crate::sokoban::rules::floor::{Carry, Course, Landing, Square, State, Way};

/// The most work that tidying takes: some thirty milliseconds.
const EFFORT: u64 = 5_000_000;

/// One box pushed any distance.
#[derive(Clone, Copy)]
struct Haul {
    from: Square,
    to: Square,
    /// The side of the box that the worker ends on.
    side: u8,
    /// An estimate, until the haul has been played.
    pushes: u32,
}

fn pushes(hauls: &[Haul]) -> u32 {
    hauls.iter().map(|haul| haul.pushes).sum()
}

/// A solution with fewer pushes than `solution`, if one is quickly found.
pub fn tidy(meter: &mut Meter, solution: &Solution) -> Result<Option<Solution>, Limit> {
    let floor = meter.floor;
    let mut tidier = Tidier {
        course: Course::new(floor, Way::Push, &floor.goals),
        hauls: hauls_of(meter, solution),
        before: State::new(floor),
        trial: State::new(floor),
        carry: Carry::new(floor),
        distances: vec![Vec::new(); floor.area()],
        deadline: floor.work() + EFFORT,
    };
    while tidier.sweep(meter)? {}
    if pushes(&tidier.hauls) as usize == solution.pushes() {
        return Ok(None);
    }
    let leg =
        |&Haul { from, to, side, .. }| Leg { from, to, worker: floor.beside(to, side.into()) };
    route::spell_out(meter, &Vec::from_iter(tidier.hauls.iter().map(leg))).map(Some)
}

fn hauls_of(meter: &Meter, solution: &Solution) -> Vec<Haul> {
    let (mut hauls, mut worker) = (Vec::<Haul>::new(), meter.start_squares().1);
    for made in solution.moves() {
        worker = meter.floor.beside(worker, made.direction as usize);
        if made.push {
            let to = meter.floor.beside(worker, made.direction as usize);
            let begun = hauls.pop_if(|last| last.to == worker);
            let (from, pushes) = begun.map_or((worker, 0), |haul| (haul.from, haul.pushes));
            hauls.push(Haul {
                from,
                to,
                side: made.direction.opposite() as u8,
                pushes: pushes + 1,
            });
        }
    }
    hauls
}

struct Tidier<'a> {
    course: Course<'a>,
    hauls: Vec<Haul>,
    /// The position before the first haul that is being changed.
    before: State,
    trial: State,
    carry: Carry,
    /// For each square asked about, the pushes that bring a lone box to it from every other.
    distances: Vec<Vec<u16>>,
    deadline: u64,
}

impl Tidier<'_> {
    /// Goes through the solution once, and tells whether that saved anything.
    fn sweep(&mut self, meter: &mut Meter) -> Result<bool, Limit> {
        let (floor, (boxes, worker)) = (meter.floor, meter.start_squares());
        self.before.place(&boxes);
        self.before.walk(floor, worker);
        let (mut first, at_outset) = (0, pushes(&self.hauls));
        while first < self.hauls.len() && !self.is_out_of_work() {
            if !self.improve(meter, first)? {
                let Haul { from, to, side, .. } = self.hauls[first];
                self.before.move_box(from, to);
                self.before.walk(floor, floor.beside(to, side.into()));
                first += 1;
            }
        }
        Ok(pushes(&self.hauls) < at_outset)
    }

    /// Looks for a saving in the haul at `first` together with a later one.
    fn improve(&mut self, meter: &mut Meter, first: usize) -> Result<bool, Limit> {
        let mut is_parked = true;
        for last in first + 1..self.hauls.len() {
            meter.weigh(&|| self.bytes())?;
            if self.is_out_of_work() {
                break;
            }
            let (early, late) = (self.hauls[first], self.hauls[last]);
            let is_same_box = is_parked && early.to == late.from;
            is_parked &= !is_same_box;
            let mut changes =
                if is_same_box { self.stopovers(early, late) } else { self.exchanges(early, late) };
            changes.retain(|pair| pushes(pair) < early.pushes + late.pushes);
            changes.sort_by_key(|pair| pushes(pair));
            meter.floor.spend(10);
            for pair in changes {
                meter.tick()?;
                if self.is_out_of_work() {
                    break;
                }
                if self.try_change(first, last, pair) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The other squares on which a box could wait between two of its hauls.
    fn stopovers(&mut self, early: Haul, late: Haul) -> Vec<[Haul; 2]> {
        let landings =
            self.carry.of_box(&self.course, &self.before, early.from, usize::MAX).to_vec();
        let by_way_of = |Landing { square, side, shifts, .. }| {
            [
                Haul { to: square, side, pushes: shifts.into(), ..early },
                self.starting_on(square, late),
            ]
        };
        landings.into_iter().map(by_way_of).collect()
    }

    /// The other ways to bring two boxes to the same two squares.
    fn exchanges(&mut self, early: Haul, late: Haul) -> Vec<[Haul; 2]> {
        let crossed = [self.starting_on(late.from, early), self.starting_on(early.from, late)];
        let reversed = [self.starting_on(late.from, late), self.starting_on(early.from, early)];
        vec![crossed, [crossed[1], crossed[0]], reversed]
    }

    /// `haul` begun on `from`, with the pushes that it would take on an empty board.
    fn starting_on(&mut self, from: Square, haul: Haul) -> Haul {
        let (floor, distances) = (self.course.floor, &mut self.distances[usize::from(haul.to)]);
        if distances.is_empty() {
            distances.resize(floor.area(), u16::MAX);
            for landing in self.carry.toward(floor, Way::Push, &[], &[haul.to]).iter().rev() {
                distances[usize::from(landing.square)] = landing.shifts;
            }
        }
        Haul { from, pushes: distances[usize::from(from)].into(), ..haul }
    }

    /// Puts `pair` in place of the hauls at `first` and `last`, if that is legal and saves pushes.
    fn try_change(&mut self, first: usize, last: usize, pair: [Haul; 2]) -> bool {
        let (floor, ceiling) = (self.course.floor, pushes(&self.hauls[first..=last]));
        let mut changed = [&pair[..1], &self.hauls[first + 1..last], &pair[1..]].concat();
        changed.retain(|haul| haul.pushes > 0);
        self.trial.place(self.before.boxes());
        self.trial.walk(floor, self.before.reach()[0]);
        for index in 0..changed.len() {
            let Some(played) = self.play(changed[index]) else { return false };
            changed[index] = played;
            if pushes(&changed) >= ceiling || self.is_out_of_work() {
                return false;
            }
        }
        let Haul { to, side, .. } = self.hauls[last];
        let can_go_on =
            last + 1 == self.hauls.len() || self.trial.reaches(floor.beside(to, side.into()));
        if can_go_on {
            changed.retain(|haul| haul.pushes > 0);
            self.hauls.splice(first..=last, changed);
        }
        can_go_on
    }

    /// Plays `haul` on the trial board, leaving the worker on the same side if it can.
    fn play(&mut self, haul: Haul) -> Option<Haul> {
        let Self { course, trial, carry, .. } = self;
        let (floor, Haul { from, to, .. }) = (course.floor, haul);
        if !trial.has_box(from) || !floor.borders(from, |square| trial.reaches(square)) {
            return None;
        }
        let arrivals =
            carry.of_box(course, trial, from, usize::MAX).iter().filter(|it| it.square == to);
        let &Landing { side, shifts, .. } =
            arrivals.min_by_key(|it| it.sides >> haul.side & 1 == 0)?;
        trial.move_box(from, to);
        trial.walk(floor, floor.beside(to, side.into()));
        Some(Haul { from, to, side, pushes: shifts.into() })
    }

    fn is_out_of_work(&self) -> bool {
        self.course.floor.work() >= self.deadline
    }

    fn bytes(&self) -> usize {
        self.distances.iter().map(Vec::len).sum::<usize>() * size_of::<u16>()
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::grid::Direction;
    use crate::rng::Rng;
    use crate::sokoban::engine::{self, Monitor, Outcome, Settings, usable_floor};
    use crate::sokoban::{Level, lurd};

    fn level(board: &str) -> Level {
        board.replace('|', "\n").parse().unwrap()
    }

    /// The pushes of `steps` before and after tidying.
    fn tidied(level: &Level, steps: &[Direction]) -> [usize; 2] {
        let solution = Solution::verify(level, level.start(), steps).unwrap();
        let floor = usable_floor(level, level.start()).unwrap();
        let monitor: Monitor = &mut |_| ControlFlow::Continue(());
        let meter = &mut Meter::new(level, level.start(), &floor, usize::MAX, monitor);
        let shorter = tidy(meter, &solution).unwrap();
        [solution.pushes(), shorter.unwrap_or(solution).pushes()]
    }

    #[test]
    fn a_box_is_not_parked_for_nothing() {
        let level = level("########|#      #|#@$ .  #|# $ .  #|#      #|########");
        assert_eq!(tidied(&level, &lurd::read("RRRllldRRdrrruuL").unwrap()), [6, 4]);
    }

    #[test]
    fn boxes_that_cross_exchange_their_goals() {
        let level = level("########|#      #|#@$  . #|# $ .  #|#      #|########");
        assert_eq!(tidied(&level, &lurd::read("RRurDllldRdrUluRR").unwrap()), [7, 5]);
    }

    /// A change that broke a solution would fail its replay, and panic.
    #[test]
    fn a_solution_that_begins_at_random_gets_shorter_and_stays_one() {
        let level =
            level("########|#      #|# $ #. #|# @$ * #|# # $. #|#  .   #|#      #|########");
        let (mut rng, mut shortened) = (Rng::new(1), 0);
        for _ in 0..500 {
            let mut position = level.start().clone();
            let steps = (0..30).map(|_| Direction::ALL[rng.below(4) as usize]);
            let mut steps: Vec<_> = steps.filter(|&it| position.step(&level, it).is_ok()).collect();
            let monitor: Monitor = &mut |_| ControlFlow::Continue(());
            if let Outcome::Solved(rest) =
                engine::solve(&level, &position, Settings::default(), monitor)
            {
                steps.extend(rest.moves().iter().map(|made| made.direction));
                let [before, after] = tidied(&level, &steps);
                assert!(after <= before);
                shortened += u32::from(after < before);
            }
        }
        assert!(shortened >= 10, "only {shortened} were shortened");
    }
}
