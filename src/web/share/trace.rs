//! A trace as a file, made a line at a time so that the page stays alive.

use wasm_bindgen::prelude::*;

use super::{Thrown, open, thrown};
use crate::share::{TraceFormat, TraceLines};
use crate::text::Lang;
use crate::trace::TraceStep;
use crate::web::step_to_js;

/// The lines of a trace.
#[wasm_bindgen]
pub struct TraceFile(TraceLines);

#[wasm_bindgen]
impl TraceFile {
    /// The trace of the algorithm in `link`, as `txt`, `csv` or `jsonl`.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, lang: &str, ending: &str) -> Thrown<TraceFile> {
        let lang = Lang::from_tag(lang);
        let steps = thrown(lang, open(link, lang)?.run())?.trace(1);
        let format = match ending {
            "csv" => TraceFormat::Csv,
            "jsonl" => TraceFormat::Json(json),
            _ => TraceFormat::Text,
        };
        Ok(Self(TraceLines::new(Box::new(steps), format, lang)))
    }

    /// The next line, with its ending.
    pub fn line(&mut self) -> Option<String> {
        self.0.next()
    }
}

fn json(step: &TraceStep, lang: Lang) -> String {
    js_sys::JSON::stringify(&step_to_js(step, lang)).unwrap_throw().into()
}
