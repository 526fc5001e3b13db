//! The walk in words and pictures, and its questions.

use crate::grid::{Cell, Direction};
use crate::panel::{Body, Counter, Entry, Layout, Panel, Tone, WINDOW};
use crate::puzzle::About;
use crate::scene::{Point, Role, Scene, Shape, View};
use crate::sokoban::algorithms::walk::{Line, ORDER, Walk, WalkStep};
use crate::sokoban::{Position, view};
use crate::text::{Phrase, Text};
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "walk",
    title: phrase!("Shortest walk, with a queue"),
    group: phrase!("Walking"),
    note: phrase!(
        "Labels spread from the destination, one higher at each step, until they meet the worker, who then walks down them. A queue hands out the squares nearest first, so the walk is a shortest one, and each square is labelled at most once. Click a square to choose the destination."
    ),
};

fn compass(direction: Direction) -> Phrase {
    [phrase!("east"), phrase!("south"), phrase!("west"), phrase!("north")][direction as usize]
}

impl Walk {
    fn position(&self) -> Position {
        Position::new(self.worker, self.board.1.boxes().iter().copied())
    }

    /// Why `cell` cannot be labelled, if it cannot.
    fn obstacle(&self, cell: Cell) -> Option<Text> {
        Some(match self.label(cell) {
            _ if self.board.1.has_box(cell) => {
                text!("{cell} holds a box.", cell)
            }
            _ if !self.is_free(cell) => {
                text!("{cell} is not floor inside the walls.", cell)
            }
            0 => return None,
            label => {
                text!("{cell} already has label {label}.", cell, label)
            }
        })
    }

    fn draw_labels(&self, scene: &mut Scene) {
        let is_legible = scene.scale() >= 14.0;
        for cell in scene.visible_cells(self.board.0.size()).filter(|_| is_legible) {
            let label = self.label(cell);
            let size = if label < 100 { 0.42 } else { 0.3 };
            // The middle of the worker's square, and of a goal, is taken.
            let (at, size) = match cell == self.worker || self.board.0.is_goal(cell) {
                true => (Point::from(cell).shifted(0.31, -0.32), 0.27),
                false => (cell.into(), size),
            };
            if label > 0 {
                scene.add(Shape::label(at, size, label.to_string(), Role::Ink).bold());
            }
        }
    }
}

fn out_of_order(from: Cell, theirs: Cell, ours: Cell) -> Text {
    let side = |cell| Direction::between(from, cell).map(compass);
    match side(theirs).zip(side(ours)) {
        Some((late, early)) => {
            text!("{theirs} would do, but {early} is tried before {late}.", theirs, early, late)
        }
        None => {
            text!("{theirs} is not next to {from}.", theirs, from)
        }
    }
}

impl Show for Walk {
    fn intro(&self) -> Text {
        text!(
            "The worker at {worker} wants to walk to [[{to}]] without pushing a box. Click any square to go there instead.",
            worker = self.worker,
            to = self.to
        )
    }

    fn say(&self, step: &WalkStep) -> Text {
        match (*step, self.current) {
            (WalkStep::Label(cell), Some((from, looked))) => {
                let (label, side) = (self.label(cell), compass(ORDER[looked - 1]));
                let said = text!(
                    "{cell}, {side} of {from}, is free: [[label it {label}]] and enqueue it.",
                    cell,
                    side,
                    from,
                    label
                );
                match cell == self.worker {
                    true => said.then(text!("The labels have met the worker.")),
                    false => said,
                }
            }
            (WalkStep::Label(cell), None) => {
                text!("Start from the destination: [[label {cell} with 1]] and enqueue it.", cell)
            }
            (WalkStep::Dequeue(cell), _) => text!(
                "[[Dequeue {cell}]], labelled {label}, and look at its neighbours.",
                cell,
                label = self.label(cell)
            ),
            (WalkStep::Move(way), _) => text!(
                "The first neighbour labelled {label} is {cell}: [[step {side}]].",
                label = self.label(self.worker),
                cell = self.worker,
                side = compass(way)
            ),
            (WalkStep::Wipe, _) => text!("[[Wipe the labels]]."),
        }
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let (from, looked) = self.current.filter(|_| line == Line::Test)?;
        let cell = from.toward(ORDER[looked - 1]);
        let free = || text!("{cell} is free and has no label.", cell);
        Some(self.obstacle(cell).unwrap_or_else(free))
    }

    fn conclude(&self, status: Status) -> Text {
        let (to, moves) = (self.to, self.route.len());
        match status {
            Status::Solved => {
                text!("The worker reached {to} in [[{moves} {moves|move|moves}]].", to, moves)
            }
            _ => self
                .obstacle(to)
                .unwrap_or_else(|| text!("The labels never met the worker."))
                .then(text!("There is [[no route]].")),
        }
    }

    fn record(&self, step: &WalkStep) -> Record {
        let at =
            |action, cell| Record::new(action).with("cell", cell).with("label", self.label(cell));
        match *step {
            WalkStep::Label(cell) => at("label", cell),
            WalkStep::Dequeue(cell) => at("dequeue", cell),
            WalkStep::Move(way) => {
                at("move", self.worker).with("direction", way.letter().to_ascii_lowercase())
            }
            WalkStep::Wipe => Record::new("wipe"),
        }
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let (level, start) = &*self.board;
        let mut tints: Vec<Role> = self
            .labels
            .iter()
            .map(|&it| if it > 0 { Role::Visited } else { Role::Floor })
            .collect();
        self.queue.iter().for_each(|&cell| tints[level.size().index(cell)] = Role::Frontier);
        let mut scene =
            view::ground(level, &self.position(), &|cell| tints[level.size().index(cell)], view);
        scene.name_tints(&[
            (Role::Frontier, phrase!("waiting" in "key")),
            (Role::Visited, phrase!("labelled" in "key")),
        ]);

        let mut cell = start.worker();
        let mut trail = vec![Point::from(cell)];
        for &way in &self.route {
            cell = cell.toward(way);
            trail.push(cell.into());
        }
        if trail.len() > 1 {
            let strength = if self.wiped { 0.9 } else { 0.3 };
            scene.add_mark(
                phrase!("path" in "key"),
                Shape::line(trail, 0.14, Role::Path).opacity(strength),
            );
        }
        let facing = self.route.last().copied().unwrap_or(Direction::Down);
        view::pieces(&mut scene, level, start.boxes(), self.worker, facing);
        if level.size().contains(self.to) {
            scene.add_mark(
                phrase!("destination" in "key"),
                view::frame(self.to, Role::Path).dashed(),
            );
        }
        if let Some((cell, _)) = self.current {
            scene.add_mark(phrase!("current" in "key"), view::frame(cell, Role::Current));
        }
        self.draw_labels(&mut scene);
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let mut waiting =
            self.queue.iter().map(|&cell| Entry::of_cell(cell).detail(self.label(cell)));
        let queue = Body::window(Layout::Queue, self.queue.len(), &mut waiting);
        let before = self.route.len().saturating_sub(WINDOW);
        let entry = |(index, way): (usize, &Direction)| {
            let is_last = index + 1 == self.route.len() && !self.wiped;
            Entry::new(way.arrow()).tone(if is_last { Tone::Current } else { Tone::Plain })
        };
        let entries = self.route.iter().enumerate().skip(before).map(entry).collect();
        let route =
            Body::Entries { layout: Layout::Queue, entries, before: before as u64, after: 0 };
        vec![
            Panel::new("queue", text!("Queue"), queue).hint(text!("square, label")),
            Panel::new("route", text!("Directions"), route),
            Panel::new("lurd", text!("LURD"), Body::Listing { text: self.lurd() }).folded(),
        ]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("labelled"), self.labelled),
            Counter::new(phrase!("in the queue" in "sokoban"), self.queue.len()),
            Counter::new(phrase!("moves"), self.route.len()),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        let what = view::describe(&self.board.0, &self.position(), cell);
        match self.label(cell) {
            0 => what,
            label => what.then(text!("Label {label}.", label)),
        }
    }

    fn question(&self, next: &WalkStep) -> Option<Question> {
        let (prompt, answer) = match *next {
            WalkStep::Label(cell) => (text!("Which square is labelled next?"), cell),
            WalkStep::Dequeue(cell) => (text!("Which square is dequeued next?"), cell),
            WalkStep::Move(way) => (text!("Where does the worker step?"), self.worker.toward(way)),
            WalkStep::Wipe => return None,
        };
        Some(Question::cell(prompt, answer))
    }

    fn judge(&self, next: &WalkStep, answer: &str) -> Result<(), Text> {
        let cell: Cell = answer.parse().map_err(|error: crate::Error| error.text())?;
        Err(match (*next, self.current) {
            (WalkStep::Label(ours) | WalkStep::Dequeue(ours), _) if ours == cell => return Ok(()),
            (WalkStep::Move(way), _) if self.worker.toward(way) == cell => return Ok(()),
            (WalkStep::Label(ours), Some((from, _))) => {
                self.obstacle(cell).unwrap_or_else(|| out_of_order(from, cell, ours))
            }
            (WalkStep::Label(ours), None) => {
                text!("The labels start at the destination, {ours}.", ours)
            }
            (WalkStep::Dequeue(ours), _) if self.queue.contains(&cell) => text!(
                "{cell} is in the queue, but {ours} joined it earlier: first in, first out.",
                cell,
                ours
            ),
            (WalkStep::Dequeue(_), _) => {
                text!("{cell} is not in the queue.", cell)
            }
            (WalkStep::Move(way), _) if self.label(cell) + 1 == self.label(self.worker) => {
                out_of_order(self.worker, cell, self.worker.toward(way))
            }
            _ => text!(
                "The worker needs a neighbour labelled {lower}, and {cell} does not have that label.",
                lower = self.label(self.worker).saturating_sub(1),
                cell
            ),
        })
    }
}
