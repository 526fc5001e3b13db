//! What the deepening searches share: a depth-first search, repeated under a rising bound.

use super::costs::Costs;
use super::estimate::{Estimate, STRAIGHT, length, shown};
use super::prelude::*;
use super::trail;
use super::trail::Move;

/// The parts of `Show` that are the same for every search that is a [`Rounds`], called `rounds`.
macro_rules! rounds_presentation {
    () => {
        shared_presentation!();

        fn intro(&self) -> Text {
            trail::intro(&self.rounds.survey)
        }

        fn say(&self, step: &Move) -> Text {
            self.rounds.say(*step)
        }

        fn say_line(&self, line: Line) -> Option<Text> {
            self.rounds.say_trying().filter(|_| matches!(line, Line::Skip | Line::Cut))
        }

        fn conclude(&self, status: Status) -> Text {
            self.rounds.survey.conclude(status, &self.path())
        }

        fn record(&self, step: &Move) -> Record {
            step.record()
        }

        fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
            self.rounds.survey.draw(&self.path(), self.rounds.top(), view)
        }

        fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
            vec![self.rounds.panel()]
        }

        fn counters(&self) -> Vec<Counter> {
            self.rounds.counters()
        }

        fn describe(&self, cell: Cell) -> Text {
            self.rounds.survey.describe(cell)
        }

        fn question(&self, next: &Move) -> Option<Question> {
            next.question()
        }

        fn judge(&self, next: &Move, answer: &str) -> Judgement {
            self.rounds.judge(*next, answer)
        }
    };
}

#[derive(Clone, Copy)]
struct Frame {
    cell: Cell,
    /// How many directions have been taken up.
    tried: u8,
    cost: u64,
}

/// What becomes of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prospect {
    /// It is blocked, or its cell has been reached as cheaply.
    Useless,
    /// It would pass the bound, at this f.
    Beyond(u64),
    /// It can be made, for this cost from the start.
    Within(u64),
}

#[derive(Clone)]
pub(crate) struct Rounds {
    pub survey: Survey,
    /// `None` to count moves rather than cost.
    estimate: Option<Estimate>,
    stack: Vec<Frame>,
    /// One more than the least cost at which each cell has been entered. Without it a round would
    /// walk every path within the bound, and a maze with no way out would take for ever.
    cheapest: Costs,
    entered: Vec<Cell>,
    round: u64,
    bound: u64,
    /// The least f that has passed the bound in this round.
    next_bound: Option<u64>,
}

impl Rounds {
    pub fn new(survey: Survey, estimate: Option<Estimate>) -> Self {
        let first = estimate.as_ref().map_or(0, |estimate| estimate.at(survey.maze.start()));
        Self {
            cheapest: Costs::new(survey.size),
            survey,
            estimate,
            stack: Vec::new(),
            entered: Vec::new(),
            round: 0,
            bound: first,
            next_bound: Some(first),
        }
    }

    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.stack) + size_of_val(&*self.entered);
        self.survey.bytes() + self.cheapest.bytes() + lists
    }

    pub fn top(&self) -> Option<Cell> {
        self.stack.last().map(|frame| frame.cell)
    }

    pub fn path(&self) -> Vec<Cell> {
        self.stack.iter().map(|frame| frame.cell).collect()
    }

    /// Raises the bound and pushes the start, unless the last round cut nothing off.
    pub fn begin(&mut self) -> Option<Move> {
        self.bound = self.next_bound.take()?;
        self.round += 1;
        for cell in self.entered.drain(..) {
            self.survey.note_mut(cell).set(Mark::Unseen);
        }
        let start = self.survey.maze.start();
        self.push(start, 0);
        Some(Move::Begin(start))
    }

    /// Takes up the next direction from the top of the stack.
    #[inline]
    pub fn turn(&mut self) -> Option<Way> {
        let top = self.stack.last_mut()?;
        let way = *self.survey.order().get(usize::from(top.tried))?;
        top.tried += 1;
        Some(way)
    }

    pub fn prospect(&self, way: Way) -> Prospect {
        let top = self.stack.last().filter(|top| way.is_in(self.survey.exits(top.cell)));
        let Some(top) = top else { return Prospect::Useless };
        let next = way.from(top.cell);
        let cost = match self.estimate {
            Some(_) => top.cost + length(way) * u64::from(self.survey.maze.cost(next)),
            None => top.cost + STRAIGHT,
        };
        let in_this_round = self.survey.mark(next) != Mark::Unseen;
        match self.cheapest.get(self.survey.size.index(next)).checked_sub(1) {
            Some(known) if cost > known || (cost == known && in_this_round) => Prospect::Useless,
            _ if self.f(next, cost) > self.bound => Prospect::Beyond(self.f(next, cost)),
            _ => Prospect::Within(cost),
        }
    }

    fn f(&self, cell: Cell, cost: u64) -> u64 {
        cost + self.estimate.as_ref().map_or(0, |estimate| estimate.at(cell))
    }

    pub fn cut(&mut self, f: u64) {
        self.next_bound = Some(self.next_bound.map_or(f, |least| least.min(f)));
    }

    pub fn push(&mut self, cell: Cell, cost: u64) {
        if self.survey.mark(cell) == Mark::Unseen {
            self.entered.push(cell);
        }
        self.cheapest.set(self.survey.size.index(cell), cost + 1);
        self.stack.push(Frame { cell, tried: 0, cost });
        self.survey.enter(cell, self.stack.len());
    }

    pub fn pop(&mut self) {
        if let Some(top) = self.stack.pop() {
            self.survey.note_mut(top.cell).set(Mark::Expanded);
        }
    }

    fn measure(&self, f: u64) -> Text {
        match self.estimate {
            Some(_) => Text::of(format!("f = {}", shown(f, 2))),
            None => text!("depth {depth}", depth = f / STRAIGHT),
        }
    }

    pub fn say(&self, step: Move) -> Text {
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
            Prospect::Useless if way.is_in(self.survey.exits(top)) => {
                Some(text!("{next} has been reached at least as cheaply before.", next))
            }
            Prospect::Useless => Some(trail::say_test(&self.survey, top, way)),
        }
    }

    pub fn say_trying(&self) -> Option<Text> {
        let rank = self.stack.last()?.tried.checked_sub(1)?;
        self.objection(self.survey.order()[usize::from(rank)])
    }

    pub fn judge(&self, next: Move, answer: &str) -> Judgement {
        next.judge(&self.survey, self.top(), answer, &|way| self.objection(way))
    }

    pub fn panel(&self) -> Panel {
        let stack = trail::stack(self.stack.len(), &|place| {
            let Frame { cell, cost, .. } = self.stack[place];
            Entry::of_cell(cell).detail(self.measure(self.f(cell, cost)))
        });
        Panel::new("stack", text!("Stack"), stack)
    }

    pub fn counters(&self) -> Vec<Counter> {
        let next = self.next_bound.map_or_else(|| "∞".into(), |bound| shown(bound, 2));
        vec![
            Counter::new(phrase!("round"), self.round),
            Counter::new(phrase!("bound"), shown(self.bound, 2)),
            Counter::new(phrase!("next bound"), next),
            Counter::new(phrase!("pushes"), self.survey.expanded),
        ]
    }
}
