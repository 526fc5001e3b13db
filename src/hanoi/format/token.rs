//! The words and numbers of a line of moves, each told apart once.

use crate::hanoi::Peg;

/// What a token can mean in a list of moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Word {
    Number(u8),
    Peg(u8),
    /// Two pegs written as one word, such as `AC`.
    Pegs(u8, u8),
    To,
    Disc,
    Step,
    /// Stands before a peg's name, in a move or in a printed stack.
    Holder,
    /// Stands before it in a printed stack alone.
    Stack,
    /// Stands before it in a move alone.
    Filler,
    /// Only a title has it.
    Title,
    /// A closing total has it, and so may a move.
    Total,
    Other,
}

impl Word {
    fn of(text: &str) -> Self {
        if text.as_bytes()[0].is_ascii_digit() {
            return Self::Number(text.parse().unwrap_or(u8::MAX));
        }
        let mut longest = *b"middle";
        let Some(lower) = longest.get_mut(..text.len()) else { return Self::Other };
        lower.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| *slot = byte | b' ');
        let peg = |letter: u8| Some(Peg::from_letter(letter.into())?.0);
        match &*lower {
            b"x" | b"left" => Self::Peg(0),
            b"y" | b"middle" | b"mid" | b"centre" | b"center" => Self::Peg(1),
            b"z" | b"right" => Self::Peg(2),
            b"to" | b"onto" => Self::To,
            b"disc" | b"disk" | b"ring" | b"plate" => Self::Disc,
            b"step" => Self::Step,
            b"peg" | b"rod" | b"tower" => Self::Holder,
            b"stack" => Self::Stack,
            b"pole" | b"the" | b"no" => Self::Filler,
            b"hanoi" | b"discs" | b"disks" => Self::Title,
            b"moves" | b"steps" | b"total" | b"time" => Self::Total,
            &[letter] => peg(letter).map_or(Self::Other, Self::Peg),
            &[from, to] if text != "be" => {
                peg(from).zip(peg(to)).map_or(Self::Other, |(from, to)| Self::Pegs(from, to))
            }
            _ => Self::Other,
        }
    }
}

/// Whether `word` is one of the usual names of a peg, or two such letters.
pub(crate) fn is_peg(word: &str) -> bool {
    word.is_ascii() && matches!(Word::of(word), Word::Peg(_) | Word::Pegs(..))
}

/// A run of digits or of ASCII letters, with the text on each side of it.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub before: &'a str,
    pub text: &'a str,
    pub after: &'a str,
    pub word: Word,
}

impl Token<'_> {
    pub fn is_followed_by(&self, starts: &[&str]) -> bool {
        let after = self.after.trim_ascii_start().as_bytes();
        let begins = |start: &&str| {
            after.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start.as_bytes()))
        };
        starts.iter().any(begins)
    }
}

pub(crate) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let (before, found) =
            rest.split_at(rest.bytes().position(|it| it.is_ascii_alphanumeric())?);
        let digits = found.as_bytes()[0].is_ascii_digit();
        let is_alike = |byte: &u8| byte.is_ascii_alphanumeric() && byte.is_ascii_digit() == digits;
        let (text, after) = found.split_at(found.bytes().take_while(is_alike).count());
        rest = after;
        Some(Token { before, text, after, word: Word::of(text) })
    })
}
