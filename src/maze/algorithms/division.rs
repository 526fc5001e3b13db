//! Recursive division: the one generator here that builds walls rather than carving them.

use super::generate::GROUP;
use super::support::method::{Action, Generator, Method, Step};
use super::support::site::Site;
use crate::grid::Cell;
use crate::panel::{Body, Entry, Layout, Panel};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::Text;
use crate::trace::{Probe, Question};

pub(crate) static ABOUT: About = About {
    name: "division",
    title: phrase!("Recursive division"),
    group: GROUP,
    note: phrase!(
        "It starts with one open chamber, splits it with a wall that has one door, and does the same to both halves until only corridors are left. The long straight walls give it away."
    ),
};

pseudocode! {
    pub(crate) enum Line {
        Begin => "push the whole maze, as one chamber";
        While => "[[while]] the stack is not empty";
        Pop => "  pop a chamber";
        Build => "  cut its longer side by a wall with a door";
        Push => "  push each half that is no corridor";
        Loops => "open a share of the walls left";
    }
}

/// The cells from one room to another, both included.
#[derive(Clone, Copy)]
struct Chamber {
    first: Cell,
    last: Cell,
}

impl Chamber {
    fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Cell::new(row, col)))
    }

    fn is_corridor(self) -> bool {
        self.first.row == self.last.row || self.first.col == self.last.col
    }

    fn transposed(self) -> Self {
        Self { first: transposed(self.first), last: transposed(self.last) }
    }

    /// Builds a wall across it, and gives the door and the two halves.
    fn divide(self, site: &mut Site) -> (Cell, [Self; 2]) {
        let (height, width) = (self.last.row - self.first.row, self.last.col - self.first.col);
        let upright = width > height || (width == height && site.coin());
        let turned = |chamber: Self| if upright { chamber.transposed() } else { chamber };
        let Self { first, last } = turned(self);
        let (gaps, rooms) = ((last.row - first.row) / 2, (last.col - first.col) / 2 + 1);
        let row = first.row + 1 + 2 * site.rng.below(gaps.into()) as u16;
        let door = Cell::new(row, first.col + 2 * site.rng.below(rooms.into()) as u16);
        let door = if upright { transposed(door) } else { door };
        let wall = Self { first: Cell::new(row, first.col), last: Cell::new(row, last.col) };
        turned(wall).cells().for_each(|cell| site.set(cell, cell == door));
        site.passages -= u32::from(rooms) - 1;
        let above = Self { first, last: Cell::new(row - 1, last.col) };
        let below = Self { first: Cell::new(row + 1, first.col), last };
        (door, [turned(below), turned(above)])
    }
}

fn transposed(cell: Cell) -> Cell {
    Cell::new(cell.col, cell.row)
}

#[derive(Clone)]
pub(crate) struct Division {
    stack: Vec<Chamber>,
}

impl Method for Division {
    type Line = Line;
    const LOOPS: Line = Line::Loops;

    fn new(site: &mut Site) -> Self {
        let whole = Chamber { first: site.room(0), last: site.room(site.rooms.area() - 1) };
        whole.cells().for_each(|cell| site.set(cell, true));
        site.passages = site.inner_walls();
        Self { stack: Vec::from_iter((!whole.is_corridor()).then_some(whole)) }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        probe.at(Line::While, state);
        let chamber = state.method.stack.pop()?;
        probe.at(Line::Pop, state);
        let (door, halves) = chamber.divide(&mut state.site);
        probe.at(Line::Build, state);
        state.method.stack.extend(halves.into_iter().filter(|half| !half.is_corridor()));
        probe.at(Line::Push, state);
        Action::Divide.between(chamber.first, door)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.stack[..])
    }

    fn say(&self, &Step { from, to, .. }: &Step) -> Text {
        text!("[[Divide the chamber]] that begins at {from}, leaving a door at {to}.", from, to)
    }

    fn tint(&self, _: &Site, paint: &mut dyn FnMut(Cell, Role)) {
        for chamber in &self.stack {
            chamber.cells().for_each(|cell| paint(cell, Role::Frontier));
        }
    }

    fn panel(&self, _: &Site) -> Panel {
        let mut entries =
            self.stack.iter().rev().map(|&Chamber { first, last }| {
                Entry::of_cell(first).detail(text!("to {last}", last))
            });
        let body = Body::window(Layout::Stack, self.stack.len(), &mut entries);
        Panel::new("stack", text!("Chambers to divide"), body)
    }

    fn question(&self, _: &Site, next: &Step) -> Option<Question> {
        let prompt = text!("Pick any cell of the chamber that is divided next.");
        Some(Question::cell(prompt, next.from))
    }

    fn judge(&self, _: &Site, _: &Step, answer: &str) -> Result<(), Text> {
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
