//! The engine in a worker: what it is asked, and the reports that it sends back.

use std::ops::ControlFlow;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::Result;
use crate::gobang::engine::{Limits, Line, Report, Score};
use crate::gobang::format::payload;
use crate::gobang::{Game, engine};
use crate::grid::Cell;
use crate::pack::damaged;
use crate::puzzle::Host;

const REPORT_EVERY: u32 = 150;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    /// The computer's own move.
    Move,
    Hint,
    Analysis,
    /// Every position of the game, from the last to the first.
    Review,
}

pub struct Request<'a> {
    pub task: Task,
    pub game: &'a Game,
    pub millis: u32,
    pub level: u32,
    pub lines: u32,
    pub seed: u32,
}

impl Request<'_> {
    pub fn text(&self) -> String {
        let Self { task, game, millis, level, lines, seed } = *self;
        format!(
            "{} {millis} {level} {lines} {seed} {}",
            task as u8,
            URL_SAFE_NO_PAD.encode(payload::pack(game))
        )
    }
}

pub fn work(request: &str, host: &mut dyn Host) -> Result<()> {
    let (numbers, game) = request.rsplit_once(' ').ok_or_else(damaged)?;
    let mut game = payload::unpack(&URL_SAFE_NO_PAD.decode(game).map_err(|_| damaged())?)?;
    let [task, millis, level, lines, seed] = integers(numbers)[..] else { return Err(damaged()) };
    let limits = Limits {
        level: level as u8,
        lines: lines as usize,
        seed: seed as u64,
        ..Limits::default()
    };
    if task != Task::Review as i64 {
        let report = think(&game, &limits, millis as u32, host, true);
        host.report(&write(&report));
        return Ok(());
    }
    let mut found = Report::default();
    for left in (1..=game.moves().len() as u32 + 1).rev() {
        let share = (millis as u32).saturating_sub(host.elapsed()) / left;
        let line = match game.outcome() {
            Some(outcome) => {
                let score = outcome.winner().map_or(0, |winner| {
                    if winner == game.turn() { Score::WIN } else { -Score::WIN }
                });
                Line { score: Score(score), moves: Vec::new() }
            }
            None => {
                let report = think(&game, &limits, share, host, false);
                Line { score: report.score(), moves: report.best().into_iter().collect() }
            }
        };
        found.lines.push(line);
        host.report(&write(&found));
        game.undo();
    }
    Ok(())
}

fn think(game: &Game, limits: &Limits, millis: u32, host: &mut dyn Host, aloud: bool) -> Report {
    let start = host.elapsed();
    let mut reported = start;
    engine::think(game.position(), game.turn(), limits, &mut |report| {
        let now = host.elapsed();
        if aloud && now - reported >= REPORT_EVERY && !report.lines.is_empty() {
            reported = now;
            host.report(&write(report));
        }
        if now - start >= millis { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

fn integers(text: &str) -> Vec<i64> {
    text.split(' ').filter_map(|number| number.parse().ok()).collect()
}

/// The depth and the nodes, then a line of text for each best line: its score, then rows and columns.
fn write(report: &Report) -> String {
    let mut text = format!("{} {}", report.depth, report.nodes);
    for line in &report.lines {
        text += &format!("\n{}", line.score.0);
        text.extend(line.moves.iter().map(|cell| format!(" {} {}", cell.row, cell.col)));
    }
    text
}

pub fn read(text: &str) -> Option<Report> {
    let mut rows = text.lines().map(integers);
    let [depth, nodes] = rows.next()?[..] else { return None };
    let line = |row: Vec<i64>| {
        let (&score, cells) = row.split_first()?;
        let moves = cells.as_chunks().0.iter().map(|&[row, col]| Cell::new(row as u16, col as u16));
        Some(Line { score: Score(score as i32), moves: moves.collect() })
    };
    Some(Report {
        depth: depth as u8,
        nodes: nodes as u64,
        lines: rows.filter_map(line).collect(),
        ..Report::default()
    })
}
