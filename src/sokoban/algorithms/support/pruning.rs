//! Which kinds of hopeless push a stepped search drops.

use crate::Result;
use crate::puzzle::Options;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Dead,
    Freeze,
    Matching,
    Repeats,
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::Dead, Self::Freeze, Self::Matching, Self::Repeats];
    const NAMES: [&str; 4] = ["dead", "freeze", "matching", "repeats"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Dead => phrase!("dead square"),
            Self::Freeze => phrase!("frozen boxes"),
            Self::Matching => phrase!("too few goals"),
            Self::Repeats => phrase!("seen before"),
        }
    }
}

/// The rules that are switched off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pruning([bool; 4]);

impl Pruning {
    pub fn has(self, rule: Rule) -> bool {
        !self.0[rule as usize]
    }

    pub fn with(mut self, rule: Rule, on: bool) -> Self {
        self.0[rule as usize] = !on;
        self
    }

    /// Reads `all`, `none` or a list such as `dead,freeze`.
    pub fn read(written: &str) -> Result<Self> {
        let mut pruning = Self([true; 4]);
        for name in written.split([',', ' ', '+']).filter(|name| !name.is_empty()) {
            let choices = [&Rule::NAMES[..], &["all", "none"]].concat();
            match Options::default().with("prune", name).choice("prune", &choices)? {
                Some(rule @ 0..4) => pruning.0[rule] = false,
                Some(4) => pruning = Self::default(),
                _ => {}
            }
        }
        Ok(pruning)
    }

    pub fn write(self) -> String {
        let names: Vec<&str> =
            Rule::ALL.into_iter().filter(|&rule| self.has(rule)).map(Rule::name).collect();
        if names.is_empty() { "none".into() } else { names.join(",") }
    }
}
