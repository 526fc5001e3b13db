//! Undo and Redo: the edits of a puzzle's document, and how they take turns with its moves.
//!
//! A puzzle takes its own moves back. Each edit remembers how many were made when it was, so that
//! Undo always takes back whichever came last.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::puzzle::{Input, Mode, Puzzle, Stroke};

const BUDGET: usize = 128 << 20;
const MOST_EDITS: usize = 200;

/// How far a board is the user's own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// It is an example, or a page put it there.
    Shown,
    Opened,
    /// It has been edited or played.
    Changed,
}

/// Which board a document is, through all its edits and moves.
#[derive(Clone, Copy)]
pub(super) struct Identity {
    pub serial: u32,
    pub claim: Claim,
}

impl Default for Identity {
    fn default() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self { serial: NEXT.fetch_add(1, Ordering::Relaxed), claim: Claim::Shown }
    }
}

/// The puzzle on the far side of an edit. Only its document is ever brought back.
struct Edit {
    puzzle: Box<dyn Puzzle>,
    identity: Identity,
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
    pub identity: Identity,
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
        self.past.push_back(Edit { puzzle: before, identity: self.identity, moves });
        self.identity.claim = Claim::Changed;
        let bytes = |past: &VecDeque<Edit>| past.iter().map(|it| it.puzzle.bytes()).sum::<usize>();
        while self.past.len() > MOST_EDITS || (self.past.len() > 1 && bytes(&self.past) > BUDGET) {
            self.past.pop_front();
        }
    }

    /// Notes that the edit just recorded made another board, and did not change the one before.
    pub fn start_another(&mut self) {
        self.identity = Identity { claim: Claim::Changed, ..Identity::default() };
    }

    /// Forgets every edit, of a board that stays the same one.
    pub fn clear(&mut self) {
        *self = Self { identity: self.identity, ..Self::default() };
    }

    /// Notes that the user has played on, or gone to another move, and now has `moves` made.
    pub fn played(&mut self, moves: usize) {
        self.future.clear();
        self.identity.claim = Claim::Changed;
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
        self.future.extend(self.past.pop_back().map(|edit| edit.cross(puzzle, &mut self.identity)));
    }

    /// Gives it the document that it had before the last undo of an edit.
    pub fn redo(&mut self, puzzle: &mut Box<dyn Puzzle>) {
        self.past.extend(self.future.pop().map(|edit| edit.cross(puzzle, &mut self.identity)));
    }
}

impl Edit {
    /// Takes `puzzle` to the far side, and gives the way back.
    fn cross(self, puzzle: &mut Box<dyn Puzzle>, identity: &mut Identity) -> Self {
        let crossed = puzzle.with_document_of(&*self.puzzle);
        let identity = std::mem::replace(identity, self.identity);
        Self { moves: crossed.moves_made(), identity, puzzle: std::mem::replace(puzzle, crossed) }
    }
}

/// Whether an edit has done away with a game that was under way, which is then a board of its own.
pub(super) fn ends_game(before: &dyn Puzzle, after: &dyn Puzzle) -> bool {
    let (_, can_redo) = after.history(Mode::Play);
    before.moves_made() > 0 && after.moves_made() == 0 && !can_redo
}
