//! Randomised Kruskal, with a union-find forest to tell which rooms are joined.

use std::rc::Rc;

use super::generate::GROUP;
use super::show::generate::{ask_if_apart, explain_apart};
use super::support::method::{Action, Generator, Method, Step};
use super::support::site::{Site, between};
use crate::grid::Cell;
use crate::panel::{Body, Entry, Panel, Tone};
use crate::puzzle::About;
use crate::scene::Role;
use crate::text::Text;
use crate::trace::{Probe, Question};

pub(crate) static ABOUT: About = About {
    name: "kruskal",
    title: phrase!("Kruskal, with union-find"),
    group: GROUP,
    note: phrase!(
        "Each room starts as a set of its own. Walls are taken in random order, and one is opened only if the rooms beside it have different roots. Hanging the smaller tree under the larger keeps every find short."
    ),
};

pseudocode! {
    pub(crate) enum Line {
        Begin => "make each room a set; shuffle the walls";
        While => "[[while]] there are two sets or more";
        Take => "  a, b ← the rooms beside the next wall";
        Test => "  [[if]] find(a) ≠ find(b)";
        Union => "    open the wall; union(a, b)";
        Loops => "open a share of the walls left";
    }
}

#[derive(Clone)]
pub(crate) struct Kruskal {
    walls: Rc<Vec<u32>>,
    taken: usize,
    /// Each room's parent or, for a root, minus the size of its set.
    parents: Vec<i32>,
    sets: usize,
}

impl Kruskal {
    /// The rooms from `room` up to its root.
    fn ancestry(&self, room: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(room), |&room| usize::try_from(self.parents[room]).ok())
    }

    fn find(&self, room: usize) -> usize {
        self.ancestry(room).last().unwrap_or(room)
    }

    fn union(&mut self, a: usize, b: usize) {
        let (larger, smaller) = if self.parents[a] <= self.parents[b] { (a, b) } else { (b, a) };
        self.parents[larger] += self.parents[smaller];
        self.parents[smaller] = larger as i32;
        self.sets -= 1;
    }
}

impl Method for Kruskal {
    type Line = Line;
    const LOOPS: Line = Line::Loops;

    fn new(site: &mut Site) -> Self {
        let sets = site.rooms.area();
        (0..sets).for_each(|index| site.set(site.room(index), true));
        let mut walls: Vec<u32> =
            (0..2 * sets as u32).filter(|&wall| site.sides(wall).is_some()).collect();
        site.rng.shuffle(&mut walls);
        Self { walls: Rc::new(walls), taken: 0, parents: vec![-1; sets], sets }
    }

    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step> {
        probe.at(Line::While, state);
        if state.method.sets == 1 {
            return None;
        }
        let (a, b) = state.site.sides(state.method.walls[state.method.taken])?;
        state.method.taken += 1;
        probe.at(Line::Take, state);
        let [root_a, root_b] = [a, b].map(|room| state.method.find(state.site.index(room)));
        probe.at(Line::Test, state);
        if root_a == root_b {
            return Action::Keep.between(a, b);
        }
        state.site.carve(a, b);
        state.method.union(root_a, root_b);
        probe.at(Line::Union, state);
        Action::Carve.between(a, b)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.parents[..])
    }

    fn say(&self, &Step { action, from, to }: &Step) -> Text {
        match action {
            Action::Carve => text!(
                "{from} and {to} have different roots: [[open the wall]] and unite their sets, which leaves {sets}.",
                from,
                to,
                sets = self.sets
            ),
            _ => text!(
                "{from} and {to} have the same root: [[keep the wall]], since opening it would make a loop.",
                from,
                to
            ),
        }
    }

    fn tint(&self, site: &Site, paint: &mut dyn FnMut(Cell, Role)) {
        for index in (0..self.parents.len()).filter(|&index| self.parents[index] != -1) {
            let (room, role) = (site.room(index), Role::series(self.find(index)));
            paint(room, role);
            let walls = site.beside(room).map(|next| between(room, next));
            walls.filter(|&wall| site.is_open(wall)).for_each(|wall| paint(wall, role));
        }
    }

    fn panel(&self, site: &Site) -> Panel {
        let last = self.taken.checked_sub(1).and_then(|taken| site.sides(self.walls[taken]));
        let row = |room: Cell| {
            let index = site.index(room);
            let parents = self.ancestry(index).skip(1).map(|parent| site.room(parent).to_string());
            let root = self.find(index);
            vec![
                Entry::of_cell(room),
                Entry::new(parents.map(|parent| format!("→ {parent} ")).collect::<String>()),
                Entry::of_cell(site.room(root)).tone(Tone::Current),
                Entry::new(-self.parents[root]),
            ]
        };
        let head = vec![text!("room"), text!("parents"), text!("root"), text!("set size")];
        let rows = last.map_or_else(Vec::new, |(a, b)| vec![row(a), row(b)]);
        Panel::new("sets", text!("Union-find"), Body::Table { head, rows })
            .hint(text!("{sets} {sets|set|sets}", sets = self.sets))
    }

    fn question(&self, _: &Site, next: &Step) -> Option<Question> {
        Some(ask_if_apart(next, next.action == Action::Carve))
    }

    fn judge(&self, _: &Site, next: &Step, _: &str) -> Result<(), Text> {
        Err(explain_apart(next, next.action == Action::Carve))
    }
}
