//! The fours that an attacker can play in a position.

use crate::gobang::{Axis, Position, Stone};
use crate::grid::Cell;

/// A position in which the attacker is to move.
#[derive(Clone, Default)]
pub(crate) struct Attack {
    /// Every point that makes a four, in reading order.
    fours: Vec<Cell>,
    /// Where the defender could make five.
    pub threats: Vec<Cell>,
    /// The fours that may be played.
    pub moves: Vec<Cell>,
    pub tried: usize,
    /// Whether another order of moves has led here already.
    pub is_repeat: bool,
}

impl Attack {
    /// The first position of a search. A five that can be made at once is its only move.
    pub fn first(position: &Position, side: Stone) -> Self {
        let threats = position.five_points(side.other());
        let attack = Self::among(position, side, position.vacant().collect(), threats);
        match position.five_points(side).first() {
            Some(&five) => Self { moves: vec![five], ..attack },
            None => attack,
        }
    }

    pub fn repeat() -> Self {
        Self { is_repeat: true, ..Self::default() }
    }

    /// The position after a four and its block. New fours can only lie in line with the new stone.
    pub fn after(&self, position: &Position, side: Stone, [four, block]: [Cell; 2]) -> Self {
        let mut candidates = self.fours.clone();
        for axis in Axis::ALL {
            let line = (-4..=4).map(|steps| axis.along(four, steps));
            if line.clone().filter(|&cell| position.stone(cell) == Some(side)).count() >= 3 {
                candidates.extend(line.filter(|&cell| position.is_vacant(cell)));
            }
        }
        candidates.sort();
        candidates.dedup();
        Self::among(position, side, candidates, position.five_points_through(block, side.other()))
    }

    fn among(position: &Position, side: Stone, mut fours: Vec<Cell>, threats: Vec<Cell>) -> Self {
        fours.retain(|&cell| {
            position.is_vacant(cell) && !position.five_points_through(cell, side).is_empty()
        });
        let is_allowed = |&cell: &Cell| {
            threats.iter().all(|&threat| threat == cell) && !position.is_forbidden(cell, side)
        };
        let moves = fours.iter().copied().filter(is_allowed).collect();
        Self { fours, threats, moves, ..Self::default() }
    }
}
