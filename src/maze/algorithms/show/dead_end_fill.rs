//! Dead-end filling in words, on the board and in panels.

use super::queue;
use super::search::{EXPANDED, GROUP, Judgement, read_cell};
use crate::grid::Cell;
use crate::maze::algorithms::dead_end_fill::{Filling, Stage};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::marks::Mark;
use crate::maze::view::ROOMY;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Role, Scene, Shape, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "dead-end-fill",
    title: phrase!("Dead-end filling"),
    group: GROUP,
    note: phrase!(
        "Look at the whole maze from above and fill in every cell that has only one way out, which may make its neighbour a dead end in turn. In a maze without loops, only the path is left. Loops are never filled, so a breadth-first walk picks a path through what remains."
    ),
};

impl Show for Filling {
    fn intro(&self) -> Text {
        self.maze.intro(text!(
            "A dead end is a cell with at most one way out, other than the start or a goal."
        ))
    }

    fn say(&self, stage: &Stage) -> Text {
        match *stage {
            Stage::Scan => text!(
                "Look over the maze: it has [[{count} dead {count|end|ends}]].",
                count = self.queue.len()
            ),
            Stage::Fill(cell, Some(next)) => {
                text!("[[Fill {cell}]]. That makes {next} a dead end.", cell, next)
            }
            Stage::Fill(cell, None) => text!("[[Fill {cell}]]. That makes no new dead end.", cell),
            Stage::Walk => text!("No dead end is left: walk through the rest."),
        }
    }

    fn conclude(&self, status: Status) -> Text {
        self.maze.conclude(status, &self.path())
    }

    fn record(&self, stage: &Stage) -> Record {
        match *stage {
            Stage::Scan => Record::new("scan"),
            Stage::Fill(cell, _) => Record::new("fill").with("cell", cell),
            Stage::Walk => Record::new("walk"),
        }
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let mut scene = self.maze.draw(&self.path(), None, view);
        for cell in self.maze.roomy_cells(&scene, ROOMY) {
            if self.maze.mark(cell) == Mark::Waiting {
                scene.add_mark(
                    phrase!("to be filled" in "key"),
                    Shape::circle(cell.into(), 0.16, Role::Clear).stroke(0.05, Role::Ink),
                );
            }
        }
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![queue::panel("queue", text!("Dead ends to fill"), &self.queue)]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(EXPANDED, self.maze.expanded),
            Counter::new(phrase!("in the queue"), self.queue.len()),
        ]
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }

    fn describe(&self, cell: Cell) -> Text {
        self.maze.describe(cell)
    }

    fn question(&self, next: &Stage) -> Option<Question> {
        let Stage::Fill(cell, _) = *next else { return None };
        Some(Question::cell(text!("Pick a cell that can be filled now."), cell))
    }

    /// The order of filling makes no difference, so any dead end is right.
    fn judge(&self, _: &Stage, answer: &str) -> Judgement {
        let cell = read_cell(&self.maze, answer)?;
        Err(match self.maze.mark(cell) {
            Mark::Waiting => return Ok(()),
            Mark::Filled => text!("{cell} is filled already.", cell),
            _ if self.is_an_end(cell) => {
                text!("The start and the goals are never filled.")
            }
            _ => text!(
                "{cell} still has {ways} ways out.",
                cell,
                ways = self.unfilled_neighbours(cell).count()
            ),
        })
    }
}
