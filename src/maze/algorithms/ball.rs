//! The classroom's rolling ball: depth-first search whose stack is a doubly linked list.

use super::support::prelude::*;
use super::support::trail;
use super::support::trail::Move;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::panel::WINDOW;

const ABOUT: About = About {
    name: "ball",
    title: phrase!("Rolling ball, with a linked list"),
    group: GROUP,
    note: phrase!(
        "Depth-first search again, but no direction is remembered: the ball tries them all from the first each time, and the marks keep it from repeating itself. Its stack is a doubly linked list: a push links a node after the last, and a pop follows the last node’s link back."
    ),
};
pub(crate) const SEARCH: Listing = Listing {
    order: [Right, Left, Down, Up],
    ..Listing::of::<Ball>(ABOUT, Promise::AnyPath, &["order"])
};

pseudocode! {
    enum Line {
        Start => "mark the start; first ← last ← its node";
        Loop => "[[while]] last is not null";
        Goal => "  [[if]] last is the goal: done";
        Each => "  [[for]] each direction, from the first";
        Test => "    [[if]] the cell there is open, unmarked";
        Link => "      mark it; link it after last; roll";
        Unlink => "  [[if]] none was: last ← last.previous";
    }
}

#[derive(Clone)]
struct Ball {
    survey: Survey,
    /// The nodes from first to last. Only the last is ever linked or unlinked, so each node's
    /// neighbours in the list are its neighbours here.
    list: Vec<Cell>,
    trying: Way,
}

impl Ball {
    fn last(&self) -> Option<Cell> {
        self.list.last().copied()
    }

    fn link(&mut self, cell: Cell) {
        self.list.push(cell);
        self.survey.enter(cell, self.list.len());
    }

    fn node(&self, place: usize) -> Entry {
        let node = Entry::of_cell(self.list[place]);
        match (place == 0, place + 1 == self.list.len()) {
            (true, true) => node.badge("first, last").tone(Tone::Current),
            (true, false) => node.badge("first"),
            (false, true) => node.badge("last").tone(Tone::Current),
            (false, false) => node,
        }
    }

    /// Both ends of the list, with a gap for the middle of a long one.
    fn nodes(&self) -> Vec<Entry> {
        const HEAD: usize = 3;
        let length = self.list.len();
        if length <= WINDOW {
            return (0..length).map(|place| self.node(place)).collect();
        }
        let hidden = length - WINDOW + 1;
        let mut nodes: Vec<Entry> =
            (0..HEAD).chain(HEAD + hidden..length).map(|place| self.node(place)).collect();
        let gap = Entry::new(text!("{hidden} more", hidden));
        nodes.insert(HEAD, gap.tone(Tone::Muted));
        nodes
    }
}

impl Algorithm for Ball {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        if self.survey.expanded == 0 {
            let start = self.survey.maze.start();
            self.link(start);
            probe.at(Line::Start, self);
            return Progress::Step(Move::Begin(start));
        }
        probe.at(Line::Loop, self);
        let Some(last) = self.last() else { return Progress::Done(Status::Impossible) };
        probe.at(Line::Goal, self);
        if self.survey.is_goal(last) {
            return Progress::Done(Status::Solved);
        }
        for rank in 0..self.survey.order().len() {
            self.trying = self.survey.order()[rank];
            probe.at(Line::Each, self);
            probe.at(Line::Test, self);
            if let Some(next) = self.survey.fresh(last, self.trying) {
                self.link(next);
                probe.at(Line::Link, self);
                return Progress::Step(Move::Push(next, self.trying));
            }
        }
        self.list.pop();
        self.survey.note_mut(last).set(Mark::DeadEnd);
        probe.at(Line::Unlink, self);
        Progress::Step(Move::Pop(last))
    }

    fn bytes(&self) -> usize {
        self.survey.bytes() + size_of_val(&*self.list)
    }
}

impl Search for Ball {
    fn new(survey: Survey) -> Result<Self> {
        Ok(Self { survey, list: Vec::new(), trying: Way::default() })
    }

    fn survey(&self) -> &Survey {
        &self.survey
    }

    fn path(&self) -> Vec<Cell> {
        self.list.clone()
    }
}

impl Show for Ball {
    shared_presentation!();

    fn intro(&self) -> Text {
        trail::intro(&self.survey)
    }

    fn say(&self, step: &Move) -> Text {
        step.say(self.last())
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let (cell, way) = (self.last()?, self.trying);
        match line {
            Line::Each => Some(text!("Look {way} from {cell}.", way, cell)),
            Line::Test => Some(trail::say_test(&self.survey, cell, way)),
            _ => None,
        }
    }

    fn conclude(&self, status: Status) -> Text {
        self.survey.conclude(status, &self.list)
    }

    fn record(&self, step: &Move) -> Record {
        step.record()
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        self.survey.draw(&self.list, self.last().or(Some(self.survey.maze.start())), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let list =
            Body::Entries { layout: Layout::Linked, entries: self.nodes(), before: 0, after: 0 };
        let hint = text!("row, column; next and previous");
        let list = Panel::new("stack", text!("Stack, as a linked list"), list);
        vec![list.hint(hint), self.survey.grids(&|| self.path())]
    }

    fn counters(&self) -> Vec<Counter> {
        trail::counters(&self.survey, self.list.len())
    }

    fn describe(&self, cell: Cell) -> Text {
        self.survey.describe(cell)
    }

    fn question(&self, next: &Move) -> Option<Question> {
        next.question()
    }

    fn judge(&self, next: &Move, answer: &str) -> Judgement {
        next.judge(&self.survey, self.last(), answer, &|_| None)
    }
}
