//! Minimax or alpha-beta run to its end, for its figures alone.

use super::alphabeta::AlphaBeta;
use super::minimax::Minimax;
use super::show::game::ShownGame;
use super::support::gobang_tree::GobangTree;
use super::support::lookahead::{GameTree, Lookahead, Step};
use super::support::typed_game::TypedGame;
use crate::Result;
use crate::gobang::Game;
use crate::gobang::options::{ALL, Ask, Settings};
use crate::gobang::rules::typed_tree::TypedTree;
use crate::puzzle::options::read_choice;
use crate::trace::{Algorithm, Status};

/// What a search by minimax or alpha-beta found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Searched {
    /// The value of the root, unless the search was stopped. On a board it is for the side to move.
    pub value: Option<i32>,
    /// The best play, by the names of its moves.
    pub line: Vec<String>,
    /// The positions visited, the root included.
    pub nodes: u64,
    /// Those that were scored.
    pub leaves: u64,
    /// In a typed tree, the leaves never looked at, counted from 1 at the left.
    pub skipped: Option<Vec<usize>>,
}

/// Is told of each step, and tells whether to go on.
type Watcher<'a, G> = dyn FnMut(Step<<G as GameTree>::Move>) -> bool + 'a;

impl Searched {
    pub(crate) fn of_board(
        algorithm: &str,
        game: &Game,
        settings: &Settings,
        goes_on: &mut dyn FnMut() -> bool,
    ) -> Result<Self> {
        let prunes = prunes(algorithm)?;
        let tree = GobangTree::new(game, settings.breadth, prunes && settings.ordering)?;
        Ok(Self::of(tree, settings.depth, prunes, &mut |_| goes_on()))
    }

    pub(crate) fn of_tree(algorithm: &str, tree: &TypedTree) -> Result<Self> {
        let mut is_seen = vec![false; tree.nodes().len()];
        let searched =
            Self::of(TypedGame::new(tree, Ask::Steps), ALL, prunes(algorithm)?, &mut |step| {
                if let Step::Try(node) = step {
                    is_seen[node] = true;
                }
                true
            });
        let skipped = tree.leaves().filter(|&leaf| !is_seen[leaf]);
        Ok(Self {
            skipped: Some(skipped.map(|leaf| tree.nodes()[leaf].number).collect()),
            ..searched
        })
    }

    /// The leaves that alpha-beta never looks at.
    pub(crate) fn skipped_in(tree: &TypedTree) -> Vec<usize> {
        Self::of_tree("alphabeta", tree)
            .ok()
            .and_then(|searched| searched.skipped)
            .unwrap_or_default()
    }

    fn of<G: ShownGame>(game: G, depth: u32, prunes: bool, watcher: &mut Watcher<G>) -> Self {
        if prunes {
            let mut steps = AlphaBeta::new(game, depth as usize).steps();
            steps.by_ref().all(watcher);
            Self::after(&steps.state().search, steps.status())
        } else {
            let mut steps = Minimax::new(game, depth as usize).steps();
            steps.by_ref().all(watcher);
            Self::after(&steps.state().search, steps.status())
        }
    }

    fn after<G: ShownGame>(search: &Lookahead<G>, status: Option<Status>) -> Self {
        let root = status.map(|_| &search.calls[0]);
        let line = root.iter().flat_map(|root| &root.best_line);
        Self {
            value: root.map(|root| root.best),
            line: line.map(|&next| search.game.name(next)).collect(),
            nodes: search.positions + 1,
            leaves: search.scored,
            skipped: None,
        }
    }
}

fn prunes(algorithm: &str) -> Result<bool> {
    Ok(read_choice("algo", algorithm, &["minimax", "alphabeta"])? == 1)
}
