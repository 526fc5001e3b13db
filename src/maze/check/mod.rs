//! Compares what a student's program printed with what a search does.

mod cells;
mod difference;
mod legal;
mod marks;
mod model;
mod picture;
mod printed;
mod printout;
mod ties;
mod variant;

use std::collections::HashSet;

use super::algorithms::search;
use super::{Maze, Settings};
use crate::Result;
use crate::grid::Cell;
use crate::puzzle::{Difference, Verdict};
use crate::source::Reading;
use crate::source::console::choice;
use crate::text::Text;
use crate::trace::{Field, Run};
use legal::Tie;
use model::{Discipline, Program};
use printed::{Entry, Form, LONGEST, Printed, Spelling, Trace};
use printout::{Part, Printout};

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

/// The run that traces are held against.
struct Ours<'a> {
    maze: &'a Maze,
    settings: &'a Settings,
    algorithm: &'a str,
    /// How many steps are enough to outlast any trace in the printout.
    limit: usize,
    log: Log,
    /// What a right program might print of it.
    printouts: Vec<Printout>,
    /// How its own steps hang together. A list is held to no more.
    tie: Tie,
}

/// One trace, held against our run.
struct Case<'a> {
    ours: &'a Ours<'a>,
    trace: &'a Trace,
    /// Its entries under each of [`Spelling::ALL`] that could apply to it.
    spellings: Vec<Vec<Entry>>,
    /// Its cells in reading order, if it has no order of its own.
    marked: Vec<Cell>,
}

pub(crate) fn check(
    maze: &Maze,
    settings: &Settings,
    algorithm: &str,
    text: &str,
) -> Result<Verdict> {
    let ours = Ours::new(maze, settings, algorithm, 4 * text.len().min(LONGEST) + 2000)?;
    let Printed { traces, joined } = printed::read(text, &ours)?;
    let matches = |trace: &&Trace| Case::new(&ours, trace).matched().is_some();
    let judge = |trace| Case::new(&ours, trace).verdict(text);
    if let Some(whole) = joined.iter().find(matches).filter(|_| !settings.all_paths) {
        return judge(whole);
    }
    // One right path does not excuse another that breaks the rules.
    let is_illegal = |trace: &&Trace| trace.flaw.is_some() || ours.fault(trace).is_some();
    if let Some(illegal) = traces.iter().find(is_illegal) {
        return judge(illegal);
    }
    if let Some(verdict) = ours.count_paths(&traces)? {
        return Ok(verdict);
    }
    if let Some(trace) = traces.iter().find(matches) {
        let place = choice::place(trace.lines[0], trace.lines[trace.lines.len() - 1]);
        let praise = (traces.len() > 1).then(|| {
            text!(
                "[[It matches]] in {place}. All {count} traces in it are legal.",
                place,
                count = traces.len()
            )
        });
        return Ok(Verdict { praise, ..judge(trace)? });
    }
    let whole = joined.as_ref().map(judge).transpose()?;
    let longest = traces.iter().max_by_key(|trace| trace.entries.len()).unwrap_or(&traces[0]);
    whole.filter(|it| !it.variants.is_empty()).map_or_else(|| judge(longest), Ok)
}

impl<'a> Ours<'a> {
    fn new(
        maze: &'a Maze,
        settings: &'a Settings,
        algorithm: &'a str,
        limit: usize,
    ) -> Result<Self> {
        let (log, printouts) = (Log::default(), Vec::new());
        let mut ours = Self { maze, settings, algorithm, limit, log, printouts, tie: Tie::ToAny };
        ours.log = Log { path: ours.path(settings)?, ..ours.run(settings, limit)? };
        ours.printouts = ours.log.printouts();
        ours.printouts.extend(ours.fuller(settings, limit).iter().flat_map(Log::printouts));
        let entry = |event: &Event| Entry { cell: event.cell, verb: None, line: 0 };
        let entries: Vec<_> = ours.log.events.iter().take(LONGEST).map(entry).collect();
        if legal::first_fault(&entries, maze, settings.movement(), Tie::ToAny).is_some() {
            ours.tie = Tie::Loose;
        }
        Ok(ours)
    }

    fn start(&self) -> Result<Run> {
        search::start(self.algorithm, self.maze, self.settings)
    }

    /// The first `limit` steps of our search under `settings`, without its path.
    fn run(&self, settings: &Settings, limit: usize) -> Result<Log> {
        let mut records = search::start(self.algorithm, self.maze, settings)?.records();
        let mut events = Vec::new();
        for (step, record) in (1..).zip(records.by_ref().take(limit)) {
            if let Some(&Field::Cell(cell)) = record.field("cell") {
                events.push(Event { action: record.action, cell, step });
            }
        }
        Ok(Log { events, cut_short: records.next().is_some(), path: Vec::new() })
    }

    fn path(&self, settings: &Settings) -> Result<Vec<Cell>> {
        Ok(search::solve_within(self.algorithm, self.maze, settings, PATH_STEPS)?.path)
    }

    /// The same run with what it puts in, if its steps leave that out.
    fn fuller(&self, settings: &Settings, limit: usize) -> Option<Log> {
        let discipline = model::fuller(self.algorithm).filter(|_| !settings.visit_all)?;
        Some(self.imitate(discipline, settings, limit))
    }

    fn imitate(&self, discipline: Discipline, settings: &Settings, limit: usize) -> Log {
        let order = search::order(self.algorithm, settings);
        Program::new(self.maze, settings.movement(), order, limit).run(discipline)
    }

    /// The index of the first entry that breaks a rule, and how it does.
    fn fault(&self, trace: &Trace) -> Option<(usize, Text)> {
        let tie = match trace.form {
            Form::Moves => Tie::ToLast,
            Form::Cells => self.tie,
            Form::Numbered | Form::Marked => Tie::ToAny,
        };
        let meant = trace.spelling.undo(&trace.entries);
        legal::first_fault(&meant, self.maze, self.settings.movement(), tie)
    }

    /// The verdict on legal `traces`, if every path was asked for and they are several.
    fn count_paths(&self, traces: &[Trace]) -> Result<Option<Verdict>> {
        let (mut paths, mut lines) = (HashSet::new(), Vec::new());
        for trace in traces.iter().filter(|trace| self.settings.all_paths && trace.spans(self.maze))
        {
            let mut cells: Vec<_> = trace.entries.iter().map(|entry| entry.cell).collect();
            let is_simple = cells.iter().collect::<HashSet<_>>().len() == cells.len();
            if is_simple && (trace.form == Form::Marked || trace.is_walk()) {
                // A path may be shown twice: marked in a grid, and as its cells.
                if traces.iter().take(4).any(|it| it.form == Form::Marked) {
                    cells.sort();
                }
                paths.insert(cells);
                lines.extend(&trace.lines);
            }
        }
        if paths.len() < 2 {
            return Ok(None);
        }
        let solution = search::solve_within(self.algorithm, self.maze, self.settings, PATH_STEPS)?;
        let Some(ours) = solution.paths.filter(|_| !solution.path.is_empty()) else {
            return Ok(None);
        };
        let theirs = paths.len() as u64;
        let difference = (theirs != ours).then(|| Difference {
            index: theirs.min(ours) + 1,
            step: self.log.events.last().map_or(0, |event| event.step),
            theirs: Some(theirs.to_string()),
            ours: Some(ours.to_string()),
            text: text!("You print {theirs} different paths, and there are {ours}.", theirs, ours),
            ..Difference::default()
        });
        let praise = Some(text!("[[It matches]]: all {ours} paths are there.", ours));
        Ok(Some(Verdict {
            difference,
            praise,
            reading: Reading::of_lines(lines),
            ..Verdict::default()
        }))
    }
}

impl<'a> Case<'a> {
    fn new(ours: &'a Ours, trace: &'a Trace) -> Self {
        let count = if trace.form == Form::Cells { Spelling::ALL.len() } else { 1 };
        let spellings = Spelling::ALL[..count].iter().map(|it| it.undo(&trace.entries)).collect();
        let marks = trace.entries.iter().filter(|_| trace.form == Form::Marked);
        let mut marked: Vec<Cell> = marks.map(|entry| entry.cell).collect();
        marked.sort();
        Self { ours, trace, spellings, marked }
    }

    fn fits(&self, printout: &Printout, entries: &[Entry]) -> bool {
        match self.trace.form {
            Form::Marked => printout.covers(&self.marked),
            _ => printout.agreement(entries, self.ours.maze).is_whole,
        }
    }

    /// The part of our run that the trace is.
    fn matched(&self) -> Option<Part> {
        let mut printouts = self.ours.printouts.iter().filter(|_| self.trace.flaw.is_none());
        Some(printouts.find(|printout| self.fits(printout, &self.spellings[0]))?.part)
    }

    fn verdict(&self, text: &str) -> Result<Verdict> {
        let (trace, matched) = (self.trace, self.matched());
        let variants = match matched {
            None if trace.flaw.is_none() => self.variants(),
            // Our path is also all that is entered by a search which meets no dead end.
            Some(Part::Path) if trace.form == Form::Cells => self.variants_without_dead_ends(),
            _ => Vec::new(),
        };
        let is_explained = matched.is_some() || !variants.is_empty();
        let fault = self.ours.fault(trace).map(|(index, why)| (trace.entries[index].line, why));
        let (line, illegal) = fault.or(trace.flaw.clone()).filter(|_| !is_explained).unzip();
        let spelling = variants.first().map_or(trace.spelling, |variant| variant.spelling);
        let difference = match matched {
            Some(_) => None,
            // Where the spelling is the variant, it is the first difference too.
            None if is_explained => self.difference(Spelling::default(), variants.first())?,
            None => self.difference(spelling, None)?.map(|difference| Difference {
                text: spelling.explanation().then(difference.text),
                ..difference
            }),
        };
        let cells = self.spellings[spelling.index()].iter().map(|entry| entry.cell);
        let verdict = Verdict {
            illegal,
            difference,
            variants: variants.iter().map(variant::Variant::named).collect(),
            route: cells.filter(|&cell| self.ours.maze.size().contains(cell)).collect(),
            reading: Reading::of_lines(trace.lines.iter().copied()),
            ..Verdict::default()
        };
        Ok(verdict.quoting(text, line.unwrap_or_default()))
    }
}
