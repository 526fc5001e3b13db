//! The standard symbols of a maze, and the other ways in which they are written.

use crate::Error;
use crate::source::grid::{BLANK, whole_number};
use crate::text::excerpt;

/// Every symbol that has a meaning in some maze.
const SYMBOLS: &[u8] = b" #%@*XxWw+-|=._Oo0123456789SsAPGgEeBFTD";

static IS_SYMBOL: [bool; 256] = {
    let (mut known, mut index) = ([false; 256], 0);
    while index < SYMBOLS.len() {
        known[SYMBOLS[index] as usize] = true;
        index += 1;
    }
    known
};

/// The symbol that a character stands for.
pub(crate) fn symbol(letter: char) -> Option<u8> {
    let plain = match letter {
        '█' | '▓' | '▒' | '▇' | '▉' | '▊' | '▆' | '■' | '▣' | '▩' | '▦' | '⬛' | '🧱' => {
            b'#'
        }
        '□' | '░' | '·' | '・' | '⬜' => b'.',
        // The full-width forms that a Chinese keyboard types.
        '！'..='～' => (u32::from(letter) - 0xfee0) as u8,
        _ => u8::try_from(letter).ok()?,
    };
    IS_SYMBOL[usize::from(plain)].then_some(plain)
}

/// The symbol for a field of a spreadsheet or an element of an array.
pub(crate) fn field(written: &str) -> Option<u8> {
    if let &[digit @ b'0'..=b'9'] = written.as_bytes() {
        return Some(digit);
    }
    let written = written.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']).trim();
    let mut letters = written.chars();
    match (letters.next(), letters.next()) {
        (None, _) => return Some(BLANK),
        (Some(only), None) => return symbol(only),
        _ => {}
    }
    let is = |word: &str| written.eq_ignore_ascii_case(word);
    if is("true") || is("false") {
        return Some(if is("true") { b'1' } else { b'0' });
    }
    match whole_number(written)? {
        -1 => Some(b'#'),
        digit @ 0..=9 => Some(b'0' + digit as u8),
        _ => None,
    }
}

pub(crate) fn unknown(written: &str) -> Error {
    let shown = match excerpt(written.trim()) {
        invisible if invisible.is_empty() => written.escape_unicode().take(24).collect(),
        shown => shown,
    };
    error!(
        "“{shown}” has no meaning in a maze. Write # or 1 for a wall, . or 0 for a passage, S for the start, G for a goal, and 2 to 9 for ground that costs more.",
        shown
    )
}
