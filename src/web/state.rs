//! What the page is told of the board on show, as plain objects.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::screen::Screen;
use super::to_js;
use crate::grid::Cell;
use crate::panel::{Body, Counter, Frame, Panel};
use crate::puzzle::{Control, Mode, Next};
use crate::text::{Phrase, Text};
use crate::trace::Status;

/// What is cheap to tell after every change.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints)]
pub struct BoardState {
    puzzle: &'static str,
    algorithm: &'static str,
    mode: Mode,
    /// Whether the mode is one in which the user plays and seeks a run.
    has_transport: bool,
    step: u64,
    line: u32,
    counted: u64,
    length: Option<u64>,
    outcome: Option<Status>,
    /// How many have been made by hand.
    moves: u64,
    seeking: bool,
    busy: bool,
    takes_arrows: bool,
    cursor: Option<Cell>,
    lit: Option<Cell>,
    /// The options that the page obeys, such as `theme` and `panels`.
    page_options: BTreeMap<String, String>,
    /// The id and the request of the job that a worker should be running.
    job: Option<(u32, String)>,
    notes: Vec<Text>,
    requests: Vec<PageRequest>,
}

/// What a board asks the page to do.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum PageRequest {
    Play,
    Download { format: &'static str },
    Store { key: String, value: Option<String> },
}

/// A panel without its body, which is sent only if it is in sight.
#[derive(Serialize, Tsify)]
struct PanelHeading {
    index: u32,
    id: &'static str,
    title: Text,
    hint: Text,
    folded: bool,
    awaited: bool,
}

/// What stands around one canvas.
#[derive(Serialize, Tsify)]
struct Caption {
    title: Phrase,
    algorithm: &'static str,
    sentence: Text,
}

/// What is drawn once a frame.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Display {
    sentence: Text,
    panels: Vec<PanelHeading>,
    counters: Vec<Counter>,
    /// One for each canvas. Only Compare has several.
    captions: Vec<Caption>,
    comparable: Vec<&'static str>,
    modes: Vec<Mode>,
    controls: Vec<Control>,
    can_undo: bool,
    can_redo: bool,
    /// The puzzle's own keys, each with what it does.
    keys: Vec<(Phrase, Phrase)>,
}

#[wasm_bindgen]
impl Screen {
    /// Where the board stands, with what it has said and asked for since this was last called.
    #[wasm_bindgen(js_name = takeState)]
    pub fn take_state(&mut self) -> Ts<BoardState> {
        let (notes, asked) = (self.board.take_notes(), self.board.take_requests());
        let requests = asked.into_iter().filter_map(|next| match next {
            Next::Play => Some(PageRequest::Play),
            Next::Download(format) => Some(PageRequest::Download { format }),
            Next::Keep(key, value) => Some(PageRequest::Store { key, value }),
            _ => None,
        });
        let board = &self.board;
        let options = board.look().iter().map(|(name, value)| (name.into(), value.into()));
        let state = BoardState {
            puzzle: board.kind().name,
            algorithm: board.algorithms_shown()[0].name,
            mode: board.mode(),
            has_transport: matches!(board.mode(), Mode::Watch | Mode::Compare),
            step: board.position().step,
            line: board.position().line,
            counted: board.counted(),
            length: board.length(),
            outcome: board.outcome(),
            moves: board.puzzle().moves_made() as u64,
            seeking: board.target().is_some(),
            busy: board.is_busy(),
            takes_arrows: board.puzzle().takes_arrows(board.mode()),
            cursor: self.stage.cursor,
            lit: self.stage.cursor.or(self.stage.lit),
            page_options: options.collect(),
            job: board.job().map(|(id, request)| (id, request.into())),
            notes,
            requests: requests.collect(),
        };
        to_js(&state, self.lang)
    }

    /// The panels and controls.
    pub fn display(&mut self) -> Ts<Display> {
        let board = &self.board;
        let Frame { sentence, panels, counters } =
            crate::text::speaking(self.lang, || board.frame());
        let mut headings = Vec::new();
        self.bodies.clear();
        for (index, Panel { id, title, hint, folded, awaited, body }) in (0..).zip(panels) {
            headings.push(PanelHeading { index, id, title, hint, folded, awaited });
            self.bodies.push(body);
        }
        let comparing = board.mode() == Mode::Compare;
        let shown = board.algorithms_shown().into_iter().enumerate();
        let captions = shown.map(|(index, about)| Caption {
            title: about.title,
            algorithm: about.name,
            sentence: if comparing { board.sentence_of(index) } else { Text::default() },
        });
        let (can_undo, can_redo) = board.history();
        let display = Display {
            sentence,
            panels: headings,
            counters,
            captions: captions.collect(),
            comparable: board.comparable().iter().map(|about| about.name).collect(),
            modes: board.modes(),
            controls: board.controls(),
            can_undo,
            can_redo,
            keys: [
                board.puzzle().keys(board.mode()),
                if board.shows_tree() { super::tree::KEYS } else { &[] },
            ]
            .concat(),
        };
        to_js(&display, self.lang)
    }

    /// The content of a panel that [`Self::display`] has just listed.
    pub fn body(&self, index: usize) -> Ts<Body> {
        to_js(&self.bodies[index], self.lang)
    }

    /// The bytes that the timelines hold.
    #[wasm_bindgen(js_name = timelineBytes)]
    pub fn timeline_bytes(&self) -> usize {
        self.board.timeline_bytes()
    }
}
