//! Sokoban: the rules, a game to play, searches to watch, and a solver for real levels.

mod algorithms;
mod check;
pub mod engine;
mod examples;
mod format;
mod puzzle;
mod rules;
mod variation;
mod view;

use crate::puzzle::{Example, Format, Kind, Mode, OptionInfo};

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
pub static KIND: Kind = Kind {
    name: "sokoban",
    title: phrase!("Sokoban"),
    algorithms: || algorithms::ALGORITHMS.abouts(),
    options: &[
        OptionInfo {
            name: "level",
            value: "N",
            help: "The level of a collection, counted from 1",
            turns: false,
        },
        OptionInfo {
            name: "to",
            value: "R,C",
            help: "Where the worker walks; without it, the farthest square in reach",
            turns: false,
        },
        OptionInfo {
            name: "prune",
            value: "LIST",
            help: "What the searches drop: all, none, or some of dead,freeze,matching,repeats",
            turns: false,
        },
    ],
    formats: &[
        Format { name: "xsb", title: phrase!("This level (XSB)"), file: "level.xsb" },
        Format { name: "lurd", title: phrase!("The moves played (LURD)"), file: "moves.lurd" },
        Format { name: "position", title: phrase!("The position now (XSB)"), file: "position.xsb" },
        Format { name: "sok", title: phrase!("The whole collection (SOK)"), file: "levels.sok" },
    ],
    examples: &[
        Example {
            title: phrase!("The classroom warehouse"),
            algorithm: "walk",
            mode: Mode::Watch,
            make: || Box::new(Game::classroom()),
        },
        Example {
            title: phrase!("30 levels to learn on"),
            algorithm: "bfs",
            mode: Mode::Play,
            make: || Box::new(Game::starter(1)),
        },
        Example {
            title: phrase!("A small search"),
            algorithm: "bfs",
            mode: Mode::Watch,
            make: || Box::new(Game::starter(13)),
        },
        Example {
            title: phrase!("Which box goes where?"),
            algorithm: "astar",
            mode: Mode::Watch,
            make: || Box::new(Game::starter(22)),
        },
        Example {
            title: phrase!("A bound that must rise"),
            algorithm: "idastar",
            mode: Mode::Watch,
            make: || Box::new(Game::starter(20)),
        },
        Example {
            title: phrase!("Where a box is lost"),
            algorithm: "dead-squares",
            mode: Mode::Watch,
            make: || Box::new(Game::starter(18)),
        },
    ],
    largest_file: 16 << 20,
    recognises: format::recognises,
    read: puzzle::read,
    unpack: puzzle::unpack,
    work: Some(puzzle::work),
};
