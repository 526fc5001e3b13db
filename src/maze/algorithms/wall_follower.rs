//! The wall follower: walk with the right hand on a wall, and notice when that leads in a circle.

use super::show::search::read_cell;
use super::support::prelude::*;
use super::support::trail;
use crate::grid::Direction;
use crate::scene::{Point, Shape};

const ABOUT: About = About {
    name: "wall-follower",
    title: phrase!("Wall follower"),
    group: GROUP,
    note: phrase!(
        "Keep the right hand on a wall and walk. It needs no map and no marks, and always works in a maze without loops. Where the goal touches a different wall it comes back round to its first move, and gives up, although there may be a path."
    ),
};
pub(crate) const SEARCH: Listing = Listing::of::<Follower>(ABOUT, Promise::AnyPath, &["order"]);

pseudocode! {
    enum Line {
        Seek => "walk ahead until a wall is at hand";
        Loop => "[[while]] not on a goal";
        Choose => "  first open: right, ahead, left, back";
        Circle => "  [[if]] that was the first move: give up";
        Walk => "  walk that way";
    }
}

/// The turns in the order in which they are tried, with the quarter turns clockwise that each is.
const TURNS: [(Phrase, usize); 4] = [
    (phrase!("turn right"), 1),
    (phrase!("go straight on"), 0),
    (phrase!("turn left"), 3),
    (phrase!("turn back"), 2),
];

#[derive(Clone, Copy)]
struct Stride {
    to: Cell,
    /// Its place in [`TURNS`]; `None` while looking for a wall.
    turn: Option<usize>,
}

#[derive(Clone)]
struct Follower {
    survey: Survey,
    at: Cell,
    facing: Way,
    on_wall: bool,
    /// Each move along a wall has one move before it, so a circle must come back to the first.
    first_move: Option<(Cell, Way)>,
    /// The walk with its loops taken out. The follower itself never looks at it.
    path: Vec<Cell>,
}

fn turned(way: Way, quarters: usize) -> Way {
    Way::new(((way.index() + quarters) % 4) as u8)
}

impl Follower {
    fn is_open(&self, way: Way) -> bool {
        way.is_in(self.survey.exits(self.at))
    }

    /// Puts the right hand on a wall, if one is beside the walker.
    fn feel_for_wall(&mut self) {
        if let Some(&wall) = self.survey.order().iter().find(|&&way| !self.is_open(way)) {
            (self.facing, self.on_wall) = (turned(wall, 3), true);
        }
    }

    fn walk(&mut self, way: Way) {
        (self.at, self.facing) = (way.from(self.at), way);
        if self.survey.mark(self.at) == Mark::OnPath {
            while let Some(cell) = self.path.pop().filter(|&cell| cell != self.at) {
                self.survey.note_mut(cell).set(Mark::DeadEnd);
            }
        }
        self.path.push(self.at);
        self.survey.enter(self.at, 1);
    }

    /// A circle proves that there is no path only if it has passed every cell that can be reached.
    fn verdict(&self) -> Status {
        let survey = &self.survey;
        let is_seen = |cell| survey.mark(cell) != Mark::Unseen;
        let is_exhausted = |cell| survey.ways(cell).all(|way| is_seen(way.from(cell)));
        match survey.size.cells().filter(|&cell| is_seen(cell)).all(is_exhausted) {
            true => Status::Impossible,
            false => Status::GaveUp,
        }
    }
}

impl Algorithm for Follower {
    type Line = Line;
    type Step = Stride;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Stride> {
        probe.at(Line::Loop, self);
        if self.survey.is_goal(self.at) {
            return Progress::Done(Status::Solved);
        }
        if !self.on_wall {
            self.walk(self.facing);
            self.feel_for_wall();
            probe.at(Line::Seek, self);
            return Progress::Step(Stride { to: self.at, turn: None });
        }
        let ways = TURNS.map(|(_, quarters)| turned(self.facing, quarters));
        let turn = ways.iter().position(|&way| self.is_open(way));
        probe.at(Line::Choose, self);
        let Some(turn) = turn.filter(|&turn| self.first_move != Some((self.at, ways[turn]))) else {
            probe.at(Line::Circle, self);
            return Progress::Done(self.verdict());
        };
        self.first_move.get_or_insert((self.at, ways[turn]));
        self.walk(ways[turn]);
        probe.at(Line::Walk, self);
        Progress::Step(Stride { to: self.at, turn: Some(turn) })
    }

    fn bytes(&self) -> usize {
        self.survey.bytes() + size_of_val(&*self.path)
    }
}

impl Search for Follower {
    fn new(mut survey: Survey) -> Result<Self> {
        if survey.settings.diagonal {
            return Err(error!(
                "The wall follower cannot move diagonally. Turn diagonal moves off, or choose another search."
            ));
        }
        let (at, facing) = (survey.maze.start(), survey.order()[0]);
        survey.enter(at, 1);
        let mut follower =
            Self { survey, at, facing, on_wall: false, first_move: None, path: vec![at] };
        follower.feel_for_wall();
        Ok(follower)
    }

    fn survey(&self) -> &Survey {
        &self.survey
    }

    fn path(&self) -> Vec<Cell> {
        self.path.clone()
    }
}

impl Show for Follower {
    shared_presentation!();

    fn intro(&self) -> Text {
        let (at, way) = (self.at, self.facing);
        self.survey.intro(text!("Stand on {at}, facing {way}.", at, way))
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
        text!("{why}: [[{turn}]], to {to}.", why, turn = TURNS[turn].0, to)
    }

    fn conclude(&self, status: Status) -> Text {
        match status {
            Status::GaveUp => text!(
                "The next move would repeat the first, so this wall leads in a circle. [[Gave up]]: another search may find a path."
            ),
            _ => self.survey.conclude(status, &self.path),
        }
    }

    fn record(&self, stride: &Stride) -> Record {
        Record::new("walk").with("cell", stride.to)
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let mut scene = self.survey.draw(&self.path, Some(self.at), view);
        let (down, right) = Direction::ALL[self.facing.index()].offset();
        let along = |reach: f32| {
            Point::from(self.at).shifted(reach * f32::from(right), reach * f32::from(down))
        };
        scene.add(Shape::arrow(along(-0.18), along(0.2), 0.06, Role::Black));
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let mut chosen = false;
        let mut entries = TURNS.iter().map(|&(name, quarters)| {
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
            Counter::new(phrase!("moves walked"), self.survey.expanded - 1),
            Counter::new(phrase!("without loops"), self.path.len() - 1),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        self.survey.describe(cell)
    }

    fn question(&self, next: &Stride) -> Option<Question> {
        let (at, way) = (self.at, self.facing);
        let prompt = text!("The walker on {at} faces {way}. Where does it go next?", at, way);
        Some(Question::cell(prompt, next.to))
    }

    fn judge(&self, next: &Stride, answer: &str) -> Judgement {
        let cell = read_cell(&self.survey, answer)?;
        trail::allowed_way(&self.survey, self.at, cell)?;
        Err(match next.turn {
            _ if cell == next.to => return Ok(()),
            Some(turn) => text!(
                "{cell} is open, but facing {way} it can {turn}, which comes first.",
                cell,
                way = self.facing,
                turn = TURNS[turn].0
            ),
            None => text!("No wall is at hand, so it goes straight on."),
        })
    }
}
