//! The wasm-bindgen exports, and nothing else.

mod appearance;
#[cfg(not(first_core))]
mod errand;
#[cfg(not(first_core))]
mod job;
#[cfg(not(first_core))]
mod lesson;
mod library;
mod listing;
#[cfg(not(first_core))]
mod maze;
#[cfg(not(first_core))]
mod module;
mod practice;
mod program;
mod reading;
#[cfg(not(first_core))]
mod run;
mod screen;
#[cfg(not(first_core))]
mod share;
mod stage;
mod state;
mod transport;
mod tree;
mod welcome;
mod words;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Error;
use crate::text::{Lang, speaking};
use crate::trace::TraceStep;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

// The page's types are derived with `Tsify`, but for these, which serialize themselves.
#[wasm_bindgen(typescript_custom_section)]
const SELF_SERIALIZING: &str = "
export type Text = string;
export type Phrase = string;
export type Scene = string;
export type Cell = [row: number, col: number];
";

/// `value` as plain objects, with its messages in `lang`.
fn to_js<T: Serialize + Tsify>(value: &T, lang: Lang) -> Ts<T> {
    speaking(lang, || value.into_ts()).unwrap_throw()
}

/// A step of a trace as a plain object. Its fields depend on its algorithm.
fn step_to_js(step: &TraceStep, lang: Lang) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible()
        .serialize_large_number_types_as_bigints(true);
    speaking(lang, || step.object(lang).serialize(&serializer)).unwrap_throw()
}

/// An `InputError`. The name tells the page that the board is unharmed, unlike after a panic.
fn thrown(error: &Error, lang: Lang) -> JsValue {
    let thrown = js_sys::Error::new(&error.text().get(lang));
    thrown.set_name("InputError");
    if let Some(line) = error.line() {
        let _ = js_sys::Reflect::set(&thrown, &"line".into(), &(line as u32).into());
    }
    thrown.into()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}
