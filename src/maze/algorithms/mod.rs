//! The algorithms that can be stepped through.

#[macro_use]
pub(crate) mod show;
#[macro_use]
pub(crate) mod support;

pub(crate) mod astar;
pub(crate) mod backtrack;
mod backtracker;
pub(crate) mod ball;
pub(crate) mod bfs;
pub(crate) mod biastar;
pub(crate) mod bibfs;
pub(crate) mod dead_end_fill;
pub(crate) mod dfs;
pub(crate) mod dijkstra;
mod division;
mod eller;
pub mod generate;
pub(crate) mod greedy;
pub(crate) mod idastar;
pub(crate) mod iddfs;
pub(crate) mod jps;
mod kruskal;
mod prim;
pub mod search;
pub(crate) mod tour;
pub(crate) mod wall_follower;
mod wilson;
