//! IDA*: depth-first search under a bound on f = g + h, which rises round by round.

use super::support::estimate::Estimate;
use super::support::prelude::*;
use super::support::rounds::{Prospect, Rounds};
use super::support::trail;
use super::support::trail::Move;

const ABOUT: About = About {
    name: "idastar",
    title: phrase!("IDA*"),
    group: GROUP,
    note: phrase!(
        "Iterative deepening with A*’s f = g + h in place of depth. Each round’s bound is the least f that the last round cut off, so the path has the least cost and no heap is needed. It remembers the least g of each cell, so that a maze with no way out is given up promptly."
    ),
};
pub(crate) const SEARCH: Listing =
    Listing::of::<IdaStar>(ABOUT, Promise::LeastCost, &["order", "heuristic", "weight"]);

pseudocode! {
    enum Line {
        Round => "bound ← least f cut off; push the start";
        Goal => "  [[while]] the top is not a goal";
        Skip => "    skip a way blocked, or no better";
        Cut => "    [[if]] g + h of next > bound: cut it off";
        Push => "    [[else]] push next";
        Pop => "    [[if]] no direction is left: pop";
        Fail => "  [[if]] nothing was cut off: no path";
    }
}

#[derive(Clone)]
struct IdaStar {
    rounds: Rounds,
}

impl Algorithm for IdaStar {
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

impl Search for IdaStar {
    fn new(survey: Survey) -> Result<Self> {
        let estimate = Estimate::new(survey.maze.goals(), &survey.settings);
        Ok(Self { rounds: Rounds::new(survey, Some(estimate)) })
    }

    fn survey(&self) -> &Survey {
        &self.rounds.survey
    }

    fn path(&self) -> Vec<Cell> {
        self.rounds.path()
    }
}

impl Show for IdaStar {
    rounds_presentation!();
}
