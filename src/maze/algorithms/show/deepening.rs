//! Iterative deepening and IDA* in words, on the board and in a panel.

use super::search::Judgement;
use super::stack;
use crate::grid::Cell;
use crate::maze::algorithms::deepening::{Deepening, Frame, Prospect, Variant};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::estimate::{STRAIGHT, shown};
use crate::maze::algorithms::support::steps::Move;
use crate::maze::rules::moves::Way;
use crate::panel::{Counter, Entry, Panel};
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

impl<V: Variant> Deepening<V> {
    fn measure(&self, f: u64) -> Text {
        match self.estimate {
            Some(_) => Text::of(format!("f = {}", shown(f, 2))),
            None => text!("depth {depth}", depth = f / STRAIGHT),
        }
    }

    /// Why the way is not taken from the top of the stack, if it is not.
    fn objection(&self, way: Way) -> Option<Text> {
        let top = self.top()?;
        let next = way.from(top);
        match self.prospect(way) {
            Prospect::Within(_) => None,
            Prospect::Beyond(f) => Some(text!(
                "{next} would be at {measure}, past the bound of {bound}.",
                next,
                measure = self.measure(f),
                bound = shown(self.bound, 2)
            )),
            Prospect::Useless if way.is_in(self.maze.exits(top)) => {
                Some(text!("{next} has been reached at least as cheaply before.", next))
            }
            Prospect::Useless => Some(stack::say_test(&self.maze, top, way)),
        }
    }

    fn say_trying(&self) -> Option<Text> {
        let rank = self.stack.last()?.tried.checked_sub(1)?;
        self.objection(self.maze.order()[usize::from(rank)])
    }

    fn panel(&self) -> Panel {
        let stack = stack::body(self.stack.len(), &|place| {
            let Frame { cell, cost, .. } = self.stack[place];
            Entry::of_cell(cell).detail(self.measure(self.f(cell, cost)))
        });
        Panel::new("stack", text!("Stack"), stack)
    }
}

impl<V: Variant> Show for Deepening<V> {
    fn intro(&self) -> Text {
        stack::intro(&self.maze)
    }

    fn say(&self, &step: &Move) -> Text {
        let (cell, bound) = (step.cell(), shown(self.bound, 2));
        match (step, self.stack.last()) {
            (Move::Begin(_), _) => text!(
                "[[Round {round}]]: search from {cell} with a bound of {bound}.",
                round = self.round,
                cell,
                bound
            ),
            (Move::Push(_, way), Some(top)) => text!(
                "Going {way}, {measure} is within the bound of {bound}: [[push {cell}]].",
                way,
                measure = self.measure(self.f(cell, top.cost)),
                bound,
                cell
            ),
            _ => text!(
                "Nothing new lies within the bound of {bound} from {cell}: [[pop it]].",
                bound,
                cell
            ),
        }
    }

    fn say_line(&self, line: V::Line) -> Option<Text> {
        self.say_trying().filter(|_| [V::SKIP, V::CUT].contains(&line))
    }

    fn conclude(&self, status: Status) -> Text {
        self.maze.conclude(status, &self.path())
    }

    fn record(&self, step: &Move) -> Record {
        step.record()
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        self.maze.draw(&self.shown_path(moment), self.top(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![self.panel()]
    }

    fn counters(&self) -> Vec<Counter> {
        let next = self.next_bound.map_or_else(|| "∞".into(), |bound| shown(bound, 2));
        vec![
            Counter::new(phrase!("round"), self.round),
            Counter::new(phrase!("bound"), shown(self.bound, 2)),
            Counter::new(phrase!("next bound"), next),
            Counter::new(phrase!("pushes"), self.maze.expanded),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        self.maze.describe(cell)
    }

    fn question(&self, next: &Move) -> Option<Question> {
        next.question()
    }

    fn judge(&self, next: &Move, answer: &str) -> Judgement {
        next.judge(&self.maze, self.top(), answer, &|way| self.objection(way))
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }
}
