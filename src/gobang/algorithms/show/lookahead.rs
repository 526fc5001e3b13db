//! How minimax and alpha-beta show their walk through the game tree.

use crate::gobang::algorithms::support::gobang_tree::{GobangTree, WIN};
use crate::gobang::algorithms::support::lookahead::{Bound, Call, INFINITY, Lookahead, Step};
use crate::gobang::rules::shapes;
use crate::gobang::view;
use crate::gobang::view::tree;
use crate::gobang::view::tree::{Level, Twig};
use crate::grid::Cell;
use crate::panel::{Counter, Panel, Tone};
use crate::scene::{Role, Scene, View};
use crate::text::{Phrase, Text};
use crate::trace::{Form, Question, Record, Status};

pub const GROUP: Phrase = phrase!("Game-tree search");

/// A value as it is shown: `#3` is a five on the third move.
pub fn figure(value: i32) -> String {
    let sign = if value < 0 { "−" } else { "" };
    match value.abs() {
        INFINITY => format!("{sign}∞"),
        size if size > WIN / 2 => format!("{sign}#{}", WIN - size),
        size => format!("{sign}{size}"),
    }
}

/// A value that was passed up, with a sign if it is only a bound.
fn bounded((value, bound): (i32, Bound)) -> String {
    let sign = match bound {
        Bound::Exact => "",
        Bound::AtMost => "≤",
        Bound::AtLeast => "≥",
    };
    format!("{sign}{}", figure(value))
}

impl Call<Cell> {
    fn best_value(&self) -> Option<i32> {
        (!self.best_line.is_empty()).then_some(self.best)
    }

    fn is_best(&self, cell: Cell) -> bool {
        self.best_line.first() == Some(&cell)
    }
}

impl Lookahead<GobangTree> {
    pub fn intro(&self) -> Text {
        text!(
            "{side} looks {depth} {depth|move|moves} ahead, trying the {breadth} most promising points in each position. {side} wants a high score and {other} a low one.",
            side = self.game.maximiser,
            other = self.game.maximiser.other(),
            depth = self.depth,
            breadth = self.game.breadth
        )
    }

    pub fn say(&self, step: &Step<Cell>) -> Text {
        match *step {
            Step::Try(cell) => {
                let (side, point) =
                    (self.game.side(self.line.len() - 1), self.game.position.name(cell));
                let tried = text!("{side} [[tries {point}]].", side, point);
                tried.then(match self.leaf {
                    None => text!("Now search the replies."),
                    Some(value) if value.abs() > WIN / 2 => {
                        text!("That makes five: [[{value}]].", value = figure(value))
                    }
                    Some(value) => text!(
                        "The search ends here, and the position [[scores {value}]].",
                        value = figure(value)
                    ),
                })
            }
            Step::Back { undone: cell, value, is_best } => {
                let (side, point) =
                    (self.game.side(self.line.len()), self.game.position.name(cell));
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
        match root.best_value().filter(|_| status == Status::Solved) {
            Some(value) => text!(
                "[[{side} plays {point}]], worth {value}, expecting {line}.",
                side = self.game.maximiser,
                point = self.game.position.name(root.best_line[0]),
                value = figure(value),
                line = view::names(&self.game.position, &root.best_line)
            ),
            None => text!("The search gave up. Lower the depth."),
        }
    }

    pub fn record(&self, step: &Step<Cell>) -> Record {
        let (action, cell, value) = match *step {
            Step::Try(cell) => (if self.leaf.is_some() { "score" } else { "try" }, cell, self.leaf),
            Step::Back { undone: cell, value, .. } => ("return", cell, Some(value)),
            Step::Cut => ("cut", self.top().untried()[0], None),
        };
        let record =
            super::record(action, &self.game.position, cell).with("depth", self.line.len() as u8);
        value.into_iter().fold(record, |record, value| record.with("value", value))
    }

    pub fn draw(&self, is_over: bool, view: &View) -> Scene {
        let five = self.line.last().and_then(|&last| self.game.position.winning_line(last));
        let mut scene = view::board(&self.game.position, view::Labels::Points, view);
        view::band(&mut scene, &five.unwrap_or_default(), Role::Series3);
        view::stones(&mut scene, &self.game.position);
        if self.leaf.is_some() {
            view::evaluation::light(&mut scene, &shapes::find(&self.game.position));
        } else {
            let call = self.top();
            for (index, &cell) in call.moves.iter().enumerate() {
                let (words, role) = match call.values.get(index) {
                    Some(&(value, _)) if call.is_best(cell) => (figure(value), Role::Series3),
                    Some(&value) => (bounded(value), Role::Series1),
                    None if call.is_cut => ("×".into(), Role::Series6),
                    None => ("?".into(), Role::White),
                };
                view::tag(&mut scene, cell, words, role);
            }
        }
        view::number(&mut scene, &self.game.position, &self.line);
        let chosen = self.calls[0].best_line.first().filter(|_| is_over);
        if let Some(&cell) = self.line.last().or(chosen) {
            view::ring(&mut scene, cell, Role::Current);
        }
        scene
    }

    pub fn panels(&self, shows_window: bool) -> Vec<Panel> {
        let level = |(ply, call): (usize, &Call<Cell>)| {
            let followed = (ply < self.line.len()).then_some(call.values.len());
            let twig = |(index, &cell)| {
                let (figure, tone) = match call.values.get(index) {
                    Some(&value) => {
                        (bounded(value), if call.is_best(cell) { Tone::Good } else { Tone::Plain })
                    }
                    None if followed == Some(index) => (
                        self.leaf
                            .filter(|_| ply + 1 == self.line.len())
                            .map_or_else(String::new, figure),
                        Tone::Current,
                    ),
                    None if call.is_cut => ("×".into(), Tone::Bad),
                    None => (String::new(), Tone::Muted),
                };
                Twig { cell, figure, tone }
            };
            let mut margin = vec![["max", "min"][ply % 2].to_owned()];
            if shows_window {
                margin.extend([
                    format!("α {}", figure(call.alpha)),
                    format!("β {}", figure(call.beta)),
                ]);
            }
            Level {
                side: self.game.side(ply),
                margin,
                twigs: call.moves.iter().enumerate().map(twig).collect(),
                followed,
            }
        };
        let levels: Vec<Level> = self.calls.iter().enumerate().map(level).collect();
        let root = self.calls[0].best_value().map_or("?".into(), figure);
        vec![
            tree::panel(&self.game.position, root, &levels, text!("#3 is a five on move 3")),
            view::evaluation::panel(&shapes::find(&self.game.position), self.game.maximiser),
        ]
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
    pub fn which_value(&self, next: &Step<Cell>) -> Option<Question> {
        let &Step::Back { undone: cell, value, is_best } = next else { return None };
        let (best, ply) = self.caller().filter(|&(best, _)| best != value)?;
        let prompt = text!(
            "{side} has {best} so far, and {point} returns {value}. Which does {side} keep?",
            side = self.game.side(ply),
            best = figure(best),
            point = self.game.position.name(cell),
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
        let side = self.game.side(self.line.len().saturating_sub(1));
        if side == self.game.maximiser {
            text!("{side} maximises, and keeps the higher value.", side)
        } else {
            text!(
                "Scores are from {other}'s side, so {side} keeps the lower value.",
                side,
                other = self.game.maximiser
            )
        }
    }
}
