//! How a student's trace compares with an algorithm's.

use crate::grid::Cell;
use crate::source::Reading;
use crate::text::Text;

/// What was found in a student's trace.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The first thing in it that the puzzle's rules forbid, with its place.
    pub illegal: Option<Text>,
    /// Where it first departs from ours; `None` if it matches.
    pub difference: Option<Difference>,
    /// Each known variant that would print it, as (fixed name such as `order DRUL`, explanation).
    pub variants: Vec<(String, Text)>,
    /// The cells that it visits, in order, to draw on the board.
    pub route: Vec<Cell>,
    /// How it was read.
    pub reading: Reading,
}

/// The first place where two traces differ.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// Which entry of the student's trace it is, from 1.
    pub index: u64,
    /// The step of our run that shows our side of it.
    pub step: u64,
    /// What the student has there; `None` if their trace has ended.
    pub theirs: Option<String>,
    /// What we have there; `None` if ours has ended.
    pub ours: Option<String>,
    /// Where the student's entry is on the board.
    pub their_cell: Option<Cell>,
    /// Where ours is.
    pub our_cell: Option<Cell>,
    /// The difference in a sentence, with the reason for ours.
    pub text: Text,
}

impl Verdict {
    /// Whether it is legal and the same as ours.
    pub fn matches(&self) -> bool {
        self.illegal.is_none() && self.difference.is_none()
    }

    /// The findings in words.
    pub fn paragraphs(&self) -> Vec<Text> {
        let mut paragraphs = vec![match (&self.illegal, &self.difference) {
            (Some(why), _) => text!("[[It breaks the rules.]] {why}", why),
            (None, Some(_)) => {
                text!("[[It is legal, but differs.]]")
            }
            (None, None) => text!("[[It matches]], step for step."),
        }];
        paragraphs.extend(self.difference.as_ref().map(|difference| difference.text.clone()));
        match self.variants.len() {
            0 => {}
            1 => paragraphs.push(text!("One known variant fits it:")),
            count => paragraphs.push(text!(
                "{count} known variants fit it, and this board cannot tell them apart:",
                count
            )),
        }
        paragraphs.extend(self.variants.iter().map(|(_, explanation)| explanation.clone()));
        paragraphs
    }
}
