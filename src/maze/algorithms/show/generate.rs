//! How a maze under construction is drawn, counted and asked about.

use crate::grid::Cell;
use crate::maze::algorithms::support::generator::{Action, Generator, Method, Step};
use crate::maze::algorithms::support::room_grid::{RoomGrid, between};
use crate::maze::view;
use crate::panel::{Counter, Panel};
use crate::scene::{Role, Scene, Shape, Tiles, View};
use crate::text::{Phrase, Text};
use crate::trace::{Form, Moment, Question, Record, Show, Status};

pub(super) const GROUP: Phrase = phrase!("Generate a maze");

/// What differs between the generators.
pub(crate) trait ShowMethod: Method {
    /// A colour that [`Self::tint`] uses, and what it means.
    const TINT: (Role, Phrase);

    fn say(&self, step: &Step) -> Text;
    /// Colours the cells that its data structure holds.
    fn tint(&self, grid: &RoomGrid, paint: &mut dyn FnMut(Cell, Role));
    fn panel(&self, grid: &RoomGrid) -> Panel;
    fn question(&self, grid: &RoomGrid, next: &Step) -> Option<Question>;
    /// Chance decides the step, so any answer that chance could have given is right.
    fn judge(&self, grid: &RoomGrid, next: &Step, answer: &str) -> Result<(), Text>;
}

impl<M: ShowMethod> Show for Generator<M> {
    fn intro(&self) -> Text {
        text!(
            "{rooms} {rooms|room is|rooms are} to be joined into a maze. The seed {seed} fixes every random choice.",
            rooms = self.grid.rooms.area(),
            seed = self.grid.plan.seed.to_string()
        )
    }

    fn say(&self, step: &Step) -> Text {
        match *step {
            Step { action: Action::Loop, from, to } => text!(
                "{from} and {to} are already joined, so opening the wall between them [[makes a loop]].",
                from,
                to
            ),
            _ => self.memory.say(step),
        }
    }

    fn conclude(&self, _: Status) -> Text {
        match self.grid.loops_made() {
            0 => text!("[[The maze is finished]]: exactly one path joins any two rooms."),
            loops => text!("[[The maze is finished]], with {loops} {loops|loop|loops}.", loops),
        }
    }

    fn record(&self, step: &Step) -> Record {
        let name =
            ["carve", "keep", "pop", "walk", "erase", "divide", "loop"][step.action as usize];
        Record::new(name).with("cell", step.to).with("from", step.from)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let at_work = moment.outcome.is_none();
        let size = self.grid.plan.size;
        let mut scene = view::backdrop(size, view);
        let ground = |at: usize| if self.grid.open[at] == 1 { Role::Floor } else { Role::Clear };
        let mut tiles = Tiles::in_view(&scene, size, ground);
        if at_work && self.grid.loops.is_none() {
            self.memory.tint(&self.grid, &mut |cell, role| tiles.set(cell, role));
        }
        let is_waiting = |&cell: &Cell| self.grid.is_room(cell) && tiles.get(cell) == Role::Clear;
        if scene.scale() >= 8.0 {
            for room in scene.visible_cells(size).filter(is_waiting) {
                scene.add_mark(
                    phrase!("not reached" in "key"),
                    Shape::circle(room.into(), 0.1, Role::Brick),
                );
            }
        }
        scene.add_tiles(tiles);
        scene.name_tints(&[M::TINT]);
        let reach = 0.3f32.max(3.0 / scene.scale());
        match moment.step.filter(|_| at_work) {
            Some(&Step { action: Action::Keep, from, to }) => {
                scene.add_mark(
                    phrase!("wall kept" in "key"),
                    Shape::cross(between(from, to).into(), reach * 0.8, Role::Series6),
                );
            }
            Some(&Step { action, from, to }) => {
                if matches!(action, Action::Carve | Action::Loop) {
                    scene.add(Shape::line(vec![from.into(), to.into()], 0.2, Role::Current));
                }
                scene.add_mark(
                    phrase!("current" in "key"),
                    Shape::circle(to.into(), reach, Role::Current).stroke(0.06, Role::Black),
                );
            }
            None => {}
        }
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![self.memory.panel(&self.grid)]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("rooms"), self.grid.rooms.area()),
            Counter::new(phrase!("passages"), self.grid.passages),
            Counter::new(phrase!("loops added"), self.grid.loops_made()),
        ]
    }

    fn summary(&self, _: Option<Status>) -> Vec<Counter> {
        let grid = &self.grid;
        let exits = |room| grid.beside(room).filter(|&to| grid.is_open(between(room, to))).count();
        let dead_ends = (0..grid.rooms.area()).filter(|&index| exits(grid.room(index)) == 1);
        let mut summary = self.counters();
        summary[0] = Counter::new(phrase!("dead ends"), dead_ends.count());
        summary
    }

    fn describe(&self, cell: Cell) -> Text {
        let what = match (self.grid.is_room(cell), self.grid.is_open(cell)) {
            (true, true) => phrase!("an open room"),
            (true, false) => phrase!("a room not yet reached"),
            (false, true) => phrase!("a passage"),
            (false, false) => phrase!("a wall"),
        };
        what.into()
    }

    fn question(&self, next: &Step) -> Option<Question> {
        (next.action != Action::Loop).then(|| self.memory.question(&self.grid, next))?
    }

    fn judge(&self, next: &Step, answer: &str) -> Result<(), Text> {
        self.memory.judge(&self.grid, next, answer)
    }
}

impl RoomGrid {
    fn loops_made(&self) -> u32 {
        self.loops.as_ref().map_or(0, |loops| loops.made)
    }

    /// The room that a student's answer names.
    pub fn named_room(&self, answer: &str) -> Result<Cell, Text> {
        let cell: Cell = answer.parse().map_err(|error: crate::Error| error.text())?;
        Some(cell).filter(|&cell| self.is_room(cell)).ok_or_else(|| {
            text!("{cell} is not a room: rooms have an odd row and an odd column.", cell)
        })
    }

    /// The room that a student's answer names, if it is beside `from`.
    pub fn named_neighbour(&self, from: Cell, answer: &str) -> Result<Cell, Text> {
        let room = self.named_room(answer)?;
        self.beside(from)
            .find(|&next| next == room)
            .ok_or_else(|| text!("{room} is not a room next to {from}.", room, from))
    }
}

/// Asks whether the wall between two rooms can be opened without making a loop.
pub(super) fn ask_if_apart(&Step { from, to, .. }: &Step, apart: bool) -> Question {
    Question {
        prompt: text!(
            "Next is the wall between {from} and {to}. Can it be opened without making a loop?",
            from,
            to
        ),
        form: Form::Choice(vec![
            ("yes".to_owned(), text!("Yes: the sets differ")),
            ("no".to_owned(), text!("No: they are in one set")),
        ]),
        answer: if apart { "yes" } else { "no" }.to_owned(),
    }
}

/// Why the other answer to [`ask_if_apart`] is wrong.
pub(super) fn explain_apart(&Step { from, to, .. }: &Step, apart: bool) -> Text {
    if apart {
        text!("No passage leads from {from} to {to} yet, so they are in different sets.", from, to)
    } else {
        text!("Passages already lead from {from} to {to}, so they are in one set.", from, to)
    }
}

/// Colours each room of `path` and the walls between them.
pub(super) fn paint_path(path: &[Cell], role: Role, paint: &mut dyn FnMut(Cell, Role)) {
    path.iter().for_each(|&room| paint(room, role));
    path.windows(2).for_each(|pair| paint(between(pair[0], pair[1]), role));
}
