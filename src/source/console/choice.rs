//! Choosing among the readings of a printout, by how each fares under the puzzle's rules.

use std::collections::HashMap;
use std::ops::Range;

use crate::Result;
use crate::text::Text;

/// A line that holds entries.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    /// Its place in the text, from 0.
    pub index: usize,
    /// See [`super::Line::wording`].
    pub wording: Option<u64>,
    /// Whether words stand between it and the entries before.
    pub is_headed: bool,
    /// Which entries of the whole text it holds.
    pub entries: Range<usize>,
}

/// How often each wording occurs.
pub(crate) fn tally(wordings: impl Iterator<Item = Option<u64>>) -> HashMap<Option<u64>, usize> {
    let mut counts = HashMap::new();
    wordings.for_each(|wording| *counts.entry(wording).or_default() += 1);
    counts
}

/// The runs of `lines` that could be the program's answer, the whole first.
///
/// A line at either end that is worded like no other may be a title or a total. A line that is
/// worded like the rest is never left out alone, so a wrong move cannot be explained away.
pub(crate) fn passages(lines: &[Listed]) -> Vec<&[Listed]> {
    let counts = tally(lines.iter().map(|line| line.wording));
    let is_usual = |line: &Listed| line.wording.is_none() || counts[&line.wording] > 1;
    let mut found = vec![lines];
    if let Some((first, last)) =
        lines.iter().position(is_usual).zip(lines.iter().rposition(is_usual))
    {
        for start in [first.saturating_sub(1), first] {
            found.extend([lines.len().min(last + 2), last + 1].map(|end| &lines[start..end]));
        }
    }
    found.extend(lines.chunk_by(|_, next| !next.is_headed).filter(|run| entries(run).len() > 1));
    found.extend(lines.chunks(1).filter(|it| it[0].wording.is_some() && entries(it).len() > 1));
    let mut seen = std::collections::HashSet::new();
    found.retain(|run| !run.is_empty() && seen.insert(entries(run)));
    found
}

/// The entries that a passage holds.
pub(crate) fn entries(passage: &[Listed]) -> Range<usize> {
    passage[0].entries.start..passage[passage.len() - 1].entries.end
}

/// Where a passage is, for a message.
pub(crate) fn place(first: usize, last: usize) -> Text {
    match first == last {
        true => text!("line {line}", line = first + 1),
        false => text!("lines {first} to {last}", first = first + 1, last = last + 1),
    }
}

/// How a reading fares.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fit {
    /// How many entries it has.
    pub length: usize,
    /// How many of them, from the first, are legal.
    pub legal: usize,
    /// How many of them, from the first, are the same as ours.
    pub agreed: usize,
    /// Whether the legal ones end at the goal.
    pub arrives: bool,
}

impl Fit {
    fn is_legal(self) -> bool {
        self.legal == self.length
    }

    pub fn is_solution(self) -> bool {
        self.is_legal() && self.arrives
    }

    fn rank(self) -> (bool, [usize; 3]) {
        match self.is_solution() {
            true => (true, [usize::from(self.agreed == self.length), 0, 0]),
            false => (false, [self.legal, self.length, self.agreed]),
        }
    }
}

/// The reading that fares best, the earliest of equals. If two are as good and legal but
/// `differ`, there is no telling which was meant, and the error has the `name` of each.
pub(crate) fn best<R>(
    mut readings: Vec<(R, Fit)>,
    differ: impl Fn(&R, &R) -> bool,
    name: impl Fn(&R) -> Text,
) -> Result<Option<(R, Fit)>> {
    // A scrap that happens to be legal must not excuse a long list that is not.
    let longest = readings.iter().map(|(_, fit)| fit.length).max().unwrap_or(0);
    readings.retain(|(_, fit)| fit.is_solution() || 2 * fit.length >= longest);
    let top = readings.iter().map(|(_, fit)| fit.rank()).max();
    let mut equals = readings.into_iter().filter(|(_, fit)| Some(fit.rank()) == top);
    let Some((first, fit)) = equals.next() else { return Ok(None) };
    let is_open = fit.is_legal() && !(fit.arrives && fit.agreed == fit.length);
    match equals.find(|(other, _)| is_open && differ(&first, other)) {
        Some((other, _)) => Err(two_readings(name(&first), name(&other))),
        None => Ok(Some((first, fit))),
    }
}

pub(crate) fn two_readings(one: Text, other: Text) -> crate::Error {
    error!(
        "This can be read in two ways that both keep the rules: {one}; or {other}. Print it so that only one fits.",
        one, other
    )
}
