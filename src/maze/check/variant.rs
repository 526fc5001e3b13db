//! Finds the known departures from a search that would print a student's trace.

use super::model::{self, Discipline};
use super::printed::{Form, Spelling};
use super::printout::{Part, Printout};
use super::{Case, Log, ties};
use crate::grid::Direction;
use crate::maze::Settings;
use crate::maze::algorithms::search;
use crate::maze::options::spell_order;
use crate::puzzle::MOST_VARIANTS;
use crate::text::Text;

/// How many steps a variant is first run for. Most have differed by then.
const FIRST_STEPS: usize = 256;
/// More entries than agree with ours by chance.
const LONG_START: usize = 2000;

/// A fixed name, and what it means.
pub(super) type Departure = (String, Text);

impl Spelling {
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

    /// How it differs from ours.
    pub fn explanation(self) -> Text {
        self.departures().fold(Text::default(), |all, (_, why)| all.then(why))
    }
}

/// A program that a student may have written in place of ours.
struct Suspect {
    departures: Vec<Departure>,
    settings: Settings,
    /// `None` for our own search.
    discipline: Option<Discipline>,
}

/// A program that would print the trace.
pub(super) struct Variant {
    departures: Vec<Departure>,
    pub spelling: Spelling,
    /// The part of its run that the trace is.
    pub part: Part,
}

impl Variant {
    fn new(departures: &[Departure], spelling: Spelling, part: Part) -> Self {
        let departures = departures.iter().cloned().chain(spelling.departures()).collect();
        Self { departures, spelling, part }
    }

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
    /// The likeliest variants that fit: those with the fewest departures, and the usual ones first.
    pub fn variants(&self) -> Vec<Variant> {
        let is_path = self.trace.is_walk() || self.trace.form == Form::Marked;
        let mut found = self.search(is_path, |_| true);
        let spelling = self.trace.spelling;
        let entries = &self.spellings[spelling.index()];
        if let Some((rule, is_known)) = ties::rule(entries, self.ours) {
            let variant = Variant::new(&[rule], spelling, Part::Action("expand"));
            let is_simpler = |other: &Variant| {
                other.departures.len() < variant.departures.len()
                    || other.departures[0].0.starts_with("ties")
            };
            if found.is_empty() || is_known && !found.iter().any(is_simpler) {
                found.insert(0, variant);
            }
        }
        if found.is_empty() && self.is_as_short() {
            let why = text!("It is another path, just as short.");
            found.push(Variant::new(&[("another shortest".into(), why)], spelling, Part::Path));
        }
        found.truncate(MOST_VARIANTS);
        found
    }

    /// The variants that enter just the cells of the trace.
    pub fn variants_without_dead_ends(&self) -> Vec<Variant> {
        self.search(false, |part| part == Part::Action("push"))
    }

    fn is_as_short(&self) -> bool {
        let (ours, trace) = (self.ours, self.trace);
        let entries = &self.spellings[trace.spelling.index()];
        let mut path: Vec<_> = entries.iter().map(|entry| entry.cell).collect();
        if path.first() != Some(&ours.maze.start()) {
            path.reverse();
        }
        let cost = |path| search::cost(ours.maze, path);
        let is_step = |it: &[_]| ours.maze.allows(it[0], it[1], ours.settings.movement());
        search::is_optimal(ours.algorithm, ours.maze, ours.settings)
            && !ours.settings.visit_all
            && ours.fault(trace).is_none()
            && path.first() == Some(&ours.maze.start())
            && path.last().is_some_and(|&last| ours.maze.is_goal(last))
            && path.windows(2).all(is_step)
            && cost(&path) == cost(&ours.log.path)
    }

    fn search(&self, is_path: bool, is_wanted: impl Fn(Part) -> bool) -> Vec<Variant> {
        let mut found = Vec::<Variant>::new();
        for suspect in self.suspects() {
            let is_as_likely = |it: &&Variant| it.departures.len() <= suspect.departures.len();
            if found.iter().filter(is_as_likely).count() >= MOST_VARIANTS {
                break;
            }
            let printouts = self.printouts(&suspect, is_path);
            for (spelling, entries) in Spelling::ALL.into_iter().zip(&self.spellings) {
                let Some(fit) = printouts.iter().find(|it| self.fits(it, entries)) else {
                    continue;
                };
                let variant = Variant::new(&suspect.departures, spelling, fit.part);
                // One that only adds a needless departure to another is left out.
                if is_wanted(fit.part)
                    && !variant.departures.is_empty()
                    && !found.iter().any(|simpler| simpler.is_within(&variant))
                {
                    found.push(variant);
                }
            }
        }
        found.sort_by_key(|variant| variant.departures.len());
        found.truncate(MOST_VARIANTS);
        found
    }

    /// Those with the fewest departures first.
    fn suspects(&self) -> Vec<Suspect> {
        let (algorithm, settings) = (self.ours.algorithm, *self.ours.settings);
        let uses = |option| search::uses(algorithm, &settings, option);
        let own = search::order(algorithm, &settings);
        let may_reorder = uses("order") && !self.only_stops_early();
        let others = Direction::orders().into_iter().filter(|&it| it != own && may_reorder);
        let mut suspects = Vec::new();
        for order in std::iter::once(own).chain(others) {
            let settings = Settings { order: Some(order), ..settings };
            let mut add = |mut departures: Vec<Departure>, settings, discipline| {
                departures.extend((order != own).then(|| describe_order(order, own)));
                suspects.push(Suspect { departures, settings, discipline });
            };
            add(Vec::new(), settings, None);
            for (ties, rule) in ties::others(settings.ties).filter(|_| uses("ties")) {
                add(vec![rule], Settings { ties, ..settings }, None);
            }
            for &(discipline, departures) in model::family(algorithm) {
                let named = departures.iter().map(|&(name, why)| (name.to_owned(), why.into()));
                add(named.collect(), settings, Some(discipline));
            }
        }
        suspects.sort_by_key(|suspect| suspect.departures.len());
        suspects
    }

    /// Whether the trace is a long start of ours. An order that agrees so far would go on as well.
    fn only_stops_early(&self) -> bool {
        let entries = &self.spellings[0];
        let agrees = |it: &Printout| it.agreement(entries, self.ours.maze).length == entries.len();
        entries.len() > LONG_START && self.ours.printouts.iter().any(agrees)
    }

    /// What `suspect` might print. It is run further only while it agrees with the trace, and to
    /// its end only if the trace may be a path.
    fn printouts(&self, suspect: &Suspect, is_path: bool) -> Vec<Printout> {
        let (ours, settings) = (self.ours, &suspect.settings);
        let mut limit = FIRST_STEPS;
        let mut printouts = loop {
            let logs: Vec<Log> = match suspect.discipline {
                Some(discipline) => vec![ours.imitate(discipline, settings, limit)],
                None => ours
                    .run(settings, limit)
                    .into_iter()
                    .chain(ours.fuller(settings, limit))
                    .collect(),
            };
            let printouts: Vec<_> = logs.iter().flat_map(Log::printouts).collect();
            let is_open = limit < ours.limit && logs.iter().any(|log| log.cut_short);
            if !is_open || !printouts.iter().any(|printout| self.could_be(printout)) {
                break printouts;
            }
            limit = ours.limit.min(8 * limit);
        };
        if is_path {
            let path = match suspect.discipline {
                Some(discipline) => ours.imitate(discipline, settings, ours.limit).path,
                None => ours.path(settings).unwrap_or_default(),
            };
            printouts.extend(Log { path, ..Log::default() }.printouts());
        }
        printouts
    }

    fn could_be(&self, printout: &Printout) -> bool {
        match self.trace.form {
            Form::Marked => {
                printout.events.iter().all(|it| self.marked.binary_search(&it.cell).is_ok())
            }
            _ => self.spellings.iter().any(|it| printout.could_become(it, self.ours.maze)),
        }
    }
}

fn describe_order(order: [Direction; 4], own: [Direction; 4]) -> Departure {
    let why = text!(
        "It tries {theirs}, where we try {ours}.",
        theirs = Text::list(order),
        ours = Text::list(own)
    );
    (format!("order {}", spell_order(order)), why)
}
