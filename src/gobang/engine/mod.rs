//! The strong opponent: a selective alpha-beta search over incremental line patterns.
//!
//! | Part | Modules |
//! |---|---|
//! | the position | `lines`, `shape`, `threat`, `board` |
//! | tactics | `verdict`, `defence`, `fours` |
//! | judgement | `evaluation`, `ordering`, `weights` |
//! | the search | `root`, `alpha_beta`, `pruning`, `table`, `search`, `level` |
//! | three or four in a row | `short_rows` |
//!
//! ```
//! use std::ops::ControlFlow;
//! use stepboard::gobang::engine::{Limits, think};
//! use stepboard::gobang::{Position, Rule, Stone};
//!
//! let mut position = Position::new(15, Rule::Freestyle)?;
//! for cell in position.points("g8 h8 i8")? {
//!     position.place(cell, Stone::Black)?;
//! }
//! let limits = Limits { nodes: 10_000, ..Limits::default() };
//! let report = think(&position, Stone::Black, &limits, &mut |_| ControlFlow::Continue(()));
//! assert_eq!(report.score().win_in(), Some(3));
//! # Ok::<(), stepboard::Error>(())
//! ```

mod alpha_beta;
mod board;
mod defence;
mod evaluation;
mod fours;
mod level;
mod lines;
mod ordering;
mod pruning;
mod report;
mod root;
mod search;
mod shape;
mod short_rows;
mod spot;
mod table;
#[cfg(test)]
mod tests;
mod threat;
#[doc(hidden)]
pub mod tuning;
mod verdict;
mod weights;

pub use report::{Limits, Line, Monitor, Report, Score};

use super::{Position, Stone};
use crate::rng::Rng;
use board::Board;
use level::Handicap;
use search::Search;
use table::Table;
use weights::Weights;

/// Searches for the best move of `side`, until a limit is met or `monitor` says to stop.
///
/// The report holds a move whenever the board has an empty point, even if the game is lost. It is a
/// forbidden one only if every empty point is.
pub fn think(position: &Position, side: Stone, limits: &Limits, monitor: &mut Monitor) -> Report {
    Engine::new().think(position, side, limits, monitor)
}

/// An opponent that remembers its earlier searches, which makes it stronger over a game.
pub struct Engine {
    weights: &'static Weights,
    table: Table,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine with nothing in its memory.
    pub fn new() -> Self {
        Self { weights: weights::TUNED, table: Table::default() }
    }

    /// As [`think`]. The position need not follow from the last one.
    pub fn think(
        &mut self,
        position: &Position,
        side: Stone,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Report {
        if position.connect() < Position::FIVE {
            return short_rows::think(position, side, limits, monitor);
        }
        let board = Board::new(position, side);
        let mut rng = Rng::new(limits.seed ^ board.key());
        let handicap = Handicap::of(limits.level);
        let (depth, nodes, lines) = match handicap {
            None => (limits.depth, limits.nodes, limits.lines),
            Some(Handicap { depth, nodes, .. }) => (
                limits.depth.min(depth),
                limits.nodes.min(nodes),
                limits.lines.max(Handicap::LINES),
            ),
        };
        self.table.begin(limits.memory);
        let monitor = &mut |report: &Report| monitor(report);
        let mut search = Search::new(board, self.weights, &mut self.table, nodes, monitor);
        let has_lapse = handicap.is_some_and(|handicap| handicap.has_lapse(&mut rng));
        let mut moves = search.root_moves(has_lapse);
        if has_lapse {
            Handicap::narrow(&mut moves, &mut rng);
        }
        search.deepen(&mut moves, lines, depth);
        let mut report = search.report;
        if let Some(handicap) = handicap {
            handicap.choose(&mut report.lines, &mut rng);
            report.lines.truncate(limits.lines.max(1));
        }
        report
    }
}
