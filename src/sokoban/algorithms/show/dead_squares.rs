//! The dead squares in words and pictures, and their question.

use crate::grid::{Cell, Direction};
use crate::panel::{Body, Counter, Entry, Layout, Panel};
use crate::puzzle::About;
use crate::scene::{Role, Scene, Shape, View};
use crate::sokoban::algorithms::dead_squares::{DeadSquares, Line, Obstacle, Step};
use crate::sokoban::view;
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "dead-squares",
    title: phrase!("Dead squares, by pulling"),
    group: phrase!("Deadlocks"),
    note: phrase!(
        "A box can be pushed to a goal only from squares that it could be pulled to from that goal. So pull from every goal across the empty board, visiting each square once; the squares never reached are dead. Watch the corners, and the walls that have no goal along them."
    ),
};

impl DeadSquares {
    fn say_pull(&self, from: Cell, way: Direction) -> Option<Text> {
        let why = match self.obstacle(from, way)? {
            Obstacle::Wall => phrase!("a wall is in the way"),
            Obstacle::NoRoomForWorker => phrase!("the worker would have to back into a wall"),
            Obstacle::AlreadyLive => phrase!("that square is live already"),
        };
        Some(text!("No pull {way} from {from}: {why}.", way, from, why))
    }
}

impl Show for DeadSquares {
    fn intro(&self) -> Text {
        text!(
            "From which squares could a box never reach a goal? Clear the boxes away and pull from the goals."
        )
    }

    fn say(&self, step: &Step) -> Text {
        match *step {
            Step::Goals => {
                text!("[[The goals are live]]: enqueue them.")
            }
            Step::Pull(from, way) => text!(
                "A box on {from} can be pulled {way}, so [[{cell} is live]].",
                from,
                way,
                cell = from.toward(way)
            ),
            Step::Dead => text!("No pull reaches a new square."),
        }
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let (from, tried) = self.current.filter(|_| line == Line::Test)?;
        self.say_pull(from, Direction::ALL[tried - 1])
    }

    fn conclude(&self, _: Status) -> Text {
        text!(
            "That leaves [[{dead} dead {dead|square|squares}]]: a box pushed there is lost.",
            dead = self.unmarked().len()
        )
    }

    fn record(&self, step: &Step) -> Record {
        match *step {
            Step::Goals => Record::new("goals"),
            Step::Pull(from, way) => {
                Record::new("pull").with("cell", from.toward(way)).with("from", from)
            }
            Step::Dead => Record::new("dead").with("count", self.unmarked().len() as i32),
        }
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let (level, position) = &*self.board;
        let rest = if self.finished { Role::DeadTint } else { Role::Floor };
        let mut tints: Vec<Role> =
            self.is_live.iter().map(|&live| if live { Role::GoodTint } else { rest }).collect();
        self.queue.iter().for_each(|&cell| tints[level.size().index(cell)] = Role::Frontier);
        let mut scene =
            view::ground(level, position, &|cell| tints[level.size().index(cell)], view);
        scene.name_tints(&[
            (Role::Frontier, phrase!("waiting" in "key")),
            (Role::GoodTint, phrase!("live square" in "key")),
        ]);
        if !self.seeded || self.finished {
            view::standing_pieces(&mut scene, level, position);
        }
        for cell in scene.visible_cells(level.size()).filter(|&cell| level.is_floor(cell)) {
            if self.is_live(cell) && !self.finished {
                scene.add(Shape::circle(cell.into(), 0.06, Role::Goal));
            } else if self.finished && !self.is_live(cell) {
                scene.add_mark(
                    phrase!("dead square" in "key"),
                    Shape::cross(cell.into(), 0.15, Role::Dead),
                );
            }
        }
        if let Some((cell, _)) = self.current {
            scene.add_mark(phrase!("current" in "key"), view::frame(cell, Role::Current));
        }
        if let Some(&Step::Pull(from, way)) = moment.step {
            let to = from.toward(way);
            view::standing_crate(&mut scene, to, false);
            view::standing_worker(&mut scene, to.toward(way));
            scene.mark(phrase!("pull" in "key"), |scene| {
                view::push_arrow(scene, from, way, Role::Path)
            });
        }
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let mut waiting = self.queue.iter().map(|&cell| Entry::of_cell(cell));
        let queue = Body::window(Layout::Queue, self.queue.len(), &mut waiting);
        vec![Panel::new("queue", text!("Queue"), queue)]
    }

    fn counters(&self) -> Vec<Counter> {
        let rest = if self.finished { phrase!("dead") } else { phrase!("unmarked") };
        vec![
            Counter::new(phrase!("live"), self.is_live.iter().filter(|&&live| live).count()),
            Counter::new(phrase!("in the queue" in "sokoban"), self.queue.len()),
            Counter::new(rest, self.unmarked().len()),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        let level = &self.board.0;
        view::name(cell, level.tile(cell), level.is_goal(cell), false, false).then(
            match self.is_live(cell) {
                true => text!("Live."),
                false if self.finished && level.is_floor(cell) => text!("Dead."),
                false => Text::default(),
            },
        )
    }

    fn question(&self, next: &Step) -> Option<Question> {
        let Step::Pull(from, way) = *next else { return None };
        let prompt = text!("Which square is marked live next?");
        Some(Question::cell(prompt, from.toward(way)))
    }

    fn judge(&self, next: &Step, answer: &str) -> Result<(), Text> {
        let cell: Cell = answer.parse().map_err(|error: crate::Error| error.text())?;
        let Step::Pull(from, ours) = *next else { return Err(self.say(next)) };
        match Direction::between(from, cell) {
            Some(way) if way == ours => Ok(()),
            Some(way) => Err(self.say_pull(from, way).unwrap_or_else(|| {
                text!("That pull works, but {ours} is tried before {way}.", ours, way)
            })),
            None => Err(text!(
                "The first square in line with a new pull is {from}, and {cell} is not next to it.",
                from,
                cell
            )),
        }
    }
}
