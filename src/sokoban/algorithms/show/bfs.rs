//! Breadth-first search over pushes in the list, and its frontier in a panel.

use super::search::{GROUP, ShowFrontier, Waiting};
use crate::panel::Layout;
use crate::puzzle::About;
use crate::sokoban::algorithms::bfs::{Line, Queue};
use crate::sokoban::algorithms::support::search::Search;

pub(crate) static ABOUT: About = About {
    name: "bfs",
    title: phrase!("Breadth-first search over pushes"),
    group: GROUP,
    note: phrase!(
        "Takes every position one push away, then every position two away, and so on, so the first solution has the fewest pushes. Walking is free: positions differ only by the boxes and by the region that the worker can reach. Watch the queue grow, and switch a pruning off under Options to see what it saves."
    ),
};

impl ShowFrontier for Queue {
    type Line = Line;

    fn waiting(search: &Search<Self>) -> Waiting {
        Waiting {
            id: "queue",
            title: phrase!("Queue"),
            rule: phrase!("A queue gives the one that has waited longest."),
            layout: Layout::Queue,
            count: search.frontier.len(),
            first: search.frontier.iter().copied().take(Waiting::SHOWN).collect(),
            bound: None,
        }
    }

    fn settles_a_push(line: Line) -> bool {
        matches!(line, Line::Drop | Line::Keep)
    }
}
