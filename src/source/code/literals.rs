//! Arrays that are written out: lists of rows between any pair of brackets.

use super::statements::Statements;
use super::tokens::Token;
use crate::source::grid::{Grid, LONGEST_SIDE};
use crate::{Error, Result};

const DEEPEST: usize = 64;
/// One more than the most levels in a collection.
const MOST_ARRAYS: usize = 50_001;

/// What has been met since a bracket opened, or since the last statement in it ended.
#[derive(Default)]
struct Group {
    line: usize,
    /// Whether its elements are an index or a call's arguments, and so no row.
    is_argument: bool,
    /// The rows that were lists or strings of their own.
    rows: Grid,
    /// Its own elements, a row for each line of the file.
    flat: Grid,
    /// Whether the next element starts a row of `flat`, as it does after MATLAB's `;`.
    broken: bool,
}

impl Group {
    fn add(&mut self, line: usize, written: &str) {
        let symbol = self.flat.symbol(written);
        match self.flat.rows.last_mut() {
            Some(row) if row.line == line && !self.broken => row.symbols.push(symbol),
            _ => self.flat.push(line, vec![symbol]),
        }
        self.broken = false;
    }
}

pub(super) struct Literals<'a> {
    too_large: fn() -> Error,
    outer: Vec<Group>,
    group: Group,
    found: Vec<Grid>,
    /// Whether the last one found has several rows, and its cells.
    weight: (bool, usize),
    /// Rows that were each a statement of their own, on lines that follow each other.
    series: Grid,
    earlier_series: Vec<Grid>,
    /// A word is an element unless the next token makes it a type, a function or a key.
    word: Option<&'a str>,
    follows_index: bool,
    previous: Token<'a>,
    line: usize,
}

impl<'a> Literals<'a> {
    pub fn new(too_large: fn() -> Error) -> Self {
        let (outer, group, found, weight, series, earlier_series) = Default::default();
        Self {
            too_large,
            outer,
            group,
            found,
            weight,
            series,
            earlier_series,
            word: None,
            follows_index: false,
            previous: Token::Mark(';'),
            line: 1,
        }
    }

    pub fn take(&mut self, line: usize, token: Token<'a>, names: &Statements) -> Result<()> {
        let (word, follows_index) = (self.word.take(), std::mem::take(&mut self.follows_index));
        if let Some(word) = word
            && !matches!(token, Token::Mark('[' | '(' | '<' | '!' | '∷'))
        {
            self.name(word, names)?;
        }
        self.line = line;
        let previous = std::mem::replace(&mut self.previous, token);
        match token {
            // Java prints a space in an array as nothing.
            Token::Mark(',') if previous == token => self.element(" ")?,
            // Python's `float("nan")` stands for a cell of the row around it.
            Token::Quoted(word @ ("nan" | "inf")) if previous == Token::Mark('(') => {
                self.outer.last_mut().into_iter().for_each(|row| row.add(line, word));
            }
            // A comprehension is not written out.
            Token::Word(word @ "for") => (self.word, self.group.is_argument) = (Some(word), true),
            Token::Word(word) => self.word = Some(word),
            Token::Quoted(body) if body.trim_end_matches('\u{fe0f}').chars().count() == 1 => {
                self.element(body)?;
            }
            Token::Quoted(body) => {
                for row in body.split("\\n").filter(|row| !row.is_empty()) {
                    self.group.rows.push_letters(line, row);
                    self.check(&self.group.rows)?;
                }
            }
            Token::Mark('{') => self.open(false)?,
            Token::Mark('[') => self.open(follows_index || word.is_some_and(is_variable))?,
            Token::Mark('(') => self.open(word.is_some_and(|name| !makes_a_list(name)))?,
            Token::Mark('}' | ']' | ')') => self.close(names)?,
            Token::Mark(';') if !self.outer.is_empty() && self.group.rows.rows.is_empty() => {
                self.group.broken = true;
            }
            Token::Mark(';' | '=' | ':') => self.end_statement(names.subject()),
            Token::Mark('*') => self.element("*")?,
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, is_argument: bool) -> Result<()> {
        if self.outer.len() == DEEPEST {
            return Err(error!("The brackets are nested too deeply.").on_line(self.line));
        }
        let inner = Group { line: self.line, is_argument, ..Group::default() };
        self.outer.push(std::mem::replace(&mut self.group, inner));
        Ok(())
    }

    fn close(&mut self, names: &Statements) -> Result<()> {
        let Some(outer) = self.outer.pop() else { return Ok(()) };
        let Group { line, is_argument, rows, mut flat, .. } =
            std::mem::replace(&mut self.group, outer);
        self.follows_index = is_argument;
        let is_flat = rows.rows.is_empty();
        if is_flat && is_argument {
            return Ok(());
        }
        let row = if is_flat { &flat } else { &rows };
        if rows.rows.len() < 2 && (1..=LONGEST_SIDE).contains(&row.cells()) {
            self.group.rows.push_all(line, row);
            self.check(&self.group.rows)?;
        }
        // C lets the rows of `int a[3][4]` run together.
        if let (Some(cols), [only]) = (names.declared_width(), &flat.rows[..])
            && self.group.rows.rows.len() == 1
            && only.symbols.len() > cols
        {
            let only = only.clone();
            flat.rows.clear();
            only.symbols.chunks(cols).for_each(|row| flat.push(only.line, row.to_vec()));
        }
        self.offer(if is_flat { flat } else { rows }, names.subject());
        Ok(())
    }

    fn end_statement(&mut self, name: &str) {
        let Group { line, is_argument, .. } = self.group;
        let fresh = Group { line, is_argument, ..Group::default() };
        let Group { rows, .. } = std::mem::replace(&mut self.group, fresh);
        if let [only] = &rows.rows[..] {
            let follows = self.series.rows.last().is_some_and(|last| {
                last.line + 1 == only.line && last.symbols.len() == only.symbols.len()
            });
            if !follows || self.series.rows.len() > LONGEST_SIDE {
                self.end_series();
            }
            self.series.push_all(only.line, &rows);
        }
        self.offer(rows, name);
    }

    fn end_series(&mut self) {
        let series = std::mem::take(&mut self.series);
        if series.rows.len() > 2 && self.earlier_series.len() < MOST_ARRAYS {
            self.earlier_series.push(series);
        }
    }

    /// Keeps `grid`. A single row is kept only while there is nothing better.
    fn offer(&mut self, mut grid: Grid, name: &str) {
        let weight = (grid.rows.len() > 1, grid.cells());
        let is_better = weight > self.weight;
        let is_full = self.found.len() >= MOST_ARRAYS;
        if grid.cells() > 1 && (is_better || (grid.rows.len() > 1 && !is_full)) {
            self.found.pop_if(|last| last.rows.len() < 2 || is_full);
            grid.name = name.into();
            grid.narrow_blanks();
            self.found.push(grid);
            self.weight = weight;
        }
    }

    /// An element that is a word: a number, a constant, or a name that stands for itself.
    fn name(&mut self, word: &str, names: &Statements) -> Result<()> {
        if word.len() == 1 && word.as_bytes()[0].is_ascii_digit() {
            return self.element(word);
        }
        if ["null", "None", "undefined"].contains(&word) && self.group.rows.rows.len() > 1 {
            let symbol = self.group.rows.symbol(word);
            self.group.rows.push(self.line, vec![symbol]);
            return self.check(&self.group.rows);
        }
        let is_dotted = word.starts_with(char::is_alphabetic);
        let last = word.rsplit('.').next().filter(|last| is_dotted && !last.is_empty());
        let word = last.unwrap_or(word);
        self.element(names.constant(word).unwrap_or(word))
    }

    fn element(&mut self, written: &str) -> Result<()> {
        if self.outer.is_empty() {
            return Ok(());
        }
        self.group.add(self.line, written);
        self.check(&self.group.flat)
    }

    fn check(&self, grid: &Grid) -> Result<()> {
        let width = grid.rows.last().map_or(0, |row| row.symbols.len());
        if grid.rows.len().max(width) > LONGEST_SIDE {
            return Err((self.too_large)().on_line(self.line));
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<Grid>> {
        let largest = self.found.iter().map(Grid::cells).fold(0, usize::max);
        let unclosed = self.outer.iter().chain([&self.group]).skip(1);
        let holds_the_board = |group: &&Group| group.rows.cells() + group.flat.cells() > largest;
        if let Some(line) = unclosed.filter(holds_the_board).map(|group| group.line).min() {
            return Err(error!(
                "The bracket that opens here is never closed. Is the end of the array missing?"
            )
            .on_line(line));
        }
        self.end_statement("");
        self.end_series();
        // Beside a real array, they are a banner or a menu.
        if self.found.iter().all(|grid| grid.rows.len().min(grid.width()) < 3) {
            self.found.append(&mut self.earlier_series);
        }
        Ok(self.found)
    }
}

fn is_variable(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic())
        && !["return", "in", "default"].contains(&word)
}

/// As `intArrayOf(…)` and `Arrays.asList(…)` do.
fn makes_a_list(function: &str) -> bool {
    ["Of", ".of", "List", "Array", "array"].iter().any(|end| function.ends_with(end))
}
