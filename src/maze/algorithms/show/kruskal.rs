//! How Kruskal's algorithm is shown.

use super::generate::{GROUP, ShowMethod, ask_if_apart, explain_apart};
use crate::grid::Cell;
use crate::maze::algorithms::kruskal::Kruskal;
use crate::maze::algorithms::support::generator::{Action, Step};
use crate::maze::algorithms::support::room_grid::{RoomGrid, between};
use crate::panel::{Body, Entry, Panel, Tone};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::{Phrase, Text};
use crate::trace::Question;

pub(crate) static ABOUT: About = About {
    name: "kruskal",
    title: phrase!("Kruskal, with union-find"),
    group: GROUP,
    note: phrase!(
        "Each room starts as a set of its own. Walls are taken in random order, and one is opened only if the rooms beside it have different roots. Hanging the smaller tree under the larger keeps every find short."
    ),
};

impl ShowMethod for Kruskal {
    const TINT: (Role, Phrase) = (Role::Series1, phrase!("a colour for each set" in "key"));

    fn say(&self, &Step { action, from, to }: &Step) -> Text {
        match action {
            Action::Carve => text!(
                "{from} and {to} have different roots: [[open the wall]] and unite their sets, which leaves {sets}.",
                from,
                to,
                sets = self.sets.count()
            ),
            _ => text!(
                "{from} and {to} have the same root: [[keep the wall]], since opening it would make a loop.",
                from,
                to
            ),
        }
    }

    fn tint(&self, grid: &RoomGrid, paint: &mut dyn FnMut(Cell, Role)) {
        for index in 0..grid.rooms.area() {
            let root = self.sets.find(index);
            if self.sets.size(root) == 1 {
                continue;
            }
            let (room, role) = (grid.room(index), Role::series(root));
            paint(room, role);
            let walls = grid.beside(room).map(|next| between(room, next));
            walls.filter(|&wall| grid.is_open(wall)).for_each(|wall| paint(wall, role));
        }
    }

    fn panel(&self, grid: &RoomGrid) -> Panel {
        let last = self.taken.checked_sub(1).and_then(|taken| grid.sides(self.walls[taken]));
        let row = |room: Cell| {
            let index = grid.index(room);
            let parents =
                self.sets.ancestry(index).skip(1).map(|parent| grid.room(parent).to_string());
            let root = self.sets.find(index);
            vec![
                Entry::of_cell(room),
                Entry::new(parents.map(|parent| format!("→ {parent} ")).collect::<String>()),
                Entry::of_cell(grid.room(root)).tone(Tone::Current),
                Entry::new(self.sets.size(root)),
            ]
        };
        let head = vec![text!("room"), text!("parents"), text!("root"), text!("set size")];
        let rows = last.map_or_else(Vec::new, |(a, b)| vec![row(a), row(b)]);
        Panel::new("sets", text!("Union-find"), Body::Table { head, rows })
            .hint(text!("{sets} {sets|set|sets}", sets = self.sets.count()))
    }

    fn question(&self, _: &RoomGrid, next: &Step) -> Option<Question> {
        Some(ask_if_apart(next, next.action == Action::Carve))
    }

    fn judge(&self, _: &RoomGrid, next: &Step, _: &str) -> Result<(), Text> {
        Err(explain_apart(next, next.action == Action::Carve))
    }
}
