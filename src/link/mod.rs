//! The link format: `#v1/maze?has=board&algo=bfs&step=120&board=<payload>`.

mod seal;

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::pack::{damaged, too_new};
use crate::puzzle::{Options, Puzzle};
use crate::{Error, Result};

pub(crate) use seal::{checksum, is_sealed_letter, seal, unseal};

/// A link taken apart. It displays as its fragment, from the `#` on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The puzzle's name.
    pub puzzle: String,
    /// The options before the payload.
    pub options: Options,
    /// The sealed board. A link written by hand may have none, and means the classroom example.
    pub payload: Option<String>,
    /// What follows the payload: options added by hand, or a mail program's tracking.
    pub appended: Options,
}

impl Link {
    /// The link to `algorithm` on `puzzle`, at step 0.
    pub(crate) fn to(puzzle: &dyn Puzzle, algorithm: &str) -> Self {
        Self::with_payload(puzzle, algorithm, seal(puzzle.kind().name, &puzzle.pack()))
    }

    /// The same, where `puzzle` has been sealed already.
    pub(crate) fn with_payload(puzzle: &dyn Puzzle, algorithm: &str, payload: String) -> Self {
        let mut options = Options::default().with("algo", algorithm);
        puzzle.options().iter().for_each(|(name, value)| options.set(name, value));
        let (puzzle, payload) = (puzzle.kind().name.to_owned(), Some(payload));
        Self { puzzle, options, payload, appended: Options::default() }
    }

    /// Whether `text` is meant as a link, whole or not, rather than as a board.
    pub fn is_link(text: &str) -> bool {
        let text = text.trim_start().trim_start_matches(['<', '(', '"']);
        let text = &text[..text.floor_char_boundary(LONGEST_BASE)];
        let starts = ["http://", "https://", "file:", "#v", "%23v"];
        let is_address = starts.iter().any(|start| text.starts_with(start));
        // A maze's or a level's comment can hold a link too, but not as the file's first word.
        let first_word = text.split_whitespace().next().unwrap_or_default();
        (is_address && fragment(&unmangle(text)).is_some()) || fragment(first_word).is_some()
    }
}

/// Undoes what chat and mail programs do: escaping, wrapping and quoting.
fn unmangle(text: &str) -> String {
    let mut text = text.to_owned();
    // A redirector escapes an address that may have been escaped already.
    for _ in 0..3 {
        if text.contains('%') {
            text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        }
    }
    text.retain(|letter| {
        !letter.is_whitespace() && !matches!(letter, '<' | '>' | '\\' | '\u{ad}' | '\u{200b}')
    });
    text.replace("&amp;", "&")
}

/// `text` without the punctuation of a sentence around it. Brackets that close its own stay.
fn without_punctuation(text: &str) -> &str {
    let bare = text.trim_end_matches(|letter| ".,;:!?)]\"'”’。，；！？）".contains(letter));
    let open = bare.matches(['(', '[']).count().saturating_sub(bare.matches([')', ']']).count());
    let closers = text[bare.len()..].bytes().take_while(|byte| b")]".contains(byte));
    &text[..bare.len() + closers.take(open).count()]
}

/// The version, and what follows its slash.
fn fragment(text: &str) -> Option<(&str, &str)> {
    text.split("#v").skip(1).find_map(|rest| {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        Some((&rest[..digits], rest[digits..].strip_prefix('/')?)).filter(|_| digits > 0)
    })
}

impl FromStr for Link {
    type Err = Error;

    /// Reads a whole address or only its fragment, even after a chat or mail program has had it.
    fn from_str(text: &str) -> Result<Self> {
        if text.len() > LONGEST_LINK {
            let limit = LONGEST_LINK >> 20;
            return Err(error!("A link may be up to {limit} MB.", limit));
        }
        let text = format!("#{}", unmangle(text));
        let (version, rest) = fragment(&text).ok_or_else(damaged)?;
        if version != "1" {
            return Err(too_new());
        }
        let (puzzle, query) = without_punctuation(rest).split_once('?').ok_or_else(damaged)?;
        let (options, appended) = (Options::default(), Options::default());
        let mut link = Self { puzzle: puzzle.to_owned(), options, payload: None, appended };
        for pair in query.split('&').take(MOST_OPTIONS) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if link.payload.is_some() {
                link.appended.set(name, &value.replace('+', " "));
            } else if name == "board" {
                link.payload = value.split(|c| !is_sealed_letter(c)).next().map(str::to_owned);
            } else {
                link.options.set(name, &value.replace('+', " "));
            }
        }
        // The marker comes first, so that a link cut anywhere before its payload is known to be cut.
        let promised = link.options.take("has").is_some() || "has".starts_with(query);
        if promised && link.payload.is_none() {
            return Err(damaged());
        }
        Ok(link)
    }
}

/// More than any link has; it keeps a flood of options from taking quadratic time.
const MOST_OPTIONS: usize = 100;
/// Room for the largest payload, sealed.
const LONGEST_LINK: usize = 28 << 20;
/// How far into a text its fragment is looked for, to tell a link from a file.
const LONGEST_BASE: usize = 1 << 16;
/// What is percent-encoded in an option's value.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',');

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let marker = self.payload.as_ref().map(|_| ("has", "board"));
        write!(formatter, "#v1/{}", self.puzzle)?;
        for (index, (name, value)) in marker.into_iter().chain(self.options.iter()).enumerate() {
            let value = utf8_percent_encode(value, ESCAPED).to_string().replace("%20", "+");
            write!(formatter, "{}{name}={value}", if index == 0 { '?' } else { '&' })?;
        }
        self.payload.iter().try_for_each(|payload| write!(formatter, "&board={payload}"))
    }
}
