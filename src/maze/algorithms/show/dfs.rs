//! Depth-first search in words, on the board and in panels.

use super::search::{GROUP, Judgement};
use super::stack;
use crate::grid::Cell;
use crate::maze::algorithms::dfs::{Dfs, Line};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::steps::Move;
use crate::panel::{Counter, Entry, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "dfs",
    title: phrase!("Depth-first search, with a stack"),
    group: GROUP,
    note: phrase!(
        "Go on as far as possible, and back up only at a dead end. The stack is always the path from the start, and each entry remembers the direction being tried. No cell is entered twice, but the path need not be the shortest."
    ),
};

impl Dfs {
    fn top(&self) -> Option<Cell> {
        self.in_hand.or(self.stack.last().copied()).map(|attempt| attempt.cell)
    }
}

impl Show for Dfs {
    fn intro(&self) -> Text {
        stack::intro(&self.maze)
    }

    fn say(&self, step: &Move) -> Text {
        step.say(self.top())
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let attempt = self.in_hand.or(self.stack.last().copied())?;
        let (cell, way) = (attempt.cell, self.way(attempt));
        Some(match line {
            Line::Look => text!("Look {way} from {cell}.", way, cell),
            Line::Test => stack::say_test(&self.maze, cell, way),
            Line::Pop | Line::Drop if self.in_hand.is_some() => {
                text!("Going {way} has failed: [[pop {cell}]] and hold it.", way, cell)
            }
            Line::Turn => text!("Turn {cell} to try {way}, and [[push it back]].", cell, way),
            _ => return None,
        })
    }

    fn conclude(&self, status: Status) -> Text {
        self.maze.conclude(status, &self.path())
    }

    fn record(&self, step: &Move) -> Record {
        step.record()
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        self.maze.draw(&self.path(), self.top(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let stack = stack::body(self.stack.len(), &|place| {
            let attempt = self.stack[place];
            Entry::of_cell(attempt.cell).detail(stack::heading(self.way(attempt)))
        });
        let hint = text!("cell, direction being tried");
        let stack = Panel::new("stack", text!("Stack"), stack).hint(hint);
        vec![stack, self.maze.grids(&|| self.path())]
    }

    fn counters(&self) -> Vec<Counter> {
        stack::counters(&self.maze, self.stack.len())
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }

    fn describe(&self, cell: Cell) -> Text {
        self.maze.describe(cell)
    }

    fn is_routine(&self, next: &Move) -> bool {
        next.is_forced(&self.maze, self.top())
    }

    fn question(&self, next: &Move) -> Option<Question> {
        next.question()
    }

    fn judge(&self, next: &Move, answer: &str) -> Judgement {
        next.judge(&self.maze, self.top(), answer, &|_| None)
    }
}
