//! Rows of symbols: what a drawing, a spreadsheet and an array all come down to.

use super::Reading;

/// A space, or an empty field.
pub(crate) const BLANK: u8 = b' ';

/// The most rows or columns of any puzzle's board.
pub(super) const LONGEST_SIDE: usize = 4096;

/// One row, with its place in the file.
#[derive(Clone)]
pub(crate) struct Row {
    pub line: usize,
    pub symbols: Vec<u8>,
}

/// A board whose symbols have no meaning yet. A symbol is a byte: an ASCII character stands for
/// itself, and the bytes above are given out to whatever else is written, such as `■` or `-1`.
#[derive(Clone, Default)]
pub(crate) struct Grid {
    /// The variable that holds it, in source code.
    pub name: String,
    pub rows: Vec<Row>,
    others: Vec<String>,
}

/// How often each symbol occurs.
pub(crate) struct Census(pub [usize; 256]);

impl Census {
    pub fn of(&self, symbol: u8) -> usize {
        self.0[usize::from(symbol)]
    }

    pub fn count(&self, symbols: &[u8]) -> usize {
        symbols.iter().map(|&symbol| self.of(symbol)).sum()
    }

    pub fn has(&self, symbols: &[u8]) -> bool {
        self.count(symbols) > 0
    }

    /// Those that occur.
    pub fn symbols(&self) -> Vec<u8> {
        (0..=u8::MAX).filter(|&symbol| self.of(symbol) > 0).collect()
    }
}

impl Grid {
    /// The symbol for a cell, which is the same with quotes, at full width, or as `1.0`.
    pub fn symbol(&mut self, written: &str) -> u8 {
        if let &[only] = written.as_bytes() {
            return only;
        }
        let bare = written.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']).trim();
        let plain = whole_number(bare).map_or_else(|| plain(bare), |number| number.to_string());
        match plain.as_bytes() {
            [] => BLANK,
            &[only] => only,
            _ => {
                // No board has so many kinds of cell, so past the last byte they may share it.
                let index = self.others.iter().position(|other| *other == plain).or_else(|| {
                    self.others.extend((self.others.len() < 128).then_some(plain));
                    self.others.len().checked_sub(1)
                });
                128 + index.unwrap_or(0) as u8
            }
        }
    }

    /// The symbol for a character of a row.
    pub fn letter(&mut self, letter: char) -> u8 {
        match letter {
            '\0'..='\x7f' => letter as u8,
            _ => self.symbol(letter.encode_utf8(&mut [0; 4])),
        }
    }

    /// How a symbol is written.
    pub fn written(&self, symbol: u8) -> String {
        match symbol.checked_sub(128) {
            Some(index) => self.others.get(usize::from(index)).cloned().unwrap_or_default(),
            None => char::from(symbol).into(),
        }
    }

    pub fn push(&mut self, line: usize, symbols: Vec<u8>) {
        self.rows.push(Row { line, symbols });
    }

    /// Adds a row of a character a cell.
    pub fn push_letters(&mut self, line: usize, row: &str) {
        // Emoji may carry a variation selector.
        let letters = row.chars().filter(|&letter| letter != '\u{fe0f}').take(LONGEST_SIDE + 1);
        let symbols = letters.map(|letter| self.letter(letter)).collect();
        self.push(line, symbols);
    }

    /// Adds all the cells of `other` as one row.
    pub fn push_all(&mut self, line: usize, other: &Self) {
        let ours: Vec<u8> = other.others.iter().map(|written| self.symbol(written)).collect();
        let own = |&symbol: &u8| symbol.checked_sub(128).map_or(symbol, |at| ours[usize::from(at)]);
        self.push(line, other.rows.iter().flat_map(|row| &row.symbols).map(own).collect());
    }

    pub fn cells(&self) -> usize {
        self.rows.iter().map(|row| row.symbols.len()).sum()
    }

    /// The length of the longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.symbols.len()).fold(0, usize::max)
    }

    pub fn first_line(&self) -> usize {
        self.rows.first().map_or(1, |row| row.line)
    }

    /// Blanks around a row are not counted.
    pub fn census(&self) -> Census {
        let mut counts = [0; 256];
        for row in &self.rows {
            row.symbols.trim_ascii().iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        }
        Census(counts)
    }

    /// With its lines marked as used.
    pub fn reading(&self) -> Reading {
        Reading::of_lines(self.rows.iter().map(|row| row.line - 1))
    }

    /// Halves the runs of spaces where a console has printed two beside each full-width glyph.
    pub fn narrow_blanks(&mut self) {
        let runs = |row: &Row| -> Vec<Vec<u8>> {
            row.symbols.trim_ascii_end().chunk_by(|a, b| a == b).map(<[u8]>::to_vec).collect()
        };
        let is_wide = |row: &Row| row.symbols.iter().any(|symbol| !symbol.is_ascii());
        let is_paired = |run: &Vec<u8>| run[0] != BLANK || run.len().is_multiple_of(2);
        if !self.rows.iter().all(|row| is_wide(row) && runs(row).iter().all(is_paired)) {
            return;
        }
        let halve = |mut run: Vec<u8>| {
            run.truncate(if run[0] == BLANK { run.len() / 2 } else { run.len() });
            run
        };
        let halved = |row: &Row| Row {
            line: row.line,
            symbols: runs(row).into_iter().flat_map(halve).collect(),
        };
        let narrow: Vec<Row> = self.rows.iter().map(halved).collect();
        let raggedness = |rows: &[Row]| -> usize {
            let end = |row: &Row| row.symbols.trim_ascii_end().len();
            rows.windows(2).map(|pair| end(&pair[0]).abs_diff(end(&pair[1]))).sum()
        };
        if raggedness(&narrow) < raggedness(&self.rows) {
            self.rows = narrow;
        }
    }
}

/// With the full-width forms that a Chinese keyboard types made plain.
pub(crate) fn plain(text: &str) -> String {
    let plain = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    };
    text.chars().filter(|&letter| letter != '\u{fe0f}').map(plain).collect()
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
