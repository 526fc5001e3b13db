//! Recursive backtracking with its call stack, which can also count every path.

use super::support::prelude::*;
use super::support::trail;
use super::support::trail::Move;

const ABOUT: About = About {
    name: "backtrack",
    title: phrase!("Recursive backtracking"),
    group: GROUP,
    note: phrase!(
        "Depth-first search as a function that calls itself: the call stack does the work of the stack. To count all paths, a call takes its mark away as it returns, so that other paths may use the cell. That can take exponential time: an open 6×6 room has over a million paths between opposite corners."
    ),
};
pub(crate) const SEARCH: Listing =
    Listing::of::<Backtrack>(ABOUT, Promise::AnyPath, &["order", "all-paths"]);

pseudocode! {
    enum Line {
        Call => "[[function]] visit(cell)";
        Mark => "  mark cell";
        Goal => "  [[if]] it is a goal: stop, or count it";
        Each => "  [[else for]] each direction";
        Test => "    [[if]] next is open and unmarked";
        Recurse => "      visit(next)";
        Unmark => "  [[if]] counting all: unmark cell";
        Return => "  [[return]]";
    }
}

#[derive(Clone, Copy)]
struct Call {
    cell: Cell,
    /// How many directions its loop has taken up.
    tried: u8,
}

#[derive(Clone)]
struct Backtrack {
    survey: Survey,
    calls: Vec<Call>,
    paths: u64,
    /// The cheapest path so far, and its cost.
    best: (Vec<Cell>, f64),
}

impl Backtrack {
    fn top(&self) -> Option<Cell> {
        self.calls.last().map(|call| call.cell)
    }

    fn way(&self, call: Call) -> Option<Way> {
        Some(self.survey.order()[usize::from(call.tried.checked_sub(1)?)])
    }

    fn cells(&self) -> Vec<Cell> {
        self.calls.iter().map(|call| call.cell).collect()
    }

    fn call(&mut self, cell: Cell, probe: &mut impl Probe<Self>) {
        self.calls.push(Call { cell, tried: 0 });
        self.survey.enter(cell, self.calls.len());
        probe.at(Line::Mark, self);
        if self.survey.is_goal(cell) {
            self.count();
            probe.at(Line::Goal, self);
        }
    }

    fn count(&mut self) {
        let path = self.cells();
        let cost = super::search::cost(&self.survey.maze, &path);
        self.paths += 1;
        if cost < self.best.1 {
            self.best = (path, cost);
        }
    }
}

impl Algorithm for Backtrack {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        let counting = self.survey.settings.all_paths;
        if self.survey.expanded == 0 {
            let start = self.survey.maze.start();
            probe.at(Line::Call, self);
            self.call(start, probe);
            return Progress::Step(Move::Begin(start));
        }
        let Some(cell) = self.top().filter(|_| counting || self.paths == 0) else {
            return Progress::Done(if self.paths > 0 {
                Status::Solved
            } else {
                Status::Impossible
            });
        };
        let top = self.calls.len() - 1;
        let directions = if self.survey.is_goal(cell) { 0 } else { self.survey.order().len() };
        for rank in usize::from(self.calls[top].tried)..directions {
            let way = self.survey.order()[rank];
            self.calls[top].tried += 1;
            probe.at(Line::Each, self);
            probe.at(Line::Test, self);
            if let Some(next) = self.survey.fresh(cell, way) {
                probe.at(Line::Recurse, self);
                self.call(next, probe);
                return Progress::Step(Move::Push(next, way));
            }
        }
        self.survey.note_mut(cell).set(if counting { Mark::Unseen } else { Mark::DeadEnd });
        probe.at(Line::Unmark, self);
        self.calls.pop();
        probe.at(Line::Return, self);
        Progress::Step(Move::Pop(cell))
    }

    fn bytes(&self) -> usize {
        self.survey.bytes() + size_of_val(&*self.calls) + size_of_val(&*self.best.0)
    }
}

impl Search for Backtrack {
    fn new(survey: Survey) -> Result<Self> {
        Ok(Self { survey, calls: Vec::new(), paths: 0, best: (Vec::new(), f64::INFINITY) })
    }

    fn survey(&self) -> &Survey {
        &self.survey
    }

    fn path(&self) -> Vec<Cell> {
        if self.calls.is_empty() { self.best.0.clone() } else { self.cells() }
    }

    fn paths(&self) -> Option<u64> {
        self.survey.settings.all_paths.then_some(self.paths)
    }
}

impl Show for Backtrack {
    shared_presentation!();

    fn intro(&self) -> Text {
        trail::intro(&self.survey)
    }

    fn say(&self, step: &Move) -> Text {
        let cell = step.cell();
        let said = match *step {
            Move::Begin(_) => text!("[[Call visit({cell})]].", cell),
            Move::Push(_, way) => {
                text!("The way {way} is open and unmarked: [[call visit({cell})]].", way, cell)
            }
            Move::Pop(_) if self.survey.settings.all_paths => {
                return text!("Nothing more to try from {cell}: unmark it and [[return]].", cell);
            }
            Move::Pop(_) => {
                return text!("Dead end at {cell}: [[return]].", cell);
            }
        };
        let counted = self
            .paths()
            .filter(|_| self.survey.is_goal(cell))
            .map(|paths| text!("It is a goal: that is path {paths}.", paths));
        said.then(counted.unwrap_or_default())
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let call = *self.calls.last().filter(|_| line == Line::Test)?;
        Some(trail::say_test(&self.survey, call.cell, self.way(call)?))
    }

    fn conclude(&self, status: Status) -> Text {
        let counted = self.paths().filter(|_| status == Status::Solved).map(|paths| {
            text!(
                "There {paths|is|are} [[{paths} {paths|path|paths}]] in all; the cheapest is shown.",
                paths
            )
        });
        counted.unwrap_or_default().then(self.survey.conclude(status, &self.path()))
    }

    fn record(&self, step: &Move) -> Record {
        step.record()
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        self.survey.draw(&self.path(), self.top(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let calls = trail::stack(self.calls.len(), &|place| {
            let call = self.calls[place];
            let heading = self.way(call).map(trail::heading).unwrap_or_default();
            Entry::new(format!("visit({})", call.cell)).cell(call.cell).detail(heading)
        });
        let hint = text!("call, direction being tried");
        let calls = Panel::new("stack", text!("Call stack"), calls).hint(hint);
        vec![calls, self.survey.grids(&|| self.path())]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("calls"), self.survey.expanded),
            Counter::new(phrase!("depth"), self.calls.len()),
            Counter::new(phrase!("paths found"), self.paths),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        self.survey.describe(cell)
    }

    fn question(&self, next: &Move) -> Option<Question> {
        next.question()
    }

    fn judge(&self, next: &Move, answer: &str) -> Judgement {
        let at_goal = self.top().filter(|&top| self.survey.is_goal(top));
        let ends = |goal| text!("A path ends at the goal, {goal}.", goal);
        next.judge(&self.survey, self.top(), answer, &|_| at_goal.map(ends))
    }
}
