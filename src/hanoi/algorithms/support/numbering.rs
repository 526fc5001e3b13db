//! Positions as numbers, so that a search can keep a byte for each in a plain array.

use crate::hanoi::rules::towers::MOST_PEGS;
use crate::hanoi::{Move, Towers};

/// A position has a digit for each disc, in the base of the number of pegs.
pub(crate) struct Numbering {
    pegs: u32,
    /// The value of each disc's digit.
    weights: Vec<u32>,
}

impl Numbering {
    /// For the smallest `discs` discs.
    pub fn new(pegs: u8, discs: u8) -> Self {
        let pegs = u32::from(pegs);
        Self { pegs, weights: (0..discs).map(|place| pegs.pow(place.into())).collect() }
    }

    /// How many positions there are.
    pub fn count(&self) -> usize {
        self.pegs.pow(self.weights.len() as u32) as usize
    }

    pub fn number(&self, towers: &Towers) -> u32 {
        towers.pegs().zip(&self.weights).map(|(peg, weight)| u32::from(peg.0) * weight).sum()
    }

    /// The top disc of each peg; an empty peg has one larger than any.
    pub fn tops(&self, mut position: u32) -> [u8; MOST_PEGS as usize] {
        let mut tops = [u8::MAX; _];
        for disc in 1..self.weights.len() as u8 + 1 {
            let top = &mut tops[(position % self.pegs) as usize];
            *top = disc.min(*top);
            position /= self.pegs;
        }
        tops
    }

    pub fn after(&self, position: u32, step: Move) -> u32 {
        let weight = self.weights[usize::from(step.disc - 1)];
        position - u32::from(step.from.0) * weight + u32::from(step.to.0) * weight
    }
}
