//! How a text was read: the lines that were used, and what its symbols were taken to mean.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::grid::plain;
use crate::text::{Phrase, Text, excerpt};
use crate::{Error, Result};

/// How a legend writes the symbol that is a space.
const SPACE: &str = "space";
const MOST_ENTRIES: usize = 256;
/// The most runs of lines that a summary lists.
const RUNS_LISTED: usize = 6;

/// How a text was read. The default says nothing: it is for a standard format, with no guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Reading {
    /// The runs of lines that were used, counted from 0 and in order. The rest were skipped.
    pub used: Vec<Range<usize>>,
    /// Each symbol as it is written, with what it was taken to mean.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub legend: Vec<(String, Meaning)>,
    /// What a symbol can be corrected to.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub meanings: &'static [Meaning],
    /// Where several readings fit and differ, the legend that picks each.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub choices: Vec<Legend>,
}

/// Something that a symbol can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meaning {
    /// Its name in `--legend`.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
}

impl Reading {
    /// With these lines used, which count from 0 and come in order.
    pub fn of_lines(lines: impl IntoIterator<Item = usize>) -> Self {
        let mut used: Vec<Range<usize>> = Vec::new();
        for line in lines {
            match used.last_mut() {
                Some(run) if line <= run.end => run.end = run.end.max(line + 1),
                _ => used.push(line..line + 1),
            }
        }
        Self { used, ..Self::default() }
    }

    /// Whether a line was used, counted from 0.
    pub fn uses(&self, line: usize) -> bool {
        let next = self.used.partition_point(|run| run.end <= line);
        self.used.get(next).is_some_and(|run| run.contains(&line))
    }

    /// Whether any line of `text` that is not blank was skipped.
    pub(crate) fn skips_some_of(&self, text: &str) -> bool {
        text.lines().enumerate().any(|(at, line)| !self.uses(at) && !line.trim().is_empty())
    }

    /// Which lines were used, in a sentence.
    pub fn summary(&self) -> Text {
        let mut runs: Vec<String> = (self.used.iter().take(RUNS_LISTED))
            .map(|run| match run.len() {
                1 => run.end.to_string(),
                _ => format!("{}–{}", run.start + 1, run.end),
            })
            .collect();
        runs.extend((self.used.len() > RUNS_LISTED).then(|| "…".into()));
        text!("Lines read: {lines}.", lines = Text::list(runs))
    }

    /// All of it on a line, for the command line and a file called `name`.
    pub fn report(&self, name: &str) -> Text {
        let lines = text!("{name}: {summary}", name, summary = self.summary());
        let legend: Legend = self.legend.iter().map(|(it, own)| (it.clone(), own.name)).collect();
        match legend.is_empty() {
            true => lines,
            false => lines.then(text!(
                "Symbols: “{legend}” (--legend corrects them).",
                legend = legend.to_string()
            )),
        }
    }

    /// The refusal of a text that the rules let be read in each of several ways.
    pub(crate) fn doubt(self, choices: Vec<Legend>) -> Error {
        let ways = Text::list(choices.iter().map(|legend| format!("“{legend}”")));
        error!("This can be read in more than one way: {ways}. Say which with a legend.", ways)
            .with_reading(Self { choices, ..self })
    }
}

/// What the user says that symbols mean. It overrides what a reader would infer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(String, String)>);

impl Legend {
    /// The [`Meaning::name`] that was given to `symbol`.
    pub fn get(&self, symbol: &str) -> Option<&str> {
        self.0.iter().rfind(|(own, _)| own == symbol).map(|(_, name)| name.as_str())
    }

    /// Each symbol with the name of its meaning.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(symbol, name)| (symbol.as_str(), name.as_str()))
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Refuses a meaning that none of the `readings` made with it has on offer.
    pub fn check(&self, readings: &[&Reading]) -> Result<()> {
        let offered = || readings.iter().flat_map(|reading| reading.meanings).map(|it| it.name);
        match self.iter().find(|(_, name)| !offered().any(|own| own == *name)) {
            None => Ok(()),
            Some(_) if offered().next().is_none() => {
                Err(error!("This input has no symbols that a legend could explain."))
            }
            Some((_, name)) => Err(error!(
                "A symbol cannot mean “{name}” here. Choose from {names}.",
                name = excerpt(name),
                names = Text::list(offered())
            )),
        }
    }
}

impl<'a> FromIterator<(String, &'a str)> for Legend {
    fn from_iter<I: IntoIterator<Item = (String, &'a str)>>(entries: I) -> Self {
        Self(entries.into_iter().map(|(symbol, name)| (symbol, name.into())).collect())
    }
}

impl FromStr for Legend {
    type Err = Error;

    /// Reads `1=wall 0=floor space=floor`.
    fn from_str(written: &str) -> Result<Self> {
        let written = plain(written);
        let entries: Vec<&str> = written.split_whitespace().take(MOST_ENTRIES + 1).collect();
        if entries.len() > MOST_ENTRIES {
            return Err(error!("A legend has at most {most} symbols.", most = MOST_ENTRIES));
        }
        let read = |entry: &str| match entry.trim_end_matches([',', ';']).rsplit_once('=') {
            Some((symbol, name)) if !symbol.is_empty() && !name.is_empty() => {
                Ok((if symbol == SPACE { " " } else { symbol }.to_owned(), name.to_owned()))
            }
            _ => Err(error!(
                "“{entry}” is not part of a legend. Write it as “1=wall 0=floor”.",
                entry = excerpt(entry)
            )),
        };
        entries.into_iter().map(read).collect::<Result<_>>().map(Self)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let entry =
            |(symbol, name)| format!("{}={name}", if symbol == " " { SPACE } else { symbol });
        formatter.write_str(&self.iter().map(entry).collect::<Vec<_>>().join(" "))
    }
}
