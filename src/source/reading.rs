//! How a text was read: the lines that were used, and what its symbols were taken to mean.

use std::ops::Range;

use crate::text::Phrase;

/// How a text was read. The default says nothing: it is for a standard format, with no guesses.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The runs of lines that were used, counted from 0 and in order. The rest were skipped.
    pub used: Vec<Range<usize>>,
    /// Each symbol as it is written, with what it was taken to mean.
    pub legend: Vec<(String, Meaning)>,
    /// What a symbol can be corrected to.
    pub meanings: &'static [Meaning],
}

/// Something that a symbol can stand for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Meaning {
    /// Its name in `--legend`.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
}

impl Reading {
    /// With these lines used, which count from 0 and come in order.
    pub fn of_lines(lines: impl IntoIterator<Item = usize>) -> Self {
        let mut used: Vec<Range<usize>> = Vec::new();
        for line in lines {
            match used.last_mut() {
                Some(run) if line <= run.end => run.end = run.end.max(line + 1),
                _ => used.push(line..line + 1),
            }
        }
        Self { used, ..Self::default() }
    }
}

/// What the user says that symbols mean. It overrides what a reader would infer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend(Vec<(String, String)>);

impl Legend {
    /// The [`Meaning::name`] that was given to `symbol`.
    pub fn get(&self, symbol: &str) -> Option<&str> {
        self.0.iter().rfind(|(own, _)| own == symbol).map(|(_, name)| name.as_str())
    }
}
