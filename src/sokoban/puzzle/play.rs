//! Playing by hand: keys, clicks, drags, undo and pasted moves.

use std::rc::Rc;

use super::carry::Picked;
use super::{Game, best};
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Input, Mode, Next, Reply, Storage};
use crate::scene::Point;
use crate::sokoban::format::lurd;
use crate::sokoban::{Collection, Deadlock, Move, Solution, Walk, check};
use crate::source::Source;
use crate::text::Text;

/// A finger that moves this much of a cell is swiping, even if it stays on the cell.
const SWIPE: f32 = 0.5;

/// What the player is in the middle of.
#[derive(Clone, Default)]
pub(crate) struct Hand {
    pub pressed: Option<Cell>,
    pub picked: Option<Rc<Picked>>,
    /// Whether the press picked the box up, so that its release does not put it down.
    just_picked: bool,
    pub over: Option<Cell>,
    /// Where a finger went down, and whether it has since moved far enough to be a swipe.
    finger: Option<(Point, bool)>,
    /// What to say until the next move.
    pub remark: Text,
}

impl Game {
    pub(crate) fn handle_play(&mut self, input: &Input, storage: &Storage) -> Result<Reply> {
        match (*input, &mut self.hand.finger) {
            (Input::Press { at, touch, .. }, finger) => *finger = touch.then_some((at, false)),
            (Input::Drag { at, .. }, Some((from, swiped))) => {
                *swiped = (at.x - from.x).abs().max((at.y - from.y).abs()) > SWIPE;
            }
            _ => {}
        }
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
            Input::Release { cell } => self.release(cell, storage),
            Input::Undo => self.act("undo", "", storage),
            Input::Redo => self.act("redo", "", storage),
            Input::Action { id, value } => self.act(id, value, storage),
            Input::Key(key) => match key {
                "w" => self.step(Direction::Up, storage),
                "a" => self.step(Direction::Left, storage),
                "s" => self.step(Direction::Down, storage),
                "d" => self.step(Direction::Right, storage),
                "z" | "Backspace" => self.act("undo", "", storage),
                "y" => self.act("redo", "", storage),
                "u" => self.act("undo-push", "", storage),
                "r" => self.act("restart", "", storage),
                "h" => self.act("hint", "", storage),
                "n" | "p" => self.pick_neighbour(key == "n"),
                "Escape" if self.hand.picked.take().is_some() => Ok(self.remark(Text::default())),
                _ => Ok(Reply::IGNORED),
            },
            Input::Enter => {
                self.solver.stop_checking();
                Ok(Reply::SHOWN)
            }
            _ => Ok(Reply::IGNORED),
        }
    }

    fn act(&mut self, id: &str, value: &str, storage: &Storage) -> Result<Reply> {
        let (made, undone) = (self.record.shown().0, self.record.undone());
        let count = match id {
            "undo" => made.len().saturating_sub(1),
            "undo-push" => made.iter().rposition(|made| made.push).unwrap_or(0),
            "restart" => 0,
            "pause" => made.len(),
            "redo" => self.record.made().len() + 1,
            "resume" => self.record.made().len() + undone.len(),
            "next" => return self.pick_neighbour(true),
            "skip" => {
                self.record.catch_up(&self.level);
                return Ok(Reply::SHOWN);
            }
            "best" => {
                let Some(solution) = best::kept(storage, &self.level, value) else {
                    return Ok(Reply::IGNORED);
                };
                return Ok(self.play_from_start(solution.moves(), storage));
            }
            "given" => {
                let given = self.collection.members()[self.number - 1].solution.as_deref();
                let steps = lurd::read(given.unwrap_or_default())?;
                let solution = Solution::verify(&self.level, self.level.start(), &steps)?;
                return Ok(self.play_from_start(solution.moves(), storage));
            }
            _ => return self.ask_solver(id, value, storage),
        };
        self.record.pause(&self.level);
        self.record.go_to(&self.level, count);
        if id != "resume" {
            self.record.catch_up(&self.level);
        }
        Ok(self.moved(storage))
    }

    fn step(&mut self, way: Direction, storage: &Storage) -> Result<Reply> {
        self.record.catch_up(&self.level);
        if self.is_won() {
            return Ok(Reply::SHOWN);
        }
        match self.position().check(&self.level, way) {
            Ok(_) => self.make(&[way], storage),
            Err(refusal) => Ok(self.remark(text!("Cannot go {way}. {refusal}", way, refusal))),
        }
    }

    fn press(&mut self, cell: Cell) -> Reply {
        self.record.catch_up(&self.level);
        self.hand.pressed = Some(cell);
        let is_new = self.hand.picked.as_ref().is_none_or(|picked| picked.cell != cell);
        self.hand.just_picked = is_new && self.position().has_box(cell) && !self.is_won();
        if !self.hand.just_picked {
            return if is_new { Reply::IGNORED } else { Reply::SHOWN };
        }
        let picked = Rc::new(Picked::new(&self.level, self.position(), cell));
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

    fn release(&mut self, cell: Option<Cell>, storage: &Storage) -> Result<Reply> {
        let Some((pressed, cell)) = self.hand.pressed.take().zip(cell).filter(|_| !self.is_won())
        else {
            return Ok(Reply::IGNORED);
        };
        let swiped = self.hand.finger.take().is_some_and(|(_, swiped)| swiped);
        let is_click = pressed == cell && !swiped;
        if is_click && self.hand.just_picked {
            return Ok(Reply::SHOWN);
        }
        let picked = self.hand.picked.take();
        let aimed = picked.as_ref().filter(|picked| is_click || pressed == picked.cell);
        if let Some(pushes) = aimed.and_then(|picked| picked.pushes_to(cell)) {
            let steps = Walk::through(&self.level, self.position(), &pushes);
            return self.make(&steps.unwrap_or_default(), storage);
        }
        if swiped || (aimed.is_none() && !is_click) {
            // The page follows an ignored swipe with an arrow.
            self.hand.remark = Text::default();
            return Ok(Reply::IGNORED);
        }
        match aimed {
            Some(picked) if picked.cell == cell => Ok(self.remark(Text::default())),
            Some(_) => Ok(self.remark(text!("That box cannot be pushed to {cell}.", cell))),

            None => match Walk::between(&self.level, self.position(), cell) {
                Some(steps) => self.make(&steps, storage),
                None => Ok(self.remark(text!("The worker cannot walk to {cell}.", cell))),
            },
        }
    }

    pub(crate) fn remark(&mut self, remark: Text) -> Reply {
        self.hand.remark = remark;
        Reply::SHOWN
    }

    /// Plays `steps` from the position now, if the rules allow all of them.
    pub(crate) fn make(&mut self, steps: &[Direction], storage: &Storage) -> Result<Reply> {
        if self.record.made().len() + steps.len() > lurd::MAX_MOVES {
            return Err(error!("A game holds at most {most} moves.", most = lurd::MAX_MOVES));
        }
        let (moves, _) = lurd::replay(&self.level, self.position(), steps)?;
        self.record.play(&self.level, &moves);
        self.record.show_next(&self.level);
        Ok(self.moved(storage))
    }

    pub(crate) fn play_from_start(&mut self, moves: &[Move], storage: &Storage) -> Reply {
        self.record.go_to(&self.level, 0);
        self.record.play(&self.level, moves);
        self.moved(storage)
    }

    fn moved(&mut self, storage: &Storage) -> Reply {
        self.settle();
        if self.is_won() {
            best::keep(Reply::PLAYED, storage, &self.level, self.record.made())
        } else {
            Reply::PLAYED
        }
    }

    /// Drops whatever was about the position before, and looks for a deadlock in this one.
    pub(crate) fn settle(&mut self) {
        self.hand = Hand::default();
        self.solver.stop();
        let is_begun = !self.record.made().is_empty();
        self.deadlock =
            is_begun.then(|| Deadlock::find(&self.level, self.position())).flatten().map(Rc::new);
    }

    pub(crate) fn tick(&mut self) -> Reply {
        self.record.show_next(&self.level);
        Reply::SHOWN
    }

    /// Plays a pasted list of moves: from here if that solves the level or they are illegal from
    /// the start, and otherwise from the start.
    pub(crate) fn paste(&mut self, source: &Source, storage: &Storage) -> Result<Reply> {
        let is_moves = !source.text.contains('#') && Collection::read(source).is_err();
        let steps = match check::read_moves(&source.text) {
            Ok(steps) if is_moves && !steps.is_empty() => steps,
            Err(error) if is_moves && looks_like_moves(&source.text) => return Err(error),
            _ => return Ok(Reply::IGNORED),
        };
        let level = self.level()?;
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
pub(crate) fn looks_like_moves(text: &str) -> bool {
    let letters = text.chars().filter(|letter| letter.is_alphabetic());
    let moves = letters.clone().filter(|&letter| Direction::from_letter(letter).is_some()).count();
    moves * 4 > letters.count() * 3
}
