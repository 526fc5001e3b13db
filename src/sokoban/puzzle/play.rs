//! Playing by hand: keys, clicks, drags, undo and pasted moves.

use std::rc::Rc;

use super::carry::Picked;
use super::{Game, best};
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Context, Input, Mode, Next, Reply, Storage, Stroke};
use crate::sokoban::format::lurd;
use crate::sokoban::{Collection, Deadlock, Move, Solution, Walk, check};
use crate::source::Source;
use crate::text::Text;

/// What the player is in the middle of.
#[derive(Clone, Default)]
pub(super) struct Hand {
    pub picked: Option<Rc<Picked>>,
    /// Whether the press picked the box up, so that its release does not put it down.
    just_picked: bool,
    pub over: Option<Cell>,
    /// What to say until the next move.
    pub remark: Text,
}

impl Game {
    pub(super) fn handle_play(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        let storage = context.storage;
        match *input {
            Input::Arrow(way) => self.step(way, storage),
            Input::Press { cell, .. } => Ok(self.press(cell)),
            Input::Drag { cell, .. } | Input::Hover(cell) if self.hand.picked.is_some() => {
                let moved = std::mem::replace(&mut self.hand.over, cell) != cell;
                Ok(if moved || matches!(input, Input::Drag { .. }) {
                    Reply::SHOWN
                } else {
                    Reply::IGNORED
                })
            }
            Input::Release { cell: Some(cell) }
                if let Some(stroke) = context.stroke
                    && !self.is_won() =>
            {
                self.release(&stroke, cell, storage)
            }
            Input::Action { id, value } => self.act(id, value, storage),
            Input::Key("Escape") if self.hand.picked.take().is_some() => {
                Ok(self.remark(Text::default()))
            }
            _ => Ok(Reply::IGNORED),
        }
    }

    fn act(&mut self, id: &str, value: &str, storage: &Storage) -> Result<Reply> {
        let moves = &mut self.document.moves;
        let shown = moves.shown().0;
        match id {
            "undo-push" => moves.go_to(shown.iter().rposition(|made| made.push).unwrap_or(0)),
            "pause" => moves.go_to(shown.len()),
            "resume" => moves.play_on(),
            "next" | "previous" => return self.pick_neighbour(id == "next"),
            "skip" => {
                moves.catch_up();
                return Ok(Reply::SHOWN);
            }
            "best" => {
                let Some(solution) = best::kept(storage, &self.document.level, value) else {
                    return Ok(Reply::IGNORED);
                };
                return Ok(self.play_from_start(solution.moves(), storage));
            }
            "given" => {
                let given = self.document.collection.members()[self.document.number - 1]
                    .solution
                    .as_deref();
                let steps = lurd::read(given.unwrap_or_default())?;
                let solution =
                    Solution::verify(&self.document.level, self.document.level.start(), &steps)?;
                return Ok(self.demonstrate(0, solution.moves()));
            }
            _ => return self.ask_solver(id, value, storage),
        }
        Ok(self.moved(Reply::PLAYED, storage))
    }

    fn step(&mut self, way: Direction, storage: &Storage) -> Result<Reply> {
        self.document.moves.catch_up();
        if self.is_won() {
            return Ok(Reply::SHOWN);
        }
        match self.position().check(&self.document.level, way) {
            Ok(_) => self.make(&[way], storage),
            Err(refusal) => Ok(self.remark(text!("Cannot go {way}. {refusal}", way, refusal))),
        }
    }

    fn press(&mut self, cell: Cell) -> Reply {
        self.document.moves.catch_up();
        let is_new = self.hand.picked.as_ref().is_none_or(|picked| picked.cell != cell);
        self.hand.just_picked = is_new && self.position().has_box(cell) && !self.is_won();
        if !self.hand.just_picked {
            return if is_new { Reply::IGNORED } else { Reply::SHOWN };
        }
        let picked = Rc::new(Picked::new(&self.document.level, self.position(), cell));
        (self.hand.picked, self.hand.over) = (Some(Rc::clone(&picked)), None);
        self.remark(match picked.reach().next() {
            Some(_) => {
                text!("The box at {cell} can be pushed to any marked square. Pick one.", cell)
            }
            None => {
                text!("The box at {cell} cannot be pushed now.", cell)
            }
        })
    }

    fn release(&mut self, stroke: &Stroke, cell: Cell, storage: &Storage) -> Result<Reply> {
        let is_click = stroke.is_click();
        if is_click && self.hand.just_picked {
            return Ok(Reply::SHOWN);
        }
        let picked = self.hand.picked.take();
        let aimed = picked.as_ref().filter(|picked| is_click || stroke.from == picked.cell);
        if let Some(pushes) = aimed.and_then(|picked| picked.pushes_to(cell)) {
            let steps = Walk::through(&self.document.level, self.position(), &pushes);
            return self.make(&steps.unwrap_or_default(), storage);
        }
        if stroke.is_swipe || (aimed.is_none() && !is_click) {
            // The page follows an ignored swipe with an arrow.
            self.hand.remark = Text::default();
            return Ok(Reply::IGNORED);
        }
        match aimed {
            Some(picked) if picked.cell == cell => Ok(self.remark(Text::default())),
            Some(_) => Ok(self.remark(text!("That box cannot be pushed to {cell}.", cell))),

            None => match Walk::between(&self.document.level, self.position(), cell) {
                Some(steps) => self.make(&steps, storage),
                None => Ok(self.remark(text!("The worker cannot walk to {cell}.", cell))),
            },
        }
    }

    pub(super) fn remark(&mut self, remark: Text) -> Reply {
        self.hand.remark = remark;
        Reply::SHOWN
    }

    /// Plays `steps` from the position now, if the rules allow all of them.
    pub(super) fn make(&mut self, steps: &[Direction], storage: &Storage) -> Result<Reply> {
        if self.document.moves.made().len() + steps.len() > lurd::MAX_MOVES {
            return Err(error!("A game holds at most {most} moves.", most = lurd::MAX_MOVES));
        }
        let (moves, _) = lurd::replay(&self.document.level, self.position(), steps)?;
        let count = self.document.moves.made().len();
        self.document.helped_from = self.document.helped_from.filter(|&from| from < count);
        self.document.moves.play(&moves);
        self.document.moves.show_next();
        Ok(self.moved(Reply::PLAYED, storage))
    }

    /// Plays a solution that the player did not find, after the first `kept` of their moves. It
    /// never counts as their best, and Undo brings their own moves back.
    pub(super) fn demonstrate(&mut self, kept: usize, moves: &[Move]) -> Reply {
        let document = &mut self.document;
        document.helped_from = Some(document.helped_from.map_or(kept, |from| from.min(kept)));
        let replaces = kept < document.moves.made().len();
        document.moves.go_to(kept);
        document.moves.play(moves);
        self.settle();
        if replaces { Reply::EDITED } else { Reply::PLAYED }
    }

    /// Replays `moves` in place of those made, which Undo brings back.
    pub(super) fn play_from_start(&mut self, moves: &[Move], storage: &Storage) -> Reply {
        self.document.helped_from = None;
        self.document.moves.go_to(0);
        self.document.moves.play(moves);
        self.moved(Reply::EDITED, storage)
    }

    pub(super) fn moved(&mut self, reply: Reply, storage: &Storage) -> Reply {
        self.settle();
        if self.is_won() && self.document.helped_from.is_none() {
            best::keep(reply, storage, &self.document.level, self.document.moves.made())
        } else {
            reply
        }
    }

    /// Drops whatever was about the position before, and looks for a deadlock in this one.
    pub(super) fn settle(&mut self) {
        self.hand = Hand::default();
        self.solver.stop();
        let is_begun = !self.document.moves.made().is_empty();
        self.document.deadlock = is_begun
            .then(|| Deadlock::find(&self.document.level, self.position()))
            .flatten()
            .map(Rc::new);
    }

    /// Plays a pasted list of moves: from here if that solves the level or they are illegal from
    /// the start, and otherwise from the start.
    pub(super) fn paste(&mut self, source: &Source, storage: &Storage) -> Result<Reply> {
        let has_board = |error: crate::Error| error.reading().is_some();
        let is_moves = !source.text.contains('#')
            && !Collection::read(source).map_or_else(has_board, |_| true);
        let Some(level) = self.level().ok().filter(|_| is_moves) else { return Ok(Reply::IGNORED) };
        let is_plain = looks_like_moves(&source.text);
        let steps = match check::read_solution(level, level.start(), &source.text) {
            // Any text may have a word such as "up" in it.
            Ok(route)
                if is_plain
                    || route.steps.len() > 3
                    || 2 * route.lines.len() >= source.text.lines().count() =>
            {
                route.steps
            }
            Err(error) if is_plain => return Err(lurd::read(&source.text).err().unwrap_or(error)),
            _ => return Ok(Reply::IGNORED),
        };
        let [from_start, from_here] =
            [level.start(), self.position()].map(|from| lurd::replay(level, from, &steps));
        let rank = |replayed: &Result<(Vec<Move>, _)>| {
            replayed
                .as_ref()
                .ok()
                .map(|(_, end): &(_, crate::sokoban::Position)| end.is_solved(level))
        };
        let reply = match rank(&from_here) > rank(&from_start) {
            true => self.make(&steps, storage)?,
            false => self.play_from_start(&from_start?.0, storage),
        };
        let reply = reply.then(Next::Mode(Mode::Play));
        Ok(match self.is_won() {
            true => reply,
            false => reply.noting(text!("The moves are legal, but do not solve the level.")),
        })
    }
}

/// Whether nearly all of the letters are l, u, r and d.
pub(super) fn looks_like_moves(text: &str) -> bool {
    let letters = text.chars().filter(|letter| letter.is_alphabetic());
    let moves = letters.clone().filter(|&letter| Direction::from_letter(letter).is_some()).count();
    moves * 4 > letters.count() * 3
}
