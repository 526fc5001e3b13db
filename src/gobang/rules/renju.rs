//! The points that renju forbids to black, and why.
//!
//! A move that makes exactly five is never forbidden. Otherwise black may not make an overline, two
//! fours or two threes. A three counts only if one more stone turns it into a straight four, on a
//! point that is not itself forbidden and does not make five; so the question is recursive.

use crate::gobang::Stone::Black;
use crate::gobang::{Axis, Position, Rule};
use crate::grid::Cell;
use crate::text::{Lang, Phrase, Words};

/// A reason for a point to be forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, which may lie on one line.
    DoubleFour,
    /// Two true threes at once.
    DoubleThree,
}

impl Foul {
    /// `overline`, `double-four` or `double-three`.
    pub const fn name(self) -> &'static str {
        ["overline", "double-four", "double-three"][self as usize]
    }
}

impl Words for Foul {
    fn write(&self, lang: Lang, out: &mut String) {
        const NAMES: [Phrase; 3] =
            [phrase!("overline"), phrase!("double four"), phrase!("double three")];
        NAMES[*self as usize].write(lang, out);
    }
}

/// Four stones that one more turns into exactly five.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Four {
    /// The stones in order along their line, the new one included.
    pub stones: Vec<Cell>,
    /// Where the five can be made: two points for a straight four, otherwise one.
    pub fives: Vec<Cell>,
}

/// Three stones that look as if one more would make a straight four.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Three {
    /// The stones in order along their line, the new one included.
    pub stones: Vec<Cell>,
    /// Each point that gives four in a row with both ends empty, and what is wrong with it.
    pub extensions: Vec<(Cell, Option<Flaw>)>,
}

impl Three {
    /// Whether black could really go on to a straight four.
    pub fn is_true(&self) -> bool {
        self.extensions.iter().any(|(_, flaw)| flaw.is_none())
    }
}

/// Why a point does not turn a seeming three into a straight four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// An end of the four would make six or more in a row, not five.
    EndsInOverline,
    /// The point makes five on another line, which ends the game instead.
    MakesFive,
    /// The point would itself be forbidden.
    Forbidden(Foul),
}

/// All that a black stone on one point would make.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// A row of exactly five. It wins, whatever else the stone makes.
    pub five: Option<Vec<Cell>>,
    /// Rows of six or more.
    pub overlines: Vec<Vec<Cell>>,
    /// The fours.
    pub fours: Vec<Four>,
    /// The threes, true and false.
    pub threes: Vec<Three>,
}

impl Explanation {
    /// Every rule that the move would break; none if it is allowed.
    pub fn fouls(&self) -> Vec<Foul> {
        let broken = [
            (Foul::Overline, !self.overlines.is_empty()),
            (Foul::DoubleFour, self.fours.len() >= 2),
            (Foul::DoubleThree, self.threes.iter().filter(|three| three.is_true()).count() >= 2),
        ];
        let stands = |(foul, is_broken): (Foul, bool)| is_broken.then_some(foul);
        broken.into_iter().filter(|_| self.five.is_none()).filter_map(stands).collect()
    }
}

/// The first rule that black would break on `cell`. `None` too if it is taken, or outside renju.
pub fn foul(position: &Position, cell: Cell) -> Option<Foul> {
    if position.rule() != Rule::Renju || !position.is_vacant(cell) {
        return None;
    }
    let lengths = Axis::ALL.map(|axis| position.run(cell, axis, Black).len());
    if lengths.contains(&5) {
        return None;
    }
    if lengths.iter().any(|&length| length > 5) {
        return Some(Foul::Overline);
    }
    if Axis::ALL.into_iter().map(|axis| fours(position, cell, axis).len()).sum::<usize>() >= 2 {
        return Some(Foul::DoubleFour);
    }
    let seeming = Axis::ALL.map(|axis| open_fours(position, cell, axis));
    let mut untried = seeming.iter().filter(|line| !line.is_empty()).count();
    if untried < 2 {
        return None;
    }
    // Each question may recurse, so no more are asked than the answer needs.
    let after = with_black(position, cell);
    let mut needed = 2;
    for line in seeming.iter().filter(|line| !line.is_empty()) {
        needed -= usize::from(line.iter().any(|four| four.flaw(&after).is_none()));
        untried -= 1;
        if needed == 0 || needed > untried {
            break;
        }
    }
    (needed == 0).then_some(Foul::DoubleThree)
}

/// What black would make on `cell`. It is empty if the point is taken, or outside renju.
pub fn explain(position: &Position, cell: Cell) -> Explanation {
    let mut explanation = Explanation::default();
    if position.rule() != Rule::Renju || !position.is_vacant(cell) {
        return explanation;
    }
    let after = with_black(position, cell);
    for axis in Axis::ALL {
        let run = position.run(cell, axis, Black);
        let row: Vec<Cell> = run.map(|steps| axis.along(cell, steps)).collect();
        match row.len() {
            ..5 => {}
            5 => explanation.five = Some(row),
            _ => explanation.overlines.push(row),
        }
        explanation.fours.extend(fours(position, cell, axis));
        let seeming = open_fours(position, cell, axis);
        if let Some(first) = seeming.first() {
            explanation.threes.push(Three {
                stones: first.row.into_iter().filter(|&stone| stone != first.added).collect(),
                extensions: seeming.iter().map(|four| (four.added, four.flaw(&after))).collect(),
            });
        }
    }
    explanation
}

fn with_black(position: &Position, cell: Cell) -> Position {
    let mut after = position.clone();
    after.set(cell, Some(Black));
    after
}

/// The fours that a black stone on `cell` makes along `axis`.
fn fours(position: &Position, cell: Cell, axis: Axis) -> Vec<Four> {
    let at = |steps| axis.along(cell, steps);
    let (first, last) = position.run(cell, axis, Black).into_inner();
    let four = |gap: i16| {
        let five = if gap < 0 { last - 4..=last } else { first..=first + 4 };
        Four { stones: five.filter(|&steps| steps != gap).map(at).collect(), fives: vec![at(gap)] }
    };
    match position.completions(cell, axis, Black) {
        [Some(before), Some(after)] if last - first == 3 => {
            vec![Four { fives: vec![at(before), at(after)], ..four(before) }]
        }
        gaps => gaps.into_iter().flatten().map(four).collect(),
    }
}

/// Four in a row with both ends empty, one stone away from a seeming three.
struct OpenFour {
    axis: Axis,
    row: [Cell; 4],
    added: Cell,
}

impl OpenFour {
    /// What keeps it from being a straight four, on a board that holds the three.
    fn flaw(&self, position: &Position) -> Option<Flaw> {
        if position.completions(self.added, self.axis, Black).contains(&None) {
            Some(Flaw::EndsInOverline)
        } else if position.makes_five(self.added, Black) {
            Some(Flaw::MakesFive)
        } else {
            foul(position, self.added).map(Flaw::Forbidden)
        }
    }
}

/// The ways to reach four in a row with empty ends by playing `cell` and one more point.
fn open_fours(position: &Position, cell: Cell, axis: Axis) -> Vec<OpenFour> {
    let at = |steps| axis.along(cell, steps);
    let starting_at = |start: i16| {
        let row = [0, 1, 2, 3].map(|steps| at(start + steps));
        let mut missing =
            row.into_iter().filter(|&other| other != cell && position.stone(other) != Some(Black));
        let added = missing.next()?;
        let is_open = [added, at(start - 1), at(start + 4)].map(|end| position.is_vacant(end));
        (missing.next().is_none() && is_open == [true; 3]).then_some(OpenFour { axis, row, added })
    };
    (-3..=0).filter_map(starting_at).collect()
}
