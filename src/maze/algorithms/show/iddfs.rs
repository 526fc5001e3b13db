//! Iterative deepening in the list. The rest of its presentation is in `deepening.rs`.

use super::search::GROUP;
use crate::puzzle::About;

pub(crate) static ABOUT: About = About {
    name: "iddfs",
    title: phrase!("Iterative deepening"),
    group: GROUP,
    note: phrase!(
        "Depth-first search that may go no deeper than a bound, run again with the bound one higher until it reaches a goal. The path has the fewest moves, at the price of repeating every earlier round. It remembers the least depth of each cell, since a maze has countless ways to the same place."
    ),
};
