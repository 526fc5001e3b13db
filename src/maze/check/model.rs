//! The programs that students write in place of ours, reduced to what they would print.

use std::collections::VecDeque;

use super::{Event, Log};
use crate::grid::{Cell, Direction};
use crate::maze::Maze;
use crate::maze::rules::moves::{Movement, Way};
use crate::text::Phrase;

/// How a program keeps the cells that it has yet to explore.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Discipline {
    /// A stack that holds the path, one neighbour at a time.
    Path,
    /// The same, popping an entry and pushing it back each time that it turns.
    PathTurning,
    /// The same, printing a cell again on coming back to it.
    PathReturning,
    /// A stack that takes every neighbour at once, marked as it is pushed.
    Stack,
    StackMarkingLate,
    Queue,
    QueueMarkingLate,
    /// The same, expanding a cell again each time that it comes out.
    QueueRepeating,
}

use Discipline::*;

const LATE: (&str, Phrase) = (
    "marking on pop",
    phrase!(
        "It marks a cell when it is taken out, not when it is put in, so a cell can be put in twice."
    ),
);
const QUEUE: (&str, Phrase) = (
    "queue in place of a stack",
    phrase!("It takes the oldest cell first, as a queue does: that is breadth-first search."),
);
const STACK: (&str, Phrase) = (
    "stack in place of a queue",
    phrase!("It takes the newest cell first, as a stack does: that is depth-first search."),
);
const AT_ONCE: (&str, Phrase) = (
    "all neighbours pushed at once",
    phrase!("It pushes every open neighbour at once, so the last direction is explored first."),
);
const TURNING: (&str, Phrase) = (
    "printed again on each turn",
    phrase!("It prints a cell again each time that it is pushed back to turn."),
);
const RETURNING: (&str, Phrase) = (
    "printed again on return",
    phrase!("It prints a cell again each time that it comes back to it from a dead end."),
);

/// Each discipline, with the ways in which it departs from a search's own.
pub(crate) type Family = &'static [(Discipline, &'static [(&'static str, Phrase)])];

/// The disciplines that are mistaken for the search called `algorithm`, other than its own.
pub(crate) fn family(algorithm: &str) -> Family {
    match algorithm {
        "dfs" | "ball" => &[
            (PathTurning, &[TURNING]),
            (PathReturning, &[RETURNING]),
            (Queue, &[QUEUE]),
            (Stack, &[AT_ONCE]),
            (StackMarkingLate, &[LATE]),
            (QueueMarkingLate, &[QUEUE, LATE]),
        ],
        "bfs" => &[
            (Stack, &[STACK]),
            (Path, &[STACK]),
            (QueueMarkingLate, &[LATE]),
            (QueueRepeating, &[LATE]),
            (StackMarkingLate, &[STACK, LATE]),
        ],
        _ => &[],
    }
}

/// The discipline of a search whose steps leave out what it puts in, which a program may print.
pub(crate) fn fuller(algorithm: &str) -> Option<Discipline> {
    (algorithm == "bfs").then_some(Queue)
}

pub(crate) struct Program<'a> {
    maze: &'a Maze,
    exits: &'a [u8],
    ways: Vec<Way>,
    marked: Vec<bool>,
    log: Log,
    /// The most events that it may log.
    limit: usize,
    /// How many cells it has taken out, which is how breadth-first search counts its steps.
    taken: u64,
}

impl<'a> Program<'a> {
    pub fn new(maze: &'a Maze, movement: Movement, order: [Direction; 4], limit: usize) -> Self {
        let mut ways: Vec<Way> = order.map(|side| Way::new(side as u8)).into();
        if movement != Movement::Four {
            ways.extend(order.map(|side| Way::new(4 + side as u8)));
        }
        let marked = vec![false; maze.size().area()];
        Self {
            maze,
            exits: maze.exits(movement),
            ways,
            marked,
            log: Log::default(),
            limit,
            taken: 0,
        }
    }

    pub fn run(mut self, discipline: Discipline) -> Log {
        match discipline {
            Path | PathTurning | PathReturning => self.backtrack(discipline),
            _ => self.flood(discipline),
        }
        self.log.cut_short = !self.has_room();
        self.log
    }

    fn has_room(&self) -> bool {
        self.log.events.len() < self.limit
    }

    fn print(&mut self, action: &'static str, cell: Cell) {
        self.taken += u64::from(action == "pop");
        self.log.events.push(Event { action, cell, step: self.taken });
    }

    /// Marks `cell`, and tells whether it was marked before.
    fn mark(&mut self, cell: Cell) -> bool {
        std::mem::replace(&mut self.marked[self.maze.size().index(cell)], true)
    }

    /// The unmarked cell that the way at `turn` leads to.
    fn ahead(&self, cell: Cell, turn: usize) -> Option<Cell> {
        let (size, way) = (self.maze.size(), self.ways[turn]);
        let next = way.is_in(self.exits[size.index(cell)]).then(|| way.from(cell));
        next.filter(|&next| !self.marked[size.index(next)])
    }

    fn backtrack(&mut self, discipline: Discipline) {
        let mut stack = vec![(self.maze.start(), 0)];
        self.mark(self.maze.start());
        self.print("push", self.maze.start());
        while let Some((cell, turn)) = stack.pop().filter(|_| self.has_room()) {
            if self.maze.is_goal(cell) {
                self.log.path = stack.iter().map(|&(cell, _)| cell).chain([cell]).collect();
                return;
            } else if let Some(next) = self.ahead(cell, turn) {
                self.mark(next);
                self.print("push", next);
                stack.extend([(cell, turn), (next, 0)]);
            } else if turn + 1 < self.ways.len() {
                if discipline == PathTurning {
                    self.print("pop", cell);
                    self.print("push", cell);
                }
                stack.push((cell, turn + 1));
            } else {
                self.print("pop", cell);
                if let (PathReturning, Some(&(below, _))) = (discipline, stack.last()) {
                    self.print("push", below);
                }
            }
        }
    }

    fn flood(&mut self, discipline: Discipline) {
        let marks_late = !matches!(discipline, Stack | Queue);
        let is_stack = matches!(discipline, Stack | StackMarkingLate);
        // Every cell that was put in, with the entry that it was reached from.
        let mut entries = vec![(self.maze.start(), None)];
        let mut waiting = VecDeque::from([0]);
        self.print("push", self.maze.start());
        while self.has_room() {
            let taken = if is_stack { waiting.pop_back() } else { waiting.pop_front() };
            let Some(entry) = taken else { return };
            let cell = entries[entry].0;
            if self.mark(cell) && marks_late && discipline != QueueRepeating {
                self.print("skip", cell);
                continue;
            }
            self.print("pop", cell);
            if self.maze.is_goal(cell) {
                let back = std::iter::successors(Some(entry), |&entry| entries[entry].1);
                self.log.path = back.map(|entry| entries[entry].0).collect();
                self.log.path.reverse();
                return;
            }
            for turn in 0..self.ways.len() {
                let Some(next) = self.ahead(cell, turn) else { continue };
                if !marks_late {
                    self.mark(next);
                }
                self.print("push", next);
                waiting.push_back(entries.len());
                entries.push((next, Some(entry)));
            }
        }
    }
}
