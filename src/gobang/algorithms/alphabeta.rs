//! Alpha-beta: minimax that skips what cannot change the result.

use super::show::lookahead::{GROUP, figure};
use super::support::lookahead::{Lookahead, Step};
use crate::gobang::view;
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Algorithm, Form, Moment, Probe, Progress, Question, Record, Show, Status};

pub const ABOUT: About = About {
    name: "alphabeta",
    title: phrase!("Alpha-beta"),
    group: GROUP,
    note: phrase!(
        "α is the least that the maximiser is already sure of, and β the most that the minimiser will allow. Once they meet, nobody would choose this position, and its other moves are skipped. The value is always minimax's; with the best moves tried first, the work falls to about its square root."
    ),
};

pseudocode! {
    pub enum Line {
        Search => "search(depth, α, β):";
        Score => "  [[if]] depth = 0 or game over: [[return]] score";
        EachMove => "  [[for]] each move";
        Try => "    play; v ← search(depth − 1, α, β); undo";
        Max => "    [[if]] maximising: raise best and α to v";
        Min => "    [[else]]: lower best and β to v";
        Cut => "    [[if]] α ≥ β: skip the other moves";
        Return => "  [[return]] best";
    }
}

#[derive(Clone)]
pub struct AlphaBeta(pub Lookahead);

impl Algorithm for AlphaBeta {
    type Line = Line;
    type Step = Step;
    const CAP: u64 = 1_000_000;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        let Some(value) = self.0.finished() else {
            if self.0.top().alpha >= self.0.top().beta {
                self.0.top_mut().is_cut = true;
                self.0.cuts += 1;
                probe.at(Line::Cut, self);
                return Progress::Step(Step::Cut);
            }
            probe.at(Line::EachMove, self);
            let cell = self.0.descend();
            probe.at(Line::Try, self);
            if self.0.leaf.is_some() {
                probe.at(Line::Score, self);
            }
            return Progress::Step(Step::Try(cell));
        };
        if self.0.leaf.is_none() {
            probe.at(Line::Return, self);
        }
        if self.0.line.is_empty() {
            return Progress::Done(Status::Solved);
        }
        let step = self.0.ascend(value);
        if self.0.is_maximising() {
            self.0.top_mut().alpha = self.0.top().alpha.max(value);
            probe.at(Line::Max, self);
        } else {
            self.0.top_mut().beta = self.0.top().beta.min(value);
            probe.at(Line::Min, self);
        }
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

impl AlphaBeta {
    fn window(&self) -> Text {
        let call = self.0.top();
        text!("α = {alpha}, β = {beta}.", alpha = figure(call.alpha), beta = figure(call.beta))
    }

    fn why_cut(&self) -> Text {
        let (call, side) = (self.0.top(), self.0.side(self.0.line.len()));
        let (alpha, beta, other) = (figure(call.alpha), figure(call.beta), side.other());
        if self.0.is_maximising() {
            text!(
                "{side} gets at least α = {alpha} here, but {other} can hold the score to β = {beta} with an earlier move, and so avoids this position.",
                side,
                other,
                alpha,
                beta
            )
        } else {
            text!(
                "{side} holds the score to β = {beta} here, but {other} is sure of α = {alpha} with an earlier move, and so avoids this position.",
                side,
                other,
                alpha,
                beta
            )
        }
    }

    fn untried(&self) -> Text {
        Text::list(self.0.top().untried().iter().map(|&cell| self.0.position.name(cell)))
    }
}

impl Show for AlphaBeta {
    fn intro(&self) -> Text {
        self.0.intro().then(match self.0.is_ordered {
            true => text!("The likeliest go first."),
            false => text!("They go in reading order."),
        })
    }

    fn say(&self, step: &Step) -> Text {
        match step {
            Step::Try(_) => self.0.say(step),
            Step::Back { .. } => self.0.say(step).then(self.window()),
            Step::Cut => self.why_cut().then(text!("[[Skip {moves}.]]", moves = self.untried())),
        }
    }

    fn conclude(&self, status: Status) -> Text {
        self.0.conclude(status)
    }

    fn record(&self, step: &Step) -> Record {
        self.0.record(step).with("alpha", self.0.top().alpha).with("beta", self.0.top().beta)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        self.0.draw(moment.outcome.is_some(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        self.0.panels(true)
    }

    fn counters(&self) -> Vec<Counter> {
        self.0.counters()
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.0.position, cell)
    }

    fn question(&self, next: &Step) -> Option<Question> {
        let answer = match next {
            Step::Back { .. } => return self.0.which_value(next),
            // Until a first value is in, and at the root, there can be no cut-off.
            Step::Try(_) if self.0.top().values.is_empty() || self.0.line.is_empty() => {
                return None;
            }
            Step::Try(_) => "search",
            Step::Cut => "prune",
        };
        let prompt = self.window().then(text!("What becomes of {moves}?", moves = self.untried()));
        let choices = vec![("search".into(), text!("Search on")), ("prune".into(), text!("Prune"))];
        Some(Question { prompt, form: Form::Choice(choices), answer: answer.into() })
    }

    fn judge(&self, next: &Step, _: &str) -> Result<(), Text> {
        Err(match next {
            Step::Back { .. } => self.0.why_that_value(),
            Step::Cut => self.why_cut(),
            Step::Try(_) => self
                .window()
                .then(text!("α is still below β, so another move here could change the result.")),
        })
    }
}
