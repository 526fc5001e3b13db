//! The options: of the maze itself, of its search and of its generator.

mod plan;
mod search;

use crate::Result;
use crate::grid::Cell;
use crate::puzzle::options::read_cell;
use crate::puzzle::{SettingTable, Switch, Typed};

pub(crate) use plan::PLAN;
pub use plan::Plan;
pub use search::{Heuristic, Settings, Ties};
pub(crate) use search::{SEARCH, is_order, spell_order};

/// What the options say of the maze itself. A link carries their effect in its payload.
#[derive(Clone)]
pub(super) struct Stated {
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub swap: bool,
}

const START: Typed<Cell> = Typed(|written| read_cell("start", written), Cell::to_string);

const GOALS: Typed<Vec<Cell>> =
    Typed(read_goals, |goals| goals.iter().map(Cell::to_string).collect::<Vec<_>>().join("; "));

pub(super) const MAZE: SettingTable<Stated> = SettingTable(&[
    setting!(Stated.start, "start", START, phrase!("Start")).help("R,C", "Where to start"),
    setting!(Stated.goals, "goal", GOALS, phrase!("Goal"))
        .help("R,C", "The goal, or several with ; between them"),
    setting!(Stated.swap, "swap", Switch, phrase!("Swap 0 and 1"))
        .help("", "Read a 0/1 grid with 0 as wall and 1 as passage"),
]);

fn read_goals(written: &str) -> Result<Vec<Cell>> {
    written.split([';', '；']).map(|goal| read_cell("goal", goal.trim())).collect()
}
