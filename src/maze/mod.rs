//! Mazes: their files, the searches that solve them and the generators that make them.

mod algorithms;
mod check;
mod examples;
pub mod format;
mod options;
mod puzzle;
mod rules;
mod variation;
mod view;

use crate::puzzle::{Kind, OptionInfo};

pub use algorithms::{generate, search};
pub use options::{Heuristic, Settings, Ties};
pub use puzzle::MazePuzzle;
pub use rules::layout::Maze;
pub use rules::moves::{Corners, Movement};

/// The maze, as the board, links and the command line know it.
pub static KIND: Kind = Kind {
    name: "maze",
    title: phrase!("Maze"),
    algorithms: || [search::all(), generate::all()].concat(),
    options: &OPTIONS,
    formats: format::FORMATS,
    examples: examples::EXAMPLES,
    largest_file: crate::source::LARGEST_FILE,
    recognises: format::recognises,
    read: MazePuzzle::read,
    unpack: MazePuzzle::unpack,
    work: None,
};

const OPTION_GROUPS: [&[OptionInfo]; 3] = [&puzzle::OPTIONS, &options::OPTIONS, &generate::OPTIONS];
const OPTION_COUNT: usize =
    OPTION_GROUPS[0].len() + OPTION_GROUPS[1].len() + OPTION_GROUPS[2].len();

static OPTIONS: [OptionInfo; OPTION_COUNT] = {
    let mut all = [puzzle::OPTIONS[0]; OPTION_COUNT];
    let (first, rest) = all.split_at_mut(OPTION_GROUPS[0].len());
    let (second, third) = rest.split_at_mut(OPTION_GROUPS[1].len());
    first.copy_from_slice(OPTION_GROUPS[0]);
    second.copy_from_slice(OPTION_GROUPS[1]);
    third.copy_from_slice(OPTION_GROUPS[2]);
    all
};
