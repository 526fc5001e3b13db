//! The line of moves played by hand: making them, taking them back and replaying them.

use std::rc::Rc;

use super::{Control, Input, Reply};

/// A position, as far as the line needs to know it. The rules have already allowed each move.
pub(crate) trait Playable: Clone {
    type Move: Copy + PartialEq;

    fn make(&mut self, step: Self::Move);

    fn take_back(&mut self, step: Self::Move);

    /// The milliseconds between two moves of a replay that has `left` still to show.
    fn pace(left: usize) -> u32;
}

/// The moves made, those that Redo would make, and how far the picture has caught up.
#[derive(Clone)]
pub(crate) struct Moves<P: Playable> {
    line: Rc<Vec<P::Move>>,
    made: Cursor<P>,
    shown: Cursor<P>,
}

/// The position after `count` moves of the line.
#[derive(Clone)]
struct Cursor<P> {
    count: usize,
    position: P,
}

impl<P: Playable> Cursor<P> {
    fn go_to(&mut self, line: &[P::Move], count: usize) {
        let count = count.min(line.len());
        if count < self.count {
            line[count..self.count].iter().rev().for_each(|&step| self.position.take_back(step));
        } else {
            line[self.count..count].iter().for_each(|&step| self.position.make(step));
        }
        self.count = count;
    }
}

impl<P: Playable> Moves<P> {
    /// The line from `start`, with `moves` made and shown.
    pub fn new(start: P, moves: Vec<P::Move>) -> Self {
        let mut made = Cursor { count: 0, position: start };
        made.go_to(&moves, moves.len());
        Self { line: Rc::new(moves), shown: made.clone(), made }
    }

    pub fn made(&self) -> &[P::Move] {
        &self.line[..self.made.count]
    }

    pub fn undone(&self) -> &[P::Move] {
        &self.line[self.made.count..]
    }

    /// The position after the moves made.
    pub fn position(&self) -> &P {
        &self.made.position
    }

    /// The moves that the picture has caught up with, and the position after them.
    pub fn shown(&self) -> (&[P::Move], &P) {
        (&self.line[..self.shown.count], &self.shown.position)
    }

    /// Makes `moves`. They count at once, and are shown tick by tick. What Redo would make is
    /// kept for as long as they follow it.
    pub fn play(&mut self, moves: &[P::Move]) {
        if !self.undone().starts_with(moves) {
            self.line = Rc::new([self.made(), moves].concat());
        }
        self.made.go_to(&self.line, self.made.count + moves.len());
    }

    /// Makes all the moves that Redo would, to be shown tick by tick.
    pub fn play_on(&mut self) {
        self.made.go_to(&self.line, self.line.len());
    }

    /// Takes moves back, or makes them again, until `count` are made and shown.
    pub fn go_to(&mut self, count: usize) {
        self.made.go_to(&self.line, count);
        self.catch_up();
    }

    /// Puts the picture after `count` of the moves made, so that the rest are replayed.
    pub fn show(&mut self, count: usize) {
        self.shown.go_to(&self.line, count.min(self.made.count));
    }

    pub fn show_next(&mut self) {
        self.show(self.shown.count + 1);
    }

    pub fn catch_up(&mut self) {
        self.show(self.made.count);
    }

    /// For [`Puzzle::next_tick`](super::Puzzle::next_tick).
    pub fn next_tick(&self) -> Option<u32> {
        let left = self.made.count - self.shown.count;
        (left > 0).then(|| P::pace(left))
    }

    /// For [`Puzzle::history`](super::Puzzle::history).
    pub fn history(&self) -> (bool, bool) {
        (!self.made().is_empty(), !self.undone().is_empty())
    }

    /// The button that takes every move back.
    pub fn restart_button(&self) -> Control {
        Control::button("restart", text!("Restart")).enabled(self.made.count > 0).in_exercises()
    }

    /// Acts on the inputs that every line takes: Undo, Redo, a tick, and the actions `restart`
    /// and `move`, which goes to the move with that number.
    pub fn handle(&mut self, input: &Input) -> Option<Reply> {
        let (count, reply) = match *input {
            Input::Tick => {
                self.show_next();
                return Some(Reply::SHOWN);
            }
            // During a replay, Undo takes back the move that is on show.
            Input::Undo => (self.shown.count.saturating_sub(1), Reply::PLAYED),
            Input::Redo => (self.made.count + 1, Reply::PLAYED),
            Input::Action { id: "move", value } => (value.parse().ok()?, Reply::PLAYED),
            Input::Action { id: "restart", .. } if self.made.count > 0 => (0, Reply::EDITED),
            _ => return None,
        };
        self.go_to(count);
        Some(reply)
    }
}
