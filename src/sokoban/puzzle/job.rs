//! The engine in a worker, and the lines of text that pass between it and the board.
//!
//! A request is its purpose, the aim and the moves to shorten, a line each, then an XSB board.
//! A report is a word, a line of figures or moves, and for progress the best board so far.

use std::ops::ControlFlow;

use crate::Result;
use crate::puzzle::Host;
use crate::sokoban::engine::{Aim, Limit, Outcome, Progress, Settings};
use crate::sokoban::format::lurd;
use crate::sokoban::{Level, Solution, engine};

/// With the browser's own needs and the allocator's slack, this keeps a tab under 1 GB.
pub(crate) const MEMORY: usize = 512 << 20;
const REPORT_EVERY: u32 = 250;
/// A hint or a check tries this long for the fewest pushes before it settles for any solution.
const PROVING: u32 = 700;
/// Calls of the monitor, each after about a millisecond of work.
const BRIEF: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Solve,
    Shorten,
    Hint,
    /// The editor's test of whether a level can be solved.
    Check,
}

pub(crate) const AIMS: [Aim; 3] = [Aim::Any, Aim::FewestPushes, Aim::FewestMoves];

impl Purpose {
    const ALL: [Self; 4] = [Self::Solve, Self::Shorten, Self::Hint, Self::Check];

    /// When it gives up, in milliseconds. Solve runs until it is stopped or out of memory.
    fn deadline(self) -> u32 {
        match self {
            Self::Solve => u32::MAX,
            Self::Shorten | Self::Hint => 30_000,
            Self::Check => 5_000,
        }
    }

    pub fn request(self, aim: usize, moves: &str, board: &str) -> String {
        format!("{}\n{aim}\n{moves}\n{board}", self as usize)
    }
}

pub(crate) fn work(request: &str, host: &mut dyn Host) -> Result<()> {
    let mut parts = request.splitn(4, '\n');
    let mut index = || parts.next().and_then(|part| part.parse::<usize>().ok());
    let purpose = index().and_then(|index| Purpose::ALL.get(index));
    let aim = index().and_then(|index| AIMS.get(index));
    let (Some(&purpose), Some(&aim), Some(moves), Some(board)) =
        (purpose, aim, parts.next(), parts.next())
    else {
        return Err(error!("The solver was sent a request that it cannot read."));
    };
    let level = Level::from_rows(&board.lines().collect::<Vec<_>>(), 1)?;
    let mut watch = Watch { host, level: &level, reported: 0, shortest: None };
    let mut solve = |aim, deadline| {
        let settings = Settings { aim, memory: MEMORY, ..Settings::default() };
        (
            aim,
            engine::solve(&level, level.start(), settings, &mut |progress| {
                watch.look(progress, deadline)
            }),
        )
    };
    let (aim, outcome) = match purpose {
        Purpose::Solve => solve(aim, purpose.deadline()),
        Purpose::Hint | Purpose::Check => match solve(Aim::FewestPushes, PROVING) {
            (_, Outcome::GaveUp(_)) => solve(Aim::Any, purpose.deadline()),
            proved => proved,
        },
        Purpose::Shorten => {
            let long = Solution::verify(&level, level.start(), &lurd::read(moves)?)?;
            let monitor = &mut |progress: &Progress| watch.look(progress, purpose.deadline());
            let short = engine::shorten(&level, level.start(), long, MEMORY, monitor);
            (Aim::Any, Outcome::Solved(short))
        }
    };
    host.report(&match (outcome, aim) {
        (Outcome::Solved(solution), Aim::FewestPushes) => format!("fewest-pushes\n{solution}"),
        (Outcome::Solved(solution), Aim::FewestMoves) => format!("fewest-moves\n{solution}"),
        (Outcome::Solved(solution), _) => format!("solved\n{solution}"),
        (Outcome::Impossible, _) => "impossible".into(),
        (Outcome::GaveUp(Limit::Memory), _) => "out-of-memory".into(),
        (Outcome::GaveUp(_), _) => "out-of-time".into(),
    });
    Ok(())
}

/// A solution, with the fewest pushes if that is quick. The engine's own count of work stands in
/// for a clock, so that the answer is the same everywhere.
pub(crate) fn solve_briefly(level: &Level) -> Option<Solution> {
    [Aim::FewestPushes, Aim::Any].into_iter().find_map(|aim| {
        let (settings, mut calls) = (Settings { aim, memory: MEMORY, ..Settings::default() }, 0);
        let monitor = &mut |_: &Progress| {
            calls += 1;
            if calls > BRIEF { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        match engine::solve(level, level.start(), settings, monitor) {
            Outcome::Solved(solution) => Some(solution),
            _ => None,
        }
    })
}

struct Watch<'a> {
    host: &'a mut dyn Host,
    level: &'a Level,
    reported: u32,
    shortest: Option<Solution>,
}

impl Watch<'_> {
    fn look(&mut self, progress: &Progress, deadline: u32) -> ControlFlow<()> {
        let now = self.host.elapsed();
        if now.saturating_sub(self.reported) >= REPORT_EVERY {
            self.reported = now;
            let Progress { positions, memory, lower_bound, best, solution, .. } = *progress;
            if let Some(solution) = solution.filter(|&new| self.shortest.as_ref() != Some(new)) {
                self.host.report(&format!("shorter\n{solution}"));
                self.shortest = Some(solution.clone());
            }
            let (seconds, megabytes, board) = (now / 1000, memory >> 20, self.level.xsb(best));
            self.host.report(&format!(
                "progress\n{positions} {seconds} {megabytes} {lower_bound}\n{board}"
            ));
        }
        if now >= deadline { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
