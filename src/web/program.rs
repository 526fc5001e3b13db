//! A student's program: what came of its run, and the source that a board holds.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::screen::Screen;
use super::{thrown, to_js};
use crate::program::{Program, Report};
use crate::source::Source;
use crate::text::Lang;

/// What came of the run in `recording`, with the findings in the language nearest to `lang`.
#[cfg(not(first_core))]
#[wasm_bindgen(js_name = programReport)]
pub fn program_report(recording: &[u8], lang: &str) -> Result<Ts<Report>, JsValue> {
    let lang = Lang::from_tag(lang);
    let program = Source::from_bytes(recording).and_then(|source| Program::recorded(&source));
    Ok(to_js(&program.map_err(|error| thrown(&error, lang))?.report(lang), lang))
}

/// A program as the editor needs it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramOnShow {
    language: String,
    source: String,
    stdin: String,
    /// One from a link has not.
    has_run: bool,
}

#[wasm_bindgen]
impl Screen {
    /// The program on show, if it is one.
    pub fn program(&self) -> Option<Ts<ProgramOnShow>> {
        let program = self.board.puzzle_as::<Program>()?;
        let shown = ProgramOnShow {
            language: program.language().into(),
            source: program.source().into(),
            stdin: program.stdin().into(),
            has_run: program.has_run(),
        };
        Some(to_js(&shown, self.lang))
    }
}
