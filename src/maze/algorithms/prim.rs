//! Randomised Prim: the maze grows outwards from one room.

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
    name: "prim",
    title: phrase!("Prim"),
    group: GROUP,
    note: phrase!(
        "The frontier is the closed rooms that touch the maze, and a random one joins it at each step. The maze spreads like a stain, with short corridors and many dead ends."
    ),
};

pseudocode! {
    pub(crate) enum Line {
        Begin => "open a room; frontier ← its neighbours";
        While => "[[while]] the frontier is not empty";
        Take => "  take a random room from it";
        Carve => "  carve to it from an open neighbour";
        Grow => "  add its closed neighbours";
        Loops => "open a share of the walls left";
    }
}

#[derive(Clone)]
pub(crate) struct Prim {
    frontier: Vec<Cell>,
    /// Whether each room has ever been in the frontier.
    seen: Vec<bool>,
}

impl Prim {
    fn add_neighbours(&mut self, site: &Site, room: Cell) {
        for next in site.beside(room).filter(|&next| !site.is_open(next)) {
            if !std::mem::replace(&mut self.seen[site.index(next)], true) {
                self.frontier.push(next);
            }
        }
    }
}

impl Method for Prim {
    type Line = Line;
    const LOOPS: Line = Line::Loops;

    fn new(site: &mut Site) -> Self {
        let mut prim = Self { frontier: Vec::new(), seen: vec![false; site.rooms.area()] };
        let first = site.random_room();
        site.set(first, true);
        prim.add_neighbours(site, first);
        prim
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        probe.at(Line::While, state);
        let waiting = Some(state.method.frontier.len() as u32).filter(|&count| count > 0)?;
        let room = state.method.frontier.swap_remove(state.site.rng.below(waiting) as usize);
        probe.at(Line::Take, state);
        let from = state.site.pick_beside(room, Some(true))?;
        state.site.carve(from, room);
        probe.at(Line::Carve, state);
        state.method.add_neighbours(&state.site, room);
        probe.at(Line::Grow, state);
        Action::Carve.between(from, room)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.frontier[..]) + self.seen.len()
    }

    fn say(&self, &Step { from, to, .. }: &Step) -> Text {
        text!("Chance picks {to} from the frontier: [[carve to it]] from {from}.", from, to)
    }

    fn tint(&self, _: &Site, paint: &mut dyn FnMut(Cell, Role)) {
        self.frontier.iter().for_each(|&room| paint(room, Role::Frontier));
    }

    fn panel(&self, _: &Site) -> Panel {
        let mut entries = self.frontier.iter().map(|&room| Entry::of_cell(room));
        let body = Body::window(Layout::Queue, self.frontier.len(), &mut entries);
        Panel::new("frontier", text!("Frontier"), body).hint(text!("any may be next"))
    }

    fn question(&self, _: &Site, next: &Step) -> Option<Question> {
        let prompt = text!("Pick a room that could join the maze next.");
        Some(Question::cell(prompt, next.to))
    }

    fn judge(&self, site: &Site, _: &Step, answer: &str) -> Result<(), Text> {
        let room = site.named_room(answer)?;
        if self.frontier.contains(&room) {
            return Ok(());
        }
        Err(text!(
            "{room} is not in the frontier, which holds the closed rooms beside open ones.",
            room
        ))
    }
}
