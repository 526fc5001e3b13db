//! What the Share dialog calls. All of it starts from a link, so that making a picture never moves
//! the board on the page.

mod pictures;
mod trace;

use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::link::Link;
use crate::puzzle::Options;
use crate::share::{Embed, Snippet, qr_svg};
use crate::text::Lang;

type Thrown<T> = Result<T, JsValue>;

fn thrown<T>(lang: Lang, result: crate::Result<T>) -> Thrown<T> {
    result.map_err(|error| super::thrown(&error, lang))
}

/// The board that `link` holds, with its step only aimed at.
fn open(link: &str, lang: Lang) -> Thrown<Board> {
    thrown(lang, link.parse().and_then(|link| Board::aimed_by(&link, &Options::default())))
}

fn embed(lang: &str, link: &str, base: &str, title: &str) -> Thrown<Embed> {
    thrown(Lang::from_tag(lang), link.parse().and_then(|link| Embed::new(base, &link, title)))
}

/// `link` with one option set or, given no value, removed.
#[wasm_bindgen(js_name = linkWith)]
pub fn link_with(link: &str, name: &str, value: Option<String>) -> Thrown<String> {
    let mut link: Link = thrown(Lang::En, link.parse())?;
    match value {
        Some(value) => link.options.set(name, &value),
        None => drop(link.options.take(name)),
    }
    Ok(link.to_string())
}

/// `link` on the page at `base`.
#[wasm_bindgen(js_name = linkAddress)]
pub fn link_address(lang: &str, link: &str, base: &str) -> Thrown<String> {
    Ok(embed(lang, link, base, "")?.address())
}

/// The text that puts `link` into the kind of host called `host`.
#[wasm_bindgen(js_name = linkSnippet)]
pub fn link_snippet(lang: &str, link: &str, base: &str, title: &str, host: &str) -> Thrown<String> {
    let known = Snippet::ALL.into_iter().find(|&(_, name)| name == host);
    Ok(embed(lang, link, base, title)?.snippet(known.map_or(Snippet::Iframe, |(host, _)| host)))
}

/// `address` as a QR code in SVG.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(lang: &str, address: &str) -> Thrown<String> {
    thrown(Lang::from_tag(lang), qr_svg(address))
}
