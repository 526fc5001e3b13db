//! An array in source code: Java, C, Python, JavaScript, JSON, MATLAB and their like.
//!
//! No language is parsed. The maze is the largest list of rows between any pair of brackets, so
//! declarations, comments and a table of directions beside it do no harm.

use super::table::Table;
use super::{LARGEST_SIDE, check_size, lines, table};
use crate::{Error, Result};

const DEEPEST: usize = 64;

/// What has been met since a bracket opened, or since the last statement in it ended.
#[derive(Default)]
struct Group {
    line: usize,
    /// The rows that were lists or strings of their own.
    rows: Table,
    /// Its own elements, a row for each line of the file.
    flat: Table,
    /// Whether the next element starts a row of `flat`, as it does after MATLAB's `;`.
    broken: bool,
    /// The first element that is no cell, which matters only if this group is the maze.
    fault: Option<Error>,
}

#[derive(Default)]
struct Reader {
    outer: Vec<Group>,
    group: Group,
    best: Table,
    /// Whether `best` has several rows and columns, and its cells.
    weight: (bool, usize),
    fault: Option<Error>,
    line: usize,
}

/// The largest array in `text`, if it holds one.
pub(crate) fn read(text: &str) -> Result<Option<Table>> {
    let mut reader = Reader { line: 1, ..Reader::default() };
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        // Nearly all of a large array is lone digits and the gaps between them.
        if let [b' ' | b',', ..] | [b'0'..=b'9', b',', ..] = rest.as_bytes() {
            if letter.is_ascii_digit() {
                reader.add(letter as u8)?;
            }
            rest = &rest[1..];
            continue;
        }
        let length = reader.token(letter, rest)?;
        reader.line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        rest = &rest[length..];
    }
    reader.finish()
}

impl Reader {
    /// Takes in the token that `rest` starts with, and gives its length.
    fn token(&mut self, letter: char, rest: &str) -> Result<usize> {
        let to_line_end = || rest.find('\n').unwrap_or(rest.len());
        if let Some(fence) = ["\"\"\"", "'''"].iter().find(|fence| rest.starts_with(**fence)) {
            return self.block(rest, fence);
        }
        match letter {
            '/' if rest.starts_with("//") => return Ok(to_line_end()),
            '/' if rest.starts_with("/*") => {
                return Ok(rest.find("*/").map_or(rest.len(), |end| end + 2));
            }
            '`' if rest.starts_with("```") => return Ok(to_line_end()),
            '`' => return self.block(rest, "`"),
            // Java prints an array of characters as `[#, ., #]`.
            '#' | '%' if !rest[1..].starts_with([',', ']', '}']) => return Ok(to_line_end()),
            '"' | '\'' | '“' | '‘' => return self.string(letter, rest),
            '{' | '[' | '(' => self.open()?,
            '}' | ']' | ')' => self.close()?,
            ';' if !self.outer.is_empty() && self.group.rows.rows.is_empty() => {
                self.group.broken = true;
            }
            ';' | '=' | ':' => self.end_statement(),
            '#' | '%' | '*' | '@' => self.element(&rest[..1])?,
            _ if is_in_word(letter) => {
                let length = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
                // A name before a bracket is a type or a function: `int[]{…}`, `list("…")`.
                if !rest[length..].trim_start_matches([' ', '!']).starts_with(['[', '(', '<']) {
                    self.element(&rest[..length])?;
                }
                return Ok(length);
            }
            _ => {}
        }
        Ok(letter.len_utf8())
    }

    fn open(&mut self) -> Result<()> {
        if self.outer.len() == DEEPEST {
            return Err(error!("The brackets are nested too deeply.").on_line(self.line));
        }
        let inner = Group { line: self.line, ..Group::default() };
        self.outer.push(std::mem::replace(&mut self.group, inner));
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let Some(outer) = self.outer.pop() else { return Ok(()) };
        let Group { line, rows, flat, fault, .. } = std::mem::replace(&mut self.group, outer);
        let row: Vec<u8> = match &rows.rows[..] {
            [] => flat.rows.iter().flat_map(|row| row.symbols.iter().copied()).collect(),
            [only] => only.symbols.clone(),
            _ => Vec::new(),
        };
        let is_row = !row.is_empty() && row.len() <= LARGEST_SIDE;
        if is_row {
            self.group.rows.push(line, row)?;
            self.group.fault = self.group.fault.take().or(fault.clone());
        }
        self.offer(if rows.rows.is_empty() { flat } else { rows }, fault);
        Ok(())
    }

    fn end_statement(&mut self) {
        let fresh = Group { line: self.group.line, ..Group::default() };
        let Group { rows, fault, .. } = std::mem::replace(&mut self.group, fresh);
        self.offer(rows, fault);
    }

    /// Keeps `table` if it is the largest yet. Any grid beats a single row or column.
    fn offer(&mut self, table: Table, fault: Option<Error>) {
        let cells = table.cells();
        let weight = (table.rows.len() > 1 && cells > table.rows.len(), cells);
        if weight > self.weight {
            (self.best, self.weight, self.fault) = (table, weight, fault);
        }
    }

    fn element(&mut self, written: &str) -> Result<()> {
        if self.outer.is_empty() {
            return Ok(());
        }
        let (group, line) = (&mut self.group, self.line);
        let is_number = written.starts_with(|first: char| first.is_ascii_digit() || first == '-');
        let symbol = match table::field(written) {
            Some(symbol) => symbol,
            None if is_number || written.chars().count() == 1 || !group.flat.rows.is_empty() => {
                group.fault.get_or_insert_with(|| table::unknown(written).on_line(line));
                b'0'
            }
            None => return Ok(()),
        };
        self.add(symbol)
    }

    fn add(&mut self, symbol: u8) -> Result<()> {
        let (group, line) = (&mut self.group, self.line);
        match group.flat.rows.last_mut() {
            _ if self.outer.is_empty() => {}
            Some(row) if row.line == line && !group.broken => {
                row.symbols.push(symbol);
                check_size(1, row.symbols.len()).map_err(|error| error.on_line(line))?;
            }
            _ => group.flat.push(line, vec![symbol])?,
        }
        group.broken = false;
        Ok(())
    }

    /// A character is an element, and a longer string a row.
    fn string(&mut self, quote: char, rest: &str) -> Result<usize> {
        let start = quote.len_utf8();
        let closing = match quote {
            '“' => '”',
            '‘' => '’',
            _ => quote,
        };
        let length = rest[start..].find([closing, '\n']).unwrap_or(rest.len() - start);
        let body = &rest[start..start + length];
        if !rest[start + length..].starts_with(closing) {
            // An apostrophe in a title.
            return Ok(start + length);
        }
        if body.chars().count() == 1 {
            self.element(body)?;
        } else if !lines::is_prose(&body.replace("\\n", " ")) {
            for row in body.split("\\n").filter(|row| !row.is_empty()) {
                let (group, line) = (&mut self.group, self.line);
                let symbols = row.chars().map(|letter| {
                    table::symbol(letter).unwrap_or_else(|| {
                        let fault = || table::unknown(&letter.to_string()).on_line(line);
                        group.fault.get_or_insert_with(fault);
                        b'0'
                    })
                });
                let symbols = symbols.collect();
                group.rows.push(line, symbols)?;
            }
        }
        Ok(start + length + closing.len_utf8())
    }

    /// A string of many lines, which may be a maze or a docstring.
    fn block(&mut self, rest: &str, fence: &str) -> Result<usize> {
        let Some((body, _)) = rest[fence.len()..].split_once(fence) else { return Ok(fence.len()) };
        if let Ok(table) = lines::read(body.strip_prefix('\\').unwrap_or(body), self.line) {
            self.offer(table, None);
        }
        Ok(body.len() + 2 * fence.len())
    }

    fn finish(mut self) -> Result<Option<Table>> {
        let cells = self.best.cells();
        let unclosed = self.outer.iter().chain([&self.group]).skip(1);
        let holds_the_maze = |group: &&Group| group.rows.cells() + group.flat.cells() > cells;
        if let Some(line) = unclosed.filter(holds_the_maze).map(|group| group.line).min() {
            return Err(error!(
                "The bracket that opens here is never closed. Is the end of the array missing?"
            )
            .on_line(line));
        }
        self.end_statement();
        match self.fault {
            _ if self.best.cells() < 2 => Ok(None),
            Some(fault) => Err(fault),
            None => Ok(self.best.filled().ok()),
        }
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "._-".contains(letter)
}
