//! My boards: what the page keeps of the board on show, and the library's file.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::screen::Screen;
use super::{thrown, to_js};
use crate::board::{Board, Snapshot};
use crate::library::{Card, Library, Purpose, Slot};
use crate::text::Lang;

/// The board on show, and the entries that it belongs in.
#[derive(Serialize, Tsify)]
pub struct Keeping {
    snapshot: Snapshot,
    slots: Vec<Slot>,
}

/// Keys under `stepboard/v1/`, with their values.
#[derive(Deserialize, Tsify)]
pub struct ReleasedStorage(Vec<(String, String)>);

/// What comes back from the browser's storage may have been damaged there.
fn from_js<T>(value: &Ts<T>) -> crate::Result<T>
where
    T: Tsify + DeserializeOwned,
    T::JsType: Clone,
{
    value.to_rust().map_err(|_| error!("What this browser kept is damaged."))
}

#[wasm_bindgen]
impl Screen {
    /// What there is to keep.
    pub fn keeping(&self) -> Ts<Keeping> {
        let keeping = Keeping { snapshot: self.board.snapshot(), slots: Slot::all_of(&self.board) };
        to_js(&keeping, self.lang)
    }

    /// The text of the file of several boards that this is one of.
    #[wasm_bindgen(js_name = fileText)]
    pub fn file_text(&self) -> Option<String> {
        self.board.puzzle().file().map(|(file, _)| file.text().into())
    }

    /// Tells the board on show from those before it.
    pub fn serial(&self) -> u32 {
        self.board.serial()
    }

    /// Notes that the user asked for this very board.
    #[wasm_bindgen(js_name = markOpened)]
    pub fn mark_opened(&mut self) {
        self.board.mark_opened();
    }

    /// Shows a board as it was left, or as it was seen in an `earlier` snapshot. If it is still
    /// here under `serial`, Undo goes on working.
    pub fn resume(
        &mut self,
        snapshot: Ts<Snapshot>,
        earlier: Option<Ts<Snapshot>>,
        file: Option<String>,
        serial: Option<u32>,
    ) -> Result<(), JsValue> {
        let open = || {
            let mut snapshot = from_js(&snapshot)?;
            if let Some(earlier) = &earlier {
                snapshot = snapshot.seen_as(&from_js(earlier)?)?;
            }
            Board::from_snapshot(&snapshot, file.as_deref())
        };
        let board = self.checked(open())?;
        self.show_by(board, |old, new| old.give_way_to(new, Some(old.serial()) == serial));
        Ok(())
    }

    /// What the list says of the board on show.
    #[cfg(not(first_core))]
    pub fn card(&self, purpose: Ts<Purpose>) -> Result<Ts<Card>, JsValue> {
        Ok(to_js(&Card::new(&self.board, self.checked(from_js(&purpose))?), self.lang))
    }
}

/// What release afcf14d stored, as a library.
#[cfg(not(first_core))]
#[wasm_bindgen(js_name = releasedLibrary)]
pub fn released_library(stored: Ts<ReleasedStorage>) -> Ts<Library> {
    to_js(&Library::from_released(&from_js(&stored).unwrap_throw().0), Lang::En)
}

/// Whether a file that starts with `head` is a library. One that is too long is refused.
#[wasm_bindgen(js_name = isLibrary)]
pub fn is_library(lang: &str, length: f64, head: &[u8]) -> Result<bool, JsValue> {
    let is_library = Library::recognises(head);
    let admitted = if is_library { Library::check_length(length as usize) } else { Ok(()) };
    admitted.map(|()| is_library).map_err(|error| thrown(&error, Lang::from_tag(lang)))
}

/// The library as a file.
#[cfg(not(first_core))]
#[wasm_bindgen(js_name = writeLibrary)]
pub fn write_library(lang: &str, library: Ts<Library>) -> Result<String, JsValue> {
    let file = from_js(&library).and_then(|library| library.write());
    file.map_err(|error| thrown(&error, Lang::from_tag(lang)))
}

/// What the file in `bytes` adds to what is `kept`.
#[cfg(not(first_core))]
#[wasm_bindgen(js_name = readLibrary)]
pub fn read_library(lang: &str, bytes: &[u8], kept: Ts<Library>) -> Result<Ts<Library>, JsValue> {
    let lang = Lang::from_tag(lang);
    let added = Library::read(bytes).and_then(|read| Ok(read.beyond(&from_js(&kept)?)));
    added.map(|added| to_js(&added, lang)).map_err(|error| thrown(&error, lang))
}
