//! IDA* over pushes in the list, and its frontier in a panel.

use super::search::{GROUP, ShowFrontier, Waiting};
use crate::panel::Layout;
use crate::puzzle::About;
use crate::sokoban::algorithms::idastar::{BoundedStack, Line};
use crate::sokoban::algorithms::support::search::Search;

pub(crate) static ABOUT: About = About {
    name: "idastar",
    title: phrase!("IDA*, deepening a bound"),
    group: GROUP,
    note: phrase!(
        "Searches depth first, but cuts off any position whose g + h is over a bound. When the stack runs out it starts again with the least value that was cut off, so the solution has the fewest pushes. Watch the stack stay small, at the price of repeating every earlier round."
    ),
};

impl ShowFrontier for BoundedStack {
    type Line = Line;

    fn waiting(search: &Search<Self>) -> Waiting {
        Waiting {
            id: "stack",
            title: phrase!("Stack"),
            rule: phrase!("A stack gives the one that came last."),
            layout: Layout::Stack,
            count: search.frontier.stack.len(),
            first: search.frontier.stack.iter().rev().copied().take(Waiting::SHOWN).collect(),
            bound: Some(search.frontier.bound),
        }
    }

    fn settles_a_push(line: Line) -> bool {
        matches!(line, Line::Drop | Line::Cut | Line::Keep)
    }
}
