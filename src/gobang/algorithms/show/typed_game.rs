//! How a search of a typed tree is shown, and what a student is asked about it.

use super::game::ShownGame;
use super::lookahead::figure;
use super::tree::level;
use crate::gobang::Stone;
use crate::gobang::algorithms::Searched;
use crate::gobang::algorithms::minimax::Minimax;
use crate::gobang::algorithms::support::lookahead::{GameTree, Lookahead, Step};
use crate::gobang::algorithms::support::typed_game::TypedGame;
use crate::gobang::format;
use crate::gobang::options::{ALL, Ask};
use crate::gobang::rules::typed_tree::TypedTree;
use crate::practice::leaves;
use crate::scene::{Scene, View};
use crate::text::{Phrase, Text};
use crate::trace::{Form, Position, Question, Record};
use crate::tree::{Id, Look, Picture, Rank, Recorded, Viewer};

/// The tree before any search, with the node `focus` ringed.
pub(crate) fn draw(tree: &TypedTree, focus: Option<usize>, view: &View) -> Scene {
    let tree = &Recorded::new(Minimax::new(TypedGame::new(tree, Ask::Steps), ALL as usize));
    let viewer = &Viewer { focus: focus.map(|node| node as Id), ..Viewer::default() };
    Picture { tree, at: Position::default(), viewer, index: 0, is_panel: false, can_swap: false }
        .draw(view)
}

impl ShownGame for TypedGame {
    const RANK: Rank = Rank::Alone;
    const HINT: Phrase = phrase!("≥ and ≤ are bounds; a thick branch is the best so far");

    fn name(&self, node: usize) -> String {
        self.tree.name(node)
    }

    fn player(&self, is_maximising: bool) -> Text {
        Text::of(level(is_maximising))
    }

    fn intro(&self, _: usize) -> Text {
        text!(
            "{side} moves first, at A. MAX wants a high value and MIN a low one.",
            side = self.player(self.root_maximises())
        )
    }

    fn order(&self) -> Text {
        text!("The branches go from left to right.")
    }

    fn say_leaf(&self, value: i32) -> Text {
        text!("It is a leaf, [[worth {value}]].", value = figure(value))
    }

    fn record(&self, action: &'static str, node: usize) -> Record {
        Record::new(action).with("node", self.tree.name(node))
    }

    fn draw(search: &Lookahead<Self>, _: bool, view: &View) -> Scene {
        draw(&search.game.tree, Some(search.game.node), view)
    }

    fn written_nodes(&self) -> impl Iterator<Item = (usize, usize)> {
        self.tree.nodes().iter().map(|node| node.parent).zip(0..).skip(1)
    }

    fn look(&self, next: Option<usize>) -> Look {
        let index = next.unwrap_or(0);
        let (node, name) = (&self.tree.nodes()[index], self.tree.name(index));
        if self.tree.is_leaf(index) {
            return Look {
                name,
                value: figure(node.value),
                number: Some(node.number),
                ..Look::default()
            };
        }
        let is_maximising = node.depth.is_multiple_of(2) == (self.tree.first == Stone::Black);
        Look { name, level: level(is_maximising), ..Look::default() }
    }

    fn question(
        search: &Lookahead<Self>,
        next: &Step<usize>,
        prunes: bool,
    ) -> Option<Option<Question>> {
        match search.game.ask {
            Ask::Skipped if prunes => {
                Some((search.positions == 0).then(|| which_leaves(&search.game.tree)))
            }
            _ => Some(Some(new_value(search, next, prunes)?.0)),
        }
    }

    fn judge(
        search: &Lookahead<Self>,
        next: &Step<usize>,
        prunes: bool,
        answer: &str,
    ) -> Option<Result<(), Text>> {
        if search.game.ask == Ask::Skipped && prunes {
            return Some(judge_leaves(&search.game.tree, answer));
        }
        let (question, reason) = new_value(search, next, prunes)?;
        let is_right =
            format::tree::value(answer).is_ok_and(|value| value.to_string() == question.answer);
        Some(if is_right { Ok(()) } else { Err(reason) })
    }
}

/// Before a value is passed up: what α, β or the best value becomes, and the reason.
fn new_value(
    search: &Lookahead<TypedGame>,
    next: &Step<usize>,
    prunes: bool,
) -> Option<(Question, Text)> {
    let &Step::Back { undone, value, .. } = next else { return None };
    let (tree, call) = (&search.game.tree, &search.calls[search.line.len() - 1]);
    let (what, old) = match (prunes, call.is_maximising) {
        (true, true) => (Text::of('α'), call.alpha),
        (true, false) => (Text::of('β'), call.beta),
        (false, _) => (text!("the best value"), call.best),
    };
    let (child, node) = (tree.name(undone), tree.name(tree.nodes()[undone].parent));
    let prompt =
        text!("{child} returns to {node}. What is {what} at {node} then?", child, node, what);
    let (was, returned) = (figure(old), figure(value));
    let (answer, reason) = match call.is_maximising {
        true => (
            old.max(value),
            text!(
                "MAX moves at {node}, so {what} is the larger of {was} and {returned}.",
                node,
                what,
                was,
                returned
            ),
        ),
        false => (
            old.min(value),
            text!(
                "MIN moves at {node}, so {what} is the smaller of {was} and {returned}.",
                node,
                what,
                was,
                returned
            ),
        ),
    };
    Some((
        Question { prompt, form: Form::Typed(text!("a whole number")), answer: answer.to_string() },
        reason,
    ))
}

fn which_leaves(tree: &TypedTree) -> Question {
    Question {
        prompt: text!(
            "Which leaves does alpha-beta never look at? Click them, or type their numbers."
        ),
        form: Form::Leaves(tree.leaves().count()),
        answer: leaves::write(Searched::skipped_in(tree)),
    }
}

fn judge_leaves(tree: &TypedTree, answer: &str) -> Result<(), Text> {
    let theirs = leaves::read(answer, tree.leaves().count()).map_err(|error| error.text())?;
    let ours = Searched::skipped_in(tree).into_iter().collect();
    match theirs.symmetric_difference(&ours).next() {
        None => Ok(()),
        Some(leaf) if ours.contains(leaf) => Err(text!(
            "{leaf} is never looked at: α ≥ β above it before its turn comes.",
            leaf = format!("L{leaf}")
        )),
        Some(leaf) => Err(text!(
            "{leaf} is looked at: α is still below β when its turn comes.",
            leaf = format!("L{leaf}")
        )),
    }
}
