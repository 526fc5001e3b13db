//! The link payload: the board, its credits and the moves played.

use super::lurd;
use crate::Result;
use crate::grid::{Direction, Size};
use crate::pack::{Packer, Unpacker, damaged};
use crate::puzzle::Puzzle;
use crate::sokoban::Level;
use crate::sokoban::puzzle::{Draft, Game};

/// Credits are cut to this many characters each.
const LONGEST_CREDIT: usize = 120;

pub(crate) fn pack(game: &Game) -> Vec<u8> {
    let (draft, credits, moves) = (game.drawn(), game.credits(), game.document.moves.made());
    let mut packer = Packer::default();
    packer.number(0u8).number(draft.size().rows).number(draft.size().cols).bits(4, draft.codes());
    for credit in [credits.title, credits.author] {
        packer.text(&credit.chars().take(LONGEST_CREDIT).collect::<String>());
    }
    packer.count(moves.len()).bits(2, moves.iter().map(|made| made.direction as u8)).finish()
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<Box<dyn Puzzle>> {
    let mut unpacker = Unpacker(bytes);
    unpacker.form(0)?;
    let mut side = || unpacker.number(1..=Level::MAX_SIDE.into()).map(|side| side as u16);
    let size = Size::new(side()?, side()?);
    let draft =
        Draft::from_codes(size, unpacker.bits(4, size.area())?.collect()).ok_or_else(damaged)?;
    let (title, author) = (unpacker.text()?, unpacker.text()?);
    let count = unpacker.count(lurd::MAX_MOVES)?;
    let moves: String =
        unpacker.bits(2, count)?.map(|code| Direction::ALL[usize::from(code)].letter()).collect();
    unpacker.finish()?;

    let mut game = Game::classroom();
    let credits = crate::sokoban::Credits {
        title: title.into(),
        author: author.into(),
        notes: String::new(),
    };
    game.adopt(draft, credits);
    game.document.to = None;
    if count > 0 {
        game.replay(&moves).map_err(|_| damaged())?;
    }
    Ok(Box::new(game))
}
