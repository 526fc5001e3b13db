//! Dead squares, found by pulling a box away from every goal.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::grid::{Cell, Direction};
use crate::sokoban::{Level, Position};
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(crate) enum Line {
        Seed => "mark each goal live; enqueue it";
        Dequeue => "[[while]] the queue is not empty: dequeue";
        Test => "  [[for]] → ↓ ← ↑: [[if]] two squares are floor";
        Pull => "    [[if]] the first is new: mark it; enqueue it";
        Dead => "the rest of the floor is dead";
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Step {
    Goals,
    Pull(Cell, Direction),
    Dead,
}

pub(super) enum Obstacle {
    Wall,
    NoRoomForWorker,
    AlreadyLive,
}

#[derive(Clone)]
pub(crate) struct DeadSquares {
    pub(super) board: Rc<(Level, Position)>,
    pub(super) is_live: Vec<bool>,
    pub(super) queue: VecDeque<Cell>,
    /// The square last dequeued, and how many directions have been tried from it.
    pub(super) current: Option<(Cell, usize)>,
    pub(super) seeded: bool,
    pub(super) finished: bool,
}

impl DeadSquares {
    pub fn new(level: &Level, position: &Position) -> Self {
        Self {
            board: Rc::new((level.clone(), position.clone())),
            is_live: vec![false; level.size().area()],
            queue: VecDeque::new(),
            current: None,
            seeded: false,
            finished: false,
        }
    }

    /// The dead squares of `level`, in reading order.
    pub fn of(level: &Level) -> Vec<Cell> {
        Self::new(level, level.start()).steps().finish().1.unmarked()
    }

    pub(super) fn unmarked(&self) -> Vec<Cell> {
        let level = &self.board.0;
        level.size().cells().filter(|&cell| level.is_floor(cell) && !self.is_live(cell)).collect()
    }

    pub(super) fn is_live(&self, cell: Cell) -> bool {
        self.board.0.is_floor(cell) && self.is_live[self.board.0.size().index(cell)]
    }

    fn mark(&mut self, cell: Cell) {
        self.is_live[self.board.0.size().index(cell)] = true;
        self.queue.push_back(cell);
    }

    /// Why the box on `from` is not pulled this `way`, if it is not.
    pub(super) fn obstacle(&self, from: Cell, way: Direction) -> Option<Obstacle> {
        let next = from.toward(way);
        if !self.board.0.is_floor(next) {
            Some(Obstacle::Wall)
        } else if !self.board.0.is_floor(next.toward(way)) {
            Some(Obstacle::NoRoomForWorker)
        } else {
            self.is_live(next).then_some(Obstacle::AlreadyLive)
        }
    }
}

impl Algorithm for DeadSquares {
    type Line = Line;
    type Step = Step;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if self.finished {
            return Progress::Done(Status::Solved);
        }
        if !std::mem::replace(&mut self.seeded, true) {
            let level = &Rc::clone(&self.board).0;
            for &goal in level.goals().iter().filter(|&&goal| level.is_floor(goal)) {
                self.mark(goal);
            }
            probe.at(Line::Seed, self);
            return Progress::Step(Step::Goals);
        }
        loop {
            while let Some((cell, tried @ 0..4)) = self.current {
                self.current = Some((cell, tried + 1));
                let way = Direction::ALL[tried];
                probe.at(Line::Test, self);
                if self.obstacle(cell, way).is_none() {
                    self.mark(cell.toward(way));
                    probe.at(Line::Pull, self);
                    return Progress::Step(Step::Pull(cell, way));
                }
            }
            self.current = self.queue.pop_front().map(|cell| (cell, 0));
            self.finished = self.current.is_none();
            probe.at(if self.finished { Line::Dead } else { Line::Dequeue }, self);
            if self.finished {
                return Progress::Step(Step::Dead);
            }
        }
    }

    fn bytes(&self) -> usize {
        self.is_live.len() + 4 * self.queue.len()
    }
}
