//! Recursive backtracking in words, on the board and in panels.

use super::search::{GROUP, Judgement};
use super::stack;
use crate::grid::Cell;
use crate::maze::algorithms::backtrack::{Backtrack, Call, Line};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::steps::Move;
use crate::maze::rules::moves::Way;
use crate::panel::{Counter, Entry, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "backtrack",
    title: phrase!("Recursive backtracking"),
    group: GROUP,
    note: phrase!(
        "Depth-first search as a function that calls itself: the call stack does the work of the stack. To count all paths, a call takes its mark away as it returns, so that other paths may use the cell. That can take exponential time: an open 6×6 room has over a million paths between opposite corners."
    ),
};

impl Backtrack {
    fn way(&self, call: Call) -> Option<Way> {
        Some(self.maze.order()[usize::from(call.tried.checked_sub(1)?)])
    }
}

impl Show for Backtrack {
    fn intro(&self) -> Text {
        stack::intro(&self.maze)
    }

    fn say(&self, step: &Move) -> Text {
        let cell = step.cell();
        let said = match *step {
            Move::Begin(_) => text!("[[Call visit({cell})]].", cell),
            Move::Push(_, way) => {
                text!("The way {way} is open and unmarked: [[call visit({cell})]].", way, cell)
            }
            Move::Pop(_) if self.maze.settings.all_paths => {
                return text!("Nothing more to try from {cell}: unmark it and [[return]].", cell);
            }
            Move::Pop(_) => {
                return text!("Dead end at {cell}: [[return]].", cell);
            }
        };
        let counted = self
            .paths()
            .filter(|_| self.maze.is_goal(cell))
            .map(|paths| text!("It is a goal: that is path {paths}.", paths));
        said.then(counted.unwrap_or_default())
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let call = *self.calls.last().filter(|_| line == Line::Test)?;
        Some(stack::say_test(&self.maze, call.cell, self.way(call)?))
    }

    fn conclude(&self, status: Status) -> Text {
        let counted = self.paths().filter(|_| status == Status::Solved).map(|paths| {
            text!(
                "There {paths|is|are} [[{paths} {paths|path|paths}]] in all; the cheapest is shown.",
                paths
            )
        });
        counted.unwrap_or_default().then(self.maze.conclude(status, &self.path()))
    }

    fn record(&self, step: &Move) -> Record {
        step.record()
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        self.maze.draw(&self.path(), self.top(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let calls = stack::body(self.calls.len(), &|place| {
            let call = self.calls[place];
            let heading = self.way(call).map(stack::heading).unwrap_or_default();
            Entry::new(format!("visit({})", call.cell)).cell(call.cell).detail(heading)
        });
        let hint = text!("call, direction being tried");
        let calls = Panel::new("stack", text!("Call stack"), calls).hint(hint);
        vec![calls, self.maze.grids(&|| self.path())]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("calls"), self.maze.expanded),
            Counter::new(phrase!("depth"), self.calls.len()),
            Counter::new(phrase!("paths found"), self.paths),
        ]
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
        let at_goal = self.top().filter(|&top| self.maze.is_goal(top));
        let ends = |goal| text!("A path ends at the goal, {goal}.", goal);
        next.judge(&self.maze, self.top(), answer, &|_| at_goal.map(ends))
    }
}
