//! Compares what a student's program printed with what a search does.

mod legal;
mod model;
mod printed;
mod printout;
mod variant;

use super::algorithms::search;
use super::rules::moves::Way;
use super::{Maze, Settings};
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Difference, Verdict};
use crate::text::Text;
use crate::trace::Field;
use legal::Tie;
use model::{Discipline, Program};
use printed::{Entry, Printed};
use printout::{Agreement, Part, Printout};
use variant::{Spelling, Variant};

/// The most steps that a run gets to find the path that a trace may be.
const PATH_STEPS: u64 = 2_000_000;

/// A step that touched a cell.
#[derive(Clone, Copy)]
struct Event {
    action: &'static str,
    cell: Cell,
    step: u64,
}

/// What a run did.
#[derive(Default)]
struct Log {
    events: Vec<Event>,
    /// Whether the run went on past these events.
    cut_short: bool,
    path: Vec<Cell>,
}

/// A trace, and the run that it is held against.
struct Case<'a> {
    maze: &'a Maze,
    settings: &'a Settings,
    algorithm: &'a str,
    printed: &'a Printed,
    /// The trace under each of [`Spelling::ALL`] that could apply to it.
    spellings: Vec<Vec<Entry>>,
    /// How many steps are enough to outlast the trace.
    limit: usize,
}

pub(crate) fn check(
    maze: &Maze,
    settings: &Settings,
    algorithm: &str,
    text: &str,
) -> Result<Verdict> {
    let printed = printed::read(text, maze.size(), maze.start())?;
    let mut case =
        Case { maze, settings, algorithm, printed: &printed, spellings: Vec::new(), limit: 0 };
    case.spellings = match &printed {
        Printed::Cells(entries) => Spelling::ALL.map(|spelling| spelling.undo(entries)).into(),
        Printed::Moves(entries) => vec![entries.clone()],
        Printed::Grid(cells) => vec![case.walk_through(cells)?],
    };
    let entries = &case.spellings[0];
    case.limit = 4 * entries.len() + 2000;
    let order = search::order(algorithm, settings);
    let log = case.log(order)?;
    let printouts = case.printouts(&log, order);
    let matched = printouts.iter().find(|printout| case.fits(printout, entries));
    let mut variants = Vec::new();
    if matched.is_none_or(|printout| printout.part == Part::Path) {
        variants = case.variants();
        // Our path is also all that is entered by a search which meets no dead end.
        variants.retain(|variant| {
            matched.is_none() || case.is_list() && variant.part == Part::Action("push")
        });
    }
    let meant =
        variants.first().map_or(Spelling::default(), |variant| variant.spelling).undo(entries);
    let is_explained = matched.is_some() || !variants.is_empty();
    let tie = case.tie(&log);
    Ok(Verdict {
        illegal: legal::first_fault(&meant, maze, settings.movement(), tie)
            .filter(|_| !is_explained),
        difference: match matched {
            Some(_) => None,
            None => case.difference(&log, &printouts, variants.first())?,
        },
        variants: variants.iter().map(Variant::named).collect(),
        route: meant
            .iter()
            .map(|entry| entry.cell)
            .filter(|&cell| maze.size().contains(cell))
            .collect(),
        ..Verdict::default()
    })
}

impl Case<'_> {
    fn is_list(&self) -> bool {
        matches!(self.printed, Printed::Cells(_))
    }

    /// Our search's run with the directions in `order`.
    fn log(&self, order: [Direction; 4]) -> Result<Log> {
        let settings = Settings { order: Some(order), ..*self.settings };
        let mut records = search::start(self.algorithm, self.maze, &settings)?.records();
        let mut events = Vec::new();
        for (step, record) in (1..).zip(records.by_ref().take(self.limit)) {
            if let Some(&Field::Cell(cell)) = record.field("cell") {
                events.push(Event { action: record.action, cell, step });
            }
        }
        let path = search::solve_within(self.algorithm, self.maze, &settings, PATH_STEPS)?.path;
        Ok(Log { events, cut_short: records.next().is_some(), path })
    }

    /// What a right program might print of the run in `log`.
    fn printouts(&self, log: &Log, order: [Direction; 4]) -> Vec<Printout> {
        let fuller = model::fuller(self.algorithm).filter(|_| !self.settings.visit_all);
        let mut printouts = log.printouts();
        printouts.extend(fuller.into_iter().flat_map(|it| self.imitate(it, order).printouts()));
        printouts
    }

    fn imitate(&self, discipline: Discipline, order: [Direction; 4]) -> Log {
        Program::new(self.maze, self.settings.movement(), order, self.limit).run(discipline)
    }

    /// The cells of a grid in the order of a walk from the start, which keeps to our path for as
    /// long as it can. Those that it cannot reach come last.
    fn walk_through(&self, cells: &[Cell]) -> Result<Vec<Entry>> {
        let ours = search::solve_within(self.algorithm, self.maze, self.settings, PATH_STEPS)?.path;
        let (mut taken, mut walk) = (vec![false; cells.len()], Vec::new());
        let mut take = |cell: &Cell| {
            cells.binary_search(cell).is_ok_and(|index| !std::mem::replace(&mut taken[index], true))
        };
        walk.extend(ours.iter().copied().take_while(&mut take));
        if walk.is_empty() {
            walk.extend(Some(self.maze.start()).filter(&mut take));
        }
        let ways = if self.settings.diagonal { 8 } else { 4 };
        let mut stack = walk.clone();
        while let Some(cell) = stack.pop() {
            if let Some(next) = (0..ways).map(|way| Way::new(way).from(cell)).find(&mut take) {
                walk.push(next);
                stack.extend([cell, next]);
            }
        }
        walk.extend(cells.iter().copied().filter(take));
        Ok(walk.into_iter().map(|cell| Entry { cell, verb: None }).collect())
    }

    /// A list is held to no more than our own steps keep to.
    fn tie(&self, ours: &Log) -> Tie {
        let entries: Vec<_> =
            ours.events.iter().map(|it| Entry { cell: it.cell, verb: None }).collect();
        let jumps =
            || legal::first_fault(&entries, self.maze, self.settings.movement(), Tie::ToAny);
        match self.printed {
            Printed::Moves(_) => Tie::ToLast,
            Printed::Cells(_) if jumps().is_some() => Tie::Loose,
            _ => Tie::ToAny,
        }
    }

    /// The first difference from the printout that the trace is most like.
    fn difference(
        &self,
        log: &Log,
        printouts: &[Printout],
        variant: Option<&Variant>,
    ) -> Result<Option<Difference>> {
        let entries = &self.spellings[0];
        let is_walk =
            entries.windows(2).all(|pair| Way::between(pair[0].cell, pair[1].cell).is_some());
        let rank = |(printout, agreement): &(&Printout, Agreement)| {
            let is_meant = match variant {
                _ if !self.is_list() => printout.part == Part::Path,
                Some(variant) => variant.part == printout.part,
                None => is_walk || !printout.part.is_path(),
            };
            (is_meant, agreement.length)
        };
        let measured = printouts.iter().rev().map(|it| (it, it.agreement(entries, self.maze)));
        let Some((printout, agreement)) = measured.max_by_key(rank) else { return Ok(None) };
        let theirs = entries.get(agreement.length).map(|entry| entry.cell);
        let ours = printout.events.get(agreement.skipped + agreement.length);
        let shown = ours.or(printout.events.last());
        let step = match shown {
            Some(shown) if printout.part.is_path() => {
                let visit = log.events.iter().find(|event| event.cell == shown.cell);
                visit.or(log.events.last()).map_or(0, |event| event.step)
            }
            _ => shown.map_or(0, |event| event.step),
        };
        let (index, our_cell) = (agreement.length as u64 + 1, ours.map(|event| event.cell));
        let mut text = contrast(index, theirs, our_cell, printout.part.is_path());
        if ours.is_some() && !printout.part.is_path() {
            let reason =
                search::start(self.algorithm, self.maze, self.settings)?.trace(step).next();
            text = text.then(reason.map(|step| step.text).unwrap_or_default());
        }
        Ok(Some(Difference {
            index,
            step,
            theirs: theirs.map(legal::spell),
            ours: our_cell.map(legal::spell),
            their_cell: theirs.filter(|&cell| self.maze.size().contains(cell)),
            our_cell,
            text,
        }))
    }
}

fn contrast(index: u64, theirs: Option<Cell>, ours: Option<Cell>, is_path: bool) -> Text {
    let whose = if is_path { text!("our path") } else { text!("our run") };
    match (theirs.map(legal::spell), ours) {
        (Some(theirs), Some(ours)) => text!(
            "Entry {index} of your trace is [[{theirs}]], where {whose} has [[{ours}]].",
            index,
            theirs,
            whose,
            ours
        ),
        (Some(theirs), None) => text!(
            "Entry {index} of your trace is [[{theirs}]], but {whose} has ended by then.",
            index,
            theirs,
            whose
        ),
        (None, Some(ours)) => text!(
            "Your trace ends before entry {index}, where {whose} goes on to [[{ours}]].",
            index,
            whose,
            ours
        ),
        (None, None) => text!("Your trace marks other cells than {whose}.", whose),
    }
}
