//! The rule by which a correct best-first search chooses among equally promising cells.

use std::collections::{BTreeSet, HashMap};

use super::Ours;
use super::printed::Entry;
use super::variant::Departure;
use crate::maze::algorithms::support::estimate::{Estimate, length};
use crate::maze::rules::moves::Way;
use crate::maze::{Settings, Ties};
use crate::text::Phrase;

const RULES: [(Ties, &str, Phrase); 4] = [
    (Ties::Oldest, "oldest", phrase!("Of equal cells it takes the one put in first.")),
    (Ties::Far, "far", phrase!("Of equal cells it takes the one with the higher h.")),
    (Ties::Near, "near", phrase!("Of equal cells it takes the one with the lower h.")),
    (Ties::Newest, "newest", phrase!("Of equal cells it takes the one put in last.")),
];

fn departure(name: &str, rule: Phrase) -> Departure {
    (
        format!("ties {name}"),
        text!("The search is correct, with another rule for ties.").then(rule.into()),
    )
}

/// The values of the option `ties` other than `own`.
pub(super) fn others(own: Ties) -> impl Iterator<Item = (Ties, Departure)> {
    let others = RULES.into_iter().filter(move |(ties, ..)| *ties != own);
    others.map(|(ties, name, rule)| (ties, departure(name, rule)))
}

/// If `entries` go to a goal by always expanding a cell of the least priority: their rule for
/// ties, and whether it is a particular one.
pub(super) fn rule(entries: &[Entry], ours: &Ours) -> Option<(Departure, bool)> {
    let (maze, settings) = (ours.maze, ours.settings);
    let unweighted = Settings { weight: Settings::UNWEIGHTED, ..*settings };
    let (estimate, counts_cost) = match ours.algorithm {
        _ if settings.visit_all => return None,
        "astar" => (Estimate::new(maze.goals(), settings), true),
        "greedy" => (Estimate::new(maze.goals(), &unweighted), false),
        "dijkstra" => (Estimate::zero(), true),
        _ => return None,
    };
    let priority = |cell, cost: u64| (estimate.at(cell) + if counts_cost { cost } else { 0 }, cell);
    let start = maze.start();
    let mut costs = HashMap::from([(start, 0)]);
    let mut open = BTreeSet::from([priority(start, 0)]);
    let mut is_by_position = true;
    let omitted = Some(start).filter(|&it| entries.first().is_some_and(|first| first.cell != it));
    let mut cells = omitted.into_iter().chain(entries.iter().map(|entry| entry.cell));
    loop {
        let cell = cells.next()?;
        let (cost, least) = (*costs.get(&cell)?, *open.first()?);
        let taken = open.take(&priority(cell, cost)).filter(|taken| taken.0 == least.0)?;
        is_by_position &= taken == least;
        if maze.is_goal(cell) {
            break;
        }
        for way in Way::all_in(maze.exits(settings.movement())[maze.size().index(cell)]) {
            let next = way.from(cell);
            let cost = cost + length(way) * u64::from(maze.cost(next));
            let known = costs.get(&next).copied();
            if known.is_none_or(|known| cost < known && open.remove(&priority(next, known))) {
                costs.insert(next, cost);
                open.insert(priority(next, cost));
            }
        }
    }
    let rule = match is_by_position {
        true => departure(
            "by position",
            phrase!(
                "Of equal cells it takes the first by row and column, as a heap of tuples does."
            ),
        ),
        false => departure("arbitrary", phrase!("Equal cells come out in the heap’s own order.")),
    };
    cells.next().is_none().then_some((rule, is_by_position))
}
