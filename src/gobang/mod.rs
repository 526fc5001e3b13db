//! Gobang: five in a row, under the freestyle, standard and renju rules.

mod algorithms;
mod check;
mod check_search;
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

pub use algorithms::{Searched, Vcf, VcfStep};
pub use puzzle::Gobang;
pub use rules::game::Game;
pub use rules::line::Axis;
pub use rules::outcome::Outcome;
pub use rules::point::Point;
pub use rules::position::Position;
pub use rules::renju;
pub use rules::rule::Rule;
pub use rules::stone::Stone;

/// Gobang, for the board.
pub static KIND: Kind = crate::first_core::trimmed(Kind {
    name: "gobang",
    title: phrase!("Gobang"),
    algorithms: algorithms::list,
    options: options_of![options::GAME, options::SETTINGS],
    formats: format::FORMATS,
    examples: examples::EXAMPLES,
    largest_file: 2 << 20,
    recognises: format::recognises,
    read: puzzle::read,
    unpack: puzzle::unpack,
    work: Some(puzzle::job::Request::work),
    front_door: Some(FrontDoor {
        line: phrase!("A board with two stones is saved as a short list. Press Play to watch it."),
        pictured: ["minimax", "alphabeta", "mcts"],
        taught: &["save", "load", "five", "minimax", "alphabeta"],
    }),
});
