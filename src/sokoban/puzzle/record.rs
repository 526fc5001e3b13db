//! The moves played, those taken back, and how many of them the picture has caught up with.

use std::rc::Rc;

use crate::grid::{Cell, Direction};
use crate::sokoban::{Level, Move, Position};

#[derive(Clone)]
pub(crate) struct Record {
    /// The moves made, then those that Redo would make.
    line: Rc<Vec<Move>>,
    made: usize,
    position: Position,
    shown: usize,
    shown_position: Position,
    /// The boxes as shown, each in a place of its own for good, so that it glides.
    crates: Vec<Cell>,
}

impl Record {
    pub fn new(start: &Position) -> Self {
        let (position, shown_position) = (start.clone(), start.clone());
        Self {
            line: Rc::default(),
            made: 0,
            position,
            shown: 0,
            shown_position,
            crates: start.boxes().to_vec(),
        }
    }

    pub fn made(&self) -> &[Move] {
        &self.line[..self.made]
    }

    pub fn undone(&self) -> &[Move] {
        &self.line[self.made..]
    }

    pub fn has_push(&self) -> bool {
        self.made().iter().any(|made| made.push)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn shown(&self) -> (&[Move], &Position, &[Cell]) {
        (&self.line[..self.shown], &self.shown_position, &self.crates)
    }

    pub fn facing(&self) -> Direction {
        self.shown().0.last().map_or(Direction::Down, |last| last.direction)
    }

    pub fn is_behind(&self) -> bool {
        self.shown < self.made
    }

    /// Makes `moves`, which the rules have allowed. They count at once, and are shown tick by tick.
    pub fn play(&mut self, level: &Level, moves: &[Move]) {
        if !self.undone().starts_with(moves) {
            self.plan(moves);
        }
        self.go_to(level, self.made + moves.len());
    }

    /// Leaves `moves` for Redo to make.
    pub fn plan(&mut self, moves: &[Move]) {
        self.line = Rc::new([self.made(), moves].concat());
    }

    /// Undoes or redoes moves until `count` are made.
    pub fn go_to(&mut self, level: &Level, count: usize) {
        for next in self.line.iter().take(count).skip(self.made) {
            let made = self.position.step(level, next.direction);
            debug_assert_eq!(made, Ok(*next));
        }
        self.line[count.min(self.made)..self.made]
            .iter()
            .rev()
            .for_each(|&last| self.position.undo(last));
        self.made = count.min(self.line.len());
        while self.shown > self.made {
            self.shown -= 1;
            let (last, worker) = (self.line[self.shown], self.shown_position.worker());
            self.shown_position.undo(last);
            self.slide(last, worker.toward(last.direction), worker);
        }
    }

    /// Takes back the moves that have not been shown yet.
    pub fn pause(&mut self, level: &Level) {
        self.go_to(level, self.shown);
    }

    pub fn show_next(&mut self, level: &Level) {
        if let Some(&next) = self.made().get(self.shown)
            && self.shown_position.step(level, next.direction).is_ok()
        {
            self.shown += 1;
            let worker = self.shown_position.worker();
            self.slide(next, worker, worker.toward(next.direction));
        }
    }

    pub fn catch_up(&mut self, level: &Level) {
        (self.shown..self.made).for_each(|_| self.show_next(level));
    }

    fn slide(&mut self, made: Move, from: Cell, to: Cell) {
        if made.push {
            self.crates.iter_mut().filter(|cell| **cell == from).for_each(|cell| *cell = to);
        }
    }

    /// The further the picture lags, the faster it goes.
    pub fn next_tick(&self) -> Option<u32> {
        match self.made - self.shown {
            0 => None,
            1..=30 => Some(70),
            31..=200 => Some(45),
            _ => Some(20),
        }
    }
}
