//! The engine in a worker: what it is asked, and the reports that it sends back.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::gobang::engine::{Limits, Line, Report, Score};
use crate::gobang::format::payload;
use crate::gobang::{Game, engine};
use crate::grid::Cell;
use crate::puzzle::{Job, Worker};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// The computer's own move.
    Move,
    Hint,
    Analysis,
    /// Every position of the game, from the last to the first.
    Review,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub task: Task,
    /// As a link has it.
    pub game: Vec<u8>,
    pub millis: u32,
    pub level: u8,
    pub lines: u32,
    pub seed: u32,
}

/// The engine's report as plain numbers: each line is a score, then rows and columns.
#[derive(Serialize, Deserialize)]
pub(crate) struct Found {
    depth: u8,
    nodes: u64,
    lines: Vec<(i32, Vec<[u16; 2]>)>,
}

impl From<&Report> for Found {
    fn from(report: &Report) -> Self {
        let line =
            |line: &Line| (line.score.0, line.moves.iter().map(|it| [it.row, it.col]).collect());
        Self {
            depth: report.depth,
            nodes: report.nodes,
            lines: report.lines.iter().map(line).collect(),
        }
    }
}

impl From<Found> for Report {
    fn from(Found { depth, nodes, lines }: Found) -> Self {
        let line = |(score, cells): (i32, Vec<[u16; 2]>)| Line {
            score: Score(score),
            moves: cells.into_iter().map(|[row, col]| Cell::new(row, col)).collect(),
        };
        Self { depth, nodes, lines: lines.into_iter().map(line).collect() }
    }
}

impl Job for Request {
    type Report = Found;

    fn run(self, worker: &mut Worker<Found>) -> Result<()> {
        let game = payload::unpack(&self.game)?;
        if self.task == Task::Review {
            self.review(game, worker);
        } else {
            let report = self.think(&game, self.millis, worker);
            worker.report(&Found::from(&report));
        }
        Ok(())
    }
}

impl Request {
    fn review(&self, mut game: Game, worker: &mut Worker<Found>) {
        let mut found = Report::default();
        for left in (1..=game.moves().len() as u32 + 1).rev() {
            let share = self.millis.saturating_sub(worker.elapsed()) / left;
            found.lines.push(match game.outcome() {
                Some(outcome) => {
                    let score = outcome.winner().map_or(0, |winner| {
                        if winner == game.turn() { Score::WIN } else { -Score::WIN }
                    });
                    Line { score: Score(score), moves: Vec::new() }
                }
                None => {
                    let report = self.think(&game, share, worker);
                    Line { score: report.score(), moves: report.best().into_iter().collect() }
                }
            });
            worker.report(&Found::from(&found));
            game.undo();
        }
    }

    fn think(&self, game: &Game, millis: u32, worker: &mut Worker<Found>) -> Report {
        let (level, lines, seed) = (self.level, self.lines as usize, self.seed.into());
        let limits = Limits { level, lines, seed, ..Limits::default() };
        let deadline = worker.elapsed() + millis;
        engine::think(game.position(), game.turn(), &limits, &mut |report| {
            if self.task != Task::Review && worker.is_progress_due() && !report.lines.is_empty() {
                worker.report(&report.into());
            }
            if worker.elapsed() >= deadline {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    }
}
