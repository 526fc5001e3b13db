//! How Prim's algorithm is shown.

use super::generate::{GROUP, ShowMethod};
use crate::grid::Cell;
use crate::maze::algorithms::prim::Prim;
use crate::maze::algorithms::support::generator::Step;
use crate::maze::algorithms::support::room_grid::RoomGrid;
use crate::panel::{Body, Entry, Layout, Panel};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::{Phrase, Text};
use crate::trace::Question;

pub(crate) static ABOUT: About = About {
    name: "prim",
    title: phrase!("Prim"),
    group: GROUP,
    note: phrase!(
        "The frontier is the closed rooms that touch the maze, and a random one joins it at each step. The maze spreads like a stain, with short corridors and many dead ends."
    ),
};

impl ShowMethod for Prim {
    const TINT: (Role, Phrase) = (Role::Frontier, phrase!("frontier" in "key"));

    fn say(&self, &Step { from, to, .. }: &Step) -> Text {
        text!("Chance picks {to} from the frontier: [[carve to it]] from {from}.", from, to)
    }

    fn tint(&self, _: &RoomGrid, paint: &mut dyn FnMut(Cell, Role)) {
        self.frontier.iter().for_each(|&room| paint(room, Role::Frontier));
    }

    fn panel(&self, _: &RoomGrid) -> Panel {
        let mut entries = self.frontier.iter().map(|&room| Entry::of_cell(room));
        let body = Body::window(Layout::Queue, self.frontier.len(), &mut entries);
        Panel::new("frontier", text!("Frontier"), body).hint(text!("any may be next"))
    }

    fn question(&self, _: &RoomGrid, next: &Step) -> Option<Question> {
        let prompt = text!("Pick a room that could join the maze next.");
        Some(Question::cell(prompt, next.to))
    }

    fn judge(&self, grid: &RoomGrid, _: &Step, answer: &str) -> Result<(), Text> {
        let room = grid.named_room(answer)?;
        if self.frontier.contains(&room) {
            return Ok(());
        }
        Err(text!(
            "{room} is not in the frontier, which holds the closed rooms beside open ones.",
            room
        ))
    }
}
