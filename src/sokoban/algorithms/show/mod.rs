//! Each algorithm's names, sentences, picture, panels and question.

pub(super) mod astar;
pub(super) mod bfs;
pub(super) mod dead_squares;
pub(super) mod idastar;
pub(super) mod walk;

mod search;
mod tree;
