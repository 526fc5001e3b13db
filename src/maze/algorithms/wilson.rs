//! Wilson's algorithm: loop-erased random walks, which make every maze equally likely.

use super::generate::GROUP;
use super::show::generate::paint_path;
use super::support::method::{Action, Generator, Method, Step};
use super::support::site::Site;
use crate::grid::Cell;
use crate::panel::{Body, Entry, Layout, Panel};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::Text;
use crate::trace::{Probe, Question};

pub(crate) static ABOUT: About = About {
    name: "wilson",
    title: phrase!("Wilson"),
    group: GROUP,
    note: phrase!(
        "A random walk wanders until it meets the maze, erasing each loop that it makes, and is then carved. Every possible maze is equally likely. The first walk is slow, since it has one room to find."
    ),
};

pseudocode! {
    pub(crate) enum Line {
        Begin => "open a random room";
        Each => "[[for]] each closed room: walk ← [room]";
        Until => "  [[until]] the walk ends in an open room";
        Choose => "    next ← a random neighbour of its end";
        Erase => "    [[if]] next is on the walk: erase the loop";
        Walk => "    [[else]] add next to the walk";
        Carve => "  carve back along the walk";
        Loops => "open a share of the walls left";
    }
}

#[derive(Clone)]
pub(crate) struct Wilson {
    walk: Vec<Cell>,
    /// Whether each closed room is on the walk.
    walked: Vec<bool>,
    /// Every room before this one in reading order is open.
    unopened: usize,
}

impl Wilson {
    fn extend(&mut self, site: &Site, room: Cell) {
        self.walk.push(room);
        self.walked[site.index(room)] = true;
    }

    fn erase_back_to(&mut self, site: &Site, room: Cell) {
        while let Some(last) = self.walk.pop_if(|last| *last != room) {
            self.walked[site.index(last)] = false;
        }
    }
}

impl Method for Wilson {
    type Line = Line;
    const LOOPS: Line = Line::Loops;

    fn new(site: &mut Site) -> Self {
        let first = site.random_room();
        site.set(first, true);
        Self { walk: Vec::new(), walked: vec![false; site.rooms.area()], unopened: 0 }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        if state.method.walk.is_empty() {
            let Generator { site, method } = state;
            let mut rest = method.unopened..site.rooms.area();
            method.unopened = rest.find(|&index| !site.is_open(site.room(index)))?;
            method.extend(site, site.room(method.unopened));
            probe.at(Line::Each, state);
        }
        let end = *state.method.walk.last()?;
        if state.site.is_open(end) {
            state.method.walk.pop();
            let back = *state.method.walk.last()?;
            state.site.carve(end, back);
            if state.method.walk.len() == 1 {
                state.method.walk.clear();
            }
            probe.at(Line::Carve, state);
            return Action::Carve.between(end, back);
        }
        probe.at(Line::Until, state);
        let next = state.site.pick_beside(end, None)?;
        probe.at(Line::Choose, state);
        if state.method.walked[state.site.index(next)] && !state.site.is_open(next) {
            state.method.erase_back_to(&state.site, next);
            probe.at(Line::Erase, state);
            return Action::Erase.between(end, next);
        }
        state.method.extend(&state.site, next);
        probe.at(Line::Walk, state);
        Action::Walk.between(end, next)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.walk[..]) + self.walked.len()
    }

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

    fn tint(&self, _: &Site, paint: &mut dyn FnMut(Cell, Role)) {
        paint_path(&self.walk, Role::Frontier, paint);
    }

    fn panel(&self, _: &Site) -> Panel {
        let mut entries = self.walk.iter().rev().map(|&room| Entry::of_cell(room));
        let body = Body::window(Layout::Stack, self.walk.len(), &mut entries);
        Panel::new("walk", text!("Walk"), body).hint(text!("its end first"))
    }

    fn question(&self, _: &Site, next: &Step) -> Option<Question> {
        let prompt = text!("The walk has met the maze. Which room is carved next?");
        (next.action == Action::Carve).then(|| Question::cell(prompt, next.to))
    }

    fn judge(&self, site: &Site, next: &Step, answer: &str) -> Result<(), Text> {
        let room = site.named_room(answer)?;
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
