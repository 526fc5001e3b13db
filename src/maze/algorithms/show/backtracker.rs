//! How the backtracker is shown.

use super::generate::{GROUP, ShowMethod, paint_path};
use crate::grid::Cell;
use crate::maze::algorithms::backtracker::Backtracker;
use crate::maze::algorithms::support::generator::{Action, Step};
use crate::maze::algorithms::support::room_grid::RoomGrid;
use crate::panel::{Body, Entry, Layout, Panel};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::{Phrase, Text};
use crate::trace::Question;

pub(crate) static ABOUT: About = About {
    name: "backtracker",
    title: phrase!("Backtracker"),
    group: GROUP,
    note: phrase!(
        "Depth-first search with a random choice at each room. It backs up only when it is boxed in, so it makes long winding corridors and few dead ends. The stack can hold most of the rooms."
    ),
};

impl ShowMethod for Backtracker {
    const TINT: (Role, Phrase) = (Role::Visited, phrase!("on the stack" in "key"));

    fn say(&self, &Step { action, from, to }: &Step) -> Text {
        match action {
            Action::Carve => text!(
                "Of the closed rooms beside {from}, chance picks {to}: [[carve to it]] and push it.",
                from,
                to
            ),
            _ => text!("Every room beside {from} is open: [[pop it]].", from),
        }
    }

    fn tint(&self, _: &RoomGrid, paint: &mut dyn FnMut(Cell, Role)) {
        paint_path(&self.stack, Role::Visited, paint);
    }

    fn panel(&self, _: &RoomGrid) -> Panel {
        let mut entries = self.stack.iter().rev().map(|&room| Entry::of_cell(room));
        let body = Body::window(Layout::Stack, self.stack.len(), &mut entries);
        Panel::new("stack", text!("Stack"), body)
    }

    fn question(&self, _: &RoomGrid, next: &Step) -> Option<Question> {
        let prompt = text!("Pick a room that could be on top of the stack next.");
        (next.from != next.to).then(|| Question::cell(prompt, next.to))
    }

    fn judge(&self, grid: &RoomGrid, next: &Step, answer: &str) -> Result<(), Text> {
        let (from, room) = (next.from, grid.named_neighbour(next.from, answer)?);
        match next.action {
            Action::Carve if grid.is_open(room) => Err(text!(
                "{room} is open already, and {from} still has a closed room beside it.",
                room,
                from
            )),
            Action::Pop if room != next.to => Err(text!(
                "Every room beside {from} is open, so it is popped and the room below it is on top.",
                from
            )),
            _ => Ok(()),
        }
    }
}
