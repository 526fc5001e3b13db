//! The set-up editor.

use super::Gobang;
use crate::gobang::algorithms::show::arrays;
use crate::gobang::format::sparse;
use crate::gobang::{Game, Stone};
use crate::grid::Cell;
use crate::panel::{Counter, Frame};
use crate::puzzle::{Context, Input, Reply};

impl Gobang {
    pub(super) fn edit(&mut self, input: &Input, context: &Context) -> Reply {
        let brush = self.tools.brush;
        match (*input, context.stroke) {
            (Input::Hover(cell), _) => self.pointer.hover = cell,
            (Input::Press { cell, .. }, _) => {
                // Pressing on a stone of the brush's colour takes it off, and paints no further.
                self.pointer.places =
                    brush.is_none() || self.game().position().stone(cell) != brush;
                return self.paint(vec![cell], brush.filter(|_| self.pointer.places));
            }
            (Input::Drag { .. }, Some(stroke)) if self.pointer.places => {
                return self.paint(stroke.swept(), brush);
            }
            (Input::Release { .. }, _) => {}
            _ => return Reply::IGNORED,
        }
        Reply::SHOWN
    }

    fn paint(&mut self, cells: Vec<Cell>, stone: Option<Stone>) -> Reply {
        let (mut setup, grid) = (self.game().position().clone(), self.game().position().grid());
        cells
            .into_iter()
            .filter(|&cell| grid.contains(cell))
            .for_each(|cell| setup.set(cell, stone));
        if setup == *self.game().position() {
            return Reply::SHOWN;
        }
        self.start_from(Game::new(setup, self.game().turn()))
    }

    pub(super) fn start_from(&mut self, game: Game) -> Reply {
        let had_moves = self.game().tree().len() > 1;
        self.replace(game);
        if !had_moves {
            return Reply::EDITED;
        }
        Reply::EDITED
            .noting(text!("The moves played are now set-up stones. Undo brings the game back."))
    }

    pub(super) fn edit_frame(&self) -> Frame {
        let position = self.game().position();
        let help = match self.tools.brush {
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
