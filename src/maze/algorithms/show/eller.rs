//! How Eller's algorithm is shown.

use super::generate::{GROUP, ShowMethod, ask_if_apart, explain_apart};
use crate::grid::Cell;
use crate::maze::algorithms::eller::Eller;
use crate::maze::algorithms::support::generator::{Action, Step};
use crate::maze::algorithms::support::room_grid::RoomGrid;
use crate::panel::{Body, Entry, Layout, Panel};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::{Phrase, Text};
use crate::trace::Question;

pub(crate) static ABOUT: About = About {
    name: "eller",
    title: phrase!("Eller, a row at a time"),
    group: GROUP,
    note: phrase!(
        "Only the sets of one row are kept, so the memory does not grow with the height. Rooms in different sets may be joined across, every set must go down at least once, and the last row joins all that are left."
    ),
};

impl Eller {
    fn is_apart(&self, pair: &Step) -> bool {
        !self.sets.is_joined_to_next(pair.from.col / 2)
    }
}

impl ShowMethod for Eller {
    const TINT: (Role, Phrase) = (Role::Series1, phrase!("a colour for each set" in "key"));

    fn say(&self, &Step { action, from, to }: &Step) -> Text {
        let why = match (self.forced, action, self.going_down) {
            (false, Action::Carve, _) => phrase!("The coin shows heads"),
            (false, ..) => phrase!("The coin shows tails"),
            (true, _, true) => phrase!("This set has no other way down"),
            (true, Action::Carve, _) => phrase!("The last row joins all sets"),
            (true, ..) => phrase!("Both rooms are in one set"),
        };
        let verb =
            if action == Action::Carve { phrase!("open" in "a wall") } else { phrase!("keep") };
        text!("{why}: [[{verb} the wall]] between {from} and {to}.", why, verb, from, to)
    }

    fn tint(&self, _: &RoomGrid, paint: &mut dyn FnMut(Cell, Role)) {
        for (col, set) in (0..).zip(self.sets.names()) {
            paint(self.room(col), Role::series(set.into()));
        }
    }

    fn panel(&self, grid: &RoomGrid) -> Panel {
        let entry = |(col, set): (u16, u16)| Entry::of_cell(self.room(col)).detail(2 * set + 1);
        let mut entries = (0..).zip(self.sets.names()).map(entry);
        let body = Body::window(Layout::Queue, grid.rooms.cols.into(), &mut entries);
        Panel::new("sets", text!("Sets of this row"), body)
            .hint(text!("room, its set’s first column"))
    }

    fn question(&self, _: &RoomGrid, next: &Step) -> Option<Question> {
        (next.from.row == next.to.row).then(|| ask_if_apart(next, self.is_apart(next)))
    }

    fn judge(&self, _: &RoomGrid, next: &Step, _: &str) -> Result<(), Text> {
        Err(explain_apart(next, self.is_apart(next)))
    }
}
