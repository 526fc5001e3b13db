//! Sokoban: the rules, a game to play, searches to watch, and a solver for real levels.

mod algorithms;
mod check;
pub mod engine;
mod examples;
mod format;
mod options;
mod printed;
mod puzzle;
mod rules;
mod variation;
pub(crate) mod view;

use crate::puzzle::{FrontDoor, Job, Kind};

pub use algorithms::walk::{Walk, WalkStep};
pub use engine::generate::{Generated, Recipe};
pub use format::lurd::Solution;
pub use format::{Collection, Credits, Member, lurd};
pub use puzzle::Game;
pub use rules::bound::{Pairing, PushDistances};
pub use rules::deadlock::Deadlock;
pub use rules::level::{Level, Tile};
pub use rules::position::{Move, Position, Refusal};

/// Sokoban, as the board, links and the command line know it.
pub static KIND: Kind = crate::first_core::trimmed(Kind {
    name: "sokoban",
    title: phrase!("Sokoban"),
    algorithms: || algorithms::ALGORITHMS.abouts(),
    options: options_of![options::OPTIONS],
    formats: format::FORMATS,
    examples: examples::EXAMPLES,
    largest_file: 16 << 20,
    recognises: format::recognises,
    read: puzzle::read,
    unpack: format::payload::unpack,
    work: Some(puzzle::job::Request::work),
    front_door: Some(FrontDoor {
        line: phrase!(
            "The worker finds the shortest walk across the warehouse. Press Play to watch it."
        ),
        pictured: ["bfs", "astar", "dead-squares"],
        taught: &["walk", "bfs", "astar", "dead-squares"],
    }),
});
