//! The fewest moves between any two positions, by breadth-first search from both ends.

use std::rc::Rc;

use super::support::solution::Plan;
use super::support::stage::{Stage, because};
use super::{GROUP, Method};
use crate::Result;
use crate::hanoi::rules::towers::MOST_PEGS;
use crate::hanoi::{Move, Peg, Solution, Task, Towers};
use crate::panel::{Body, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Algorithm, Moment, Probe, Progress, Run, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "search",
    title: phrase!("Breadth-first search"),
    group: GROUP,
    note: phrase!(
        "Positions are searched layer by layer from the start and from the goal until the two \
             searches meet, so the route is a shortest one. It needs no insight, but memory for \
             every position: it stops at 12 discs on 4 pegs, 10 on 3 or 5, and 9 on 6."
    ),
};

pub(crate) const METHOD: Method = Method {
    solve: Solution::searched,
    run: |stage| {
        let route = if let Plan::Route(route) = &stage.solution.plan {
            route.clone()
        } else {
            Rc::default()
        };
        Run::new(Following { stage, route })
    },
};

pseudocode! {
    enum Line {
        Search => "spread from start and goal [[until]] they meet";
        Each => "[[for each]] move on the route found";
        Move => "  make it";
    }
}

/// The most discs that are searched, by pegs from 3: at most 2^24 positions, a byte each.
const MOST_SEARCHED: [u8; 4] = [10, 12, 10, 9];

/// In a position's mark: that it was reached from the goal. The other bits are 1 more than the
/// pegs between which a disc moved on the way to it, three bits each.
const BACKWARD: u8 = 0x80;

#[derive(Default)]
pub(crate) struct Route {
    pub moves: Vec<Move>,
    /// How many positions were reached.
    reached: u32,
}

/// Positions as numbers: a digit for each disc, in the base of the number of pegs.
struct Space<'a> {
    task: &'a Task,
    discs: u8,
    /// The value of each disc's digit.
    weights: Vec<u32>,
    marks: Vec<u8>,
}

impl Route {
    /// How many discs a search for `task` has to move, unless that is past its limit.
    pub fn discs_involved(task: &Task) -> Result<u8> {
        // The largest discs that are already in place never need to move.
        let is_astray = |&disc: &u8| task.start.peg_of(disc) != task.goal.peg_of(disc);
        let discs = (1..=task.discs()).rfind(is_astray).unwrap_or(0);
        let most = MOST_SEARCHED[usize::from(task.pegs - 3)];
        if discs > most {
            return Err(error!(
                "On {pegs} pegs the exact search stops at {most} discs, and here {discs} are involved.",
                pegs = task.pegs,
                most,
                discs
            ));
        }
        Ok(discs)
    }

    pub fn find(task: &Task) -> Result<Self> {
        let discs @ 1.. = Self::discs_involved(task)? else { return Ok(Self::default()) };
        let weights: Vec<u32> = (0..=discs).map(|n| u32::from(task.pegs).pow(n.into())).collect();
        let marks = vec![0; weights[usize::from(discs)] as usize];
        Ok(Space { task, discs, weights, marks }.search())
    }
}

impl Space<'_> {
    fn search(&mut self) -> Route {
        let mut layers = [self.task.start, self.task.goal].map(|end| vec![self.number(&end)]);
        self.marks[layers[0][0] as usize] = 1;
        self.marks[layers[1][0] as usize] = 1 | BACKWARD;
        let mut reached = 2;
        // Every position leads to every other, so the searches meet before either runs dry.
        loop {
            let side = usize::from(layers[1].len() < layers[0].len());
            let mut next = Vec::new();
            if let Some(moves) = self.spread(&layers[side], side == 1, &mut next) {
                return Route { moves, reached: reached + next.len() as u32 };
            }
            reached += next.len() as u32;
            layers[side] = next;
        }
    }

    /// Fills `next` with the layer after `layer`, or gives the route on meeting the other search.
    fn spread(&mut self, layer: &[u32], backward: bool, next: &mut Vec<u32>) -> Option<Vec<Move>> {
        let side = if backward { BACKWARD } else { 0 };
        let allows = |from, to| match backward {
            true => self.task.variant.allows(to, from),
            false => self.task.variant.allows(from, to),
        };
        let pairs =
            self.task.all_pegs().flat_map(|from| self.task.all_pegs().map(move |to| (from, to)));
        let pairs: Vec<_> = pairs.filter(|&(from, to)| allows(from, to)).collect();
        for &position in layer {
            let tops = self.tops(position);
            for &(from, to) in
                pairs.iter().filter(|(from, to)| tops[from.index()] < tops[to.index()])
            {
                let step = Move { disc: tops[from.index()], from, to };
                let after = self.after(position, step);
                let mark = &mut self.marks[after as usize];
                if *mark == 0 {
                    *mark = side | ((from.0 << 3 | to.0) + 1);
                    next.push(after);
                } else if *mark & BACKWARD != side {
                    return Some(match backward {
                        true => self.join(after, step.reversed(), position),
                        false => self.join(position, step, after),
                    });
                }
            }
        }
        None
    }

    /// The route from the start to `near`, over `bridge` to `far`, and on to the goal.
    fn join(&self, near: u32, bridge: Move, far: u32) -> Vec<Move> {
        let mut moves: Vec<Move> =
            self.way_back(near).into_iter().rev().map(Move::reversed).collect();
        moves.push(bridge);
        moves.extend(self.way_back(far));
        moves
    }

    /// The moves from `position` to the end whose search reached it.
    fn way_back(&self, mut position: u32) -> Vec<Move> {
        let mut moves = Vec::new();
        while let pegs @ 1.. = (self.marks[position as usize] & !BACKWARD) - 1 {
            let (from, to) = (Peg(pegs & 7), Peg(pegs >> 3));
            let step = Move { disc: self.tops(position)[from.index()], from, to };
            position = self.after(position, step);
            moves.push(step);
        }
        moves
    }

    fn number(&self, towers: &Towers) -> u32 {
        let digits = towers.pegs().take(self.discs.into()).zip(&self.weights);
        digits.map(|(peg, weight)| u32::from(peg.0) * weight).sum()
    }

    /// The top disc of each peg; an empty peg has one larger than any.
    fn tops(&self, mut position: u32) -> [u8; MOST_PEGS as usize] {
        let (mut tops, pegs) = ([u8::MAX; _], u32::from(self.task.pegs));
        for disc in 1..self.discs + 1 {
            let top = &mut tops[(position % pegs) as usize];
            *top = disc.min(*top);
            position /= pegs;
        }
        tops
    }

    fn after(&self, position: u32, step: Move) -> u32 {
        let weight = self.weights[usize::from(step.disc - 1)];
        position - u32::from(step.from.0) * weight + u32::from(step.to.0) * weight
    }
}

#[derive(Clone)]
struct Following {
    stage: Stage,
    route: Rc<Route>,
}

impl Following {
    fn memory(&self) -> Text {
        text!("{n} positions", n = self.route.reached)
    }
}

impl Algorithm for Following {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        if self.stage.made == 0 {
            probe.at(Line::Search, self);
        }
        probe.at(Line::Each, self);
        let Some(&step) = self.route.moves.get(self.stage.made as usize) else {
            return Progress::Done(Status::Solved);
        };
        self.stage.make(step);
        probe.at(Line::Move, self);
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn length(&self) -> Option<u64> {
        Some(self.stage.length)
    }

    fn jump(&self, steps: u64) -> Option<Self> {
        Some(Self { stage: self.stage.after(steps), route: self.route.clone() })
    }
}

impl Show for Following {
    show_stage!();

    fn intro(&self) -> Text {
        self.stage.task().aim().then(text!("A search has found a shortest route."))
    }

    fn say(&self, step: &Move) -> Text {
        let left = self.stage.length - self.stage.made;
        because(text!("This brings the distance to the goal down to {left}", left), *step)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        self.stage.picture(moment.step).draw(view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let paragraphs = vec![text!(
            "The searches from the start and from the goal met after reaching {n} positions.",
            n = self.route.reached
        )];
        self.stage.panels(vec![Panel::new("search", text!("Search"), Body::Prose { paragraphs })])
    }
}
