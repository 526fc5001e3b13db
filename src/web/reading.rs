//! How the text that was last opened or checked was read, and the user's corrections to it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::screen::Screen;
use super::to_js;
use crate::puzzle::{Kind, Verdict};
use crate::source::{Legend, Reading, Source};
use crate::text::{Phrase, Text};

const MOST_LINES: usize = 300;
const LONGEST_LINE: usize = 200;
/// How many skipped lines are shown on each side of those that were used.
const CONTEXT: usize = 4;

/// A text, kept so that it can be read again with another legend.
pub(super) struct Pasted {
    text: String,
    legend: Legend,
    /// The puzzle that it is a board of; `None` for a trace.
    kind: Option<&'static Kind>,
    reading: Reading,
    is_refused: bool,
}

/// What "How it was read" shows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HowRead {
    summary: Text,
    is_refused: bool,
    /// Each symbol, with the name and the title of its meaning.
    legend: Vec<(String, &'static str, Phrase)>,
    meanings: Vec<(&'static str, Phrase)>,
    /// Each reading that fits: as a legend, and in words.
    choices: Vec<(String, Text)>,
    /// Each line's number and text, and whether it was used. Long skipped stretches are left out.
    lines: Vec<(u32, String, bool)>,
}

impl Screen {
    /// Passes on the `result` of reading `source`, and keeps the text if there is something to show.
    pub(super) fn keep_reading(
        &mut self,
        source: &Source,
        kind: Option<&'static Kind>,
        result: crate::Result<()>,
    ) -> Result<(), JsValue> {
        let reading = match &result {
            Ok(()) => self.current_reading(kind),
            Err(error) => error.reading(),
        };
        let reading = reading.filter(|reading| !reading.used.is_empty()).cloned();
        // A correction that is refused must stay open to another.
        let earlier = self.pasted.take().filter(|_| !source.legend.is_empty());
        self.pasted = reading.or(earlier.map(|it| it.reading)).map(|reading| Pasted {
            text: source.text.to_string(),
            legend: source.legend.clone(),
            kind,
            reading,
            is_refused: result.is_err(),
        });
        self.checked(result)
    }

    pub(super) fn check_trace(
        &mut self,
        source: &Source,
        known: Option<Verdict>,
    ) -> Result<(), JsValue> {
        self.stage.invalidate();
        let verdict = known.map_or_else(|| self.board.compare_trace(source), Ok);
        let result = verdict.and_then(|verdict| self.board.show_verdict(verdict).map(drop));
        self.keep_reading(source, None, result)
    }

    fn current_reading(&self, kind: Option<&Kind>) -> Option<&Reading> {
        match kind {
            Some(_) => Some(self.board.reading()),
            None => Some(&self.board.verdict()?.reading),
        }
    }
}

#[wasm_bindgen]
impl Screen {
    /// How the last text was read, while the board or the verdict that came of it is on show.
    #[wasm_bindgen(js_name = howRead)]
    pub fn how_read(&self, with_lines: bool) -> Option<Ts<HowRead>> {
        let Pasted { text, kind, reading, is_refused, .. } = self.pasted.as_ref()?;
        if !is_refused && self.current_reading(*kind) != Some(reading) {
            return None;
        }
        let in_words = |legend: &Legend| {
            Text::list(legend.iter().filter_map(|(symbol, name)| {
                let meaning = reading.meanings.iter().find(|meaning| meaning.name == name)?;
                Some(text!("{symbol} = {meaning}", symbol, meaning = meaning.title))
            }))
        };
        let is_near =
            |at: usize| (at.saturating_sub(CONTEXT)..=at + CONTEXT).any(|it| reading.uses(it));
        let lines = text.lines().enumerate().filter(|&(at, _)| at < CONTEXT || is_near(at));
        let lines = lines.take(if with_lines { MOST_LINES } else { 0 }).map(|(at, line)| {
            (at as u32 + 1, line.chars().take(LONGEST_LINE).collect(), reading.uses(at))
        });
        let shown = HowRead {
            summary: reading.summary(),
            is_refused: *is_refused,
            legend: reading
                .legend
                .iter()
                .map(|(it, own)| (it.clone(), own.name, own.title))
                .collect(),
            meanings: reading.meanings.iter().map(|it| (it.name, it.title)).collect(),
            choices: reading.choices.iter().map(|it| (it.to_string(), in_words(it))).collect(),
            lines: lines.collect(),
        };
        Some(to_js(&shown, self.lang))
    }

    /// Reads the last text again, with `legend` added to the earlier corrections.
    #[cfg(not(first_core))]
    #[wasm_bindgen(js_name = correctReading)]
    pub fn correct_reading(&mut self, legend: &str) -> Result<bool, JsValue> {
        let Some(pasted) = &self.pasted else { return Ok(false) };
        let (text, kind) = (pasted.text.clone(), pasted.kind);
        let newer: Legend = self.checked(legend.parse())?;
        // A change of mind frees whichever symbol had the new meaning, so two change places at once.
        let is_replaced = |symbol, name| {
            newer.iter().any(|(own, new)| {
                own == symbol || (new == name && pasted.legend.get(own).is_some())
            })
        };
        let older = pasted.legend.iter().filter(|&(symbol, name)| !is_replaced(symbol, name));
        let legend = older.chain(newer.iter()).map(|(symbol, name)| (symbol.to_owned(), name));
        let source = Source::from_text(&text).with_legend(legend.collect());
        match kind {
            Some(kind) => self.open_as(kind, &source)?,
            None => self.check_trace(&source, None)?,
        }
        Ok(true)
    }

    /// Puts the last text away.
    #[wasm_bindgen(js_name = dismissReading)]
    pub fn dismiss_reading(&mut self) {
        self.pasted = None;
    }
}
