//! Mazes to start from.

use super::{MazePuzzle, format};
use crate::puzzle::{Example, Mode, Options, Puzzle};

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
    let mut puzzle = MazePuzzle::new(format::read_example(text).expect("an example is a maze"));
    for (name, value) in options {
        puzzle.configure(&Options::default().with(name, value)).expect("an example's option");
    }
    Box::new(puzzle)
}

#[cfg(test)]
mod tests {
    use super::format::{self, payload};
    use crate::source::Source;

    #[test]
    fn each_example_is_the_maze_that_opening_its_file_gives() {
        for file in std::fs::read_dir("src/maze/examples").unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap().replace('\r', "");
            let opened = format::read(&Source::from_text(&text)).unwrap().maze;
            let example = format::read_example(&text).unwrap();
            assert_eq!(payload::pack(&example, None), payload::pack(&opened, None), "{text}");
        }
    }
}
