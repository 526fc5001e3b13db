//! Named settings, as flags, attributes and links give them.

use std::ops::RangeInclusive;

use crate::Result;
use crate::grid::Cell;
use crate::text::{Text, excerpt};

/// An option that a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionInfo {
    /// Its name.
    pub name: &'static str,
    /// How its value looks in `--help`, such as `R,C`; empty for a switch.
    pub value: &'static str,
    /// What it does, for `--help`.
    pub help: &'static str,
    /// Whether it chooses among the boards of a file.
    pub(crate) turns: bool,
}

impl OptionInfo {
    pub(crate) const fn named(name: &'static str) -> Self {
        Self { name, value: "", help: "", turns: false }
    }
}

/// Options with their values as they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(String, String)>);

impl Options {
    /// Sets an option.
    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => value.clone_into(old),
            None => self.0.push((name.to_owned(), value.to_owned())),
        }
    }

    /// These options and one more.
    #[must_use]
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.set(name, value);
        self
    }

    /// These options and `more`.
    #[must_use]
    pub(crate) fn and(self, more: &Self) -> Self {
        more.iter().fold(self, |all, (name, value)| all.with(name, value))
    }

    /// Removes an option and gives its value.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let index = self.0.iter().position(|(known, _)| known == name)?;
        Some(self.0.remove(index).1)
    }

    /// Every (name, value), in the order in which they were set.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of an option, if it is given.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(known, _)| known == name).map(|(_, value)| value.trim())
    }

    /// A switch. Given with no value, as an attribute is, it is on.
    pub(crate) fn switch(&self, name: &str) -> Result<Option<bool>> {
        self.get(name).map(|written| read_switch(name, written)).transpose()
    }

    /// A whole number within `range`.
    pub fn number(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        self.get(name).map(|written| read_number(name, written, range)).transpose()
    }

    /// The place of the value among `choices`, in either case.
    pub(crate) fn choice(&self, name: &str, choices: &[&str]) -> Result<Option<usize>> {
        self.get(name).map(|written| read_choice(name, written, choices)).transpose()
    }
}

pub(crate) fn read_switch(name: &str, written: &str) -> Result<bool> {
    match written {
        "" | "true" | "1" | "on" | "yes" => Ok(true),
        "false" | "0" | "off" | "no" => Ok(false),
        _ if written == name => Ok(true),
        _ => Err(refusal(name, written, text!("true or false"))),
    }
}

pub(crate) fn read_number(name: &str, written: &str, range: RangeInclusive<u64>) -> Result<u64> {
    whole_number(written).filter(|number| range.contains(number)).ok_or_else(|| {
        let (min, max) = (range.start(), range.end());
        refusal(name, written, text!("a whole number from {min} to {max}", min, max))
    })
}

pub(crate) fn read_cell(name: &str, written: &str) -> Result<Cell> {
    written.parse().map_err(|_| refusal(name, written, text!("a cell such as 1,7")))
}

pub(crate) fn read_choice(name: &str, written: &str, choices: &[&str]) -> Result<usize> {
    let place = choices.iter().position(|choice| choice.eq_ignore_ascii_case(written.trim()));
    place.ok_or_else(|| refusal(name, written, text!("one of {all}", all = Text::list(choices))))
}

/// Reads `1234567`, and `1,234,567` as the page prints it.
fn whole_number(written: &str) -> Option<u64> {
    let in_thousands = written.split(',').skip(1).all(|group| group.len() == 3);
    written.replace(',', "").parse().ok().filter(|_| in_thousands)
}

fn refusal(name: &str, value: &str, wanted: Text) -> crate::Error {
    error!("“{name}” cannot be “{value}”: it takes {wanted}.", name, value = excerpt(value), wanted)
}
