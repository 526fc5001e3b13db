//! Depth-first search with a stack of (cell, direction), as the classroom program does it.

use super::support::prelude::*;
use super::support::trail;
use super::support::trail::Move;

const ABOUT: About = About {
    name: "dfs",
    title: phrase!("Depth-first search, with a stack"),
    group: GROUP,
    note: phrase!(
        "Go on as far as possible, and back up only at a dead end. The stack is always the path from the start, and each entry remembers the direction being tried. No cell is entered twice, but the path need not be the shortest."
    ),
};
pub(crate) const SEARCH: Listing = Listing::of::<Dfs>(ABOUT, Promise::AnyPath, &["order"]);

pseudocode! {
    enum Line {
        Start => "mark and push the start";
        Loop => "[[while]] the stack is not empty";
        Goal => "  [[if]] its top is the goal: done";
        Look => "  next ← one step in top’s direction";
        Test => "  [[if]] next is open and unmarked";
        Push => "    mark next; push it";
        Pop => "  [[else]] pop an entry";
        Drop => "    [[while]] it has tried all: drop it, pop";
        Turn => "    turn it; push it back";
    }
}

#[derive(Clone, Copy)]
struct Attempt {
    cell: Cell,
    /// The place in the order of the direction being tried.
    rank: u8,
}

#[derive(Clone)]
struct Dfs {
    survey: Survey,
    stack: Vec<Attempt>,
    /// The entry that has been popped, until it is dropped or pushed back.
    in_hand: Option<Attempt>,
    /// Whether the last step gave up a cell, so that the one below it is popped next.
    backing_up: bool,
}

impl Dfs {
    fn way(&self, attempt: Attempt) -> Way {
        self.survey.order()[usize::from(attempt.rank)]
    }

    fn top(&self) -> Option<Cell> {
        self.in_hand.or(self.stack.last().copied()).map(|attempt| attempt.cell)
    }

    fn push(&mut self, cell: Cell) {
        self.stack.push(Attempt { cell, rank: 0 });
        self.survey.enter(cell, self.stack.len());
    }
}

impl Algorithm for Dfs {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        if self.survey.expanded == 0 {
            let start = self.survey.maze.start();
            self.push(start);
            probe.at(Line::Start, self);
            return Progress::Step(Move::Begin(start));
        }
        while let Some(&top) = self.stack.last() {
            if !self.backing_up {
                probe.at(Line::Loop, self);
                probe.at(Line::Goal, self);
                if self.survey.is_goal(top.cell) {
                    return Progress::Done(Status::Solved);
                }
                let way = self.way(top);
                probe.at(Line::Look, self);
                probe.at(Line::Test, self);
                if let Some(next) = self.survey.fresh(top.cell, way) {
                    self.push(next);
                    probe.at(Line::Push, self);
                    return Progress::Step(Move::Push(next, way));
                }
            }
            self.in_hand = self.stack.pop();
            probe.at(if self.backing_up { Line::Drop } else { Line::Pop }, self);
            self.in_hand = None;
            self.backing_up = usize::from(top.rank) + 1 == self.survey.order().len();
            if self.backing_up {
                self.survey.note_mut(top.cell).set(Mark::DeadEnd);
                probe.at(Line::Drop, self);
                return Progress::Step(Move::Pop(top.cell));
            }
            self.stack.push(Attempt { rank: top.rank + 1, ..top });
            probe.at(Line::Turn, self);
        }
        probe.at(Line::Loop, self);
        Progress::Done(Status::Impossible)
    }

    fn bytes(&self) -> usize {
        self.survey.bytes() + size_of_val(&*self.stack)
    }
}

impl Search for Dfs {
    fn new(survey: Survey) -> Result<Self> {
        Ok(Self { survey, stack: Vec::new(), in_hand: None, backing_up: false })
    }

    fn survey(&self) -> &Survey {
        &self.survey
    }

    fn path(&self) -> Vec<Cell> {
        self.stack.iter().chain(&self.in_hand).map(|attempt| attempt.cell).collect()
    }
}

impl Show for Dfs {
    shared_presentation!();

    fn intro(&self) -> Text {
        trail::intro(&self.survey)
    }

    fn say(&self, step: &Move) -> Text {
        step.say(self.top())
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let attempt = self.in_hand.or(self.stack.last().copied())?;
        let (cell, way) = (attempt.cell, self.way(attempt));
        Some(match line {
            Line::Look => text!("Look {way} from {cell}.", way, cell),
            Line::Test => trail::say_test(&self.survey, cell, way),
            Line::Pop | Line::Drop if self.in_hand.is_some() => {
                text!("Going {way} has failed: [[pop {cell}]] and hold it.", way, cell)
            }
            Line::Turn => text!("Turn {cell} to try {way}, and [[push it back]].", cell, way),
            _ => return None,
        })
    }

    fn conclude(&self, status: Status) -> Text {
        self.survey.conclude(status, &self.path())
    }

    fn record(&self, step: &Move) -> Record {
        step.record()
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        self.survey.draw(&self.path(), self.top(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let stack = trail::stack(self.stack.len(), &|place| {
            let attempt = self.stack[place];
            Entry::of_cell(attempt.cell).detail(trail::heading(self.way(attempt)))
        });
        let hint = text!("cell, direction being tried");
        let stack = Panel::new("stack", text!("Stack"), stack).hint(hint);
        vec![stack, self.survey.grids(&|| self.path())]
    }

    fn counters(&self) -> Vec<Counter> {
        trail::counters(&self.survey, self.stack.len() + usize::from(self.in_hand.is_some()))
    }

    fn describe(&self, cell: Cell) -> Text {
        self.survey.describe(cell)
    }

    fn question(&self, next: &Move) -> Option<Question> {
        next.question()
    }

    fn judge(&self, next: &Move, answer: &str) -> Judgement {
        next.judge(&self.survey, self.top(), answer, &|_| None)
    }
}
