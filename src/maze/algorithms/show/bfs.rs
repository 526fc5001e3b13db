//! Breadth-first search in words, on the board and in panels.

use super::queue;
use super::search::{EXPANDED, GROUP, Judgement};
use crate::grid::Cell;
use crate::maze::algorithms::bfs::{Bfs, Line};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::marks::Mark;
use crate::maze::algorithms::support::steps::Visit;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "bfs",
    title: phrase!("Breadth-first search"),
    group: GROUP,
    note: phrase!(
        "A queue hands cells back in the order in which they were found, so the search spreads like a ripple: all cells one move away, then two, then three. The first path to reach a goal therefore has the fewest moves. The number on a cell is its distance from the start."
    ),
};

impl Show for Bfs {
    fn intro(&self) -> Text {
        let start = self.maze.start();
        self.maze.intro(text!("The queue holds the start, {start}.", start))
    }

    fn say(&self, visit: &Visit) -> Text {
        let taken = text!("[[Dequeue {cell}]].", cell = visit.cell);
        taken.then(match self.arrived {
            true => text!("It is a goal."),
            false => visit.say_added(&self.maze),
        })
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let cell = self.current?;
        let fresh = self.maze.unseen_neighbours(cell);
        match (line, fresh.map(|(way, _)| way.bit()).sum()) {
            (Line::Dequeue, _) => Some(text!("[[Dequeue {cell}]].", cell)),
            (Line::Each, ways @ 1..) => Some(text!(
                "Unmarked beside {cell}: {cells}.",
                cell,
                cells = self.maze.list_cells(cell, ways)
            )),
            (Line::Enqueue, _) => {
                let next = *self.queue.back()?;
                Some(text!("Mark {next} and [[enqueue it]].", next))
            }
            _ => None,
        }
    }

    fn conclude(&self, status: Status) -> Text {
        self.maze.conclude(status, &self.path())
    }

    fn record(&self, visit: &Visit) -> Record {
        visit.record()
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let mut scene = self.maze.draw(&self.shown_path(moment), self.current, view);
        queue::label(&self.maze, &mut scene, self.current, &|cell| cell == self.maze.start());
        scene
    }

    fn panels(&self, moment: &Moment<Self>) -> Vec<Panel> {
        let queue = queue::panel("queue", text!("Queue"), &self.queue);
        vec![queue, self.maze.grids(&|| self.shown_path(moment))]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(EXPANDED, self.maze.expanded),
            Counter::new(phrase!("in the queue"), self.queue.len()),
            Counter::new(phrase!("distance"), self.path().len().saturating_sub(1)),
        ]
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }

    fn describe(&self, cell: Cell) -> Text {
        let facts = self.maze.describe(cell);
        if !self.maze.size.contains(cell) || self.maze.mark(cell) == Mark::Unseen {
            return facts;
        }
        let moves = self.maze.path_to(cell).len() - 1;
        Text::list([facts, text!("distance {moves}", moves)])
    }

    fn question(&self, next: &Visit) -> Option<Question> {
        let prompt = text!("Which cell is dequeued next?");
        self.current.map(|_| Question::cell(prompt, next.cell))
    }

    fn judge(&self, _: &Visit, answer: &str) -> Judgement {
        queue::judge(&self.maze, &self.queue, answer)
    }
}
