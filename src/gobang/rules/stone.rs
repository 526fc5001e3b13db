//! The two colours.

use std::str::FromStr;

use crate::Error;
use crate::text::{Lang, Phrase, Words, excerpt};

/// A stone, or the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stone {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Stone {
    /// Black, then white.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// `black` or `white`, as in options and JSON.
    pub const fn name(self) -> &'static str {
        ["black", "white"][self as usize]
    }

    /// The side as a user reads it.
    pub const fn label(self) -> Phrase {
        [phrase!("Black" in "side"), phrase!("White" in "side")][self as usize]
    }
}

impl Words for Stone {
    fn write(&self, lang: Lang, out: &mut String) {
        self.label().write(lang, out);
    }
}

impl FromStr for Stone {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self, Error> {
        let named = |stone: &Self| stone.name().eq_ignore_ascii_case(written.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            error!("“{written}” is not a side. Write black or white.", written = excerpt(written))
        })
    }
}
