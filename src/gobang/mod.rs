//! Gobang: five in a row, under the freestyle, standard and renju rules.

mod algorithms;
pub mod engine;
mod format;
mod game;
mod line;
mod outcome;
mod payload;
mod point;
mod position;
mod puzzle;
pub mod renju;
mod rule;
mod shapes;
mod stone;
mod view;

use crate::puzzle::Kind;

pub use algorithms::{Vcf, VcfStep};
pub use game::Game;
pub use line::Axis;
pub use outcome::Outcome;
pub use point::Point;
pub use position::Position;
pub use puzzle::Gobang;
pub use rule::Rule;
pub use stone::Stone;

/// Gobang, for the board.
pub static KIND: Kind = Kind {
    name: "gobang",
    title: phrase!("Gobang"),
    algorithms: algorithms::list,
    options: puzzle::OPTIONS,
    formats: format::FORMATS,
    examples: puzzle::examples::EXAMPLES,
    largest_file: 2 << 20,
    recognises: format::recognises,
    read: puzzle::read,
    unpack: |bytes| Ok(Box::new(Gobang::new(payload::unpack(bytes)?))),
    work: Some(puzzle::work),
};
