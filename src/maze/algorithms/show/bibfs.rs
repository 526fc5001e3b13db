//! Bidirectional BFS in words, on the board and in panels.

use super::queue;
use super::search::{EXPANDED, GROUP, Judgement, side_name};
use crate::grid::Cell;
use crate::maze::algorithms::bibfs::BiBfs;
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::steps::Visit;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Role, Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "bibfs",
    title: phrase!("Bidirectional BFS"),
    group: GROUP,
    note: phrase!(
        "Two ripples, one from the start and one from the goal, take turns to grow by a whole layer. Because a layer is always finished before the other side moves, the first meeting gives the fewest moves. Two small ripples cover fewer cells than one large one."
    ),
};

impl BiBfs {
    fn side_to_move(&self) -> usize {
        if self.left_in_layer == 0 { 1 - self.side } else { self.side }
    }
}

impl Show for BiBfs {
    fn intro(&self) -> Text {
        self.maze.intro(text!("One queue holds the start, and the other every goal."))
    }

    fn say(&self, visit: &Visit) -> Text {
        let (cell, side) = (visit.cell, side_name(self.side));
        let taken = text!("{side}: [[dequeue {cell}]].", side, cell);
        taken.then(match self.meeting.map(|meeting| meeting[1 - self.side]) {
            Some(met) => text!("The other side has marked {met}.", met),
            None => visit.say_added(&self.maze),
        })
    }

    fn conclude(&self, status: Status) -> Text {
        self.maze.conclude(status, &self.path())
    }

    fn record(&self, visit: &Visit) -> Record {
        visit.record().with("side", ["start", "goal"][self.side])
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let (path, role) = match (self.meeting, self.current) {
            (None, Some(cell)) if !moment.has_failed() => {
                (self.back_to_root(cell), [Role::Path, Role::Other][self.side])
            }
            _ => (self.shown_path(moment), Role::Path),
        };
        let mut scene =
            self.maze.draw_on(self.maze.tiles(view), &[(&path, role)], self.current, view);
        queue::label(&self.maze, &mut scene, self.current, &|cell| self.is_root(cell));
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![
            queue::panel("queue", text!("Queue from the start"), &self.queues[0]),
            queue::panel("back", text!("Queue from the goal"), &self.queues[1]),
        ]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(EXPANDED, self.maze.expanded),
            Counter::new(phrase!("in the queues"), self.queues[0].len() + self.queues[1].len()),
            Counter::new(phrase!("left in the layer"), self.left_in_layer),
        ]
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }

    fn describe(&self, cell: Cell) -> Text {
        self.maze.describe(cell)
    }

    fn question(&self, next: &Visit) -> Option<Question> {
        let prompt = text!("Which cell is dequeued next?");
        self.current.map(|_| Question::cell(prompt, next.cell))
    }

    fn judge(&self, _: &Visit, answer: &str) -> Judgement {
        queue::judge(&self.maze, &self.queues[self.side_to_move()], answer)
    }
}
