//! The tabs of the pseudocode panel.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::screen::Screen;
use super::to_js;

/// The languages in which the chosen algorithm is written.
#[derive(Serialize, Tsify)]
pub struct CodeLanguages {
    /// Each one's value for the option `code`, and its title.
    all: Vec<(&'static str, &'static str)>,
    /// The one on show, unless the pseudocode is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    shown: Option<&'static str>,
}

#[wasm_bindgen]
impl Screen {
    /// The languages in which the chosen algorithm is written.
    #[wasm_bindgen(js_name = codeLanguages)]
    pub fn code_languages(&self) -> Ts<CodeLanguages> {
        let all = self.board.languages_of(self.board.algorithm());
        let shown = self.board.language().filter(|language| all.contains(language));
        let languages = CodeLanguages {
            all: all.iter().map(|language| (language.name(), language.title())).collect(),
            shown: shown.map(|language| language.name()),
        };
        to_js(&languages, self.lang)
    }
}
