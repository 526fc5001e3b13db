//! What the standard symbols usually mean, which depends on the company they keep.

use std::ops::Deref;

use super::legend::{FLOOR, Meaning, WALL};
use super::table;
use crate::source::grid::{BLANK, Census, Grid};

/// How often each standard symbol occurs, however it is written.
pub(super) struct Custom(Census);

impl Deref for Custom {
    type Target = Census;

    fn deref(&self) -> &Census {
        &self.0
    }
}

impl Custom {
    pub fn of(grid: &Grid, census: &Census) -> Self {
        let mut counts = [0; 256];
        for symbol in census.symbols() {
            let standard = table::field(&grid.written(symbol)).unwrap_or(b'?');
            counts[usize::from(standard)] += census.of(symbol);
        }
        Self(Census(counts))
    }

    /// Whether it marks a start and a goal, or is all 0 and 1 with as many walls as a maze has.
    pub fn is_plainly_a_maze(&self) -> bool {
        let has_ends = self.count(b"SsAP") == 1 && self.has(b"GgEeBFT") && self.has(b"#%.01");
        let is_grid = self.count(b"01") == self.0.0.iter().sum::<usize>();
        let has_walls = self.count(b"1") * 8 > self.count(b"0");
        !self.has(b"?") && (has_ends || self.is_pac_man() || (is_grid && has_walls))
    }

    fn is_pac_man(&self) -> bool {
        self.has(b"%") && self.has(b"P")
    }

    /// Whether walls are written as the digit 1. With no 0 beside them, digits are all costs.
    pub fn is_binary(&self) -> bool {
        !self.has(b"#%XxWw") && self.has(b"01") && (self.has(b"0. ") || !self.has(b"23456789"))
    }

    /// Whether the only 2 is the start and the only 3 the goal, as many exercises have it.
    pub fn marks_with_digits(&self) -> bool {
        let alone = self.count(b"2") == 1 && self.count(b"3") == 1;
        self.is_binary() && alone && !self.has(b"456789SsAPGgEeBFTD")
    }

    /// Whether a space is the only way that a passage is written.
    pub fn floor_is_blank(&self) -> bool {
        self.is_pac_man() || !self.has(b".0_O") || self.count(b" ") > self.count(b".0_O")
    }

    pub fn meaning(&self, symbol: u8) -> Meaning {
        let has_hashes = self.has(b"#%");
        let alone = self.count(&[symbol]) == 1;
        match symbol {
            b'.' if self.is_pac_man() => Meaning::Goal,
            // Ghosts and capsules.
            b'G' | b'o' | b'1'..=b'4' if self.is_pac_man() => FLOOR,
            b'1' if self.is_binary() => WALL,
            b'2' if self.marks_with_digits() => Meaning::Start,
            b'3' if self.marks_with_digits() => Meaning::Goal,
            b'1'..=b'9' => Meaning::Ground(symbol - b'0'),
            b'S' | b's' | b'A' | b'P' => Meaning::Start,
            b'@' if has_hashes && alone && !self.has(b"SsAP") => Meaning::Start,
            b'G' | b'g' | b'E' | b'e' | b'B' | b'F' | b'D' => Meaning::Goal,
            b'T' if alone => Meaning::Goal,
            b'X' | b'x' | b'*' if has_hashes && alone && !self.has(b"GgEeBFDT") => Meaning::Goal,
            // A path that a program has printed into the maze.
            b'*' if has_hashes || self.is_binary() => FLOOR,
            b'-' if !self.has(b"|+ 0_O") && (self.is_pac_man() || !self.has(b".")) => FLOOR,
            BLANK | b'.' | b'_' | b'0' | b'O' | b'o' => FLOOR,
            _ => WALL,
        }
    }
}
