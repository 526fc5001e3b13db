//! The page's own words. `say("key")` in `www/` looks them up, and `{name}` takes a value.

use std::collections::BTreeMap;

use crate::text::{Lang, Phrase};

type Table = &'static [(&'static str, Phrase)];

macro_rules! words {
    ($($key:ident => $en:literal $(in $context:literal)?;)+) => {
        pub(super) const WORDS: super::Table =
            &[$((stringify!($key), phrase!($en $(in $context)?)),)+];
    };
}

mod lesson;
mod library;
mod page;
mod practice;
mod reading;
mod run;
mod share;

const TABLES: &[Table] = &[
    lesson::WORDS,
    library::WORDS,
    page::WORDS,
    practice::WORDS,
    reading::WORDS,
    run::WORDS,
    share::WORDS,
];

/// Every key with its words in `lang`.
pub(super) fn words(lang: Lang) -> BTreeMap<&'static str, &'static str> {
    TABLES.iter().copied().flatten().map(|&(key, phrase)| (key, phrase.get(lang))).collect()
}
