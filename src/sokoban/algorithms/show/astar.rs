//! A* over pushes in the list, and its frontier in a panel.

use super::search::{GROUP, ShowFrontier, Waiting};
use crate::panel::Layout;
use crate::puzzle::About;
use crate::sokoban::algorithms::astar::{Heap, Line, take_least};
use crate::sokoban::algorithms::support::search::Search;

pub(crate) static ABOUT: About = About {
    name: "astar",
    title: phrase!("A*, matching boxes to goals"),
    group: GROUP,
    note: phrase!(
        "Takes the position with the least g + h: g pushes made, and h pushes still needed if each box went to a goal of its own with no other box in the way. That estimate is never too high, so the solution has the fewest pushes. The dashed lines are the matching; watch them change partners."
    ),
};

impl ShowFrontier for Heap {
    type Line = Line;

    fn waiting(search: &Search<Self>) -> Waiting {
        let mut open = search.frontier.clone();
        Waiting {
            id: "open",
            title: phrase!("Open positions"),
            rule: phrase!("A* takes the least g + h."),
            layout: Layout::Rows,
            count: search.frontier.len(),
            first: std::iter::from_fn(|| take_least(&mut open, &search.tree))
                .take(Waiting::SHOWN)
                .collect(),
            bound: None,
        }
    }

    fn settles_a_push(line: Line) -> bool {
        matches!(line, Line::Drop | Line::Keep)
    }
}
