//! The fewest moves between any two positions, by breadth-first search from both ends.

use std::rc::Rc;

use super::support::numbering::Numbering;
use super::support::stage::Solver;
use crate::Result;
use crate::hanoi::{Move, Peg, Task};
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(crate) enum Line {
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
    pub reached: u32,
}

struct Search<'a> {
    task: &'a Task,
    positions: Numbering,
    /// A mark for each position: 0 until it is reached.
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
        let positions = Numbering::new(task.pegs, discs);
        Ok(Search { task, marks: vec![0; positions.count()], positions }.run())
    }
}

impl Search<'_> {
    fn run(&mut self) -> Route {
        let mut layers =
            [self.task.start, self.task.goal].map(|end| vec![self.positions.number(&end)]);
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
            let tops = self.positions.tops(position);
            for &(from, to) in
                pairs.iter().filter(|(from, to)| tops[from.index()] < tops[to.index()])
            {
                let step = Move { disc: tops[from.index()], from, to };
                let after = self.positions.after(position, step);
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
            let step = Move { disc: self.positions.tops(position)[from.index()], from, to };
            position = self.positions.after(position, step);
            moves.push(step);
        }
        moves
    }
}

impl Algorithm for Solver<Rc<Route>> {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        if self.stage.made == 0 {
            probe.at(Line::Search, self);
        }
        probe.at(Line::Each, self);
        let Some(&step) = self.memory.moves.get(self.stage.made as usize) else {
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
        Some(Self { stage: self.stage.after(steps), memory: self.memory.clone() })
    }
}
