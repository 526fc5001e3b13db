//! Taking a disc and putting it down: by a drag, by two clicks or by two keys.

use crate::hanoi::view::disc_at;
use crate::hanoi::{Peg, Towers};
use crate::puzzle::Mode;
use crate::scene::Point;

#[derive(Clone, Copy, Default)]
pub(crate) struct Hand {
    /// The mode last entered. In Edit any disc can be taken, not only a top one.
    pub mode: Mode,
    disc: Option<u8>,
    dragged_to: Option<Point>,
    /// Whether the press under way is the one that took the disc.
    just_taken: bool,
}

/// What a gesture came to.
pub(crate) enum Outcome {
    Nothing,
    /// The hand has changed, and nothing else.
    Shown,
    Empty(Peg),
    Dropped(u8, Peg),
}

impl Hand {
    pub fn held(&self) -> Option<(u8, Option<Point>)> {
        self.disc.map(|disc| (disc, self.dragged_to))
    }

    pub fn open(&mut self) {
        *self = Self { mode: self.mode, ..Self::default() };
    }

    /// A press on `peg`, at height `y` if a pointer made it.
    pub fn press(&mut self, towers: &Towers, peg: Peg, y: Option<f32>) -> Outcome {
        self.just_taken = self.disc.is_none();
        match self.disc {
            Some(disc) if towers.peg_of(disc) != peg => self.drop_on(disc, peg),
            Some(_) => Outcome::Shown,
            None => {
                let pointed =
                    y.filter(|_| self.mode == Mode::Edit).and_then(|y| disc_at(towers, peg, y));
                self.disc = pointed.or(towers.top(peg));
                if self.disc.is_some() { Outcome::Shown } else { Outcome::Empty(peg) }
            }
        }
    }

    pub fn drag(&mut self, at: Point) -> Outcome {
        self.dragged_to = self.disc.map(|_| at);
        if self.disc.is_some() { Outcome::Shown } else { Outcome::Nothing }
    }

    pub fn release(&mut self, towers: &Towers, peg: Option<Peg>) -> Outcome {
        let Some(disc) = self.disc else { return Outcome::Nothing };
        self.dragged_to = None;
        match peg {
            Some(peg) if peg != towers.peg_of(disc) => return self.drop_on(disc, peg),
            Some(_) if self.just_taken => {}
            // In the editor another press on the same peg reaches for the disc below.
            Some(peg) if self.mode == Mode::Edit => {
                self.disc = towers.stack(peg).into_iter().rfind(|&lower| lower > disc);
            }
            _ => self.open(),
        }
        Outcome::Shown
    }

    /// A press and a release on `peg`.
    pub fn tap(&mut self, towers: &Towers, peg: Peg) -> Outcome {
        match self.press(towers, peg, None) {
            Outcome::Shown => self.release(towers, Some(peg)),
            outcome => outcome,
        }
    }

    fn drop_on(&mut self, disc: u8, peg: Peg) -> Outcome {
        self.open();
        Outcome::Dropped(disc, peg)
    }
}
