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
        self.read(name, &|| text!("true or false"), |value| match value {
            "" | "true" | "1" | "on" | "yes" => Some(true),
            "false" | "0" | "off" | "no" => Some(false),
            _ => (value == name).then_some(true),
        })
    }

    /// A whole number within `range`.
    pub fn number(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        let (min, max) = (*range.start(), *range.end());
        let wanted = || text!("a whole number from {min} to {max}", min, max);
        self.read(name, &wanted, |value| {
            whole_number(value).filter(|number| range.contains(number))
        })
    }

    /// A cell, written `row,col`.
    pub(crate) fn cell(&self, name: &str) -> Result<Option<Cell>> {
        let wanted = || text!("a cell such as 1,7");
        self.read(name, &wanted, |value| value.parse().ok())
    }

    /// The place of the value among `choices`, in either case.
    pub(crate) fn choice(&self, name: &str, choices: &[&str]) -> Result<Option<usize>> {
        let wanted = || text!("one of {all}", all = Text::list(choices));
        self.read(name, &wanted, |value| {
            choices.iter().position(|choice| choice.eq_ignore_ascii_case(value))
        })
    }

    fn read<T>(
        &self,
        name: &str,
        wanted: &dyn Fn() -> Text,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(value) = self.get(name) else { return Ok(None) };
        parse(value).map(Some).ok_or_else(|| refusal(name, value, wanted()))
    }
}

/// Reads `1234567`, and `1,234,567` as the page prints it.
fn whole_number(written: &str) -> Option<u64> {
    let in_thousands = written.split(',').skip(1).all(|group| group.len() == 3);
    written.replace(',', "").parse().ok().filter(|_| in_thousands)
}

fn refusal(name: &str, value: &str, wanted: Text) -> crate::Error {
    error!("“{name}” cannot be “{value}”: it takes {wanted}.", name, value = excerpt(value), wanted)
}
