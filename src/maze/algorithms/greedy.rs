//! Greedy best-first search: always expand the cell that looks nearest to a goal.

use super::support::frontier::{Expansion, Front, Key};
use super::support::prelude::*;

const ABOUT: About = About {
    name: "greedy",
    title: phrase!("Greedy best-first search"),
    group: GROUP,
    note: phrase!(
        "Always expand the open cell that looks nearest to the goal, whatever it cost to get there. On open ground it runs straight to the goal, but a wall shaped like a cup lures it in, and its path is often not the shortest."
    ),
};
pub(crate) const SEARCH: Listing =
    Listing::of::<Greedy>(ABOUT, Promise::AnyPath, &["order", "heuristic", "ties"]);

pseudocode! {
    enum Line {
        Start => "put the start in the heap";
        Loop => "[[while]] the heap is not empty";
        Take => "  cell ← take the one with least h";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] each neighbour next";
        Test => "    [[if]] next has not been reached";
        Put => "      put it in the heap at h(next)";
    }
}

#[derive(Clone)]
struct Greedy {
    front: Front,
}

impl Algorithm for Greedy {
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
        let so_far = self.front.cost(cell);
        for way in self.front.survey.ways(cell) {
            let next = way.from(cell);
            self.front.next = next;
            probe.at(Line::Each, self);
            probe.at(Line::Test, self);
            if self.front.survey.mark(next) == Mark::Unseen {
                self.front.offer(next, way, so_far + self.front.toll(way, next), &mut step);
                probe.at(Line::Put, self);
            }
        }
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        self.front.bytes()
    }
}

impl Search for Greedy {
    fn new(survey: Survey) -> Result<Self> {
        Ok(Self { front: Front::from_start(survey, Key::Estimate) })
    }

    fn survey(&self) -> &Survey {
        &self.front.survey
    }

    fn path(&self) -> Vec<Cell> {
        self.front.path()
    }
}

impl Show for Greedy {
    front_presentation!();

    fn say(&self, step: &Expansion) -> Text {
        self.front.say(step)
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        match line {
            Line::Take => self.front.current.map(|cell| self.front.say_taken(cell)),
            Line::Each | Line::Put => Some(self.front.say_next()),
            _ => None,
        }
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        self.front.draw(view)
    }
}
