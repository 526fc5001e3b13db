//! What a strip or an animation goes through: an algorithm's steps, or the moves played by hand.

use super::select_steps;
use crate::Result;
use crate::board::Board;
use crate::puzzle::{Input, Mode, Options};

/// A board that is wound to numbered frames, of the kind that its mode shows.
pub struct Reel {
    board: Board,
    /// The moves that had been played when it was made.
    played: u64,
}

impl Reel {
    /// Takes the board as it is.
    pub fn new(board: Board) -> Self {
        Self { played: board.puzzle().moves_made() as u64, board }
    }

    /// The board at the frame reached.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The frames that `written` names. An algorithm that cannot run here has none, and says why.
    pub fn select(&mut self, written: &str, limit: usize) -> Result<Vec<u64>> {
        // Predict stops only at its questions. An exercise stays where it is, and gives no answers.
        if self.board.mode() == Mode::Predict && self.board.exercise().is_none() {
            self.board.configure(&Options::default().with("mode", Mode::Watch.name()))?;
        }
        if !self.board.mode().is_by_hand() {
            self.board.run()?;
        }
        select_steps(written, limit)
    }

    /// Names the frame that [`Self::work`] will go to, or the last if there are fewer.
    pub fn aim(&mut self, frame: u64) -> Result<()> {
        match self.board.mode() {
            Mode::Play => {
                let value = &frame.min(self.played).to_string();
                self.board.handle(&Input::Action { id: "move", value })?;
            }
            Mode::Edit => {}
            _ => self.board.aim(frame.into()),
        }
        Ok(())
    }

    /// Goes a little way towards the frame, and tells whether there is further to go.
    pub fn work(&mut self) -> bool {
        if self.board.target().is_some() {
            self.board.work();
        }
        self.board.target().is_some()
    }

    /// Whether there is no later frame.
    pub fn is_over(&self) -> bool {
        match self.board.mode() {
            _ if self.board.exercise().is_some() => true,
            Mode::Play => frame_number(&self.board) == self.played,
            Mode::Edit => true,
            _ => self.board.outcome().is_some(),
        }
    }
}

/// The step that `board` is at or, by hand, the move.
pub(super) fn frame_number(board: &Board) -> u64 {
    match board.mode().is_by_hand() {
        true => board.puzzle().moves_made() as u64,
        false => board.position().step,
    }
}
