//! Finding the moves on one line of text, whatever words stand around them.

use super::moves::MOST_MOVES;
use super::token::{Token, Word, tokens};
use crate::hanoi::rules::towers::MOST_PEGS;

/// A move whose pegs, if they are numbers, may yet be counted from 0 or from 1.
pub(crate) struct Unsettled {
    pub pegs: [u8; 2],
    pub numbered: bool,
    pub disc: Option<u8>,
    pub line: u32,
}

pub(crate) enum Content {
    /// Moves, a printed stack, a comment or nothing.
    Understood,
    Words,
}

/// Adds the moves on `text` to `list`; `None` if it has half a move.
pub(crate) fn read_line(text: &str, line: u32, list: &mut Vec<Unsettled>) -> Option<Content> {
    let text = text.trim();
    let is_comment = text.starts_with("//")
        || text
            .strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()));
    // What a spreadsheet shows in place of a formula that failed, which may have been a move.
    if ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"]
        .iter()
        .any(|it| text.starts_with(it))
    {
        return None;
    }
    if is_comment || !text.contains(char::is_alphanumeric) || is_stack(text) {
        return Some(Content::Understood);
    }
    let mut line = Line { number: line, ..Line::default() };
    let (mut previous, mut has_total) = (Word::Other, false);
    for token in tokens(text) {
        if token.word == Word::Title {
            return Some(Content::Words);
        }
        has_total |= token.word == Word::Total;
        line.take(previous, token);
        if !matches!(token.word, Word::Holder | Word::Filler) {
            previous = token.word;
        }
        if line.letters.len().max(line.numbers.len()) > 2 * MOST_MOVES + 1 {
            break;
        }
    }
    let is_move = !line.letters.is_empty() || line.numbers.iter().any(|peg| peg.is_target);
    if has_total && !is_move { Some(Content::Words) } else { line.finish(list) }
}

/// Whether `text` prints a peg's discs, as `A: [3, 2]` does.
fn is_stack(text: &str) -> bool {
    let is_peg = |token: Token| matches!(token.word, Word::Peg(_));
    tokens(text).find(|token| !matches!(token.word, Word::Holder | Word::Stack)).is_some_and(
        |token| {
            is_peg(token)
                && token.is_followed_by(&[":", "=", "[", "柱:"])
                && !tokens(token.after).next().is_some_and(is_peg)
        },
    )
}

/// A peg, or a number that may be one.
#[derive(Clone, Copy)]
struct Mention {
    value: u8,
    /// Whether "to" stands before it.
    is_target: bool,
    /// The disc named last before it.
    disc: Option<u8>,
}

/// What has been found on one line.
#[derive(Default)]
struct Line {
    number: u32,
    letters: Vec<Mention>,
    numbers: Vec<Mention>,
    disc: Option<u8>,
    has_words: bool,
}

impl Line {
    fn take(&mut self, previous: Word, token: Token) {
        let (is_target, disc) = (previous == Word::To, self.disc);
        let mention = |value| Mention { value, is_target, disc };
        match token.word {
            Word::Number(value) => {
                let before = token.before.trim();
                let names_disc = previous == Word::Disc && !before.contains(',')
                    || before.ends_with('盘')
                    || before.ends_with("盘子")
                    || token.is_followed_by(&["号盘", "号圆盘", "个盘", "个圆盘"]);
                let counts_moves = previous == Word::Step
                    || token.is_followed_by(&["步", "次"])
                    || self.numbers.is_empty()
                        && !before.contains('(')
                        && token.is_followed_by(&[":", ".", ")", "、"]);
                if names_disc {
                    self.disc = Some(value);
                } else if !counts_moves {
                    self.numbers.push(mention(value));
                }
            }
            // As in "move a disc".
            Word::Peg(_)
                if token.text == "a"
                    && token.is_followed_by(&["disc", "disk", "ring", "plate"]) => {}
            Word::Peg(peg) => self.letters.push(mention(peg)),
            Word::Pegs(from, to) => self.letters.extend([mention(from), mention(to)]),
            _ => self.has_words = true,
        }
    }

    fn finish(self, list: &mut Vec<Unsettled>) -> Option<Content> {
        let numbered = self.letters.is_empty();
        let pegs = match self.numbers.len() {
            _ if !numbered => &self.letters[..],
            0 | 1 => return Some(Content::Words),
            // The first of three is the disc or the move's number: either way the pegs follow.
            3 => &self.numbers[1..],
            _ => &self.numbers[..],
        };
        let is_prose = |peg: &Mention| numbered && peg.value > MOST_PEGS;
        if self.has_words && (pegs.len() == 1 && list.is_empty() || pegs.iter().any(is_prose)) {
            return Some(Content::Words);
        }
        let (pairs, []) = pegs.as_chunks() else { return None };
        for &[one, other] in pairs {
            let [from, to] =
                if one.is_target && !other.is_target { [other, one] } else { [one, other] };
            let disc = if pairs.len() == 1 { self.disc } else { one.disc };
            list.push(Unsettled {
                pegs: [from.value, to.value],
                numbered,
                disc,
                line: self.number,
            });
        }
        Some(Content::Understood)
    }
}
