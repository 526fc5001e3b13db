//! Passing the user's input to the puzzle, and acting on its reply.

use super::Board;
use super::edits::{Edits, Turn, ends_game};
use crate::Result;
use crate::practice::Quiz;
use crate::puzzle::{Change, Context, Input, Mode, Next, Options, Undoing};
use crate::trace::Form;

impl Board {
    /// Acts on the user's input, and tells how much it changed.
    pub fn handle(&mut self, input: &Input) -> Result<Change> {
        let input = match *input {
            Input::Key(key) => self.puzzle.shortcut(key, self.mode).unwrap_or(*input),
            other => other,
        };
        if let Some(change) = self.handle_for_tree(&input) {
            return Ok(change);
        }
        let question = self.quiz().and_then(Quiz::question);
        let (undo, redo) = self.edits.turns(&*self.puzzle, self.mode);
        match input {
            Input::Action { id, value } if self.exercise().is_none() && self.has_option(id) => {
                self.configure(&Options::default().with(id, value)).and(Ok(Change::Shown))
            }
            Input::Release { cell: Some(cell) }
                if question.is_some_and(|question| question.form == Form::Cell) =>
            {
                self.answer(&cell.to_string()).and(Ok(Change::Shown))
            }
            _ if !self.passes_on(&input) => Ok(Change::Ignored),
            Input::Undo | Input::Redo => match if input == Input::Undo { undo } else { redo } {
                Some(Turn::Move) => self.send(&input),
                Some(Turn::Edit) => Ok(self.cross_edit(input == Input::Undo)),
                None => Ok(Change::Ignored),
            },
            _ => self.send(&input),
        }
    }

    /// Whether `input` may reach the puzzle. In an exercise, an action needs a control on offer.
    fn passes_on(&self, input: &Input) -> bool {
        match *input {
            _ if self.exercise().is_none() => self.mode != Mode::Predict,
            Input::Action { id, .. } => self.controls().iter().any(|control| control.id == id),
            _ => self.is_solving(),
        }
    }

    /// Whether a student is solving the puzzle by hand for marks.
    pub(super) fn is_solving(&self) -> bool {
        self.mode == Mode::Play && self.attempt().is_some()
    }

    /// Whether Undo would do anything, and whether Redo would.
    pub fn history(&self) -> (bool, bool) {
        let (undo, redo) = self.edits.turns(&*self.puzzle, self.mode);
        (undo.is_some(), redo.is_some())
    }

    fn cross_edit(&mut self, backwards: bool) -> Change {
        match backwards {
            true => self.edits.undo(&mut self.puzzle),
            false => self.edits.redo(&mut self.puzzle),
        }
        self.puzzle_changed();
        self.enter();
        Change::Edited
    }

    fn puzzle_changed(&mut self) {
        self.restart();
        self.practice.record_moves(&*self.puzzle);
        self.keep_attempt();
    }

    pub(super) fn send(&mut self, input: &Input) -> Result<Change> {
        let stroke = self.edits.follow(input);
        let is_of_stroke =
            matches!(input, Input::Press { .. } | Input::Drag { .. } | Input::Release { .. });
        if is_of_stroke && stroke.is_none() {
            return Ok(Change::Ignored);
        }
        // The input acts on a copy, so that one that is refused changes nothing.
        let mut puzzle = self.puzzle.duplicate();
        let reply = puzzle.handle(input, &Context { stroke, ..self.context() })?;
        let before = std::mem::replace(&mut self.puzzle, puzzle);

        let moves = self.puzzle.moves_made();
        let is_another = reply.undoing == Undoing::Replace
            || (reply.undoing == Undoing::Edit && ends_game(&*before, &*self.puzzle));
        match reply.undoing {
            Undoing::Edit if is_of_stroke => self.edits.record_stroke(before, moves),
            Undoing::Edit | Undoing::Replace => self.edits.record(before, moves),
            Undoing::Move if !matches!(input, Input::Undo | Input::Redo) => {
                self.edits.played(moves.min(before.moves_made()));
            }
            Undoing::Forget => self.edits = Edits::default(),
            Undoing::Move | Undoing::Nothing => {}
        }
        if is_another {
            self.edits.start_another();
        }
        match reply.change {
            Change::Played | Change::Edited => self.puzzle_changed(),
            Change::Shown if !matches!(input, Input::Hover(_) | Input::Tick) => {
                self.bare_link.take();
            }
            Change::Shown | Change::Ignored => {}
        }
        self.notes.extend(reply.note);
        reply.next.into_iter().try_for_each(|next| self.follow(next))?;
        self.refresh_job();
        Ok(reply.change)
    }

    fn follow(&mut self, next: Next) -> Result<()> {
        match next {
            Next::Keep(key, value) => self.keep(key, value),
            _ if self.exercise().is_some() => {}
            Next::Mode(mode) => self.configure(&Options::default().with("mode", mode.name()))?,
            Next::Algorithm(name) => self.configure(&Options::default().with("algo", name))?,
            Next::Seek(position) => self.aim(position),
            Next::Play | Next::Download(_) => self.requests.push(next),
        }
        Ok(())
    }
}
