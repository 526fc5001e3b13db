//! The rolling ball in words, on the board and in panels.

use super::search::{GROUP, Judgement};
use super::stack;
use crate::grid::Cell;
use crate::maze::algorithms::ball::{Ball, Line};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::steps::Move;
use crate::panel::{Body, Counter, Entry, Layout, Panel, Tone, WINDOW};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "ball",
    title: phrase!("Rolling ball, with a linked list"),
    group: GROUP,
    note: phrase!(
        "Depth-first search again, but no direction is remembered: the ball tries them all from the first each time, and the marks keep it from repeating itself. Its stack is a doubly linked list: a push links a node after the last, and a pop follows the last node’s link back."
    ),
};

impl Ball {
    fn node(&self, place: usize) -> Entry {
        let node = Entry::of_cell(self.list[place]);
        match (place == 0, place + 1 == self.list.len()) {
            (true, true) => node.badge("first, last").tone(Tone::Current),
            (true, false) => node.badge("first"),
            (false, true) => node.badge("last").tone(Tone::Current),
            (false, false) => node,
        }
    }

    /// Both ends of the list, with a gap for the middle of a long one.
    fn nodes(&self) -> Vec<Entry> {
        const HEAD: usize = 3;
        let length = self.list.len();
        if length <= WINDOW {
            return (0..length).map(|place| self.node(place)).collect();
        }
        let hidden = length - WINDOW + 1;
        let mut nodes: Vec<Entry> =
            (0..HEAD).chain(HEAD + hidden..length).map(|place| self.node(place)).collect();
        let gap = Entry::new(text!("{hidden} more", hidden));
        nodes.insert(HEAD, gap.tone(Tone::Muted));
        nodes
    }
}

impl Show for Ball {
    fn intro(&self) -> Text {
        stack::intro(&self.maze)
    }

    fn say(&self, step: &Move) -> Text {
        step.say(self.last())
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let (cell, way) = (self.last()?, self.trying);
        match line {
            Line::Each => Some(text!("Look {way} from {cell}.", way, cell)),
            Line::Test => Some(stack::say_test(&self.maze, cell, way)),
            _ => None,
        }
    }

    fn conclude(&self, status: Status) -> Text {
        self.maze.conclude(status, &self.list)
    }

    fn record(&self, step: &Move) -> Record {
        step.record()
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        self.maze.draw(&self.list, self.last().or(Some(self.maze.start())), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let list =
            Body::Entries { layout: Layout::Linked, entries: self.nodes(), before: 0, after: 0 };
        let hint = text!("row, column; next and previous");
        let list = Panel::new("stack", text!("Stack, as a linked list"), list);
        vec![list.hint(hint), self.maze.grids(&|| self.path())]
    }

    fn counters(&self) -> Vec<Counter> {
        stack::counters(&self.maze, self.list.len())
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }

    fn describe(&self, cell: Cell) -> Text {
        self.maze.describe(cell)
    }

    fn is_routine(&self, next: &Move) -> bool {
        next.is_forced(&self.maze, self.path().last().copied())
    }

    fn question(&self, next: &Move) -> Option<Question> {
        next.question()
    }

    fn judge(&self, next: &Move, answer: &str) -> Judgement {
        next.judge(&self.maze, self.last(), answer, &|_| None)
    }
}
