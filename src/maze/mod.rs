//! Mazes: their files, the searches that solve them and the generators that make them.

mod algorithms;
mod check;
mod examples;
pub mod format;
mod options;
mod puzzle;
mod rules;
mod variation;
pub(crate) mod view;

use crate::puzzle::{FrontDoor, Kind};

pub use algorithms::{generate, search};
pub use options::{Heuristic, Settings, Ties};
pub use puzzle::MazePuzzle;
pub use rules::layout::Maze;
pub use rules::moves::{Corners, Movement};

/// The maze, as the board, links and the command line know it.
pub static KIND: Kind = crate::first_core::trimmed(Kind {
    name: "maze",
    title: phrase!("Maze"),
    algorithms: || [search::all(), generate::all()].concat(),
    options: options_of![options::MAZE, options::SEARCH, options::PLAN],
    formats: format::FORMATS,
    examples: examples::EXAMPLES,
    largest_file: crate::source::LARGEST_FILE,
    recognises: format::recognises,
    read: MazePuzzle::read,
    unpack: MazePuzzle::unpack,
    work: None,
    front_door: Some(FrontDoor {
        line: phrase!("A search looks for the way from S to G. Press Play to watch it."),
        pictured: ["astar", "dijkstra", "kruskal"],
        taught: &["dfs", "ball", "backtrack", "bfs", "dijkstra", "astar", "kruskal"],
    }),
});
