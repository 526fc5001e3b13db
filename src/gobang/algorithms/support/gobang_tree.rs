//! Gobang as minimax and alpha-beta see it.

use super::lookahead::{GameTree, INFINITY};
use crate::gobang::algorithms::check_open;
use crate::gobang::rules::shapes;
use crate::gobang::{Game, Outcome, Position, Stone};
use crate::grid::Cell;

/// A five on the board. One that is `n` moves from the root is worth `WIN - n`.
pub(crate) const WIN: i32 = INFINITY - 1;

#[derive(Clone)]
pub(crate) struct GobangTree {
    pub position: Position,
    /// The side to move at the root.
    pub maximiser: Stone,
    /// How many of the most promising points are tried.
    pub breadth: usize,
    /// Whether the most promising goes first, or they go in reading order.
    pub is_ordered: bool,
    /// How many moves have been made since the root.
    ply: usize,
    pub outcome: Option<Outcome>,
}

impl GobangTree {
    pub fn new(game: &Game, breadth: u32, is_ordered: bool) -> crate::Result<Self> {
        check_open(game)?;
        Ok(Self::at(game.position(), game.turn(), breadth, is_ordered))
    }

    pub fn at(position: &Position, maximiser: Stone, breadth: u32, is_ordered: bool) -> Self {
        let (position, breadth) = (position.clone(), breadth as usize);
        Self { position, maximiser, breadth, is_ordered, ply: 0, outcome: None }
    }

    /// Who moves after `ply` moves from the root.
    pub fn side(&self, ply: usize) -> Stone {
        if ply.is_multiple_of(2) { self.maximiser } else { self.maximiser.other() }
    }
}

impl GameTree for GobangTree {
    type Move = Cell;

    fn root_maximises(&self) -> bool {
        self.side(self.ply) == self.maximiser
    }

    fn moves(&self) -> Vec<Cell> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        let (position, side) = (&self.position, self.side(self.ply));
        if !self.is_ordered && self.breadth >= position.grid().area() {
            return position.vacant().filter(|&cell| !position.is_forbidden(cell, side)).collect();
        }
        let mut moves = shapes::promising(position, side, self.breadth);
        if !self.is_ordered {
            moves.sort();
        }
        moves
    }

    fn make(&mut self, cell: Cell) {
        let side = self.side(self.ply);
        self.outcome = self.position.play(cell, side).expect("only empty points are listed");
        self.ply += 1;
    }

    fn take_back(&mut self, cell: Cell) {
        self.position.remove(cell);
        self.outcome = None;
        self.ply -= 1;
    }

    fn score(&self) -> i32 {
        let Some(outcome) = &self.outcome else {
            return shapes::score(&shapes::find(&self.position), self.maximiser);
        };
        let win = WIN - self.ply as i32;
        outcome.winner().map_or(0, |winner| if winner == self.maximiser { win } else { -win })
    }
}
