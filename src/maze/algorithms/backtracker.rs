//! The recursive backtracker: depth-first search that carves as it goes.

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
    name: "backtracker",
    title: phrase!("Backtracker"),
    group: GROUP,
    note: phrase!(
        "Depth-first search with a random choice at each room. It backs up only when it is boxed in, so it makes long winding corridors and few dead ends. The stack can hold most of the rooms."
    ),
};

pseudocode! {
    pub(crate) enum Line {
        Begin => "open a random room; push it";
        While => "[[while]] the stack is not empty";
        Test => "  [[if]] a room beside the top is closed";
        Carve => "    carve to a random one; push it";
        Pop => "  [[else]] pop";
        Loops => "open a share of the walls left";
    }
}

#[derive(Clone)]
pub(crate) struct Backtracker {
    stack: Vec<Cell>,
}

impl Method for Backtracker {
    type Line = Line;
    const LOOPS: Line = Line::Loops;

    fn new(site: &mut Site) -> Self {
        let first = site.random_room();
        site.set(first, true);
        Self { stack: vec![first] }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        probe.at(Line::While, state);
        let top = *state.method.stack.last()?;
        let closed = state.site.pick_beside(top, Some(false));
        probe.at(Line::Test, state);
        if let Some(next) = closed {
            state.site.carve(top, next);
            state.method.stack.push(next);
            probe.at(Line::Carve, state);
            return Action::Carve.between(top, next);
        }
        state.method.stack.pop();
        probe.at(Line::Pop, state);
        Action::Pop.between(top, *state.method.stack.last().unwrap_or(&top))
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.stack[..])
    }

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

    fn tint(&self, _: &Site, paint: &mut dyn FnMut(Cell, Role)) {
        paint_path(&self.stack, Role::Visited, paint);
    }

    fn panel(&self, _: &Site) -> Panel {
        let mut entries = self.stack.iter().rev().map(|&room| Entry::of_cell(room));
        let body = Body::window(Layout::Stack, self.stack.len(), &mut entries);
        Panel::new("stack", text!("Stack"), body)
    }

    fn question(&self, _: &Site, next: &Step) -> Option<Question> {
        let prompt = text!("Pick a room that could be on top of the stack next.");
        (next.from != next.to).then(|| Question::cell(prompt, next.to))
    }

    fn judge(&self, site: &Site, next: &Step, answer: &str) -> Result<(), Text> {
        let (from, room) = (next.from, site.named_neighbour(next.from, answer)?);
        match next.action {
            Action::Carve if site.is_open(room) => Err(text!(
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
