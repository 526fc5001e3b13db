//! A random game to the end, for Monte Carlo tree search.

use crate::gobang::{Axis, Position, Stone};
use crate::grid::Cell;
use crate::rng::Rng;

/// The moves and the winner. Each side makes a five or blocks one if it can, and otherwise plays
/// on any allowed point that touches a stone.
pub fn play(mut position: Position, mut side: Stone, rng: &mut Rng) -> (Vec<Cell>, Option<Stone>) {
    let mut fives = Stone::ALL.map(|side| position.five_points(side));
    let mut near = Near { cells: Vec::new(), listed: vec![false; position.grid().area()] };
    for (cell, _) in position.stones() {
        near.add_around(&position, cell);
    }
    let mut moves = Vec::new();
    loop {
        let five = |of: Stone| {
            fives[of as usize].iter().copied().find(|&cell| position.makes_five(cell, of))
        };
        let block = || five(side.other()).filter(|&cell| !position.is_forbidden(cell, side));
        let Some(cell) = five(side).or_else(block).or_else(|| near.draw(&position, side, rng))
        else {
            return (moves, None);
        };
        moves.push(cell);
        if let Ok(Some(outcome)) = position.play(cell, side) {
            return (moves, outcome.winner());
        }
        fives[side as usize].extend(position.five_points_through(cell, side));
        near.add_around(&position, cell);
        side = side.other();
    }
}

/// The points that touch a stone.
struct Near {
    cells: Vec<Cell>,
    listed: Vec<bool>,
}

impl Near {
    fn add_around(&mut self, position: &Position, cell: Cell) {
        for axis in Axis::ALL {
            for next in [-1, 1].map(|steps| axis.along(cell, steps)) {
                if position.is_vacant(next)
                    && !std::mem::replace(&mut self.listed[position.grid().index(next)], true)
                {
                    self.cells.push(next);
                }
            }
        }
    }

    fn draw(&mut self, position: &Position, side: Stone, rng: &mut Rng) -> Option<Cell> {
        // Points that have been taken or are forbidden are moved past `left`, for this draw only.
        for left in (1..=self.cells.len()).rev() {
            let index = rng.below(left as u32) as usize;
            let cell = self.cells[index];
            if position.is_vacant(cell) && !position.is_forbidden(cell, side) {
                return Some(self.cells.swap_remove(index));
            }
            self.cells.swap(index, left - 1);
        }
        None
    }
}
