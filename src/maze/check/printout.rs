//! The things that a right program might print of one run, and how a trace measures up to each.

use super::printed::{Entry, Verb};
use super::{Event, Log};
use crate::grid::Cell;
use crate::maze::Maze;

/// Which part of a run is printed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    /// The cells of each step with this action.
    Action(&'static str),
    /// The cell of every step.
    Everything,
    /// Each cell that leaves the stack or the queue, whether or not it is then skipped.
    Taken,
    Path,
    /// The path as it comes off a stack.
    PathBackwards,
}

impl Part {
    pub fn is_path(self) -> bool {
        matches!(self, Self::Path | Self::PathBackwards)
    }
}

/// One part of a run.
pub(crate) struct Printout {
    pub part: Part,
    pub events: Vec<Event>,
    /// Whether the run went on past what is held here.
    cut_short: bool,
}

/// How far a trace agrees with a printout.
#[derive(Clone, Copy)]
pub(crate) struct Agreement {
    /// The events left out before the trace's first entry: the start need not be printed.
    pub skipped: usize,
    /// The entries that agree.
    pub length: usize,
    pub is_whole: bool,
}

impl Log {
    pub(crate) fn printouts(&self) -> Vec<Printout> {
        let mut parts = Vec::new();
        for event in &self.events {
            if !parts.contains(&Part::Action(event.action)) {
                parts.push(Part::Action(event.action));
            }
        }
        parts.extend(parts.contains(&Part::Action("skip")).then_some(Part::Taken));
        parts.push(Part::Everything);
        if !self.path.is_empty() {
            parts.extend([Part::Path, Part::PathBackwards]);
        }
        parts.into_iter().map(|part| self.printout(part)).collect()
    }

    fn printout(&self, part: Part) -> Printout {
        let is_printed = |event: &&Event| match part {
            Part::Action(action) => event.action == action,
            Part::Taken => verb(event.action) != Some(Verb::Push),
            _ => true,
        };
        let on_path = |&cell| Event { action: "path", cell, step: 0 };
        let events = match part {
            Part::Path => self.path.iter().map(on_path).collect(),
            Part::PathBackwards => self.path.iter().rev().map(on_path).collect(),
            _ => self.events.iter().filter(is_printed).copied().collect(),
        };
        Printout { part, events, cut_short: self.cut_short && !part.is_path() }
    }
}

impl Printout {
    pub fn agreement(&self, entries: &[Entry], maze: &Maze) -> Agreement {
        let first = self.events.first().map(|event| event.cell);
        let omits_start =
            first == Some(maze.start()) && entries.first().is_some_and(|it| Some(it.cell) != first);
        let whole = self.agreement_after(0, entries, maze);
        let rest = self.agreement_after(omits_start.into(), entries, maze);
        if rest.length > 0 { rest } else { whole }
    }

    fn agreement_after(&self, skipped: usize, entries: &[Entry], maze: &Maze) -> Agreement {
        let events = &self.events[skipped..];
        let agrees = |(entry, event): &(&Entry, &Event)| {
            let is_contrary = match (entry.verb, verb(event.action)) {
                (Some(theirs), Some(ours)) => theirs != ours,
                (Some(Verb::Push), None) => self.part.is_path(),
                _ => false,
            };
            entry.cell == event.cell && !is_contrary
        };
        let length = entries.iter().zip(events).take_while(agrees).count();
        // A program may stop on putting the goal in, where ours waits until it comes out.
        let last = length.checked_sub(1).map(|last| events[last]);
        let stops_at_goal = maze.goals().len() == 1
            && last.is_some_and(|last| last.action == "push" && maze.is_goal(last.cell));
        let omits_start = self.part == Part::PathBackwards && length + 1 == events.len();
        let is_over = (length == events.len() || omits_start) && !self.cut_short;
        Agreement {
            skipped,
            length,
            is_whole: length == entries.len() && (is_over || stops_at_goal),
        }
    }

    /// Whether all of it that is held here is how the trace starts.
    pub fn could_become(&self, entries: &[Entry], maze: &Maze) -> bool {
        let Agreement { skipped, length, .. } = self.agreement(entries, maze);
        skipped + length == self.events.len()
    }

    /// Whether it prints just these cells, which are in reading order, in any order.
    pub fn covers(&self, cells: &[Cell]) -> bool {
        if self.events.len() < cells.len() {
            return false;
        }
        let mut seen = vec![false; cells.len()];
        let mut is_marked = |event: &Event| {
            cells.binary_search(&event.cell).map(|index| seen[index] = true).is_ok()
        };
        !self.cut_short && self.events.iter().all(&mut is_marked) && !seen.contains(&false)
    }
}

fn verb(action: &str) -> Option<Verb> {
    match action {
        "push" | "enqueue" => Some(Verb::Push),
        "pop" | "dequeue" | "skip" => Some(Verb::Pop),
        _ => None,
    }
}
