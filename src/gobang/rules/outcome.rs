//! How a game ends.

use super::renju::Foul;
use crate::gobang::Stone;
use crate::grid::Cell;

/// The end of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A side has a winning row.
    Five {
        /// Whose row it is.
        winner: Stone,
        /// Its stones, from one end to the other.
        line: Vec<Cell>,
    },
    /// Black played on a forbidden point, so white wins.
    Forbidden {
        /// The move.
        cell: Cell,
        /// The first rule that it broke.
        foul: Foul,
    },
    /// The board is full.
    Draw,
}

impl Outcome {
    /// Who won, or `None` for a draw.
    pub fn winner(&self) -> Option<Stone> {
        match self {
            Self::Five { winner, .. } => Some(*winner),
            Self::Forbidden { .. } => Some(Stone::White),
            Self::Draw => None,
        }
    }
}
