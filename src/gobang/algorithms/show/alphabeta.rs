//! How alpha-beta is shown.

use super::game::ShownGame;
use super::lookahead::{GROUP, figure};
use crate::gobang::algorithms::alphabeta::AlphaBeta;
use crate::gobang::algorithms::support::lookahead::Step;
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Form, Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "alphabeta",
    title: phrase!("Alpha-beta"),
    group: GROUP,
    note: phrase!(
        "α is the least that the maximiser is already sure of, and β the most that the minimiser will allow. Once they meet, nobody would choose this position, and its other moves are skipped. The value is always minimax's; with the best moves tried first, the work falls to about its square root."
    ),
};

impl<G: ShownGame> AlphaBeta<G> {
    fn window(&self) -> Text {
        let call = self.search.top();
        text!("α = {alpha}, β = {beta}.", alpha = figure(call.alpha), beta = figure(call.beta))
    }

    fn why_cut(&self) -> Text {
        let (call, ply) = (self.search.top(), self.search.line.len());
        let (side, other) = (self.search.side(ply), self.search.side(ply + 1));
        let (alpha, beta) = (figure(call.alpha), figure(call.beta));
        if call.is_maximising {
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
        Text::list(self.search.top().untried().iter().map(|&next| self.search.game.name(next)))
    }
}

impl<G: ShownGame> Show for AlphaBeta<G> {
    fn intro(&self) -> Text {
        self.search.game.intro(self.search.depth).then(self.search.game.order())
    }

    fn say(&self, step: &Step<G::Move>) -> Text {
        match step {
            Step::Try(_) => self.search.say(step),
            Step::Back { .. } => self.search.say(step).then(self.window()),
            Step::Cut => self.why_cut().then(text!("[[Skip {moves}.]]", moves = self.untried())),
        }
    }

    fn conclude(&self, status: Status) -> Text {
        self.search.conclude(status)
    }

    fn record(&self, step: &Step<G::Move>) -> Record {
        self.search
            .record(step)
            .with("alpha", self.search.top().alpha)
            .with("beta", self.search.top().beta)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        G::draw(&self.search, moment.outcome.is_some(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        self.search.game.panels()
    }

    fn counters(&self) -> Vec<Counter> {
        self.search.counters()
    }

    fn describe(&self, cell: Cell) -> Text {
        self.search.game.describe(cell)
    }

    fn question(&self, next: &Step<G::Move>) -> Option<Question> {
        if let Some(own) = G::question(&self.search, next, true) {
            return own;
        }
        let answer = match next {
            Step::Back { .. } => return self.search.which_value(next),
            // Until a first value is in, and at the root, there can be no cut-off.
            Step::Try(_) if self.search.top().values.is_empty() || self.search.line.is_empty() => {
                return None;
            }
            Step::Try(_) => "search",
            Step::Cut => "prune",
        };
        let prompt = self.window().then(text!("What becomes of {moves}?", moves = self.untried()));
        let choices = vec![("search".into(), text!("Search on")), ("prune".into(), text!("Prune"))];
        Some(Question { prompt, form: Form::Choice(choices), answer: answer.into() })
    }

    fn judge(&self, next: &Step<G::Move>, answer: &str) -> Result<(), Text> {
        if let Some(verdict) = G::judge(&self.search, next, true, answer) {
            return verdict;
        }
        Err(match next {
            Step::Back { .. } => self.search.why_that_value(),
            Step::Cut => self.why_cut(),
            Step::Try(_) => self
                .window()
                .then(text!("α is still below β, so another move here could change the result.")),
        })
    }
}
