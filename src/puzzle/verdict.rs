//! How a student's trace compares with an algorithm's.

use crate::grid::Cell;
use crate::source::Reading;
use crate::text::Text;

/// The most variants that are named. More would tell a student nothing.
pub(crate) const MOST_VARIANTS: usize = 3;

/// What was found in a student's trace.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Verdict {
    /// The first thing in it that the puzzle's rules forbid, with its place.
    pub illegal: Option<Text>,
    /// The student's line that does it: its number from 1, and how it starts.
    pub quote: Option<(usize, String)>,
    /// Where it first departs from ours; `None` if it matches.
    pub difference: Option<Difference>,
    /// The known variants that would print it, at most three and the likeliest first, as (fixed
    /// name such as `order DRUL`, explanation).
    pub variants: Vec<(String, Text)>,
    /// The cells that it visits, in order, to draw on the board.
    pub route: Vec<Cell>,
    /// How it was read.
    pub reading: Reading,
    /// What is right about it, if that is not that it matches step for step.
    pub(crate) praise: Option<Text>,
}

/// The first place where two traces differ.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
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

    /// Quotes the line of `printed` at `index`, if a rule is broken.
    pub(crate) fn quoting(self, printed: &str, index: usize) -> Self {
        const LONGEST: usize = 120;
        let quote = self.illegal.as_ref().and_then(|_| printed.lines().nth(index)).map(|line| {
            let plain = |letter: char| if letter.is_control() { ' ' } else { letter };
            let mut letters = line.trim().chars().map(plain);
            let mut words: String = letters.by_ref().take(LONGEST).collect();
            words.extend(letters.next().map(|_| '…'));
            (index + 1, words)
        });
        Self { quote, ..self }
    }

    /// The findings in words.
    pub fn paragraphs(&self) -> Vec<Text> {
        let mut paragraphs = vec![match (&self.illegal, &self.difference) {
            (Some(why), _) => text!("[[It breaks the rules.]] {why}", why),
            (None, Some(_)) => {
                text!("[[It is legal, but differs.]]")
            }
            (None, None) => {
                self.praise.clone().unwrap_or_else(|| text!("[[It matches]], step for step."))
            }
        }];
        if let Some((line, words)) = &self.quote {
            paragraphs.push(text!("Line {line} of your output: {words}", line, words));
        }
        paragraphs.extend(self.difference.as_ref().map(|difference| difference.text.clone()));
        match self.variants.len() {
            0 => {}
            1 => paragraphs.push(text!("One known variant fits it:")),
            _ => paragraphs.push(text!(
                "This board cannot tell apart the known variants that fit it. The likeliest come first:"
            )),
        }
        paragraphs.extend(self.variants.iter().map(|(_, explanation)| explanation.clone()));
        paragraphs
    }
}
