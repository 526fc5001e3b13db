//! How recursive division is shown.

use super::generate::{GROUP, ShowMethod};
use crate::grid::Cell;
use crate::maze::algorithms::division::{Chamber, Division};
use crate::maze::algorithms::support::generator::Step;
use crate::maze::algorithms::support::room_grid::RoomGrid;
use crate::panel::{Body, Entry, Layout, Panel};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::{Phrase, Text};
use crate::trace::Question;

pub(crate) static ABOUT: About = About {
    name: "division",
    title: phrase!("Recursive division"),
    group: GROUP,
    note: phrase!(
        "It starts with one open chamber, splits it with a wall that has one door, and does the same to both halves until only corridors are left. The long straight walls give it away."
    ),
};

impl ShowMethod for Division {
    const TINT: (Role, Phrase) = (Role::Frontier, phrase!("still to divide" in "key"));

    fn say(&self, &Step { from, to, .. }: &Step) -> Text {
        text!("[[Divide the chamber]] that begins at {from}, leaving a door at {to}.", from, to)
    }

    fn tint(&self, _: &RoomGrid, paint: &mut dyn FnMut(Cell, Role)) {
        for chamber in &self.stack {
            chamber.cells().for_each(|cell| paint(cell, Role::Frontier));
        }
    }

    fn panel(&self, _: &RoomGrid) -> Panel {
        let mut entries =
            self.stack.iter().rev().map(|&Chamber { first, last }| {
                Entry::of_cell(first).detail(text!("to {last}", last))
            });
        let body = Body::window(Layout::Stack, self.stack.len(), &mut entries);
        Panel::new("stack", text!("Chambers to divide"), body)
    }

    fn question(&self, _: &RoomGrid, next: &Step) -> Option<Question> {
        let prompt = text!("Pick any cell of the chamber that is divided next.");
        Some(Question::cell(prompt, next.from))
    }

    fn judge(&self, _: &RoomGrid, _: &Step, answer: &str) -> Result<(), Text> {
        let cell: Cell = answer.parse().map_err(|error: crate::Error| error.text())?;
        match self.stack.last() {
            Some(top) if top.cells().any(|inside| inside == cell) => Ok(()),
            _ => Err(text!(
                "{cell} is not in the chamber on top of the stack, which was pushed last.",
                cell
            )),
        }
    }
}
