//! Undo and Redo: the edits of a puzzle's document, and how they take turns with its moves.
//!
//! A puzzle takes its own moves back. Each edit remembers how many were made when it was, so that
//! Undo always takes back whichever came last.

use std::collections::VecDeque;

use crate::puzzle::{Input, Mode, Puzzle, Stroke};

const BUDGET: usize = 128 << 20;
const MOST_EDITS: usize = 200;

/// The puzzle on the far side of an edit. Only its document is ever brought back.
struct Edit {
    puzzle: Box<dyn Puzzle>,
    /// The moves made on the near side.
    moves: usize,
}

/// What an Undo or a Redo would act on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Move,
    Edit,
}

#[derive(Default)]
pub(super) struct Edits {
    past: VecDeque<Edit>,
    future: Vec<Edit>,
    stroke: Option<Stroke>,
    /// Whether the stroke under way has been recorded. All of it is one edit.
    is_stroke_recorded: bool,
}

impl Edits {
    /// Follows the pointer, and gives the stroke that `input` belongs to or comes during.
    pub fn follow(&mut self, input: &Input) -> Option<Stroke> {
        if matches!(input, Input::Press { .. }) {
            self.is_stroke_recorded = false;
        }
        let stroke = Stroke::after(self.stroke, input);
        self.stroke = stroke.filter(|_| !matches!(input, Input::Release { .. }));
        stroke
    }

    /// Forgets the stroke under way, whose board has gone from under it.
    pub fn break_stroke(&mut self) {
        self.stroke = None;
    }

    /// As [`Self::record`], once for a whole stroke.
    pub fn record_stroke(&mut self, before: Box<dyn Puzzle>, moves: usize) {
        if !std::mem::replace(&mut self.is_stroke_recorded, true) {
            self.record(before, moves);
        }
    }

    /// Notes the puzzle `before` an edit that left `moves` made. The latest edit is always kept.
    pub fn record(&mut self, before: Box<dyn Puzzle>, moves: usize) {
        self.future.clear();
        self.past.push_back(Edit { puzzle: before, moves });
        let bytes = |past: &VecDeque<Edit>| past.iter().map(|it| it.puzzle.bytes()).sum::<usize>();
        while self.past.len() > MOST_EDITS || (self.past.len() > 1 && bytes(&self.past) > BUDGET) {
            self.past.pop_front();
        }
    }

    /// Notes that the user has played on, or gone to another move, and now has `moves` made.
    pub fn played(&mut self, moves: usize) {
        self.future.clear();
        if let Some(last) = self.past.back_mut() {
            last.moves = last.moves.min(moves);
        }
    }

    /// What Undo would take back, and what Redo would bring back.
    pub fn turns(&self, puzzle: &dyn Puzzle, mode: Mode) -> (Option<Turn>, Option<Turn>) {
        let (made, (can_undo, can_redo)) = (puzzle.moves_made(), puzzle.history(mode));
        let turn = |has_move: bool, is_edit_due: Option<bool>| match (has_move, is_edit_due) {
            (true, None | Some(false)) => Some(Turn::Move),
            (_, edit) => edit.map(|_| Turn::Edit),
        };
        (
            turn(can_undo, self.past.back().map(|edit| made <= edit.moves)),
            turn(can_redo, self.future.last().map(|edit| made >= edit.moves)),
        )
    }

    /// Gives `puzzle` the document that it had before the last edit.
    pub fn undo(&mut self, puzzle: &mut Box<dyn Puzzle>) {
        self.future.extend(self.past.pop_back().map(|edit| edit.cross(puzzle)));
    }

    /// Gives it the document that it had before the last undo of an edit.
    pub fn redo(&mut self, puzzle: &mut Box<dyn Puzzle>) {
        self.past.extend(self.future.pop().map(|edit| edit.cross(puzzle)));
    }
}

impl Edit {
    /// Takes `puzzle` to the far side, and gives the way back.
    fn cross(self, puzzle: &mut Box<dyn Puzzle>) -> Self {
        let crossed = puzzle.with_document_of(&*self.puzzle);
        Self { moves: crossed.moves_made(), puzzle: std::mem::replace(puzzle, crossed) }
    }
}
