//! Finds the moves in what a student's program printed.

use super::format::lurd::{self, MAX_MOVES};
use crate::Result;
use crate::grid::Direction;
use crate::source::console::choice::{Fit, Listed};
use crate::source::console::directions::{self, Route};
use crate::source::console::{self, Line};

/// The reading of `printed` that `judge` finds best. Where our own answer has no moves
/// (`may_be_none`), a printout without any is an answer too.
pub(crate) fn moves(
    printed: &str,
    may_be_none: bool,
    judge: impl Fn(&[Direction]) -> Fit,
) -> Result<Route> {
    let lines: Vec<Line> = console::lines(printed).filter(|it| !it.text.starts_with(';')).collect();
    let spelt = directions::read(&lines, MAX_MOVES, &judge);
    let fit = |route: &Route| judge(&route.steps);
    match (run_length(&lines), spelt) {
        (Some(_), Ok(Some(spelt))) if fit(&spelt).is_solution() => Ok(spelt),
        (Some(counted), _) => counted,
        (None, spelt) => spelt?.or_else(|| may_be_none.then(Route::default)).ok_or_else(|| {
            error!("No move was found. Write moves as LURD, WASD, words such as “up”, or 上下左右.")
        }),
    }
}

/// The moves, if they are LURD with counts or groups, such as `3r2(uL)`.
fn run_length(lines: &[Line]) -> Option<Result<Route>> {
    let is_move = |letter| Direction::from_letter(letter).is_some();
    let bodies = lines.iter().map(|it| (it.index, it.text.rsplit(':').next().unwrap_or_default()));
    let is_lurd = |body: &str| {
        body.contains(is_move)
            && body.chars().all(|it| is_move(it) || it.is_ascii_digit() || "() ".contains(it))
    };
    let bodies: Vec<_> = bodies.filter(|(_, body)| is_lurd(body)).collect();
    let counts =
        |pair: &[u8]| pair[0].is_ascii_digit() && (pair[1] == b'(' || is_move(pair[1].into()));
    bodies.iter().find(|(_, body)| body.as_bytes().windows(2).any(counts))?;
    // A group may run over several lines, so they are read as one, each in its place.
    let (mut text, mut next) = (String::new(), 0);
    for &(index, body) in &bodies {
        text.extend(std::iter::repeat_n("\n", index - next).chain([body]));
        next = index;
    }
    Some(lurd::read(&text).map(|steps| {
        let mut end = 0;
        let listed = |&(index, body): &(usize, &str)| {
            let first = end;
            end = steps.len().min(end + lurd::read(body).map_or(0, |own| own.len()));
            Listed { index, wording: None, is_headed: false, entries: first..end }
        };
        let lines = bodies.iter().map(listed).collect();
        Route::new(steps, lines)
    }))
}
