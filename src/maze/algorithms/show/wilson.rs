//! How Wilson's algorithm is shown.

use super::generate::{GROUP, ShowMethod, paint_path};
use crate::grid::Cell;
use crate::maze::algorithms::support::generator::{Action, Step};
use crate::maze::algorithms::support::room_grid::RoomGrid;
use crate::maze::algorithms::wilson::Wilson;
use crate::panel::{Body, Entry, Layout, Panel};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::{Phrase, Text};
use crate::trace::Question;

pub(crate) static ABOUT: About = About {
    name: "wilson",
    title: phrase!("Wilson"),
    group: GROUP,
    note: phrase!(
        "A random walk wanders until it meets the maze, erasing each loop that it makes, and is then carved. Every possible maze is equally likely. The first walk is slow, since it has one room to find."
    ),
};

impl ShowMethod for Wilson {
    const TINT: (Role, Phrase) = (Role::Frontier, phrase!("the walk" in "key"));

    fn say(&self, &Step { action, from, to }: &Step) -> Text {
        match action {
            Action::Walk => {
                text!("From {from}, chance [[walks to {to}]].", from, to)
            }
            Action::Erase => text!(
                "From {from} the walk runs into itself at {to}: [[erase the loop]].",
                from,
                to
            ),
            _ => text!("The walk has met the maze at {from}: [[carve back to {to}]].", from, to),
        }
    }

    fn tint(&self, _: &RoomGrid, paint: &mut dyn FnMut(Cell, Role)) {
        paint_path(&self.walk, Role::Frontier, paint);
    }

    fn panel(&self, _: &RoomGrid) -> Panel {
        let mut entries = self.walk.iter().rev().map(|&room| Entry::of_cell(room));
        let body = Body::window(Layout::Stack, self.walk.len(), &mut entries);
        Panel::new("walk", text!("Walk"), body).hint(text!("its end first"))
    }

    fn question(&self, _: &RoomGrid, next: &Step) -> Option<Question> {
        let prompt = text!("The walk has met the maze. Which room is carved next?");
        (next.action == Action::Carve).then(|| Question::cell(prompt, next.to))
    }

    fn judge(&self, grid: &RoomGrid, next: &Step, answer: &str) -> Result<(), Text> {
        let room = grid.named_room(answer)?;
        if room == next.to {
            return Ok(());
        }
        Err(text!(
            "Carving goes back along the walk, and {room} is not the room before {end} on it.",
            room,
            end = next.from
        ))
    }
}
