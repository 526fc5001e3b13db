//! What the JavaScript module wraps: a puzzle and the iterator over its steps.

use wasm_bindgen::prelude::*;

use super::{step_to_js, thrown};
use crate::board::{Board, kind};
use crate::puzzle::Options;
use crate::source::Source;
use crate::text::Lang;
use crate::trace::Trace;

pub(super) fn in_english<T>(result: crate::Result<T>) -> Result<T, JsValue> {
    result.map_err(|error| thrown(&error, Lang::En))
}

/// A board with no page.
#[wasm_bindgen]
pub struct Puzzle(pub(super) Board);

#[wasm_bindgen]
impl Puzzle {
    /// The board in a file's text.
    pub fn parse(puzzle: &str, text: &str) -> Result<Puzzle, JsValue> {
        let source = Source::from_text(text);
        in_english(
            kind(puzzle)
                .and_then(|kind| Board::from_source(kind, Some(&source), &Options::default())),
        )
        .map(Self)
    }

    /// The classroom example.
    pub fn example(puzzle: &str) -> Result<Puzzle, JsValue> {
        in_english(kind(puzzle)).map(Board::new).map(Self)
    }

    /// The board in a link.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(link: &str) -> Result<Puzzle, JsValue> {
        in_english(Board::from_link(link)).map(Self)
    }

    /// The puzzle's name.
    pub fn kind(&self) -> String {
        self.0.kind().name.to_owned()
    }

    /// Sets options, all or none. `given` alternates names and values.
    pub fn configure(&mut self, given: Vec<String>) -> Result<(), JsValue> {
        let mut options = Options::default();
        given.as_chunks().0.iter().for_each(|[name, value]| options.set(name, value));
        in_english(self.0.configure(&options))?;
        self.0.settle();
        Ok(())
    }

    /// The steps of `algorithm`, or of the chosen one.
    pub fn steps(&self, algorithm: Option<String>) -> Result<Steps, JsValue> {
        let run = match algorithm {
            Some(name) => self.0.run_of(&name),
            None => self.0.run(),
        };
        Ok(Steps(in_english(run)?.trace(1)))
    }

    /// The fragment of its link, with `algorithm` or the chosen one.
    pub fn link(&self, algorithm: Option<String>) -> Result<String, JsValue> {
        let mut link = self.0.link();
        if let Some(name) = algorithm {
            in_english(self.0.run_of(&name))?;
            link.options.set("algo", &name);
        }
        Ok(link.to_string())
    }

    /// The board as the text of a file.
    pub fn export(&self, format: &str) -> Result<String, JsValue> {
        Ok(String::from_utf8_lossy(&in_english(self.0.export(format))?.1).into_owned())
    }
}

/// An algorithm's steps, made as they are asked for.
#[wasm_bindgen]
pub struct Steps(Trace);

#[wasm_bindgen]
impl Steps {
    /// The next step, or `undefined` at the end.
    #[wasm_bindgen(js_name = next)]
    pub fn next_step(&mut self) -> JsValue {
        self.0.next().map_or(JsValue::UNDEFINED, |step| step_to_js(&step, Lang::En))
    }

    /// How the run ended, once it has.
    pub fn status(&self) -> Option<String> {
        self.0.status().map(|status| status.name().to_owned())
    }
}
