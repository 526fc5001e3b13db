//! A press, its drag and its release. The board follows it, and the puzzle is told what it came to.

use super::Input;
use crate::grid::{Cell, Direction};
use crate::scene::Point;

/// A finger that moves this much of a cell is swiping, even if it stays on the cell.
const SWIPE: f32 = 0.5;

/// The stroke as of the input that is being handled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    /// The cell that was pressed.
    pub from: Cell,
    /// Whether a finger is making it.
    pub is_touch: bool,
    /// Whether it has been on another cell.
    pub has_left: bool,
    /// Whether it is a finger that has moved too far for a tap.
    pub is_swipe: bool,
    origin: Point,
    /// The last cell that it was on before this input.
    previous: Option<Cell>,
    /// The cell that it is on, unless it is off the board.
    cell: Option<Cell>,
}

impl Stroke {
    /// The stroke that `input` begins, or carries on from `under_way`.
    pub fn after(under_way: Option<Self>, input: &Input) -> Option<Self> {
        match *input {
            Input::Press { cell, at, touch } => Some(Self {
                from: cell,
                is_touch: touch,
                has_left: false,
                is_swipe: false,
                origin: at,
                previous: None,
                cell: Some(cell),
            }),
            Input::Drag { cell, at } => under_way.map(|stroke| {
                let reach = (at.x - stroke.origin.x).abs().max((at.y - stroke.origin.y).abs());
                Self { is_swipe: stroke.is_touch && reach > SWIPE, ..stroke.moved_to(cell) }
            }),
            Input::Release { cell } => under_way.map(|stroke| stroke.moved_to(cell)),
            _ => under_way,
        }
    }

    fn moved_to(self, cell: Option<Cell>) -> Self {
        let has_left = self.has_left || cell.is_some_and(|cell| cell != self.from);
        Self { previous: self.cell.or(self.previous), cell, has_left, ..self }
    }

    /// The cells that this input has brought it over. A quick drag skips none.
    pub fn swept(&self) -> Vec<Cell> {
        match (self.previous, self.cell) {
            (Some(previous), Some(cell)) => line(previous, cell).split_off(1),
            (_, cell) => Vec::from_iter(cell),
        }
    }

    /// Whether it is a click or a tap, if it ends here.
    pub fn is_click(&self) -> bool {
        self.cell == Some(self.from) && !self.is_swipe
    }
}

/// The cells from one to another, each beside the last, so that no diagonal move slips through.
pub(crate) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let [rows, cols] = [from.row.abs_diff(to.row), from.col.abs_diff(to.col)].map(u64::from);
    let down = if to.row > from.row { Direction::Down } else { Direction::Up };
    let across = if to.col > from.col { Direction::Right } else { Direction::Left };
    let next = |&cell: &Cell| {
        let [row, col] = [cell.row.abs_diff(from.row), cell.col.abs_diff(from.col)].map(u64::from);
        let is_behind_across = (2 * col + 1) * rows < (2 * row + 1) * cols;
        (cell != to).then(|| cell.toward(if is_behind_across { across } else { down }))
    };
    std::iter::successors(Some(from), next).collect()
}
