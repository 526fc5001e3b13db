//! A run bound to one of the puzzles.

use super::evidence::Evidence;
use super::fault::{EndlessLoop, Fault};
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::{Options, Puzzle};
use crate::scene::{Scene, View};
use crate::text::{Phrase, Text};

// Values of options. The hyphen keeps them apart from a program's own names.
/// Leaves a part out.
pub(super) const NONE: &str = "-none";
/// Takes back every correction.
pub(super) const AUTO: &str = "-auto";
/// Where Hanoi's moves are read from.
pub(super) const STACKS: &str = "-stacks";
pub(super) const OUTPUT: &str = "-output";
pub(super) const CALLS: &str = "-calls";

/// What in the program was taken for one part of the puzzle.
pub(super) struct Binding {
    /// The option that corrects it.
    pub option: &'static str,
    pub label: Phrase,
    pub chosen: String,
    pub candidates: Vec<String>,
}

impl Binding {
    pub fn new<'a>(
        option: &'static str,
        label: Phrase,
        chosen: &str,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let mut candidates: Vec<String> = Vec::new();
        for name in names {
            if !name.is_empty() && !candidates.iter().any(|known| known == name) {
                candidates.push(name.to_owned());
            }
        }
        Self { option, label, chosen: chosen.to_owned(), candidates }
    }
}

/// Whether the user has left `option` to us, or has chosen `name` for it.
pub(super) fn allows(choices: &Options, option: &str, name: &str) -> bool {
    choices.get(option).is_none_or(|chosen| chosen == name)
}

/// Each method that takes a tick tells of the board once that tick has run.
pub(super) trait Stage {
    /// Our names for the puzzle and the algorithm.
    fn names(&self) -> (&'static str, Option<&'static str>);

    fn bindings(&self) -> Vec<Binding>;

    /// The ticks that change the board.
    fn changes(&self) -> Vec<usize>;

    /// The first rule that is broken.
    fn fault(&self, _: &Evidence, _: Option<&EndlessLoop>) -> Option<Fault> {
        None
    }

    /// The same board for our own algorithms, and those worth comparing, the likest first.
    fn ours(&self) -> Option<(Box<dyn Puzzle>, Vec<&'static str>)> {
        None
    }

    fn draw(&self, tick: usize, view: &View) -> Scene;

    fn describe(&self, tick: usize, cell: Cell) -> Text;

    /// What `tick` did on the board.
    fn say(&self, _tick: usize) -> Text {
        Text::default()
    }

    fn panel(&self, _tick: usize) -> Option<Panel> {
        None
    }

    fn counters(&self, _tick: usize) -> Vec<Counter> {
        Vec::new()
    }
}
