//! How selective the search is: its margins, move counts, reductions and extensions.

use super::evaluation::APPEAL_UNIT;

/// Depths are in these parts of a ply, so that small reductions add up.
pub(super) const PLY: i32 = 16;

/// What a forced block gives back of the ply that the four cost.
pub(super) const BLOCK_EXTENSION: i32 = 5;

/// Futility: how far above beta a position must stand to be taken as good enough.
pub(super) fn futility_margin(depth: i32) -> i32 {
    60 * (depth - PLY).max(0) / PLY + 10
}

/// Move-count pruning: whether to give up on a move, after `tried` others.
///
/// `shortfall` is how much less it appeals than the best.
pub(super) fn is_too_late(depth: i32, tried: i32, shortfall: i32) -> bool {
    let plies = depth / PLY;
    tried >= 2 + plies + plies * plies / 8
        || shortfall > 40 * APPEAL_UNIT / 16 + depth * 8 * APPEAL_UNIT / (16 * PLY)
}

/// How many moves that all lose are enough to call a position hopeless, though not proved lost.
pub(super) fn patience(depth: i32) -> i32 {
    10 + 4 * depth / PLY
}

/// Late move reduction: how much shallower to try a move first.
pub(super) fn reduction(depth: i32, tried: i32, shortfall: i32, node: Node) -> i32 {
    let late = log2(depth / PLY) * log2(tried + 1) * 5 / (16 * PLY);
    let unlikely = shortfall * 8 / APPEAL_UNIT;
    let expected = match node {
        Node::Principal => -16,
        Node::Cut => 16,
        Node::All => 0,
    };
    (late + unlikely + expected).max(0)
}

/// What is expected of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Node {
    /// Its exact score is wanted.
    Principal,
    /// One move will refute it.
    Cut,
    /// No move will be good enough.
    All,
}

impl Node {
    /// What is expected after its first move.
    pub fn child(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// The binary logarithm in parts of a ply, straight between the powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    whole as i32 * PLY + ((number.max(1) * PLY) >> whole) - PLY
}
