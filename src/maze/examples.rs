//! Mazes to start from.

use super::MazePuzzle;
use crate::puzzle::{Example, Mode, Options, Puzzle};
use crate::source::Source;

const CLASSROOM: &str = include_str!("examples/classroom.txt");

pub(crate) const EXAMPLES: &[Example] = &[
    Example {
        title: phrase!("The classroom maze"),
        algorithm: "dfs",
        mode: Mode::Watch,
        make: || make(CLASSROOM, &[]),
    },
    Example {
        title: phrase!("The rolling ball"),
        algorithm: "ball",
        mode: Mode::Watch,
        make: || make(CLASSROOM, &[]),
    },
    Example {
        title: phrase!("Thin walls"),
        algorithm: "bfs",
        mode: Mode::Watch,
        make: || make(include_str!("examples/garden.txt"), &[]),
    },
    Example {
        title: phrase!("A trap on the way"),
        algorithm: "astar",
        mode: Mode::Watch,
        make: || make(include_str!("examples/trap.txt"), &[("diagonal", "true")]),
    },
    Example {
        title: phrase!("Round the marsh"),
        algorithm: "dijkstra",
        mode: Mode::Watch,
        make: || make(include_str!("examples/marsh.txt"), &[]),
    },
    Example {
        title: phrase!("Five errands"),
        algorithm: "tour",
        mode: Mode::Watch,
        make: || make(include_str!("examples/errands.txt"), &[]),
    },
    Example {
        title: phrase!("Grow a new maze"),
        algorithm: "kruskal",
        mode: Mode::Watch,
        make: || make(CLASSROOM, &[]),
    },
];

fn make(text: &str, options: &[(&str, &str)]) -> Box<dyn Puzzle> {
    let reading = super::format::read(&Source::from_text(text)).expect("an example is a maze");
    let mut puzzle = MazePuzzle::new(reading.maze);
    for (name, value) in options {
        puzzle.configure(&Options::default().with(name, value)).expect("an example's option");
    }
    Box::new(puzzle)
}
