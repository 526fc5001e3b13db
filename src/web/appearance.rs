//! What the page is told of a language and of a theme, whatever the board.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::to_js;
use super::words::words;
use crate::board::KINDS;
use crate::puzzle::{About, Format, Kind};
use crate::scene::{Palette, Role};
use crate::text::{Lang, Phrase};

#[derive(Serialize, Tsify)]
struct PuzzleInfo {
    name: &'static str,
    title: Phrase,
    algorithms: Vec<&'static About>,
    formats: &'static [Format],
    examples: Vec<Phrase>,
    /// The algorithms to list first; empty for all.
    taught: &'static [&'static str],
}

/// The page's fixed words, in one language.
#[derive(Serialize, Tsify)]
pub struct Locale {
    tag: &'static str,
    /// The tag of every language, with what it calls itself.
    languages: Vec<(&'static str, &'static str)>,
    words: BTreeMap<&'static str, &'static str>,
    puzzles: Vec<PuzzleInfo>,
    program: PuzzleInfo,
}

/// The locale that is nearest to the language `tag`.
#[wasm_bindgen]
pub fn locale(tag: &str) -> Ts<Locale> {
    let lang = Lang::from_tag(tag);
    let info = |kind: &Kind| PuzzleInfo {
        name: kind.name,
        title: kind.title,
        algorithms: (kind.algorithms)(),
        formats: kind.formats,
        taught: kind.front_door.as_ref().map_or(&[], |front_door| front_door.taught),
        examples: kind.examples.iter().map(|example| example.title).collect(),
    };
    let locale = Locale {
        tag: lang.tag(),
        languages: Lang::ALL.map(|lang| (lang.tag(), lang.name())).into(),
        words: words(lang),
        puzzles: KINDS.iter().copied().map(info).collect(),
        program: info(&crate::program::KIND),
    };
    to_js(&locale, lang)
}

/// Each role's name, with its colour as `0xRRGGBBAA`.
#[derive(Serialize, Tsify)]
pub struct RoleColours(Vec<(&'static str, u32)>);

/// The colours of the light or the dark theme.
#[wasm_bindgen]
pub fn palette(dark: bool) -> Ts<RoleColours> {
    let palette = if dark { Palette::DARK } else { Palette::LIGHT };
    let colours = Role::ALL.iter().map(|&role| (role.name(), palette.rgba(role)));
    to_js(&RoleColours(colours.collect()), Lang::En)
}
