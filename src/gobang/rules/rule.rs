//! What counts as a win.

use std::str::FromStr;

use crate::Error;
use crate::gobang::Stone;
use crate::text::{Lang, Phrase, Words, excerpt};

/// The rule that a game is played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win, for both sides.
    Standard,
    /// Black needs exactly five, and loses by an overline, a double four or a double three.
    Renju,
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// `freestyle`, `standard` or `renju`, as in options and links.
    pub const fn name(self) -> &'static str {
        ["freestyle", "standard", "renju"][self as usize]
    }

    /// The rule as a user reads it.
    pub const fn label(self) -> Phrase {
        match self {
            Self::Freestyle => phrase!("Freestyle"),
            Self::Standard => phrase!("Standard"),
            Self::Renju => phrase!("Renju"),
        }
    }

    /// Whether six or more in a row win for `side`.
    pub(crate) const fn overline_wins(self, side: Stone) -> bool {
        matches!((self, side), (Self::Freestyle, _) | (Self::Renju, Stone::White))
    }

    /// Whether an unbroken row of `length` stones wins for `side`.
    pub const fn wins(self, side: Stone, length: usize) -> bool {
        length == 5 || (length > 5 && self.overline_wins(side))
    }

    /// Whether some moves are forbidden to `side`.
    pub(crate) const fn restricts(self, side: Stone) -> bool {
        matches!((self, side), (Self::Renju, Stone::Black))
    }
}

impl Words for Rule {
    fn write(&self, lang: Lang, out: &mut String) {
        self.label().write(lang, out);
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self, Error> {
        let named = |rule: &Self| rule.name().eq_ignore_ascii_case(written.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            error!(
                "“{written}” is not a rule. Write freestyle, standard or renju.",
                written = excerpt(written)
            )
        })
    }
}
