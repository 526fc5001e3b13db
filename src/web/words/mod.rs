//! The page's own words. `say("key")` in `www/` looks them up, and `{name}` takes a value.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::text::{Lang, Phrase};

type Table = &'static [(&'static str, Phrase)];

macro_rules! words {
    ($($key:ident => $en:literal $(in $context:literal)?;)+) => {
        pub(super) const WORDS: super::Table =
            &[$((stringify!($key), phrase!($en $(in $context)?)),)+];
    };
}

mod page;
mod practice;
mod share;

const TABLES: &[Table] = &[page::WORDS, practice::WORDS, share::WORDS];

/// Every (key, words) in the language of `tag`, after the language's own tag under `lang`.
#[wasm_bindgen]
pub fn words(tag: &str) -> JsValue {
    let lang = Lang::from_tag(tag);
    let all = TABLES.iter().copied().flatten().map(|&(key, phrase)| (key, phrase.get(lang)));
    let words: Vec<(&str, &str)> = [("lang", lang.tag())].into_iter().chain(all).collect();
    to_js(&words, lang)
}
