//! Rows of one-byte symbols: what plain text, a spreadsheet and an array all come down to.

use super::check_size;
use crate::text::excerpt;
use crate::{Error, Result};

/// A space, or an empty field.
pub(crate) const BLANK: u8 = b' ';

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

/// One row, with its place in the file.
pub(crate) struct Row {
    pub line: usize,
    pub symbols: Vec<u8>,
}

#[derive(Default)]
pub(crate) struct Table {
    pub rows: Vec<Row>,
}

impl Table {
    /// Adds a row, unless the maze would grow past the limit.
    pub fn push(&mut self, line: usize, symbols: Vec<u8>) -> Result<()> {
        let width = symbols.trim_ascii_end().len();
        check_size(self.rows.len() + 1, width).map_err(|error| error.on_line(line))?;
        self.rows.push(Row { line, symbols });
        Ok(())
    }

    /// The table, unless it holds nothing but blanks.
    pub fn filled(self) -> Result<Self> {
        let is_blank = self.rows.iter().all(|row| row.symbols.trim_ascii().is_empty());
        if is_blank { Err(super::no_maze()) } else { Ok(self) }
    }

    pub fn cells(&self) -> usize {
        self.rows.iter().map(|row| row.symbols.len()).sum()
    }

    /// The length of the longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.symbols.len()).fold(0, usize::max)
    }
}

/// The symbol that a character stands for.
pub(crate) fn symbol(letter: char) -> Option<u8> {
    let plain = match letter {
        '█' | '▓' | '▒' | '▇' | '■' | '⬛' | '🧱' => b'#',
        '□' | '░' | '·' | '⬜' => b'.',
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

/// Reads `7`, and `7.`, `7,00` or `7.0E+00` as NumPy and spreadsheets write it.
pub(crate) fn whole_number(written: &str) -> Option<i32> {
    let plain = ["e+00", "E+00", "e0", "E0"].iter().find_map(|power| written.strip_suffix(power));
    let written = plain.unwrap_or(written);
    let (whole, fraction) = written.split_once(['.', ',']).unwrap_or((written, ""));
    // `0001` is a row of cells that has lost its separators, not the number 1.
    let is_padded = whole.len() > 1 && whole.starts_with('0');
    whole.parse().ok().filter(|_| !is_padded && fraction.bytes().all(|digit| digit == b'0'))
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
