//! Fills in a program. Its file is ordinary source with two additions:
//!
//! - `$name` is a blank. Alone on its line, it may stand for several lines or for another file.
//! - A note, after `#:` or `//:`, is left out of the program. `Goal` names the line of pseudocode
//!   that lights this line. `+flag` keeps the line only if the flag is set, and `-flag` only if it
//!   is not. A note alone on its line holds for the lines below it, up to the next such or `end`.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::{Files, LONGEST_SIDE, Language};
use crate::Result;
use crate::grid::{Cell, Size};

/// What goes into one program.
pub(crate) struct Blanks {
    language: Language,
    values: BTreeMap<&'static str, String>,
    flags: Vec<&'static str>,
}

/// A program, and how its lines stand to the pseudocode.
#[derive(Default)]
pub(crate) struct Filled {
    pub text: String,
    /// For each of its lines, the line of pseudocode that lights it.
    lit_by: Vec<Option<usize>>,
}

impl Filled {
    /// The lines, from 1, that do what this line of pseudocode says.
    pub fn lines_of(&self, pseudocode: usize) -> Vec<u32> {
        let lines = (1..).zip(&self.lit_by);
        lines.filter(|(_, by)| **by == Some(pseudocode)).map(|(line, _)| line).collect()
    }
}

impl Blanks {
    pub(super) fn new(language: Language) -> Self {
        Self { language, values: BTreeMap::new(), flags: Vec::new() }
    }

    pub fn set(&mut self, name: &'static str, value: impl Display) {
        self.values.insert(name, value.to_string());
    }

    pub fn flag(&mut self, name: &'static str, is_set: bool) {
        self.flags.extend(is_set.then_some(name));
    }

    /// A part that several programs share. C++ takes that of C if it has none of its own.
    pub fn part(&mut self, name: &'static str, files: Files) {
        let borrowed = Language::C.among(files).filter(|_| self.language == Language::Cpp);
        if let Some(part) = self.language.among(files).or(borrowed) {
            self.set(name, part);
        }
    }

    pub fn boolean(&mut self, name: &'static str, value: bool) {
        let capitalised = if value { "True" } else { "False" };
        match self.language {
            Language::Python => self.set(name, capitalised),
            _ => self.set(name, value),
        }
    }

    /// The items of an array, without its brackets.
    pub fn items(&mut self, name: &'static str, items: impl IntoIterator<Item: Display>) {
        self.set(name, commas(items));
    }

    /// The rows of a two-dimensional array, one to a line, and its `rows` and `cols`.
    pub fn grid(&mut self, name: &'static str, size: Size, at: impl Fn(Cell) -> u8) -> Result<()> {
        if size.rows.max(size.cols) > LONGEST_SIDE {
            return Err(error!(
                "This board is too large to write into a program, which holds up to {most} rows and {most} columns.",
                most = LONGEST_SIDE
            ));
        }
        let row = |row| self.array((0..size.cols).map(|col| at(Cell::new(row, col)))) + ",\n";
        let rows: String = (0..size.rows).map(row).collect();
        self.set(name, rows);
        self.set("rows", size.rows);
        self.set("cols", size.cols);
        Ok(())
    }

    pub fn array(&self, items: impl IntoIterator<Item: Display>) -> String {
        match self.language {
            Language::Python => format!("[{}]", commas(items)),
            _ => format!("{{{}}}", commas(items)),
        }
    }

    pub fn pair<T: Display>(&self, first: T, second: T) -> String {
        match self.language {
            Language::Python => format!("({first}, {second})"),
            _ => self.array([first, second]),
        }
    }

    pub(super) fn fill(&self, template: &str, names: &[&str]) -> Filled {
        let mut filled = Filled::default();
        self.append(template, "", names, &mut filled);
        filled
    }

    fn append(&self, template: &str, indent: &str, names: &[&str], filled: &mut Filled) {
        let sign = if self.language == Language::Python { "#: " } else { "//: " };
        let mut is_in_force = true;
        for line in template.lines() {
            let (code, note) = line.split_once(sign).unwrap_or((line, ""));
            let code = code.trim_end();
            if code.is_empty() && !note.is_empty() {
                is_in_force = self.holds(note);
            } else if !is_in_force || !self.holds(note) {
                continue;
            } else if let Some((margin, lines)) = self.block(code) {
                self.append(lines, &format!("{indent}{margin}"), names, filled);
            } else {
                let indent = if code.is_empty() { "" } else { indent };
                filled.text += &format!("{indent}{}\n", self.substitute(code));
                let is_named = |name: &&str| note.split(' ').any(|word| word == *name);
                filled.lit_by.push(names.iter().position(is_named));
            }
        }
    }

    fn holds(&self, note: &str) -> bool {
        note.split(' ').all(|word| match word.split_at_checked(1) {
            Some(("+", flag)) => self.flags.contains(&flag),
            Some(("-", flag)) => !self.flags.contains(&flag),
            _ => true,
        })
    }

    /// The margin and the value of a blank that is alone on its line.
    fn block<'a>(&'a self, code: &'a str) -> Option<(&'a str, &'a str)> {
        let (margin, name) = code.split_once('$').filter(|(margin, _)| margin.trim().is_empty())?;
        Some((margin, self.values.get(name)?))
    }

    fn substitute(&self, code: &str) -> String {
        let mut pieces = code.split('$');
        let mut line = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|it: char| it.is_ascii_lowercase() || it == '_');
            line += &self.values[&piece[..piece.len() - rest.len()]];
            line += rest;
        }
        line
    }
}

fn commas(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
