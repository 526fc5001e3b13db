//! What the page is told, as plain objects. `www/types.d.ts` has their types.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::screen::Screen;
use super::to_js;
use crate::board::KINDS;
use crate::grid::Cell;
use crate::panel::{Counter, Frame, Panel};
use crate::puzzle::{About, Control, Format, Mode, Next};
use crate::scene::{Palette, Role};
use crate::text::{Lang, Phrase, Text};
use crate::trace::Status;

#[derive(Serialize)]
struct Listed {
    name: &'static str,
    title: Phrase,
    algorithms: Vec<&'static About>,
    formats: &'static [Format],
    examples: Vec<Phrase>,
}

/// Each puzzle with its algorithms, formats and examples.
#[wasm_bindgen]
pub fn catalogue(lang: &str) -> JsValue {
    let list = KINDS.iter().map(|kind| Listed {
        name: kind.name,
        title: kind.title,
        algorithms: (kind.algorithms)(),
        formats: kind.formats,
        examples: kind.examples.iter().map(|example| example.title).collect(),
    });
    to_js(&list.collect::<Vec<_>>(), Lang::from_tag(lang))
}

/// Each colour role's name with its colour in the light or the dark theme.
#[wasm_bindgen]
pub fn palette(dark: bool) -> JsValue {
    let palette = if dark { Palette::DARK } else { Palette::LIGHT };
    let roles: Vec<_> = Role::ALL.iter().map(|&role| (role.name(), palette.rgba(role))).collect();
    to_js(&roles, Lang::En)
}

/// What is cheap to tell after every change.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Pulse<'a> {
    puzzle: &'static str,
    algorithm: &'static str,
    mode: Mode,
    step: u64,
    line: u32,
    counted: u64,
    length: Option<u64>,
    outcome: Option<Status>,
    seeking: bool,
    busy: bool,
    takes_arrows: bool,
    cursor: Option<Cell>,
    lit: Option<Cell>,
    look: Vec<(&'a str, &'a str)>,
    job: Option<(u32, &'a str)>,
    notes: Vec<Text>,
    requests: Vec<(&'static str, &'a str, Option<&'a str>)>,
}

/// A panel without its content, which is sent only if it is in sight.
#[derive(Serialize)]
struct Heading {
    index: u32,
    id: &'static str,
    title: Text,
    hint: Text,
    folded: bool,
}

/// What is drawn once a frame.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Display {
    sentence: Text,
    panels: Vec<Heading>,
    counters: Vec<Counter>,
    lanes: Vec<(&'static str, Text)>,
    comparable: Vec<&'static str>,
    modes: Vec<Mode>,
    controls: Vec<Control>,
    history: (bool, bool),
    keys: &'static [(Phrase, Phrase)],
}

#[wasm_bindgen]
impl Screen {
    /// Where the board stands, with what it has said and asked for since this was last called.
    pub fn pulse(&mut self) -> JsValue {
        let (notes, asked) = (self.board.take_notes(), self.board.take_requests());
        let requests = asked.iter().filter_map(|next| match next {
            Next::Play => Some(("play", "", None)),
            Next::Download(format) => Some(("download", *format, None)),
            Next::Keep(key, value) => Some(("keep", key.as_str(), value.as_deref())),
            _ => None,
        });
        let board = &self.board;
        let pulse = Pulse {
            puzzle: board.kind().name,
            algorithm: board.algorithm(),
            mode: board.mode(),
            step: board.position().step,
            line: board.position().line,
            counted: board.counted(),
            length: board.length(),
            outcome: board.outcome(),
            seeking: board.target().is_some(),
            busy: board.is_busy(),
            takes_arrows: board.puzzle().takes_arrows(board.mode()),
            cursor: self.stage.cursor,
            lit: self.stage.cursor.or(self.stage.lit),
            look: board.look().iter().collect(),
            job: board.job(),
            notes,
            requests: requests.collect(),
        };
        to_js(&pulse, self.lang)
    }

    /// The panels and controls.
    pub fn display(&mut self) -> JsValue {
        let board = &self.board;
        let Frame { sentence, panels, counters } = board.frame();
        let mut headings = Vec::new();
        self.bodies.clear();
        for (index, Panel { id, title, hint, folded, body }) in (0..).zip(panels) {
            headings.push(Heading { index, id, title, hint, folded });
            self.bodies.push(body);
        }
        let comparing = board.mode() == Mode::Compare;
        let lanes = board.algorithms_shown().into_iter().enumerate().map(|(lane, about)| {
            (about.name, if comparing { board.sentence_of(lane) } else { Text::default() })
        });
        let display = Display {
            sentence,
            panels: headings,
            counters,
            lanes: lanes.collect(),
            comparable: board.comparable().iter().map(|about| about.name).collect(),
            modes: board.modes(),
            controls: board.controls(),
            history: board.history(),
            keys: board.puzzle().keys(board.mode()),
        };
        to_js(&display, self.lang)
    }

    /// The content of a panel that [`Self::display`] has just listed.
    pub fn body(&self, index: usize) -> JsValue {
        to_js(&self.bodies[index], self.lang)
    }

    /// The bytes that the timelines hold.
    #[wasm_bindgen(js_name = timelineBytes)]
    pub fn timeline_bytes(&self) -> usize {
        self.board.timeline_bytes()
    }
}
