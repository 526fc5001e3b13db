//! What the algorithms build on.

pub(super) mod fours;
pub(super) mod gobang_tree;
pub(super) mod lookahead;
pub(super) mod playout;
pub(super) mod typed_game;
pub(super) mod ucb;
pub(super) mod zobrist;
