//! Keeps the monitor informed, and a search within its limits.

use super::{Limit, Monitor, Progress};
use crate::sokoban::rules::floor::{Floor, Square, State};
use crate::sokoban::{Level, Position, Solution};

/// The work between two calls of the monitor: about a millisecond.
const INTERVAL: u64 = 150_000;

/// The job in hand, and how far it has come.
pub struct Meter<'a> {
    pub level: &'a Level,
    pub start: &'a Position,
    pub floor: &'a Floor,
    pub lower_bound: u32,
    pub solution: Option<Solution>,
    positions: u64,
    best: Position,
    least_left: u32,
    memory: usize,
    budget: usize,
    weighing_due: u64,
    report_due: u64,
    monitor: Monitor<'a>,
}

impl<'a> Meter<'a> {
    pub fn new(
        level: &'a Level,
        start: &'a Position,
        floor: &'a Floor,
        budget: usize,
        monitor: Monitor<'a>,
    ) -> Self {
        Self {
            level,
            start,
            floor,
            lower_bound: 0,
            solution: None,
            positions: 0,
            best: start.clone(),
            least_left: u32::MAX,
            memory: 0,
            budget,
            weighing_due: 0,
            report_due: 0,
            monitor,
        }
    }

    /// The boxes and the worker at the start.
    pub fn start_squares(&self) -> (Vec<Square>, Square) {
        (self.floor.squares_of(self.start.boxes()), self.floor.square(self.start.worker()))
    }

    /// Calls the monitor if it is due.
    pub fn tick(&mut self) -> Result<(), Limit> {
        if self.floor.work() < self.report_due { Ok(()) } else { self.report() }
    }

    /// Ticks, and now and then checks the `bytes` in use against the budget.
    pub fn weigh(&mut self, bytes: &dyn Fn() -> usize) -> Result<(), Limit> {
        if self.floor.work() >= self.weighing_due {
            self.weighing_due = self.floor.work() + INTERVAL / 4;
            self.memory = bytes();
            if self.memory > self.budget {
                return Err(Limit::Memory);
            }
        }
        self.tick()
    }

    /// Calls the monitor now.
    pub fn report(&mut self) -> Result<(), Limit> {
        self.report_due = self.floor.work() + INTERVAL;
        let Self { positions, memory, lower_bound, .. } = *self;
        let (best, solution) = (&self.best, self.solution.as_ref());
        let answer = (self.monitor)(&Progress { positions, memory, lower_bound, best, solution });
        if answer.is_break() { Err(Limit::Stopped) } else { Ok(()) }
    }

    pub fn count_position(&mut self) {
        self.positions += 1;
    }

    /// The pushes that the best position needs at least.
    pub fn least_left(&self) -> u32 {
        self.least_left
    }

    /// Offers a position reached from the start, with at least `pushes_left` to go, as the best.
    pub fn offer(&mut self, state: &State, pushes_left: u32) {
        if pushes_left < self.least_left {
            self.least_left = pushes_left;
            let floor = self.floor;
            let mut boxes = floor.cells_of(state.boxes());
            boxes
                .extend(self.start.boxes().iter().filter(|&&it| !floor.is_floor[floor.square(it)]));
            self.best = Position::new(floor.cell(state.reach()[0]), boxes);
        }
    }
}
