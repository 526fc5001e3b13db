//! The algorithms that can be stepped through.

mod alphabeta;
mod five;
mod load;
mod mcts;
mod minimax;
mod save;
pub(crate) mod show;
pub(crate) mod support;
mod vcf;

use super::options::Settings;
use super::{Game, Position};
use crate::Result;
use crate::grid::Cell;
use crate::puzzle::About;
use crate::text::{Text, excerpt};
use crate::trace::{Record, Run};

use support::lookahead::Lookahead;
pub use vcf::{Vcf, VcfStep};

type Start = fn(&Game, &Settings) -> Result<Run>;

const ALL: &[(&About, Start)] = &[
    (&save::ABOUT, |game, _| Ok(Run::new(save::Save::new(game.position().clone())))),
    (&load::ABOUT, |game, _| Ok(Run::new(load::Load::new(game.position())))),
    (&five::ABOUT, |game, _| five::Five::new(game).map(Run::new)),
    (&minimax::ABOUT, |game, settings| {
        Lookahead::new(game, settings, false).map(minimax::Minimax).map(Run::new)
    }),
    (&alphabeta::ABOUT, |game, settings| {
        Lookahead::new(game, settings, settings.ordering).map(alphabeta::AlphaBeta).map(Run::new)
    }),
    (&mcts::ABOUT, |game, settings| mcts::Mcts::new(game, settings).map(Run::new)),
    (&vcf::ABOUT, |game, _| Vcf::new(game).map(Run::new)),
];

pub(crate) fn list() -> Vec<&'static About> {
    ALL.iter().map(|&(about, _)| about).collect()
}

pub(crate) fn start(name: &str, game: &Game, settings: &Settings) -> Result<Run> {
    let (_, start) = ALL
        .iter()
        .find(|(about, _)| about.name == name)
        .ok_or_else(|| error!("Gobang has no algorithm “{name}”.", name = excerpt(name)))?;
    start(game, settings)
}

/// The point that a student picked, or typed as `7,7` or `h8`.
fn answered(position: &Position, answer: &str) -> std::result::Result<Cell, Text> {
    let cell = answer.parse().ok().filter(|&cell| position.grid().contains(cell));
    cell.map_or_else(|| position.point(answer).map_err(|error| error.text()), Ok)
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

/// A step that touches a point, which a trace gives as a cell and by name.
fn record(action: &'static str, position: &Position, cell: Cell) -> Record {
    Record::new(action).with("cell", cell).with("point", position.name(cell).to_string())
}
