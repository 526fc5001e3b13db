//! What a student's program printed, split into its own output and what stands around it.
//!
//! Every check starts from [`lines`]. Its reader proposes readings of them, and the puzzle's rules
//! pick one through [`choice`].

pub(crate) mod choice;
pub(crate) mod directions;
mod words;

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::Error;
pub(crate) use words::{has_word, words};

/// What a line is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Output,
    /// It speaks of a total, a size or a time, so a bare number on it is no entry.
    Summary,
    /// It follows a prompt. It was typed, unless the input came from a file and left no echo.
    Answer,
}

/// A line that the program may have printed.
#[derive(Clone, Debug)]
pub(crate) struct Line<'a> {
    /// Its place in the text, from 0.
    pub index: usize,
    /// In plain characters, without a prompt, colours or a time stamp.
    pub text: Cow<'a, str>,
    pub role: Role,
}

/// The lines of `text`, less blank ones, rules, comments, prompts and what a shell or an IDE adds.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut is_asked = false;
    text.lines().enumerate().filter_map(move |(index, written)| {
        let mut text = plain(written);
        let tone = words::tone(&text);
        if tone.is_console || is_decoration(text.trim()) {
            return None;
        }
        if let Some(end) = tone.prompt_end {
            text = text[end..].to_owned().into();
            is_asked = true;
        }
        if text.trim().is_empty() {
            return None;
        }
        let role = match std::mem::take(&mut is_asked) {
            true => Role::Answer,
            false if tone.is_summary => Role::Summary,
            false => Role::Output,
        };
        Some(Line { index, text, role })
    })
}

impl Line<'_> {
    /// What is the same in the lines that one `print` statement writes: the words, but for those
    /// that `is_entry`. It is `None` if there are no others.
    pub fn wording(&self, is_entry: impl Fn(&str) -> bool) -> Option<u64> {
        let (mut hasher, mut is_worded) = (DefaultHasher::new(), self.role == Role::Answer);
        if is_worded {
            self.index.hash(&mut hasher);
        }
        for (_, word) in words(&self.text).filter(|(_, word)| !is_entry(word)) {
            word.hash(&mut hasher);
            is_worded = true;
        }
        is_worded.then(|| hasher.finish())
    }

    /// Where `null`, `NaN` or the like stands in a row of numbers, and the refusal of it.
    pub fn hole(&self) -> Option<(usize, Error)> {
        const HOLES: [&str; 6] = ["nan", "null", "none", "nil", "undefined", "NA"];
        const GAPS: [char; 5] = [' ', '\t', ',', ';', '-'];
        let is_digit = |letter: char| letter.is_ascii_digit();
        let (at, word) = words(&self.text).find(|&(at, word)| {
            HOLES.iter().any(|hole| hole.eq_ignore_ascii_case(word)) && {
                let before = self.text[..at].trim_end_matches(GAPS);
                let after = self.text[at + word.len()..].trim_start_matches(GAPS);
                before.ends_with(is_digit) || after.starts_with(is_digit)
            }
        })?;
        let cause = error!("“{word}” is not a whole number.", word);
        Some((at, cause.at(self.index + 1, self.text[..at].chars().count() + 1)))
    }
}

/// Whether a line is a comment, a Markdown fence, a rule or a bare timing.
fn is_decoration(text: &str) -> bool {
    text.starts_with("//")
        || text.parse::<f64>().is_ok_and(|seconds| seconds.fract() > 0.0)
        || text.starts_with("```")
        || text.len() > 2 && text.bytes().all(|byte| b"-=~".contains(&byte))
}

/// `line` with the letters, digits and signs of a Chinese keyboard made plain, and without
/// terminal colours or a logger's time stamp.
pub(crate) fn plain(line: &str) -> Cow<'_, str> {
    let line = after_stamp(line);
    if line.is_ascii() && !line.contains('\x1b') {
        return line.into();
    }
    let mut in_escape = false;
    let narrow = |letter: char| match letter {
        _ if in_escape || letter == '\x1b' => {
            in_escape = !letter.is_ascii_alphabetic();
            None
        }
        '\u{fe0f}' => None,
        '！'..='～' => Some(char::from((u32::from(letter) - 0xfee0) as u8)),
        '−' => Some('-'),
        '【' => Some('['),
        '】' => Some(']'),
        _ => Some(letter),
    };
    line.chars().filter_map(narrow).collect()
}

/// What follows the date or the time of day with which a line starts.
fn after_stamp(line: &str) -> &str {
    let body = line.strip_prefix('[').unwrap_or(line);
    let stamp = |text: &str, shape: &[u8]| {
        let blur = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
        text.bytes().take(shape.len()).map(blur).eq(shape.iter().copied())
    };
    let date = if stamp(body, b"0000-00-00") { body.len().min(11) } else { 0 };
    match body.get(date..).filter(|rest| stamp(rest, b"00:00:00")) {
        Some(time) => time.split_once([' ', ']']).map_or("", |(_, rest)| rest),
        None => line,
    }
}
