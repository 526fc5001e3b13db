//! Shortens a solution by searching ever further around it, and at last everywhere.

use super::optimal::Metric;
use super::vicinity::Vicinity;
use super::{Limit, Meter, optimal, route, tidy};
use crate::sokoban::Solution;

/// A vicinity this wide is no quicker to search than everything.
const WIDEST: usize = 4;

/// The shortest solution found before the search is stopped, fills its memory or is complete.
pub fn shorten(meter: &mut Meter, mut best: Solution) -> Solution {
    // Reaching a limit only ends the shortening.
    let _ = widen(meter, &mut best);
    best
}

fn widen(meter: &mut Meter, best: &mut Solution) -> Result<(), Limit> {
    publish(meter, best)?;
    if best.moves().is_empty() {
        return Ok(());
    }
    if let Some(tidied) = tidy::tidy(meter, best)? {
        *best = tidied;
        publish(meter, best)?;
    }
    let widest = meter.floor.goals.len().min(WIDEST);
    let mut radius = 1;
    while radius < widest {
        if improve(meter, best, Metric::PUSHES, Some(radius))? {
            radius = 1;
        } else {
            while improve(meter, best, Metric::PUSHES_THEN_MOVES, Some(1))? {}
            radius += 1;
        }
    }
    improve(meter, best, Metric::PUSHES, None)?;
    meter.lower_bound = best.pushes() as u32;
    for radius in [1, 2] {
        while improve(meter, best, Metric::PUSHES_THEN_MOVES, Some(radius))? {}
    }
    Ok(())
}

/// Looks for a cheaper solution, within a vicinity if there is a `radius`.
fn improve(
    meter: &mut Meter,
    best: &mut Solution,
    metric: Metric,
    radius: Option<usize>,
) -> Result<bool, Limit> {
    let ceiling = metric.cost(best.pushes(), best.moves().len());
    let legs = match radius {
        Some(radius) => {
            optimal::search_within(meter, metric, ceiling, Vicinity::new(meter, best, radius))?
        }
        None => optimal::prove(meter, metric, ceiling)?,
    };
    let Some(legs) = legs else { return Ok(false) };
    *best = route::spell_out(meter, &legs)?;
    publish(meter, best)?;
    Ok(true)
}

fn publish(meter: &mut Meter, best: &Solution) -> Result<(), Limit> {
    meter.solution = Some(best.clone());
    meter.report()
}
