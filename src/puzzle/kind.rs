//! What a puzzle says of itself: its names, algorithms, formats and examples.

use serde::Serialize;

use super::{Mode, OptionInfo, Puzzle, Work};
use crate::Result;
use crate::source::{Reading, Source};
use crate::text::{Phrase, Text};

/// One of the four puzzles: its names, and the ways to get one.
#[non_exhaustive]
pub struct Kind {
    /// Its name in links, attributes and commands.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
    /// Its algorithms, the default first.
    pub algorithms: fn() -> Vec<&'static About>,
    /// Its options, under the one name that each has as a flag, an attribute and in a link.
    pub options: &'static [OptionInfo],
    /// What [`Puzzle::export`] can write, the usual one first.
    pub formats: &'static [Format],
    /// Boards to start from. The first is the classroom example.
    pub examples: &'static [Example],
    /// The most bytes in one of its files, or in a student's trace of it.
    pub largest_file: usize,
    /// Whether a file is plainly this puzzle's, even if it has a fault. It lets a file dropped on
    /// another puzzle's board find its way here.
    pub recognises: fn(&Source) -> bool,
    /// Reads a file, telling its format from its content.
    pub read: fn(&Source) -> Result<Opened>,
    /// The reverse of [`Puzzle::pack`]. The bytes may be anything.
    pub unpack: fn(&[u8]) -> Result<Box<dyn Puzzle>>,
    /// Does a [`Puzzle::job`], in a worker. It may take long: it is cancelled by ending the worker.
    pub work: Option<Work>,
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has one"))]
    pub(crate) front_door: Option<FrontDoor>,
}

impl Kind {
    /// Refuses a file that is too large for this puzzle, before any time is spent on it.
    pub(crate) fn admit(&self, source: &Source) -> Result<()> {
        if source.bytes.len() > self.largest_file {
            return Err(error!(
                "A {puzzle} file may be up to {limit} MB.",
                puzzle = self.title,
                limit = self.largest_file >> 20
            ));
        }
        Ok(())
    }
}

/// What a newcomer is shown first.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has one"))]
pub(crate) struct FrontDoor {
    /// What the classroom example shows, in a line.
    pub line: Phrase,
    /// The algorithms whose examples are offered as pictures.
    pub pictured: [&'static str; 3],
    /// The algorithms that courses teach. The rest are listed under More.
    pub taught: &'static [&'static str],
}

/// An algorithm's names and its note.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct About {
    /// Its name in links, attributes and commands.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
    /// The heading it is listed under. Compare offers algorithms of one group.
    pub group: Phrase,
    /// The idea, its cost and what to watch for, in two or three sentences.
    pub note: Phrase,
}

/// A file format that a puzzle can be written in.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Format {
    /// Its name for `convert --format`.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
    /// The name of the downloaded file.
    pub file: &'static str,
}

/// A board to start from.
#[non_exhaustive]
pub struct Example {
    /// Its name for people.
    pub title: Phrase,
    /// The algorithm that it shows best.
    pub algorithm: &'static str,
    /// The mode that it opens in.
    pub mode: Mode,
    /// Makes it.
    pub make: fn() -> Box<dyn Puzzle>,
}

/// A file that was read.
#[non_exhaustive]
pub struct Opened {
    /// What it held.
    pub puzzle: Box<dyn Puzzle>,
    /// What was assumed or left out on the way.
    pub notes: Vec<Text>,
    /// How it was read.
    pub reading: Reading,
}

impl Opened {
    /// From a file in a standard format, of whose reading there is nothing to show.
    pub(crate) fn new(puzzle: impl Puzzle + 'static, notes: Vec<Text>) -> Self {
        Self { puzzle: Box::new(puzzle), notes, reading: Reading::default() }
    }
}
