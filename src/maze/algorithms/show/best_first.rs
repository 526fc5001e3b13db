//! Dijkstra’s algorithm, greedy search and A* in words, on the board and in panels.

use super::search::Judgement;
use crate::grid::Cell;
use crate::maze::algorithms::best_first::{BestFirst, Event, Variant};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::steps::Expansion;
use crate::panel::{Counter, Panel};
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

impl<V: Variant> Show for BestFirst<V> {
    fn say(&self, step: &Expansion) -> Text {
        self.frontier.say(step)
    }

    fn say_line(&self, line: V::Line) -> Option<Text> {
        let is = |event| V::lines(event).first() == Some(&line);
        if is(Event::Take) {
            self.frontier.current.map(|cell| self.frontier.say_taken(cell))
        } else if is(Event::Neighbours) {
            self.frontier.say_improving()
        } else {
            (is(Event::Neighbour) || is(Event::Put)).then(|| self.frontier.say_next())
        }
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        self.frontier.draw(&self.shown_path(moment), view)
    }

    fn intro(&self) -> Text {
        self.frontier.intro()
    }

    fn conclude(&self, status: Status) -> Text {
        self.frontier.maze.conclude(status, &self.path())
    }

    fn record(&self, step: &Expansion) -> Record {
        self.frontier.record(step)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![self.frontier.panel("heap", text!("Heap"))]
    }

    fn counters(&self) -> Vec<Counter> {
        self.frontier.counters()
    }

    fn describe(&self, cell: Cell) -> Text {
        self.frontier.describe(cell)
    }

    fn question(&self, next: &Expansion) -> Option<Question> {
        self.frontier.question(next)
    }

    fn judge(&self, next: &Expansion, answer: &str) -> Judgement {
        self.frontier.judge(next, answer)
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }
}
