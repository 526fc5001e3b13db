//! The walk through the game tree that minimax and alpha-beta share.

use crate::gobang::options::Settings;
use crate::gobang::rules::shapes;
use crate::gobang::{Game, Position, Stone};
use crate::grid::Cell;

/// A five on the board. One that is `n` moves from the root is worth `WIN - n`.
pub const WIN: i32 = 100_000_000;
pub const INFINITY: i32 = WIN + 1;

#[derive(Clone, Copy)]
pub enum Step {
    /// A move was made, and scored if the search ends there.
    Try(Cell),
    /// A move was taken back, and its value passed up.
    Back { cell: Cell, value: i32, is_best: bool },
    /// The position's remaining moves were skipped.
    Cut,
}

/// One call of the search that has not returned yet.
#[derive(Clone)]
pub struct Call {
    pub moves: Vec<Cell>,
    /// For each move searched: its value, and a sign if that is only a bound.
    pub values: Vec<(i32, &'static str)>,
    /// The place among them of the best so far, and the play that follows from it.
    pub best: Option<usize>,
    pub best_line: Vec<Cell>,
    pub alpha: i32,
    pub beta: i32,
    pub is_cut: bool,
    /// Whether anything below it was skipped.
    is_partial: bool,
}

impl Call {
    pub fn best_value(&self) -> Option<i32> {
        Some(self.values[self.best?].0)
    }

    pub fn untried(&self) -> &[Cell] {
        &self.moves[self.values.len()..]
    }
}

#[derive(Clone)]
pub struct Lookahead {
    pub position: Position,
    /// The side to move at the root. Values are from its point of view.
    pub maximiser: Stone,
    pub depth: usize,
    pub breadth: usize,
    pub is_ordered: bool,
    pub calls: Vec<Call>,
    /// The moves on the board since the root.
    pub line: Vec<Cell>,
    /// The score of the position on the board, if the search ends there.
    pub leaf: Option<i32>,
    pub positions: u64,
    pub scored: u64,
    pub cuts: u64,
}

impl Lookahead {
    pub fn new(game: &Game, settings: &Settings, is_ordered: bool) -> crate::Result<Self> {
        crate::gobang::algorithms::check_open(game)?;
        let mut walk = Self {
            position: game.position().clone(),
            maximiser: game.turn(),
            depth: settings.depth as usize,
            breadth: settings.breadth as usize,
            is_ordered,
            calls: Vec::new(),
            line: Vec::new(),
            leaf: None,
            positions: 0,
            scored: 0,
            cuts: 0,
        };
        walk.call(-INFINITY, INFINITY);
        Ok(walk)
    }

    /// Who moves after `ply` moves from the root.
    pub fn side(&self, ply: usize) -> Stone {
        if ply.is_multiple_of(2) { self.maximiser } else { self.maximiser.other() }
    }

    pub fn top(&self) -> &Call {
        &self.calls[self.calls.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut Call {
        self.calls.last_mut().expect("the root's call stays")
    }

    /// Whether the innermost call picks the highest value.
    pub fn is_maximising(&self) -> bool {
        !self.calls.len().is_multiple_of(2)
    }

    /// Starts a call for the position on the board, unless it has no move.
    fn call(&mut self, alpha: i32, beta: i32) -> bool {
        let mut moves = shapes::promising(&self.position, self.side(self.line.len()), self.breadth);
        if !self.is_ordered {
            moves = self.position.vacant().filter(|cell| moves.contains(cell)).collect();
        }
        let has_moves = !moves.is_empty();
        if has_moves {
            let (values, best_line) = (Vec::new(), Vec::new());
            self.calls.push(Call {
                moves,
                values,
                best: None,
                best_line,
                alpha,
                beta,
                is_cut: false,
                is_partial: false,
            });
        }
        has_moves
    }

    /// The value of the position on the board, once nothing is left to try there.
    pub fn finished(&self) -> Option<i32> {
        let top = self.top();
        self.leaf.or(top.best_value().filter(|_| top.is_cut || top.untried().is_empty()))
    }

    /// Makes the next move, then scores the position or starts a call for it with the same window.
    pub fn descend(&mut self) -> Cell {
        let (cell, side) = (self.top().untried()[0], self.side(self.line.len()));
        let outcome = self.position.play(cell, side).expect("only empty points are listed");
        self.line.push(cell);
        self.positions += 1;
        let win = WIN - self.line.len() as i32;
        self.leaf = match outcome {
            Some(outcome) => Some(
                outcome
                    .winner()
                    .map_or(0, |winner| if winner == self.maximiser { win } else { -win }),
            ),
            None if self.line.len() < self.depth
                && self.call(self.top().alpha, self.top().beta) =>
            {
                None
            }
            None => Some(shapes::score(&shapes::find(&self.position), self.maximiser)),
        };
        self.scored += u64::from(self.leaf.is_some());
        cell
    }

    /// Takes the last move back and gives its `value` to the call that made it.
    pub fn ascend(&mut self, value: i32) -> Step {
        let returned = if self.leaf.take().is_some() { None } else { self.calls.pop() };
        let cell = self.line.pop().expect("the root has no caller");
        self.position.remove(cell);
        let is_maximising = self.is_maximising();
        let call = self.top_mut();
        let is_partial = returned.as_ref().is_some_and(|below| below.is_cut || below.is_partial);
        let sign = match value {
            _ if is_partial && value <= call.alpha => "≤",
            _ if is_partial && value >= call.beta => "≥",
            _ => "",
        };
        let is_best = call
            .best_value()
            .is_none_or(|best| if is_maximising { value > best } else { value < best });
        if is_best {
            call.best = Some(call.values.len());
            call.best_line = returned.map_or_else(Vec::new, |below| below.best_line);
            call.best_line.insert(0, cell);
        }
        call.values.push((value, sign));
        call.is_partial |= is_partial;
        Step::Back { cell, value, is_best }
    }

    pub fn bytes(&self) -> usize {
        self.position.grid().area() + self.calls.len() * (size_of::<Call>() + 32 * self.breadth)
    }
}
