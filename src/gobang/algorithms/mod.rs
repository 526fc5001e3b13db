//! The list of algorithms. Each is a file here, with its presentation in `show`.

mod alphabeta;
pub(crate) mod code;
mod five;
mod load;
mod mcts;
mod minimax;
mod save;
mod searched;
pub(crate) mod show;
mod support;
mod vcf;

use super::Game;
use super::options::{ALL, Ask, Settings};
use super::rules::typed_tree::TypedTree;
use crate::Result;
use crate::puzzle::{About, AlgorithmTable};
use crate::text::excerpt;
use crate::trace::Run;

pub(super) use alphabeta::AlphaBeta;
use five::Five;
use load::Load;
use mcts::Mcts;
use minimax::Minimax;
use save::Save;
pub use searched::Searched;
pub(super) use support::gobang_tree::{GobangTree, WIN};
pub(super) use support::lookahead::GameTree;
use support::typed_game::TypedGame;
pub use vcf::{Vcf, VcfStep};

type Start = fn(&Game, &Settings) -> Result<Run>;

static ALGORITHMS: AlgorithmTable<Start> = AlgorithmTable(&[
    (&show::save::ABOUT, |game, _| Ok(Run::new(Save::new(game.position().clone())))),
    (&show::load::ABOUT, |game, _| Ok(Run::new(Load::new(game.position())))),
    (&show::five::ABOUT, |game, _| Five::new(game).map(Run::new)),
    (&show::minimax::ABOUT, |game, settings| {
        let tree = GobangTree::new(game, settings.breadth, false)?;
        Ok(Run::growing(Minimax::new(tree, settings.depth as usize)))
    }),
    (&show::alphabeta::ABOUT, |game, settings| {
        let tree = GobangTree::new(game, settings.breadth, settings.ordering)?;
        Ok(Run::growing(AlphaBeta::new(tree, settings.depth as usize)))
    }),
    (&show::mcts::ABOUT, |game, settings| Mcts::new(game, settings).map(Run::growing)),
    (&show::vcf::ABOUT, |game, _| Vcf::new(game).map(Run::growing)),
]);

pub(crate) fn list() -> Vec<&'static About> {
    ALGORITHMS.abouts()
}

pub(crate) fn start(name: &str, game: &Game, settings: &Settings) -> Result<Run> {
    let unknown = |_| error!("Gobang has no algorithm “{name}”.", name = excerpt(name));
    ALGORITHMS.named(name).map_err(unknown)?(game, settings)
}

pub(crate) fn start_on_tree(name: &str, tree: &TypedTree, ask: Ask) -> Result<Run> {
    match name {
        "minimax" => Ok(Run::growing(Minimax::new(TypedGame::new(tree, ask), ALL as usize))),
        "alphabeta" => Ok(Run::growing(AlphaBeta::new(TypedGame::new(tree, ask), ALL as usize))),
        _ => Err(only_searched()),
    }
}

pub(crate) fn only_searched() -> crate::Error {
    error!("This is a typed tree, not a board. Search it with minimax or alpha-beta.")
}

fn check_unfinished(game: &Game) -> Result<()> {
    match game.outcome() {
        Some(outcome) => Err(error!(
            "The game is over, so there is no move to search for. {result}",
            result = super::view::result(game.position(), outcome)
        )),
        None => Ok(()),
    }
}

/// Refuses a position in which the side to move has no move.
fn check_open(game: &Game) -> Result<()> {
    check_unfinished(game)?;
    if game.position().vacant().all(|cell| game.position().is_forbidden(cell, game.turn())) {
        return Err(error!("Every empty point is forbidden to Black."));
    }
    Ok(())
}
