//! IDA* in the list. The rest of its presentation is in `deepening.rs`.

use super::search::GROUP;
use crate::puzzle::About;

pub(crate) static ABOUT: About = About {
    name: "idastar",
    title: phrase!("IDA*"),
    group: GROUP,
    note: phrase!(
        "Iterative deepening with A*’s f = g + h in place of depth. Each round’s bound is the least f that the last round cut off, so the path has the least cost and no heap is needed. It remembers the least g of each cell, so that a maze with no way out is given up promptly."
    ),
};
