//! The options that choose the game: its size, rule, stones and moves.

use super::Gobang;
use crate::Result;
use crate::gobang::format::cell_on;
use crate::gobang::{Game, Position, Rule, Stone};
use crate::grid::Cell;
use crate::puzzle::Options;

/// The board for play, where no size is given.
pub const USUAL_SIZE: u16 = 15;

/// Where a game came from, which decides what another size does to its stones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The untouched classroom example: they go.
    Example,
    /// They keep their names.
    Named,
    /// They keep their offsets from the centre.
    Centred,
}

impl Gobang {
    pub(crate) fn set_up(&mut self, options: &Options) -> Result<()> {
        if let Some(number) = options.number("game", 1..=self.file.len().max(1) as u64)?
            && number as usize - 1 != self.chosen
        {
            self.chosen = number as usize - 1;
            self.game = self.file[self.chosen].clone();
        }
        let size = options.number("size", Position::MIN_SIZE.into()..=Position::MAX_SIZE.into())?;
        let size = size.map(|size| size as u16);
        let rule =
            options.get("rule").map_or(Ok(self.game.position().rule()), str::parse::<Rule>)?;
        let turn = options.get("turn").map(str::parse::<Stone>).transpose()?;
        let resized = size.filter(|&size| size != self.game.position().size());

        if ["black", "white", "moves"].iter().any(|name| options.get(name).is_some())
            || (self.origin == Origin::Example && resized.is_some())
        {
            let mut setup = Position::new(size.unwrap_or(USUAL_SIZE), rule)?;
            for side in Stone::ALL {
                for cell in setup.points(options.get(side.name()).unwrap_or_default())? {
                    setup.place(cell, side)?;
                }
            }
            let mut game = match turn {
                Some(first) => Game::new(setup, first),
                None => Game::from_stones(setup),
            };
            game.play_all(options.get("moves").unwrap_or_default())?;
            self.replace(game);
            return Ok(());
        }
        if let Some(size) = resized {
            self.resize(size)?;
        }
        self.game.set_rule(rule);
        if let Some(first) = turn.filter(|&turn| turn != self.game.turn()) {
            self.game = Game::new(self.game.position().clone(), first);
        }
        Ok(())
    }

    /// Changes the size and keeps the stones.
    pub(crate) fn resize(&mut self, size: u16) -> Result<()> {
        let old = self.game.position();
        let board = Position::new(size, old.rule())?;
        let (new_size, old_size) = (i64::from(size), i64::from(old.size()));
        let (down, right) = match self.origin {
            Origin::Centred => (new_size / 2 - old_size / 2, new_size / 2 - old_size / 2),
            _ => (new_size - old_size, 0),
        };
        let place = |cell: Cell| {
            cell_on(&board, i64::from(cell.row) + down, i64::from(cell.col) + right).ok_or_else(
                || {
                    error!(
                        "The stone at {point} does not fit on a {size}×{size} board.",
                        point = old.name(cell),
                        size
                    )
                },
            )
        };
        self.game = self.game.rebuilt(board.clone(), &place, None)?;
        self.pointer = Default::default();
        Ok(())
    }
}
