//! Finds the known departures from a search that would print a student's trace.

use super::printed::{Entry, Printed};
use super::printout::{Part, Printout};
use super::{Case, model};
use crate::grid::{Cell, Direction};
use crate::maze::algorithms::search;
use crate::maze::options::{is_order, spell_order};
use crate::text::Text;

/// How a program spells a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Spelling {
    swapped: bool,
    from_one: bool,
}

impl Spelling {
    /// The entries as we would spell them.
    pub fn undo(self, entries: &[Entry]) -> Vec<Entry> {
        let undo = |&entry: &Entry| {
            let [row, col] =
                [entry.cell.row, entry.cell.col].map(|n| n.wrapping_sub(self.from_one.into()));
            Entry {
                cell: if self.swapped { Cell::new(col, row) } else { Cell::new(row, col) },
                ..entry
            }
        };
        entries.iter().map(undo).collect()
    }

    pub const ALL: [Self; 4] = [
        Self { swapped: false, from_one: false },
        Self { swapped: true, from_one: false },
        Self { swapped: false, from_one: true },
        Self { swapped: true, from_one: true },
    ];

    fn departures(self) -> impl Iterator<Item = Departure> {
        let swapped = self.swapped.then(|| {
            let why = text!("It prints the column before the row.");
            ("row and column swapped".to_owned(), why)
        });
        let from_one = self.from_one.then(|| {
            let why = text!("It counts rows and columns from 1, not 0.");
            ("counted from 1".to_owned(), why)
        });
        swapped.into_iter().chain(from_one)
    }
}

/// A fixed name, and what it means.
type Departure = (String, Text);

/// A program that would print the trace.
pub(crate) struct Variant {
    departures: Vec<Departure>,
    pub spelling: Spelling,
    /// The part of its run that the trace is.
    pub part: Part,
}

impl Variant {
    pub fn named(&self) -> Departure {
        let names: Vec<&str> = self.departures.iter().map(|(name, _)| name.as_str()).collect();
        let why =
            self.departures.iter().fold(Text::default(), |all, (_, why)| all.then(why.clone()));
        (names.join(", "), why)
    }

    fn is_within(&self, other: &Self) -> bool {
        self.departures.iter().all(|departure| other.departures.contains(departure))
    }
}

impl Case<'_> {
    /// Every variant that fits, but for those that only add a needless departure to another.
    pub(crate) fn variants(&self) -> Vec<Variant> {
        let (own, mut found) = (search::order(self.algorithm, self.settings), Vec::new());
        for order in orders(own) {
            if order != own && !search::uses(self.algorithm, self.settings, "order") {
                break;
            }
            let reordered = Vec::from_iter((order != own).then(|| describe_order(order, own)));
            if let Ok(log) = self.log(order) {
                self.add_fits(&self.printouts(&log, order), &reordered, &mut found);
            }
            for &(discipline, departures) in model::family(self.algorithm) {
                let named = departures.iter().map(|&(name, why)| (name.to_owned(), why.into()));
                let departures: Vec<_> = named.chain(reordered.iter().cloned()).collect();
                self.add_fits(
                    &self.imitate(discipline, order).printouts(),
                    &departures,
                    &mut found,
                );
            }
        }
        // The simplest come first, and shut out those that hold them.
        let mut variants: Vec<Variant> = Vec::new();
        for count in 1..=5 {
            for variant in found.extract_if(.., |variant| variant.departures.len() == count) {
                if !variants.iter().any(|simpler| simpler.is_within(&variant)) {
                    variants.push(variant);
                }
            }
        }
        variants
    }

    fn add_fits(&self, printouts: &[Printout], departures: &[Departure], found: &mut Vec<Variant>) {
        for (spelling, entries) in Spelling::ALL.into_iter().zip(&self.spellings) {
            let fit = printouts.iter().find(|printout| self.fits(printout, entries));
            found.extend(fit.map(|printout| Variant {
                departures: departures.iter().cloned().chain(spelling.departures()).collect(),
                spelling,
                part: printout.part,
            }));
        }
    }

    pub(crate) fn fits(&self, printout: &Printout, entries: &[Entry]) -> bool {
        match self.printed {
            Printed::Grid(cells) => printout.covers(cells),
            _ => printout.agreement(entries, self.maze).is_whole,
        }
    }
}

/// All 24 orders, `own` first.
fn orders(own: [Direction; 4]) -> impl Iterator<Item = [Direction; 4]> {
    let all =
        (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[code >> shift & 3]));
    std::iter::once(own).chain(all.filter(move |order| is_order(order) && *order != own))
}

fn describe_order(order: [Direction; 4], own: [Direction; 4]) -> Departure {
    let why = text!(
        "It tries {theirs}, where we try {ours}.",
        theirs = Text::list(order),
        ours = Text::list(own)
    );
    (format!("order {}", spell_order(order)), why)
}
