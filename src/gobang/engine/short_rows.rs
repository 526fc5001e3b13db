//! The opponent where three or four in a row win. The engine's patterns know only five, so this is
//! the textbook alpha-beta, one move deeper each round.

use super::level::Handicap;
use super::{Limits, Line, Monitor, Report, Score};
use crate::gobang::algorithms::{AlphaBeta, GameTree, GobangTree, WIN};
use crate::gobang::{Position, Stone};
use crate::grid::Cell;
use crate::rng::Rng;
use crate::trace::Algorithm;

/// Every move of a 4×4 board.
const BREADTH: u32 = 16;
const STEPS_BETWEEN_LOOKS: usize = 64;

pub(super) fn think(
    position: &Position,
    side: Stone,
    limits: &Limits,
    monitor: &mut Monitor,
) -> Report {
    let handicap = Handicap::of(limits.level);
    // The engine sees a win in one without searching. Here that takes a move and its reply.
    let depth = handicap.map_or(limits.depth, |handicap| limits.depth.min(2 * handicap.depth));
    let most_nodes = handicap.map_or(limits.nodes, |handicap| limits.nodes.min(handicap.nodes));
    let (tree, empty) = (GobangTree::at(position, side, BREADTH, true), position.vacant().count());
    let mut rng = Rng::new(limits.seed ^ empty as u64);
    let has_lapse = handicap.is_some_and(|handicap| handicap.has_lapse(&mut rng));
    let mut report = Report::default();
    for depth in 1..=if has_lapse { 1 } else { depth.max(1) } {
        let mut goes_on = |nodes| {
            report.nodes += nodes;
            depth == 1 || (report.nodes < most_nodes && monitor(&report).is_continue())
        };
        let lines = tree.moves().into_iter().map(|cell| line(&tree, cell, depth, &mut goes_on));
        let Some(mut lines) = lines.collect::<Option<Vec<Line>>>() else { break };
        lines.sort_by_key(|line| -line.score.0);
        if let Some(handicap) = handicap {
            handicap.choose(&mut lines, &mut rng);
        }
        lines.truncate(limits.lines.max(1));
        (report.depth, report.lines) = (depth, lines);
        if usize::from(depth) >= empty || report.score().0.abs() >= Score::DECISIVE {
            break;
        }
    }
    report
}

/// The best play after `cell`, unless `goes_on`, which is told of the positions visited, says no.
fn line(
    tree: &GobangTree,
    cell: Cell,
    depth: u8,
    goes_on: &mut dyn FnMut(u64) -> bool,
) -> Option<Line> {
    let mut after = tree.clone();
    after.make(cell);
    if depth == 1 || after.moves().is_empty() {
        return goes_on(1).then(|| Line { score: score(after.score()), moves: vec![cell] });
    }
    let mut steps = AlphaBeta::new(after, usize::from(depth) - 1).steps();
    while steps.status().is_none() {
        let before = steps.state().search.positions;
        steps.nth(STEPS_BETWEEN_LOOKS);
        goes_on(steps.state().search.positions - before).then_some(())?;
    }
    let reply = &steps.state().search.calls[0];
    Some(Line { score: score(reply.best), moves: [&[cell], &reply.best_line[..]].concat() })
}

fn score(value: i32) -> Score {
    Score(match value.abs() {
        size if size > WIN / 2 => value.signum() * (Score::WIN - (WIN - size)),
        _ => value.clamp(1 - Score::DECISIVE, Score::DECISIVE - 1),
    })
}
