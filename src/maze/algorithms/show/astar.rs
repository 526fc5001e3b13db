//! A* in the list. The rest of its presentation is in `best_first.rs`.

use super::search::GROUP;
use crate::puzzle::About;

pub(crate) static ABOUT: About = About {
    name: "astar",
    title: phrase!("A* search"),
    group: GROUP,
    note: phrase!(
        "Expand the cell with the least f = g + h: the cost so far (top left of a cell) plus an estimate of the cost left (top right). While h never overestimates, the path has the least cost, and far fewer cells are expanded than by Dijkstra. A weight above 1 trades that promise for speed."
    ),
};
