//! Iterative deepening: depth-first search to depth 0, then 1, then 2.

use super::support::prelude::*;
use super::support::rounds::{Prospect, Rounds};
use super::support::trail;
use super::support::trail::Move;

const ABOUT: About = About {
    name: "iddfs",
    title: phrase!("Iterative deepening"),
    group: GROUP,
    note: phrase!(
        "Depth-first search that may go no deeper than a bound, run again with the bound one higher until it reaches a goal. The path has the fewest moves, at the price of repeating every earlier round. It remembers the least depth of each cell, since a maze has countless ways to the same place."
    ),
};
pub(crate) const SEARCH: Listing =
    Listing::of::<Deepening>(ABOUT, Promise::FewestMoves, &["order"]);

pseudocode! {
    enum Line {
        Round => "[[for]] bound = 0, 1, 2…: push the start";
        Goal => "  [[while]] the top is not a goal";
        Skip => "    skip a way blocked, or no better";
        Cut => "    [[if]] depth(next) > bound: cut it off";
        Push => "    [[else]] push next";
        Pop => "    [[if]] no direction is left: pop";
        Fail => "  [[if]] nothing was cut off: no path";
    }
}

#[derive(Clone)]
struct Deepening {
    rounds: Rounds,
}

impl Algorithm for Deepening {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        let Some(top) = self.rounds.top() else {
            let begun = self.rounds.begin();
            probe.at(if begun.is_some() { Line::Round } else { Line::Fail }, self);
            return begun.map_or(Progress::Done(Status::Impossible), Progress::Step);
        };
        probe.at(Line::Goal, self);
        if self.rounds.survey.is_goal(top) {
            return Progress::Done(Status::Solved);
        }
        while let Some(way) = self.rounds.turn() {
            match self.rounds.prospect(way) {
                Prospect::Useless => probe.at(Line::Skip, self),
                Prospect::Beyond(measure) => {
                    self.rounds.cut(measure);
                    probe.at(Line::Cut, self);
                }
                Prospect::Within(cost) => {
                    self.rounds.push(way.from(top), cost);
                    probe.at(Line::Push, self);
                    return Progress::Step(Move::Push(way.from(top), way));
                }
            }
        }
        self.rounds.pop();
        probe.at(Line::Pop, self);
        Progress::Step(Move::Pop(top))
    }

    fn bytes(&self) -> usize {
        self.rounds.bytes()
    }
}

impl Search for Deepening {
    fn new(survey: Survey) -> Result<Self> {
        Ok(Self { rounds: Rounds::new(survey, None) })
    }

    fn survey(&self) -> &Survey {
        &self.rounds.survey
    }

    fn path(&self) -> Vec<Cell> {
        self.rounds.path()
    }
}

impl Show for Deepening {
    rounds_presentation!();
}
