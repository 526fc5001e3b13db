//! The wall follower in words, on the board and in panels.

use super::search::{GROUP, Judgement, read_cell};
use super::stack;
use crate::grid::{Cell, Direction};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::wall_follower::{Follower, Stride, TURNS, turned};
use crate::panel::{Body, Counter, Entry, Layout, Panel, Tone};
use crate::puzzle::About;
use crate::scene::{Point, Role, Scene, Shape, View};
use crate::text::{Phrase, Text};
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "wall-follower",
    title: phrase!("Wall follower"),
    group: GROUP,
    note: phrase!(
        "Keep the right hand on a wall and walk. It needs no map and no marks, and always works in a maze without loops. Where the goal touches a different wall it comes back round to its first move, and gives up, although there may be a path."
    ),
};

const TURN_NAMES: [Phrase; 4] =
    [phrase!("turn right"), phrase!("go straight on"), phrase!("turn left"), phrase!("turn back")];

impl Show for Follower {
    fn intro(&self) -> Text {
        let (at, way) = (self.at, self.facing);
        self.maze.intro(text!("Stand on {at}, facing {way}.", at, way))
    }

    fn say(&self, stride: &Stride) -> Text {
        let to = stride.to;
        let Some(turn) = stride.turn else {
            return text!("No wall is at hand: [[walk on to {to}]].", to);
        };
        let why = [
            phrase!("The right is open"),
            phrase!("A wall is on the right"),
            phrase!("Walls are on the right and ahead"),
            phrase!("Walls are on three sides"),
        ][turn];
        text!("{why}: [[{turn}]], to {to}.", why, turn = TURN_NAMES[turn], to)
    }

    fn conclude(&self, status: Status) -> Text {
        match status {
            Status::GaveUp => text!(
                "The next move would repeat the first, so this wall leads in a circle. [[Gave up]]: another search may find a path."
            ),
            _ => self.maze.conclude(status, &self.path),
        }
    }

    fn record(&self, stride: &Stride) -> Record {
        Record::new("walk").with("cell", stride.to)
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let mut scene = self.maze.draw(&self.path, Some(self.at), view);
        let (down, right) = Direction::ALL[self.facing.index()].offset();
        let along = |reach: f32| {
            Point::from(self.at).shifted(reach * f32::from(right), reach * f32::from(down))
        };
        scene.add_mark(
            phrase!("heading" in "key"),
            Shape::arrow(along(-0.18), along(0.2), 0.06, Role::Black),
        );
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let mut chosen = false;
        let mut entries = TURN_NAMES.into_iter().zip(TURNS).map(|(name, quarters)| {
            let way = turned(self.facing, quarters);
            let entry = Entry::new(name).detail(way.arrow());
            if !self.is_open(way) {
                return entry.tone(Tone::Muted).badge(phrase!("wall"));
            }
            let is_first = self.on_wall && !std::mem::replace(&mut chosen, true);
            entry.cell(way.from(self.at)).tone(if is_first { Tone::Current } else { Tone::Plain })
        });
        let body = Body::window(Layout::Rows, TURNS.len(), &mut entries);
        let hint = text!("the first open one is taken");
        vec![Panel::new("turns", text!("Ways from here"), body).hint(hint)]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("moves walked"), self.maze.expanded - 1),
            Counter::new(phrase!("without loops"), self.path.len() - 1),
        ]
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }

    fn describe(&self, cell: Cell) -> Text {
        self.maze.describe(cell)
    }

    fn question(&self, next: &Stride) -> Option<Question> {
        let (at, way) = (self.at, self.facing);
        let prompt = text!("The walker on {at} faces {way}. Where does it go next?", at, way);
        Some(Question::cell(prompt, next.to))
    }

    fn judge(&self, next: &Stride, answer: &str) -> Judgement {
        let cell = read_cell(&self.maze, answer)?;
        stack::allowed_way(&self.maze, self.at, cell)?;
        Err(match next.turn {
            _ if cell == next.to => return Ok(()),
            Some(turn) => text!(
                "{cell} is open, but facing {way} it can {turn}, which comes first.",
                cell,
                way = self.facing,
                turn = TURN_NAMES[turn]
            ),
            None => text!("No wall is at hand, so it goes straight on."),
        })
    }
}
