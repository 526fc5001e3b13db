//! Eller's algorithm: a row at a time, remembering only which rooms of that row are joined.

use super::generate::GROUP;
use super::show::generate::{ask_if_apart, explain_apart};
use super::support::method::{Action, Generator, Method, Step};
use super::support::site::Site;
use crate::grid::Cell;
use crate::panel::{Body, Entry, Layout, Panel};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::Text;
use crate::trace::{Probe, Question};

pub(crate) static ABOUT: About = About {
    name: "eller",
    title: phrase!("Eller, a row at a time"),
    group: GROUP,
    note: phrase!(
        "Only the sets of one row are kept, so the memory does not grow with the height. Rooms in different sets may be joined across, every set must go down at least once, and the last row joins all that are left."
    ),
};

pseudocode! {
    pub(crate) enum Line {
        Rows => "[[for]] each row";
        Pairs => "  [[for]] each pair of rooms side by side";
        TestPair => "    [[if]] sets differ and (heads or last row)";
        Join => "      open the wall; unite the sets";
        Rooms => "  [[for]] each room, but in the last row";
        TestRoom => "    [[if]] it is its set’s last chance, or heads";
        Down => "      carve down, keeping the set";
        Fresh => "    [[else]] start a new set below";
        Loops => "open a share of the walls left";
    }
}

/// Sets never cross within a row, so each is a ring of columns in order. Two rooms side by side
/// are in one set just when one follows the other, and joining or leaving takes constant time.
#[derive(Clone)]
pub(crate) struct Eller {
    before: Vec<u16>,
    after: Vec<u16>,
    row: u16,
    col: u16,
    going_down: bool,
    /// Whether the last step had no choice.
    forced: bool,
}

impl Eller {
    fn link(&mut self, first: u16, second: u16) {
        self.after[usize::from(first)] = second;
        self.before[usize::from(second)] = first;
    }

    fn after(&self, col: u16) -> u16 {
        self.after[usize::from(col)]
    }

    /// The room that holds a column's set: in the next row once the column has gone down.
    fn room(&self, col: u16) -> Cell {
        let row = self.row + u16::from(self.going_down && col < self.col);
        Cell::new(2 * row + 1, 2 * col + 1)
    }

    /// Each column's set, named by its first column.
    fn sets(&self) -> Vec<u16> {
        let mut sets: Vec<u16> = Vec::new();
        for (col, &before) in self.before.iter().enumerate() {
            sets.push(sets.get(usize::from(before)).copied().unwrap_or(col as u16));
        }
        sets
    }

    fn across(
        state: &mut Generator<Self>,
        probe: &mut impl Probe<Generator<Self>>,
    ) -> Option<Step> {
        probe.at(Line::Pairs, state);
        let Generator { site, method } = state;
        let col = method.col;
        let (from, to) = (method.room(col), method.room(col + 1));
        let (apart, last_row) = (method.after(col) != col + 1, method.row + 1 == site.rooms.rows);
        let join = apart && (last_row || site.coin());
        (method.col, method.forced) = (col + 1, !apart || last_row);
        probe.at(Line::TestPair, state);
        if !join {
            return Action::Keep.between(from, to);
        }
        let Generator { site, method } = state;
        site.carve(from, to);
        method.link(method.before[usize::from(col + 1)], method.after(col));
        method.link(col, col + 1);
        probe.at(Line::Join, state);
        Action::Carve.between(from, to)
    }

    fn down(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        probe.at(Line::Rooms, state);
        let col = state.method.col;
        let from = state.method.room(col);
        let to = Cell::new(from.row + 2, from.col);
        state.method.forced = state.method.after(col) == col;
        let carve = state.method.forced || state.site.coin();
        probe.at(Line::TestRoom, state);
        let Generator { site, method } = state;
        method.col += 1;
        if carve {
            site.carve(from, to);
            probe.at(Line::Down, state);
            return Action::Carve.between(from, to);
        }
        site.set(to, true);
        method.link(method.before[usize::from(col)], method.after(col));
        method.link(col, col);
        probe.at(Line::Fresh, state);
        Action::Keep.between(from, to)
    }

    fn is_apart(&self, pair: &Step) -> bool {
        self.after(pair.from.col / 2) != pair.to.col / 2
    }
}

impl Method for Eller {
    type Line = Line;
    const LOOPS: Line = Line::Loops;

    fn new(site: &mut Site) -> Self {
        let alone: Vec<u16> = (0..site.rooms.cols).collect();
        alone.iter().for_each(|&col| site.set(site.room(col.into()), true));
        Self {
            before: alone.clone(),
            after: alone,
            row: 0,
            col: 0,
            going_down: false,
            forced: false,
        }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        let rooms = state.site.rooms;
        if state.method.going_down && state.method.col == rooms.cols {
            let method = &mut state.method;
            (method.row, method.col, method.going_down) = (method.row + 1, 0, false);
            probe.at(Line::Rows, state);
        }
        let method = &mut state.method;
        if !method.going_down && method.col + 1 == rooms.cols {
            if method.row + 1 == rooms.rows {
                return None;
            }
            (method.col, method.going_down) = (0, true);
        }
        if method.going_down { Self::down(state, probe) } else { Self::across(state, probe) }
    }

    fn bytes(&self) -> usize {
        2 * size_of_val(&self.after[..])
    }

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

    fn tint(&self, _: &Site, paint: &mut dyn FnMut(Cell, Role)) {
        for (col, set) in (0..).zip(self.sets()) {
            paint(self.room(col), Role::series(set.into()));
        }
    }

    fn panel(&self, _: &Site) -> Panel {
        let entry = |(col, set): (u16, u16)| Entry::of_cell(self.room(col)).detail(2 * set + 1);
        let mut entries = (0..).zip(self.sets()).map(entry);
        let body = Body::window(Layout::Queue, self.after.len(), &mut entries);
        Panel::new("sets", text!("Sets of this row"), body)
            .hint(text!("room, its set’s first column"))
    }

    fn question(&self, _: &Site, next: &Step) -> Option<Question> {
        (next.from.row == next.to.row).then(|| ask_if_apart(next, self.is_apart(next)))
    }

    fn judge(&self, _: &Site, next: &Step, _: &str) -> Result<(), Text> {
        Err(explain_apart(next, self.is_apart(next)))
    }
}
