//! The set-up editor.

use super::Gobang;
use crate::Result;
use crate::gobang::algorithms::show::arrays;
use crate::gobang::format::sparse;
use crate::gobang::{Game, Stone};
use crate::grid::Cell;
use crate::panel::{Counter, Frame};
use crate::puzzle::{Input, Reply};

impl Gobang {
    pub(crate) fn edit(&mut self, input: &Input) -> Result<Reply> {
        match *input {
            Input::Hover(cell) => self.pointer.hover = cell,
            Input::Press { cell, .. } => {
                // Pressing on a stone of the brush's colour takes it off, and paints no further.
                let removes =
                    self.brush.is_some() && self.game.position().stone(cell) == self.brush;
                self.pointer.pressed = (!removes).then_some(cell);
                return Ok(self.paint(cell, self.brush.filter(|_| !removes)));
            }
            Input::Drag { cell: Some(cell), .. } if self.pointer.pressed.is_some() => {
                return Ok(self.paint(cell, self.brush));
            }
            Input::Release { .. } => self.pointer.pressed = None,
            Input::Key("b") => return self.use_tool("brush", "black"),
            Input::Key("w") => return self.use_tool("brush", "white"),
            Input::Key("e") => return self.use_tool("brush", "erase"),
            _ => return Ok(Reply::IGNORED),
        }
        Ok(Reply::SHOWN)
    }

    fn paint(&mut self, cell: Cell, stone: Option<Stone>) -> Reply {
        let mut setup = self.game.position().clone();
        if !setup.grid().contains(cell) || setup.stone(cell) == stone {
            return Reply::SHOWN;
        }
        setup.set(cell, stone);
        self.start_from(Game::new(setup, self.game.turn()))
    }

    fn start_from(&mut self, game: Game) -> Reply {
        let had_moves = self.game.tree().len() > 1;
        self.replace(game);
        if !had_moves {
            return Reply::EDITED;
        }
        Reply::EDITED
            .noting(text!("The moves played are now set-up stones. Undo brings the game back."))
    }

    pub(crate) fn use_tool(&mut self, id: &str, value: &str) -> Result<Reply> {
        Ok(match id {
            "brush" => {
                self.brush = value.parse().ok();
                Reply::SHOWN
            }
            "side" => match value.parse()? {
                side if side == self.game.turn() => Reply::SHOWN,
                side => self.start_from(Game::new(self.game.position().clone(), side)),
            },
            "resize" => {
                self.resize(super::play::board_size(value)?)?;
                Reply::EDITED
            }
            _ => Reply::IGNORED,
        })
    }

    pub(crate) fn edit_frame(&self) -> Frame {
        let position = self.game.position();
        let help = match self.brush {
            Some(_) => text!("Click a point to put a stone there, and again to take it off."),
            None => text!("Click a stone to take it off."),
        };
        let triples = sparse::triples(position);
        let mut panels = vec![
            arrays::sparse_panel(&triples, None),
            arrays::size_panel(position, triples.len() - 1),
        ];
        panels.extend(self.forbidden_panel());
        let counters = Stone::ALL.map(|side| Counter::new(side.label(), position.count(side)));
        let sentence = self.forbidden_verdict().unwrap_or_else(|| help.then(self.status()));
        Frame { sentence, panels, counters: counters.to_vec() }
    }
}
