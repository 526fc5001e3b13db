//! Pegs, moves and positions.

use std::fmt;
use std::str::FromStr;

use crate::grid::Cell;
use crate::puzzle::Playable;
use crate::text::{Lang, Text, Words, excerpt};
use crate::{Error, Result};

pub(crate) const MOST_DISCS: u8 = 64;
pub(crate) const MOST_PEGS: u8 = 6;

/// A peg. It is written as a letter, from `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peg(pub(crate) u8);

impl Peg {
    /// Its place in the row, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// `A` for the first peg, `B` for the second, and so on.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        "ABCDEF".find(letter.to_ascii_uppercase()).map(|index| Self(index as u8))
    }

    /// Of three pegs, the one that is neither this nor `other`.
    pub(crate) fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(0, self.0.into())
    }
}

impl Words for Peg {
    fn write(&self, _: Lang, out: &mut String) {
        out.push(self.letter());
    }
}

/// One disc moved. It is written `1 A→C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The disc; 1 is the smallest.
    pub disc: u8,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

impl Move {
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The move as part of a sentence.
    #[inline(never)]
    pub(crate) fn phrase(self) -> Text {
        let Self { disc, from, to } = self;
        text!("disc {disc} from {from} to {to}", disc, from, to)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}→{}", self.disc, self.from.letter(), self.to.letter())
    }
}

/// The set of discs 1 to `count`, with disc 1 as the lowest bit.
pub(crate) fn smallest(count: u8) -> u64 {
    ((1u128 << count) - 1) as u64
}

pub(crate) fn only(disc: u8) -> u64 {
    1 << (disc - 1)
}

/// Where every disc is. It is written as a peg letter for each disc, smallest first.
///
/// Each peg is a set of discs, so a larger disc cannot lie on a smaller one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Towers([u64; MOST_PEGS as usize]);

impl Towers {
    pub(crate) fn tower(discs: u8, peg: Peg) -> Self {
        let mut towers = Self::default();
        towers.put(smallest(discs), peg);
        towers
    }

    /// From the peg of each disc, smallest first.
    #[inline(never)]
    pub(crate) fn from_pegs(pegs: &mut dyn Iterator<Item = Peg>) -> Self {
        let mut towers = Self::default();
        (1..=MOST_DISCS).zip(pegs).for_each(|(disc, peg)| towers.put(only(disc), peg));
        towers
    }

    /// How many discs there are.
    pub fn discs(&self) -> u8 {
        self.0.iter().map(|set| set.count_ones() as u8).sum()
    }

    /// The top disc of `peg`.
    pub fn top(&self, peg: Peg) -> Option<u8> {
        Some(self.0[peg.index()]).filter(|&set| set != 0).map(|set| set.trailing_zeros() as u8 + 1)
    }

    /// The discs on `peg`, from the bottom up.
    #[inline(never)]
    pub fn stack(&self, peg: Peg) -> Vec<u8> {
        (1..=MOST_DISCS).rev().filter(|&disc| self.0[peg.index()] & only(disc) != 0).collect()
    }

    pub(crate) fn peg_of(&self, disc: u8) -> Peg {
        Peg(self.0.iter().position(|set| set & only(disc) != 0).unwrap_or(0) as u8)
    }

    /// The peg of each disc, smallest first.
    pub(crate) fn pegs(self) -> impl DoubleEndedIterator<Item = Peg> {
        (1..self.discs() + 1).map(move |disc| self.peg_of(disc))
    }

    /// How many discs lie under `disc`.
    pub(crate) fn level(&self, disc: u8) -> u8 {
        (self.0[self.peg_of(disc).index()] & !smallest(disc)).count_ones() as u8
    }

    /// The peg that holds every disc, if there are discs and one does.
    #[inline(never)]
    pub(crate) fn whole_on(&self) -> Option<Peg> {
        let peg = self.peg_of(1);
        (self.discs() > 0 && *self == Self::tower(self.discs(), peg)).then_some(peg)
    }

    /// The fewest pegs that hold this position.
    pub(crate) fn pegs_needed(&self) -> u8 {
        self.0.iter().rposition(|&set| set != 0).map_or(0, |last| last as u8 + 1)
    }

    /// Puts a set of discs on `peg`, wherever they were.
    pub(crate) fn put(&mut self, discs: u64, peg: Peg) {
        self.0.iter_mut().for_each(|set| *set &= !discs);
        self.0[peg.index()] |= discs;
    }

    /// Puts a set of discs where `other` has them.
    pub(crate) fn copy(&mut self, discs: u64, other: &Self) {
        for (set, theirs) in self.0.iter_mut().zip(other.0) {
            *set = *set & !discs | theirs & discs;
        }
    }

    pub(crate) fn make(&mut self, step: Move) {
        self.put(only(step.disc), step.to);
    }
}

impl Playable for Towers {
    type Move = Move;

    fn make(&mut self, step: Move) {
        Towers::make(self, step);
    }

    fn take_back(&mut self, step: Move) {
        self.make(step.reversed());
    }

    fn pace(_: usize) -> u32 {
        450
    }
}

impl fmt::Display for Towers {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.pegs().map(Peg::letter).collect::<String>())
    }
}

impl FromStr for Towers {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self> {
        let mut pegs = Vec::new();
        for letter in written.chars().filter(|&letter| !letter.is_whitespace() && letter != ',') {
            pegs.push(Peg::from_letter(letter).ok_or_else(|| {
                error!(
                    "“{written}” is not a position: write a peg letter from A to F for each disc, \
                     smallest first, as in BBA.",
                    written = excerpt(written)
                )
            })?);
            if pegs.len() > MOST_DISCS.into() {
                return Err(too_many_discs());
            }
        }
        Ok(Self::from_pegs(&mut pegs.into_iter()))
    }
}

pub(crate) fn too_many_discs() -> Error {
    error!("There can be at most {most} discs.", most = MOST_DISCS)
}
