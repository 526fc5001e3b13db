//! Each algorithm's names, sentences, picture, panels and question.

pub(super) mod alphabeta;
pub(crate) mod arrays;
pub(super) mod five;
pub(super) mod game;
pub(super) mod load;
mod lookahead;
pub(super) mod mcts;
pub(super) mod minimax;
pub(crate) mod save;
mod tree;
pub(crate) mod typed_game;
pub(super) mod vcf;

use crate::gobang::Position;
use crate::grid::Cell;
use crate::text::Text;
use crate::trace::Record;

/// The point that a student picked, or typed as `7,7` or `h8`.
pub(crate) fn answered(position: &Position, answer: &str) -> Result<Cell, Text> {
    let cell = answer.parse().ok().filter(|&cell| position.grid().contains(cell));
    cell.map_or_else(|| position.point(answer).map_err(|error| error.text()), Ok)
}

/// A step that touches a point, which a trace gives as a cell and by name.
fn record(action: &'static str, position: &Position, cell: Cell) -> Record {
    Record::new(action).with("cell", cell).with("point", position.name(cell).to_string())
}
