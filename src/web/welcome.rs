//! What a newcomer is offered beside a classroom example.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::screen::Screen;
use super::to_js;
use crate::board::Board;
use crate::puzzle::Mode;
use crate::scene::{Scene, View};
use crate::text::Phrase;

/// How far into its run an example is pictured.
const PICTURED_STEP: u64 = 24;

#[derive(Serialize, Tsify)]
pub struct Welcome {
    line: Phrase,
    idea: Phrase,
    /// The place of each among the puzzle's examples, with its title and its picture.
    examples: Vec<(u32, Phrase, Scene)>,
    /// The example in which the game is played by hand, if it can be.
    game: Option<u32>,
}

#[wasm_bindgen]
impl Screen {
    /// The welcome, if the board is a classroom example that nobody has touched.
    pub fn welcome(&self) -> Option<Ts<Welcome>> {
        let kind = self.board.kind();
        let front_door = kind.front_door.as_ref()?;
        let (link, usual) = (self.board.link(), Board::new(kind).link());
        let is_as_usual =
            usual.options.iter().all(|(name, value)| link.options.get(name) == Some(value));
        if link.payload != usual.payload || !is_as_usual || self.board.mode() != Mode::Watch {
            return None;
        }
        let examples = || (0..).zip(kind.examples).skip(1);
        let pictured = |&algorithm: &&str| {
            let (index, example) =
                examples().find(|(_, it)| it.algorithm == algorithm && it.mode == Mode::Watch)?;
            let mut board = Board::new(kind);
            board.open_example(index as usize).ok()?;
            board.seek(PICTURED_STEP);
            Some((index, example.title, board.scene(&View::new(self.lang, 120.0, 80.0))))
        };
        let welcome = Welcome {
            line: front_door.line,
            idea: self.board.algorithms_shown()[0].note,
            examples: front_door.pictured.iter().filter_map(pictured).collect(),
            game: examples().find(|(_, it)| it.mode == Mode::Play).map(|(index, _)| index),
        };
        Some(to_js(&welcome, self.lang))
    }
}
