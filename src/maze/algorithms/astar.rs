//! A*: always expand the cell whose cost so far plus estimate is least.

use super::support::frontier::{Expansion, Front, Key};
use super::support::prelude::*;

const ABOUT: About = About {
    name: "astar",
    title: phrase!("A* search"),
    group: GROUP,
    note: phrase!(
        "Expand the cell with the least f = g + h: the cost so far (top left of a cell) plus an estimate of the cost left (top right). While h never overestimates, the path has the least cost, and far fewer cells are expanded than by Dijkstra. A weight above 1 trades that promise for speed."
    ),
};
pub(crate) const SEARCH: Listing =
    Listing::of::<AStar>(ABOUT, Promise::LeastCost, &["order", "heuristic", "weight", "ties"]);

pseudocode! {
    enum Line {
        Start => "put the start in; its g is 0, others’ ∞";
        Loop => "[[while]] the heap is not empty";
        Take => "  cell ← take the one with least f";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] neighbours with g > g(cell) + move";
        Put => "    lower its g; put it in at g + h";
    }
}

#[derive(Clone)]
struct AStar {
    front: Front,
}

impl Algorithm for AStar {
    type Line = Line;
    type Step = Expansion;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Expansion> {
        if self.front.has_arrived() {
            return Progress::Done(Status::Solved);
        }
        probe.at(Line::Loop, self);
        let Some(cell) = self.front.take() else { return Progress::Done(Status::Impossible) };
        probe.at(Line::Take, self);
        let mut step = Expansion::of(cell);
        probe.at(Line::Goal, self);
        if self.front.has_arrived() {
            return Progress::Step(step);
        }
        probe.at(Line::Each, self);
        for way in self.front.survey.in_order(self.front.improving(cell)) {
            self.front.improve(way, &mut step);
            probe.at(Line::Put, self);
        }
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        self.front.bytes()
    }
}

impl Search for AStar {
    fn new(survey: Survey) -> Result<Self> {
        Ok(Self { front: Front::from_start(survey, Key::Sum) })
    }

    fn survey(&self) -> &Survey {
        &self.front.survey
    }

    fn path(&self) -> Vec<Cell> {
        self.front.path()
    }
}

impl Show for AStar {
    front_presentation!();

    fn say(&self, step: &Expansion) -> Text {
        self.front.say(step)
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        match line {
            Line::Take => self.front.current.map(|cell| self.front.say_taken(cell)),
            Line::Each => self.front.say_improving(),
            Line::Put => Some(self.front.say_next()),
            _ => None,
        }
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        self.front.draw(view)
    }
}
