//! Greedy search in the list. The rest of its presentation is in `best_first.rs`.

use super::search::GROUP;
use crate::puzzle::About;

pub(crate) static ABOUT: About = About {
    name: "greedy",
    title: phrase!("Greedy best-first search"),
    group: GROUP,
    note: phrase!(
        "Always expand the open cell that looks nearest to the goal, whatever it cost to get there. On open ground it runs straight to the goal, but a wall shaped like a cup lures it in, and its path is often not the shortest."
    ),
};
