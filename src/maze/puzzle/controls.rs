//! The buttons, options and keys of each mode.

use super::MazePuzzle;
use super::edit::SIZE;
use crate::maze::generate;
use crate::maze::options::{MAZE, PLAN};
use crate::puzzle::{Context, Control, Mode, Place};
use crate::text::Phrase;

/// More goals than this are too many to type.
const MOST_GOALS_LISTED: usize = 4;

pub(super) const KEYS: &[(Phrase, Phrase)] = &[
    (phrase!("1 to 7"), phrase!("Pick a tool")),
    (phrase!("Drag S or G"), phrase!("Move the start or a goal")),
    (phrase!("Escape"), phrase!("Drop a line that was begun")),
];

pub(super) fn all(puzzle: &MazePuzzle, context: &Context) -> Vec<Control> {
    let (maze, mut controls) = (puzzle.maze(), Vec::new());
    if context.mode == Mode::Edit {
        controls = puzzle.editor.controls(maze);
        controls.push(Control::button("scramble", text!("Random maze")));
        controls.push(Control::button("clear", text!("Clear")));
        controls.extend(SIZE.controls(&maze.size()));
    } else if generate::named(context.algorithm).is_some() {
        controls = PLAN.controls(&puzzle.plan);
        controls.push(Control::button("reseed", text!("Another seed")));
        controls.push(Control::button("solve", text!("Solve this maze")));
        return controls;
    }
    let stated = puzzle.document.stated();
    if puzzle.document.digits.is_some() {
        controls.push(MAZE.control(&stated, "swap").at(Place::Actions));
    }
    controls.extend(puzzle.settings.controls(MazePuzzle::search_for(context.algorithm)));
    controls.push(MAZE.control(&stated, "start"));
    if (1..=MOST_GOALS_LISTED).contains(&maze.goals().len()) {
        controls.push(MAZE.control(&stated, "goal"));
    }
    controls
}
