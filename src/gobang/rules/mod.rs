//! The position, the moves and what is legal.

pub(crate) mod game;
pub(crate) mod line;
pub(crate) mod outcome;
pub(crate) mod point;
pub(crate) mod position;
pub mod renju;
pub(crate) mod rule;
pub(crate) mod shapes;
pub(crate) mod stone;
pub(crate) mod typed_tree;
