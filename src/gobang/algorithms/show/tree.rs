//! The game tree that minimax and alpha-beta walk.

use super::game::ShownGame;
use super::lookahead::{bounded, figure};
use crate::gobang::algorithms::alphabeta::AlphaBeta;
use crate::gobang::algorithms::minimax::Minimax;
use crate::gobang::algorithms::support::lookahead::{Bound, Call, Lookahead, Step};
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::tree::{Grows, Growth, Look, State, Style};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Note<M> {
    /// The move that led here.
    next: Option<M>,
    state: State,
    /// Who moves here, unless it is a leaf or has not been reached.
    is_maximising: Option<bool>,
    value: Option<(i32, Bound)>,
    /// Its α and β, or for a move that was cut off, its parent's.
    window: [i32; 2],
    /// The place of its best move so far.
    best: Option<u16>,
}

type Tree<M> = Growth<Note<M>>;

impl<M: Copy + PartialEq> Note<M> {
    fn untried(next: Option<M>) -> Self {
        Self {
            next,
            state: State::Untried,
            is_maximising: None,
            value: None,
            window: [0; 2],
            best: None,
        }
    }

    /// Takes in how `call` stands. Until it is over, its best so far is only a bound.
    fn follow(&mut self, call: &Call<M>) {
        let bound = if call.is_maximising { Bound::AtLeast } else { Bound::AtMost };
        let best = call.moves.iter().position(|next| call.best_line.first() == Some(next));
        self.state = State::Visited;
        self.is_maximising = Some(call.is_maximising);
        self.value = call.best_value().map(|best| (best, bound));
        self.window = [call.alpha, call.beta];
        self.best = best.map(|best| best as u16);
    }
}

impl<G: ShownGame> Lookahead<G> {
    fn plant(&self, tree: &mut Tree<G::Move>) {
        let root = tree.add(None, Note::untried(None));
        self.game.written_nodes().for_each(|(parent, next)| {
            tree.add(Some(parent), Note::untried(Some(next)));
        });
        self.enter(root, tree);
    }

    /// The search has just called itself for `node`.
    fn enter(&self, node: usize, tree: &mut Tree<G::Move>) {
        tree.visit(node);
        if let Some(score) = self.leaf {
            return tree.change(node, |note| {
                (note.state, note.value) = (State::Visited, Some((score, Bound::Exact)))
            });
        }
        tree.change(node, |note| note.follow(self.top()));
        if tree.children(node).next().is_none() {
            for &next in &self.top().moves {
                tree.add(Some(node), Note::untried(Some(next)));
            }
        }
    }

    fn grow(&self, step: &Step<G::Move>, tree: &mut Tree<G::Move>) {
        let (here, call) = (tree.current(), self.top());
        match *step {
            Step::Try(_) => {
                let tried = self.calls[self.line.len() - 1].values.len();
                let child = tree.children(here).nth(tried).expect("a node has all its moves");
                self.enter(child, tree);
            }
            Step::Back { .. } => {
                let parent = tree.parent(here).expect("the root does not return");
                let is_over = self.line.is_empty() && call.untried().is_empty();
                tree.change(here, |note| note.value = call.values.last().copied());
                tree.change(parent, |note| {
                    note.follow(call);
                    note.value = if is_over { Some((call.best, Bound::Exact)) } else { note.value };
                });
                tree.visit(parent);
            }
            Step::Cut => {
                for child in tree.children(here).skip(call.values.len()).collect::<Vec<_>>() {
                    tree.change(child, |note| {
                        (note.state, note.window) = (State::Dropped, [call.alpha, call.beta])
                    });
                }
            }
        }
    }

    fn look(&self, note: &Note<G::Move>, shows_window: bool) -> Look {
        let (known, [alpha, beta]) = (self.game.look(note.next), note.window.map(figure));
        let detail = match note.state {
            State::Dropped => "α ≥ β".into(),
            _ if shows_window && note.is_maximising.is_some() => format!("α {alpha} β {beta}"),
            _ => String::new(),
        };
        Look {
            value: note.value.map(bounded).unwrap_or(known.value),
            detail: Text::of(detail),
            state: note.state,
            level: note.is_maximising.map_or(known.level, level),
            best: note.best.map(usize::from),
            ..known
        }
    }
}

pub(super) fn level(is_maximising: bool) -> &'static str {
    if is_maximising { "MAX" } else { "MIN" }
}

macro_rules! grows {
    ($search:ident, $prunes:literal, $states:expr) => {
        impl<G: ShownGame> Grows for $search<G> {
            type Note = Note<G::Move>;
            const STYLE: &'static Style = &Style {
                title: phrase!("Game tree"),
                hint: G::HINT,
                states: $states,
                rank: G::RANK,
                has_thumbnails: false,
            };
            // Enough for the whole of tic-tac-toe.
            const MOST_NOTES: usize = 2_000_000;

            fn plant(&self, tree: &mut Tree<G::Move>) {
                self.search.plant(tree);
            }

            fn grow(&self, step: &Step<G::Move>, tree: &mut Tree<G::Move>) {
                self.search.grow(step, tree);
            }

            fn look(&self, note: &Self::Note) -> Look {
                self.search.look(note, $prunes)
            }

            fn position(&self, path: &[Self::Note], view: &View) -> Option<Scene> {
                let line: Vec<G::Move> = path.iter().filter_map(|note| note.next).collect();
                G::draw_line(&self.search, &line, view)
            }
        }
    };
}
grows!(Minimax, false, &[State::Visited, State::Untried]);
grows!(AlphaBeta, true, &[State::Visited, State::Untried, State::Dropped]);
