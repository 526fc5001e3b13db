//! The options: which level, where the worker walks, and what the searches drop.

use super::algorithms::Pruning;
use crate::grid::Cell;
use crate::puzzle::options::read_cell;
use crate::puzzle::{Number, SettingTable, Typed};

#[derive(Clone, Copy, Default)]
pub(super) struct Stated {
    pub level: u32,
    pub to: Option<Cell>,
    pub pruning: Pruning,
}

const DESTINATION: Typed<Option<Cell>> = Typed(
    |written| read_cell("to", written).map(Some),
    |to| to.map(|to| to.to_string()).unwrap_or_default(),
);

const PRUNING: Typed<Pruning> = Typed(Pruning::read, |pruning| pruning.write());

pub(super) const OPTIONS: SettingTable<Stated> = SettingTable(&[
    setting!(Stated.level, "level", Number(1, u32::MAX), phrase!("Level" in "sokoban"))
        .help("N", "The level of a collection, counted from 1")
        .turning(),
    setting!(Stated.to, "to", DESTINATION, phrase!("Walk to"))
        .help("R,C", "Where the worker walks; without it, the farthest square in reach"),
    setting!(Stated.pruning, "prune", PRUNING, phrase!("Pruning"))
        .help("LIST", "What the searches drop: all, none, or some of dead,freeze,matching,repeats"),
]);
