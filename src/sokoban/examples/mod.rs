//! Boards to start from.

pub(crate) mod starter;

use super::Game;
use crate::puzzle::{Example, Mode};

pub(super) const EXAMPLES: &[Example] = &[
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
    Example {
        title: phrase!("What each pruning saves"),
        algorithm: "bfs",
        mode: Mode::Watch,
        make: || Box::new(Game::starter(29)),
    },
];
