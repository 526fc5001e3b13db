//! What the presentation of minimax and alpha-beta must know of the game that they search.

use super::lookahead::{bounded, figure};
use crate::gobang::algorithms::support::gobang_tree::GobangTree;
use crate::gobang::algorithms::support::lookahead::{GameTree, Lookahead, Step};
use crate::gobang::options::ALL;
use crate::gobang::rules::shapes;
use crate::gobang::view;
use crate::grid::Cell;
use crate::panel::Panel;
use crate::scene::{Role, Scene, View};
use crate::text::{Phrase, Text};
use crate::trace::{Question, Record};
use crate::tree::{Look, Rank};

pub(crate) trait ShownGame: GameTree {
    const RANK: Rank;
    /// How to read its tree.
    const HINT: Phrase;

    fn name(&self, next: Self::Move) -> String;

    /// The side that wants a high score, or the other.
    fn player(&self, is_maximising: bool) -> Text;

    fn intro(&self, depth: usize) -> Text;

    /// In which order alpha-beta tries the moves.
    fn order(&self) -> Text;

    /// Why the search ends in this position, which is worth `value`.
    fn say_leaf(&self, value: i32) -> Text;

    fn record(&self, action: &'static str, next: Self::Move) -> Record;

    fn draw(search: &Lookahead<Self>, is_over: bool, view: &View) -> Scene;

    /// The board after `line` from the root, wherever `search` has got to.
    fn draw_line(_search: &Lookahead<Self>, _line: &[Self::Move], _view: &View) -> Option<Scene> {
        None
    }

    /// The nodes below the root that are known before the search, each as its parent's number and
    /// its move. They are numbered from 1.
    fn written_nodes(&self) -> impl Iterator<Item = (usize, Self::Move)> {
        std::iter::empty()
    }

    /// What is known before the search of the node that `next` leads to, or of the root.
    fn look(&self, next: Option<Self::Move>) -> Look;

    /// The game's own question, or its own silence, in place of the algorithm's.
    fn question(
        _search: &Lookahead<Self>,
        _next: &Step<Self::Move>,
        _prunes: bool,
    ) -> Option<Option<Question>> {
        None
    }

    /// Judges an answer, if the question was the game's own.
    fn judge(
        _search: &Lookahead<Self>,
        _next: &Step<Self::Move>,
        _prunes: bool,
        _answer: &str,
    ) -> Option<Result<(), Text>> {
        None
    }

    fn panels(&self) -> Vec<Panel> {
        Vec::new()
    }

    fn describe(&self, _cell: Cell) -> Text {
        Text::default()
    }
}

impl ShownGame for GobangTree {
    const RANK: Rank = Rank::First;
    const HINT: Phrase = phrase!("#3 is a win on move 3");

    fn name(&self, cell: Cell) -> String {
        self.position.name(cell).to_string()
    }

    fn player(&self, is_maximising: bool) -> Text {
        Text::of(self.side(usize::from(!is_maximising)))
    }

    fn intro(&self, depth: usize) -> Text {
        let (side, other, breadth) = (self.maximiser, self.maximiser.other(), self.breadth);
        let reach = match depth == ALL as usize {
            true => text!("to the end of the game"),
            false => text!("{depth} {depth|move|moves} ahead", depth),
        };
        let moves = match breadth == ALL as usize {
            true => text!("every empty point"),
            false => text!("the {breadth} most promising points", breadth),
        };
        text!(
            "{side} looks {reach}, trying {moves} in each position. {side} wants a high score and {other} a low one.",
            side,
            other,
            reach,
            moves
        )
    }

    fn order(&self) -> Text {
        match self.is_ordered {
            true => text!("The likeliest go first."),
            false => text!("They go in reading order."),
        }
    }

    fn say_leaf(&self, value: i32) -> Text {
        let (count, value) = (self.position.connect(), figure(value));
        match self.outcome.as_ref().map(|outcome| outcome.winner()) {
            Some(Some(_)) if count == 5 => text!("That makes five: [[{value}]].", value),
            Some(Some(_)) => text!("That makes {count} in a row: [[{value}]].", count, value),
            _ => text!("The search ends here, and the position [[scores {value}]].", value),
        }
    }

    fn record(&self, action: &'static str, cell: Cell) -> Record {
        super::record(action, &self.position, cell)
    }

    fn draw(search: &Lookahead<Self>, is_over: bool, view: &View) -> Scene {
        let position = &search.game.position;
        let mut scene = view::finished(position, search.game.outcome.as_ref(), view);
        if search.leaf.is_some() {
            view::evaluation::light(&mut scene, &shapes::find(position));
        } else {
            let call = search.top();
            for (index, &cell) in call.moves.iter().enumerate() {
                let (words, role) = match call.values.get(index) {
                    Some(&(value, _)) if call.best_line.first() == Some(&cell) => {
                        (figure(value), Role::Series3)
                    }
                    Some(&value) => (bounded(value), Role::Series1),
                    None if call.is_cut => ("×".into(), Role::Series6),
                    None => ("?".into(), Role::White),
                };
                let meaning = match role {
                    Role::Series3 => phrase!("best so far" in "key"),
                    Role::Series1 => phrase!("score" in "key"),
                    Role::Series6 => phrase!("cut off" in "key"),
                    _ => phrase!("not tried yet" in "key"),
                };
                scene.mark(meaning, |scene| view::tag(scene, cell, words, role));
            }
        }
        view::number(&mut scene, position, &search.line);
        let chosen = search.calls[0].best_line.first().filter(|_| is_over);
        if let Some(&cell) = search.line.last().or(chosen) {
            scene.mark(phrase!("current" in "key"), |scene| view::ring(scene, cell, Role::Current));
        }
        scene
    }

    fn draw_line(search: &Lookahead<Self>, line: &[Cell], view: &View) -> Option<Scene> {
        let mut root = search.game.position.clone();
        search.line.iter().for_each(|&cell| root.set(cell, None));
        Some(view::after(root, search.game.maximiser, line, view))
    }

    fn look(&self, next: Option<Cell>) -> Look {
        Look { name: next.map_or("•".into(), |cell| self.name(cell)), ..Look::default() }
    }

    fn panels(&self) -> Vec<Panel> {
        vec![view::evaluation::panel(&shapes::find(&self.position), self.maximiser)]
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.position, cell)
    }
}
