//! The solver for real levels.
//!
//! ```
//! use std::ops::ControlFlow;
//! use stepboard::sokoban::Level;
//! use stepboard::sokoban::engine::{self, Aim, Outcome, Settings};
//!
//! let level: Level = "######\n#@ $.#\n######".parse()?;
//! let settings = Settings { aim: Aim::FewestMoves, ..Settings::default() };
//! let outcome = engine::solve(&level, level.start(), settings, &mut |_| ControlFlow::Continue(()));
//! assert!(matches!(outcome, Outcome::Solved(solution) if solution.to_string() == "rR"));
//! # Ok::<(), stepboard::Error>(())
//! ```

mod fess;
pub(crate) mod generate;
mod lane;
mod meter;
mod optimal;
mod portfolio;
mod route;
mod shortening;
mod store;
mod tidy;
mod vicinity;

use std::ops::ControlFlow;

use super::rules::deadlock::Freeze;
use super::rules::floor::{Course, Floor, State, Way};
use super::{Level, Position, Solution};
use lane::Lane;
use meter::Meter;
use optimal::Metric;

/// Which solution is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Aim {
    /// The first that can be found, less the pushes that are plainly wasted.
    #[default]
    Any,
    /// One proved to have the fewest pushes.
    FewestPushes,
    /// One proved to have the fewest moves, pushes included.
    FewestMoves,
}

/// What to search for, and with how much memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Which solution is wanted.
    pub aim: Aim,
    /// With [`Aim::Any`], goes on to shorten the first solution until stopped or out of ideas.
    pub shorten: bool,
    /// The most bytes to take. They are taken only as they are needed.
    pub memory: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { aim: Aim::Any, shorten: false, memory: 768 << 20 }
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solution that meets the aim. A stop while shortening gives the shortest so far.
    Solved(Solution),
    /// It is proved that there is no solution.
    Impossible,
    /// The search ended with nothing proved.
    GaveUp(Limit),
}

/// What made a search give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The monitor stopped it.
    Stopped,
    /// It needed more than [`Settings::memory`].
    Memory,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// Positions looked at.
    pub positions: u64,
    /// Bytes in use.
    pub memory: usize,
    /// No solution has fewer pushes than this, or fewer moves with [`Aim::FewestMoves`].
    pub lower_bound: u32,
    /// The position reached that looks nearest to solved.
    pub best: &'a Position,
    /// The shortest solution so far, while shortening.
    pub solution: Option<&'a Solution>,
}

/// Is called about every millisecond of work, and stops the search by returning `Break`.
///
/// The engine has no clock: a deadline is a monitor that looks at one.
pub type Monitor<'a> = &'a mut dyn FnMut(&Progress) -> ControlFlow<()>;

/// Searches for a solution from `start`, a position of `level`.
pub fn solve(level: &Level, start: &Position, settings: Settings, monitor: Monitor) -> Outcome {
    let Some(floor) = usable_floor(level, start) else { return Outcome::Impossible };
    let mut meter = Meter::new(level, start, &floor, settings.memory, monitor);
    match search(&mut meter, settings) {
        Ok(Some(solution)) => Outcome::Solved(solution),
        Ok(None) => Outcome::Impossible,
        Err(limit) => Outcome::GaveUp(limit),
    }
}

/// Takes pushes, then moves, out of `solution`, which must solve `level` from `start`.
///
/// It goes on until it is stopped, has used `memory` bytes, or has proved the fewest pushes.
pub fn shorten(
    level: &Level,
    start: &Position,
    solution: Solution,
    memory: usize,
    monitor: Monitor,
) -> Solution {
    let Some(floor) = usable_floor(level, start) else { return solution };
    shortening::shorten(&mut Meter::new(level, start, &floor, memory, monitor), solution)
}

fn search(meter: &mut Meter, settings: Settings) -> Result<Option<Solution>, Limit> {
    let legs = match settings.aim {
        _ if meter.start.is_solved(meter.level) => Some(Vec::new()),
        Aim::Any => portfolio::search(meter)?,
        Aim::FewestPushes => optimal::prove(meter, Metric::PUSHES, u64::MAX)?,
        Aim::FewestMoves => optimal::prove(meter, Metric::MOVES, u64::MAX)?,
    };
    let Some(legs) = legs else { return Ok(None) };
    let solution = route::spell_out(meter, &legs)?;
    Ok(Some(match settings.aim {
        Aim::Any if settings.shorten => shortening::shorten(meter, solution),
        // Reaching a limit only ends the tidying.
        Aim::Any => tidy::tidy(meter, &solution).ok().flatten().unwrap_or(solution),
        Aim::FewestPushes | Aim::FewestMoves => solution,
    }))
}

/// The floor, less the boxes that are frozen on goals. `None` if some box can never be used.
fn usable_floor(level: &Level, start: &Position) -> Option<Floor> {
    let whole = Floor::new(level, start.worker(), &[]);
    let mut state = State::new(&whole);
    state.place(&whole.squares_of(start.boxes()));
    let course = Course::new(&whole, Way::Push, &whole.goals);
    let frozen = whole.cells_of(Freeze::new().find(&course, &state, state.boxes()));
    let floor = Floor::new(level, start.worker(), &frozen);
    let is_balanced = floor.squares_of(start.boxes()).len() == floor.goals.len();
    (is_balanced && floor.stranded_box(level, start).is_none()).then_some(floor)
}
