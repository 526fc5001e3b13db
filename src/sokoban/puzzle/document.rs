//! The document: one level of a collection, as it has been drawn and played.

use std::rc::Rc;

use super::Draft;
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Moves, Playable};
use crate::sokoban::{Collection, Credits, Deadlock, Level, Member, Move, Position};
use crate::text::Text;

#[derive(Clone)]
pub(crate) struct Document {
    pub collection: Rc<Collection>,
    pub number: usize,
    /// While `fault` stands, this is the last level that had none.
    pub level: Rc<Level>,
    /// The board as drawn in the editor, once it has been.
    pub draft: Option<Rc<Draft>>,
    /// Why the draft is not a level.
    pub fault: Option<Text>,
    pub moves: Moves<Warehouse>,
    /// The place in the line of the first move that the player did not find.
    pub helped_from: Option<usize>,
    /// What the moves made have led to.
    pub deadlock: Option<Rc<Deadlock>>,
    /// Where the worker is to walk, if that has been chosen.
    pub to: Option<Cell>,
}

impl Document {
    pub fn new(collection: Rc<Collection>, number: usize) -> Result<Self> {
        let level = Rc::new(collection.level(number)?.clone());
        let moves = Warehouse::line(level.start(), Vec::new());
        Ok(Self {
            collection,
            number,
            level,
            draft: None,
            fault: None,
            moves,
            helped_from: None,
            deadlock: None,
            to: None,
        })
    }

    pub fn single(level: Level, credits: Credits) -> Self {
        let collection = Collection::of(Credits::default(), Member::new(credits, Ok(level)));
        Self::new(Rc::new(collection), 1).expect("the level is playable")
    }

    /// `draft` in this one's place, as a level of its own.
    pub fn redrawn(&self, draft: Draft, credits: Credits) -> Self {
        let (level, fault) = match draft.level() {
            Ok(level) => (level, None),
            Err(fault) => (Level::clone(&self.level), Some(fault)),
        };
        let to = self.to.filter(|&to| fault.is_some() || level.is_floor(to));
        Self { draft: Some(Rc::new(draft)), fault, to, ..Self::single(level, credits) }
    }

    pub fn has_push(&self) -> bool {
        self.moves.made().iter().any(|made| made.push)
    }

    /// Whether moves that have been made are still to be shown.
    pub fn is_replaying(&self) -> bool {
        self.moves.next_tick().is_some()
    }

    pub fn facing(&self) -> Direction {
        self.moves.shown().0.last().map_or(Direction::Down, |last| last.direction)
    }
}

/// A position whose boxes can be told apart.
#[derive(Clone)]
pub(crate) struct Warehouse {
    pub position: Position,
    /// The boxes, each in a place of its own for good, so that it glides.
    pub crates: Vec<Cell>,
}

impl Warehouse {
    /// The line from `start`, with `moves` made.
    pub fn line(start: &Position, moves: Vec<Move>) -> Moves<Self> {
        Moves::new(Self { position: start.clone(), crates: start.boxes().to_vec() }, moves)
    }

    fn slide(&mut self, made: Move, from: Cell, to: Cell) {
        if made.push {
            self.crates.iter_mut().filter(|cell| **cell == from).for_each(|cell| *cell = to);
        }
    }
}

impl Playable for Warehouse {
    type Move = Move;

    fn make(&mut self, step: Move) {
        self.position.make(step);
        let worker = self.position.worker();
        self.slide(step, worker, worker.toward(step.direction));
    }

    fn take_back(&mut self, step: Move) {
        let worker = self.position.worker();
        self.slide(step, worker.toward(step.direction), worker);
        self.position.undo(step);
    }

    /// The further the picture lags, the faster it goes.
    fn pace(left: usize) -> u32 {
        match left {
            ..=30 => 70,
            31..=200 => 45,
            _ => 20,
        }
    }
}
