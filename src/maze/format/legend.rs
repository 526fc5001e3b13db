//! What each symbol of a maze means. The user's word comes first, then the file's, then custom;
//! and what the file says must leave a maze.

use super::custom::Custom;
use super::digits::{Ones, edge};
use super::ends::Ends;
use super::table;
use crate::grid::{Cell, Size};
use crate::source::clues::{self, Vocabulary};
use crate::source::code::Code;
use crate::source::grid::{BLANK, Census, Grid};
use crate::source::{self, Reading, Source};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    /// The cost of entering; 0 for a wall.
    Ground(u8),
    Start,
    Goal,
}

pub(super) const WALL: Meaning = Meaning::Ground(0);
pub(super) const FLOOR: Meaning = Meaning::Ground(1);

/// In the order of the vocabulary. After them comes a digit that is its own cost.
const NAMED: [Meaning; 4] = [WALL, FLOOR, Meaning::Start, Meaning::Goal];

const VOCABULARY: Vocabulary = Vocabulary {
    meanings: &[
        source::Meaning { name: "wall", title: phrase!("Wall") },
        source::Meaning { name: "floor", title: phrase!("Passage") },
        source::Meaning { name: "start", title: phrase!("Start") },
        source::Meaning { name: "goal", title: phrase!("Goal") },
        source::Meaning { name: "cost", title: phrase!("Its own cost") },
    ],
    words: &[
        "wall block blocked obstacle barrier closed impassable dead cannot 墙 墙壁 障碍 阻 不通 \
         不可 不能 走不通 死路",
        "floor open path passage road way corridor free empty space walkable passable move walk \
         pass 路 通 道 空 可走 可行 可以 能走",
        "start entrance entry source player 起 入 始",
        "goal exit end finish target destination 终 出 目",
    ],
    blends: &[],
};

pub(super) struct Legend {
    meanings: [Option<Meaning>; 256],
    census: Census,
    custom: Custom,
    /// The symbols for 0 and 1, which may be `false` and `true`.
    digits: [u8; 2],
    /// Whether 0 is the wall, as the user says, or else as the file says of both or of one.
    zero_is_wall: Said,
    /// Whether a space is the only way that a passage is written.
    pub blank_floor: bool,
    /// Whether anything but a standard format's own symbols went into it.
    pub is_guessed: bool,
    /// The symbols that the user or the file explained.
    explained: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Said {
    Plainly(bool),
    /// Only one digit is spoken of, and the words may be about another array.
    InPassing(bool),
    Nothing,
}

impl Legend {
    pub fn of(grid: &Grid, source: &Source, code: &Code, prose: &[&str]) -> Self {
        let (census, written) = (grid.census(), clues::symbols(grid));
        let custom = Custom::of(grid, &census);
        let told = VOCABULARY.told(&source.legend, &written);
        let clues = VOCABULARY.clues(&written, code, prose);
        let standard = |symbol: u8| table::field(&grid.written(symbol));
        let digits = [b'0', b'1'].map(|digit| {
            census.symbols().into_iter().find(|&it| standard(it) == Some(digit)).unwrap_or(digit)
        });
        let mut meanings = [None; 256];
        meanings[usize::from(BLANK)] = Some(FLOOR);
        let (mut explained, mut is_guessed) = (Vec::new(), custom.is_binary());
        for (symbol, written) in census.symbols().into_iter().zip(&written) {
            let usual = standard(symbol).map(|standard| custom.meaning(standard));
            let cost = Meaning::Ground(written.parse().unwrap_or(1).clamp(1, 9));
            let named = |place: usize| NAMED.get(place).copied().unwrap_or(cost);
            let is_credible = |meaning: &Meaning| match (meaning, usual) {
                (Meaning::Start, _) => census.of(symbol) == 1,
                (Meaning::Goal, _) => census.of(symbol) == 1 || !b"01#. ".contains(&symbol),
                (_, Some(Meaning::Start | Meaning::Goal)) => census.of(symbol) > 1,
                _ => true,
            };
            let hinted = clues.get(written).map(named).filter(is_credible);
            let said = told.get(written).map(named).or(hinted);
            explained.extend(said.map(|_| symbol));
            is_guessed |= said.is_some() && said != usual;
            meanings[usize::from(symbol)] = said.or(usual);
        }
        let opinions = |said: &clues::Clues| {
            let [zero, one] =
                digits.map(|it| said.get(&grid.written(it)).filter(|&place| place < 2));
            [zero.map(|place| place == 0), one.map(|place| place == 1)]
        };
        let zero_is_wall = match (opinions(&told), source.swap, opinions(&clues)) {
            ([Some(zero), Some(one)], ..) if zero != one => Said::Nothing,
            ([Some(it), _] | [_, Some(it)], ..) | (_, Some(it), _) => Said::Plainly(it),
            (.., [Some(zero), Some(one)]) if zero == one => Said::Plainly(zero),
            (.., [Some(it), None] | [None, Some(it)]) => Said::InPassing(it),
            _ => Said::Nothing,
        };
        // Of 0 and 1, only what the user says of both is final.
        if custom.is_binary() && opinions(&told).contains(&None) {
            for (digit, usual) in digits.into_iter().zip([FLOOR, WALL]) {
                if matches!(meanings[usize::from(digit)], None | Some(WALL | FLOOR)) {
                    meanings[usize::from(digit)] = Some(usual);
                    explained.retain(|&symbol| symbol != digit);
                }
            }
        }
        let blank_floor = custom.floor_is_blank() && meanings[usize::from(BLANK)] == Some(FLOOR);
        Self { meanings, census, custom, digits, zero_is_wall, blank_floor, is_guessed, explained }
    }

    pub fn meaning(&self, symbol: u8) -> Option<Meaning> {
        self.meanings[usize::from(symbol)]
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.census.symbols().into_iter().any(|symbol| self.meaning(symbol) == Some(meaning))
    }

    pub fn marks_an_end(&self) -> bool {
        self.has(Meaning::Start) || self.has(Meaning::Goal)
    }

    /// Whether 0 and 1 are wall and passage, one way round or the other.
    pub fn is_binary(&self) -> bool {
        let meanings = self.digits.map(|digit| self.meaning(digit));
        let has_other_walls = || !self.census.has(&self.digits[1..]) && self.has(WALL);
        self.custom.is_binary()
            && meanings.contains(&Some(WALL))
            && meanings.contains(&Some(FLOOR))
            && (meanings[0] == Some(WALL) || !has_other_walls())
    }

    pub fn is_swapped(&self) -> bool {
        self.is_binary() && self.meaning(self.digits[0]) == Some(WALL)
    }

    /// Settles what is still open by the shape of the maze, or gives the legends that both fit.
    pub fn choose_walls(
        &mut self,
        grid: &Grid,
        size: Size,
        ends: Option<Ends>,
    ) -> Result<(), Vec<source::Legend>> {
        let at = |cell: Cell| grid.rows[usize::from(cell.row)].symbols.get(usize::from(cell.col));
        let symbols = self.census.symbols();
        if !self.has(WALL) {
            // A maze has walls, so a symbol that frames it is one. Beside 0 alone, so is 2.
            let is_ground =
                |it: &&u8| matches!(self.meaning(**it), None | Some(Meaning::Ground(_)));
            let grounds = symbols.iter().filter(is_ground).count();
            let frames = |it: u8| {
                let framed = edge(size).filter(|&cell| at(cell) == Some(&it)).count();
                size.rows.min(size.cols) > 2 && framed * 4 >= edge(size).count() * 3
            };
            let is_wall = |&symbol: &u8| match self.meaning(symbol) {
                _ if self.explained.contains(&symbol) => false,
                None => frames(symbol),
                Some(FLOOR) => symbol == b'*' && frames(symbol),
                Some(Meaning::Ground(cost @ 2..)) if grounds == 2 => {
                    frames(symbol) || (cost == 2 && self.census.has(b"0"))
                }
                _ => false,
            };
            if let Some(wall) = symbols.iter().copied().find(is_wall) {
                (self.meanings[usize::from(wall)], self.is_guessed) = (Some(WALL), true);
            }
        }
        self.guess_glyphs(grid);
        let [zero, one] = self.digits;
        if !self.is_binary() || self.explained.contains(&zero) {
            return Ok(());
        }
        let ones = Ones { size, at: &|cell| at(cell) == Some(&one) };
        let is_swapped = match self.zero_is_wall {
            Said::Plainly(said) => said,
            Said::InPassing(said) => {
                said && !ones.are_a_frame() && (ones.lead(true) || !ones.lead(false))
            }
            Said::Nothing if symbols.len() > 2 || !symbols.contains(&zero) => false,
            Said::Nothing => ones.are_open(ends).ok_or_else(|| {
                let legend =
                    |wall, floor| [(grid.written(wall), "wall"), (grid.written(floor), "floor")];
                [legend(one, zero), legend(zero, one)].map(source::Legend::from_iter).to_vec()
            })?,
        };
        if is_swapped {
            for symbol in (0..=u8::MAX).filter(|symbol| !self.explained.contains(symbol)) {
                if let Some(Meaning::Ground(cost @ (0 | 1))) =
                    &mut self.meanings[usize::from(symbol)]
                {
                    *cost = 1 - *cost;
                }
            }
        }
        Ok(())
    }

    /// Beside walls, the only unknown glyph that is repeated is the passage, and those that stand
    /// alone are the missing ends.
    fn guess_glyphs(&mut self, grid: &Grid) {
        let is_glyph = |&symbol: &u8| {
            self.meaning(symbol).is_none() && grid.written(symbol).chars().all(|it| !it.is_ascii())
        };
        let glyphs = self.census.symbols().into_iter().filter(is_glyph);
        let (alone, repeated): (Vec<u8>, Vec<u8>) = glyphs.partition(|&it| self.census.of(it) == 1);
        for (glyphs, mut missing) in
            [(repeated, vec![FLOOR]), (alone, vec![Meaning::Start, Meaning::Goal])]
        {
            missing.retain(|&meaning| !self.has(meaning));
            if self.has(WALL) && glyphs.len() == missing.len() {
                for (glyph, meaning) in glyphs.into_iter().zip(missing) {
                    (self.meanings[usize::from(glyph)], self.is_guessed) = (Some(meaning), true);
                }
            }
        }
    }

    /// What was assumed of the digits above 1.
    pub fn note(&self) -> Option<Text> {
        let is_assumed = |digit: &u8| self.census.has(&[*digit]) && !self.explained.contains(digit);
        if self.custom.marks_with_digits() && b"23".iter().all(is_assumed) {
            return Some(text!("The only 2 was taken as the start and the only 3 as the goal."));
        }
        let is_cost = |digit: &u8| matches!(self.meaning(*digit), Some(Meaning::Ground(2..)));
        (self.custom.is_binary() && b"23456789".iter().any(is_cost))
            .then(|| text!("The digits 2 to 9 were taken as the cost of entering a cell."))
    }

    pub fn shown(&self, grid: &Grid, reading: Reading) -> Reading {
        let place = |meaning| NAMED.iter().position(|&it| it == meaning).unwrap_or(NAMED.len());
        let symbols = self.census.symbols().into_iter();
        let entry = |symbol| (grid.written(symbol), self.meaning(symbol).map(place));
        VOCABULARY.shown(reading, symbols.map(entry))
    }
}
