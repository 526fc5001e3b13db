//! The algorithms that can be stepped through.

mod astar;
mod backtrack;
mod backtracker;
mod ball;
mod best_first;
mod bfs;
mod biastar;
mod bibfs;
mod dead_end_fill;
mod deepening;
mod dfs;
mod dijkstra;
mod division;
mod eller;
pub mod generate;
mod greedy;
mod idastar;
mod iddfs;
mod jps;
mod kruskal;
mod prim;
pub mod search;
pub(crate) mod show;
pub(crate) mod support;
mod tour;
mod wall_follower;
mod wilson;
