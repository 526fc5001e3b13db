//! What running a program needs of the core.

use wasm_bindgen::prelude::*;

use crate::source::encoding;

/// The text of a source file in any encoding that an editor may have saved it in, untidied.
#[wasm_bindgen(js_name = sourceText)]
pub fn source_text(bytes: &[u8]) -> String {
    encoding::decode(bytes).into_owned()
}
