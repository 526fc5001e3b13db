//! The engine in a worker: what it is asked, and what it reports. Boards travel as XSB, and moves
//! as LURD.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::puzzle::{Job, Worker};
use crate::sokoban::Recipe;
use crate::sokoban::engine::{Aim, Limit, Outcome, Progress, Settings};
use crate::sokoban::format::lurd;
use crate::sokoban::{Level, Solution, engine};

/// With the browser's own needs and the allocator's slack, this keeps a tab under 1 GB.
pub(crate) const MEMORY: usize = 512 << 20;
/// A hint or a check tries this long for the fewest pushes before it settles for any solution.
const PROVING: u32 = 700;
/// The milliseconds after which Hint and Shorten give up.
const PATIENCE: u32 = 30_000;
const EDITORS_PATIENCE: u32 = 5_000;
/// Calls of the monitor, each after about a millisecond of work.
const BRIEF: u32 = 500;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Request {
    pub purpose: Purpose,
    pub board: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Solve(Aim),
    Shorten {
        moves: String,
    },
    Hint,
    /// The editor's test of whether a level can be solved.
    Check,
    Generate {
        grade: Grade,
        seed: u32,
    },
}

impl Purpose {
    pub fn is_editors(&self) -> bool {
        matches!(self, Self::Check | Self::Generate { .. })
    }
}

/// How hard a generated level is.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Grade {
    #[default]
    Easy,
    Medium,
    Hard,
    Harder,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Report {
    /// Positions, seconds, megabytes and the lower bound, and the board nearest to solved.
    Progress {
        figures: [u64; 4],
        best: String,
    },
    /// The shortest solution so far. The job goes on.
    Shorter {
        moves: String,
    },
    /// A solution that meets `aim`.
    Solved {
        moves: String,
        aim: Aim,
    },
    Generated {
        board: String,
    },
    Impossible,
    OutOfMemory,
    OutOfTime,
}

impl Job for Request {
    type Report = Report;

    fn run(self, worker: &mut Worker<Report>) -> Result<()> {
        let level = || read_board(&self.board);
        let report = match self.purpose {
            Purpose::Generate { grade, seed } => {
                Report::Generated { board: generate(grade, seed)?.to_string() }
            }
            // Solve runs until it is stopped or out of memory.
            Purpose::Solve(aim) => Watch::new(worker, &level()?).solve(aim, u32::MAX),
            Purpose::Hint => Watch::new(worker, &level()?).solve_by(PATIENCE),
            Purpose::Check => Watch::new(worker, &level()?).solve_by(EDITORS_PATIENCE),
            Purpose::Shorten { ref moves } => Watch::new(worker, &level()?).shorten(moves)?,
        };
        worker.report(&report);
        Ok(())
    }
}

pub(super) fn read_board(board: &str) -> Result<Level> {
    Level::from_rows(&board.lines().collect::<Vec<_>>(), 1)
}

pub(super) fn generate(grade: Grade, seed: u32) -> Result<Level> {
    let recipe = match grade {
        Grade::Easy => Recipe { boxes: 2, side: 8, pushes: 8 },
        Grade::Medium => Recipe { boxes: 3, side: 8, pushes: 16 },
        Grade::Hard => Recipe { boxes: 4, side: 9, pushes: 24 },
        Grade::Harder => Recipe { boxes: 5, side: 9, pushes: 32 },
    };
    Ok(recipe.generate(seed.into())?.level)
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

/// Runs the engine on a level, and reports how it is getting on.
struct Watch<'a, 'host> {
    worker: &'a mut Worker<'host, Report>,
    level: &'a Level,
    shortest: Option<Solution>,
}

impl<'a, 'host> Watch<'a, 'host> {
    fn new(worker: &'a mut Worker<'host, Report>, level: &'a Level) -> Self {
        Self { worker, level, shortest: None }
    }

    fn solve(&mut self, aim: Aim, deadline: u32) -> Report {
        let (level, settings) =
            (self.level, Settings { aim, memory: MEMORY, ..Settings::default() });
        match engine::solve(level, level.start(), settings, &mut |now| self.look(now, deadline)) {
            Outcome::Solved(solution) => Report::Solved { moves: solution.to_string(), aim },
            Outcome::Impossible => Report::Impossible,
            Outcome::GaveUp(Limit::Memory) => Report::OutOfMemory,
            Outcome::GaveUp(_) => Report::OutOfTime,
        }
    }

    /// With the fewest pushes if that is quick, and otherwise anyhow.
    fn solve_by(&mut self, deadline: u32) -> Report {
        match self.solve(Aim::FewestPushes, PROVING) {
            Report::OutOfMemory | Report::OutOfTime => self.solve(Aim::Any, deadline),
            proved => proved,
        }
    }

    fn shorten(&mut self, moves: &str) -> Result<Report> {
        let level = self.level;
        let long = Solution::verify(level, level.start(), &lurd::read(moves)?)?;
        let short = engine::shorten(level, level.start(), long, MEMORY, &mut |now| {
            self.look(now, PATIENCE)
        });
        Ok(Report::Solved { moves: short.to_string(), aim: Aim::Any })
    }

    fn look(&mut self, progress: &Progress, deadline: u32) -> ControlFlow<()> {
        let now = self.worker.elapsed();
        if self.worker.is_progress_due() {
            let Progress { positions, memory, lower_bound, best, solution, .. } = *progress;
            if let Some(solution) = solution.filter(|&new| self.shortest.as_ref() != Some(new)) {
                self.worker.report(&Report::Shorter { moves: solution.to_string() });
                self.shortest = Some(solution.clone());
            }
            let figures =
                [positions, (now / 1000).into(), (memory >> 20) as u64, lower_bound as u64];
            self.worker.report(&Report::Progress { figures, best: self.level.xsb(best) });
        }
        if now >= deadline { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
