//! How minimax and alpha-beta show their walk through the game tree.

use super::game::ShownGame;
use crate::gobang::algorithms::support::gobang_tree::WIN;
use crate::gobang::algorithms::support::lookahead::{Bound, Call, INFINITY, Lookahead, Step};
use crate::panel::Counter;
use crate::text::{Phrase, Text};
use crate::trace::{Form, Question, Record, Status};

pub const GROUP: Phrase = phrase!("Game-tree search");

/// A value as it is shown: `#3` is a win on the third move.
pub fn figure(value: i32) -> String {
    let sign = if value < 0 { "−" } else { "" };
    match value.abs() {
        INFINITY => format!("{sign}∞"),
        size if size > WIN / 2 => format!("{sign}#{}", WIN - size),
        size => format!("{sign}{size}"),
    }
}

/// A value that was passed up, with a sign if it is only a bound.
pub fn bounded((value, bound): (i32, Bound)) -> String {
    let sign = match bound {
        Bound::Exact => "",
        Bound::AtMost => "≤",
        Bound::AtLeast => "≥",
    };
    format!("{sign}{}", figure(value))
}

impl<M> Call<M> {
    pub fn best_value(&self) -> Option<i32> {
        (!self.best_line.is_empty()).then_some(self.best)
    }
}

impl<G: ShownGame> Lookahead<G> {
    /// Who moves after `ply` moves from the root.
    pub fn side(&self, ply: usize) -> Text {
        self.game.player(self.calls[0].is_maximising == ply.is_multiple_of(2))
    }

    pub fn say(&self, step: &Step<G::Move>) -> Text {
        match *step {
            Step::Try(next) => {
                let (side, point) = (self.side(self.line.len() - 1), self.game.name(next));
                text!("{side} [[tries {point}]].", side, point).then(match self.leaf {
                    None => text!("Now search the replies."),
                    Some(value) => self.game.say_leaf(value),
                })
            }
            Step::Back { undone, value, is_best } => {
                let (side, point) = (self.side(self.line.len()), self.game.name(undone));
                let bound = self.top().values.last().map_or(Bound::Exact, |&(_, bound)| bound);
                let (value, best) = (bounded((value, bound)), figure(self.top().best));
                if is_best {
                    text!("{point} is worth {value}: [[{side}'s best so far]].", point, value, side)
                } else {
                    text!(
                        "{point} is worth {value}, no better for {side}, who [[keeps {best}]].",
                        point,
                        value,
                        side,
                        best
                    )
                }
            }
            Step::Cut => Text::default(),
        }
    }

    pub fn conclude(&self, status: Status) -> Text {
        let root = &self.calls[0];
        let line: Vec<String> = root.best_line.iter().map(|&next| self.game.name(next)).collect();
        match root.best_value().filter(|_| status == Status::Solved) {
            Some(value) => text!(
                "[[{side} plays {point}]], worth {value}, expecting {line}.",
                side = self.side(0),
                point = self.game.name(root.best_line[0]),
                value = figure(value),
                line = line.join(" ")
            ),
            None => text!("The search gave up. Lower the depth."),
        }
    }

    pub fn record(&self, step: &Step<G::Move>) -> Record {
        let (action, next, value) = match *step {
            Step::Try(next) => (if self.leaf.is_some() { "score" } else { "try" }, next, self.leaf),
            Step::Back { undone, value, .. } => ("return", undone, Some(value)),
            Step::Cut => ("cut", self.top().untried()[0], None),
        };
        let record = self.game.record(action, next).with("depth", self.line.len() as u16);
        value.into_iter().fold(record, |record, value| record.with("value", value))
    }

    pub fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("value"), self.calls[0].best_value().map_or("?".into(), figure)),
            Counter::new(phrase!("positions"), self.positions),
            Counter::new(phrase!("scored"), self.scored),
            Counter::new(phrase!("cut-offs"), self.cuts),
        ]
    }

    /// The best value so far of the call that made the last move, and that call's side.
    fn caller(&self) -> Option<(i32, usize)> {
        let ply = self.line.len().checked_sub(1)?;
        Some((self.calls[ply].best_value()?, ply))
    }

    /// Before a value is passed up: which of it and the best so far is kept?
    pub fn which_value(&self, next: &Step<G::Move>) -> Option<Question> {
        let &Step::Back { undone, value, is_best } = next else { return None };
        let (best, ply) = self.caller().filter(|&(best, _)| best != value)?;
        let prompt = text!(
            "{side} has {best} so far, and {point} returns {value}. Which does {side} keep?",
            side = self.side(ply),
            best = figure(best),
            point = self.game.name(undone),
            value = figure(value)
        );
        let choices =
            vec![("old".into(), Text::of(figure(best))), ("new".into(), Text::of(figure(value)))];
        Some(Question {
            prompt,
            form: Form::Choice(choices),
            answer: if is_best { "new" } else { "old" }.into(),
        })
    }

    /// The reason for the answer to [`Self::which_value`].
    pub fn why_that_value(&self) -> Text {
        let side = self.side(self.line.len().saturating_sub(1));
        if side == self.game.player(true) {
            text!("{side} maximises, and keeps the higher value.", side)
        } else {
            text!(
                "Scores are from {other}'s side, so {side} keeps the lower value.",
                side,
                other = self.game.player(true)
            )
        }
    }
}
