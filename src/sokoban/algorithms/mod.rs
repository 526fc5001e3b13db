//! The algorithms that can be stepped through.

#[macro_use]
pub(crate) mod show;

pub(crate) mod astar;
pub(crate) mod bfs;
pub(crate) mod dead_squares;
pub(crate) mod idastar;
pub(crate) mod support;
pub(crate) mod walk;
