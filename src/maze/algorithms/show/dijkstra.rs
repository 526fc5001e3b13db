//! Dijkstra’s algorithm in the list. The rest of its presentation is in `best_first.rs`.

use super::search::GROUP;
use crate::puzzle::About;

pub(crate) static ABOUT: About = About {
    name: "dijkstra",
    title: phrase!("Dijkstra’s algorithm"),
    group: GROUP,
    note: phrase!(
        "Always expand the open cell that is cheapest to reach. No later route to it can be cheaper, so the path has the least cost on any terrain. It knows nothing of where the goal is, and spreads evenly in cost."
    ),
};
