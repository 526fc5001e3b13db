//! Pictures of a board. Rust draws SVG and writes the GIF; the browser turns the one into pixels.

use wasm_bindgen::prelude::*;

use super::{Thrown, open, thrown};
use crate::board::Board;
use crate::scene::Palette;
use crate::share::{Animation, Film, Look, Strip, select_steps};
use crate::text::Lang;

/// One picture, strip or animation being made.
#[wasm_bindgen]
pub struct PictureExport {
    board: Board,
    lang: Lang,
    look: Look,
    film: Film,
    animation: Option<Animation>,
    strip: Option<Strip>,
}

#[wasm_bindgen]
impl PictureExport {
    /// Opens `link`. [`Self::work`] then goes to its step.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, lang: &str, dark: bool) -> Thrown<PictureExport> {
        let lang = Lang::from_tag(lang);
        let look = Look::new(if dark { Palette::DARK } else { Palette::LIGHT }, lang);
        let (board, film) = (open(link, lang)?, Film::new(look.clone()));
        Ok(Self { board, lang, look, film, animation: None, strip: None })
    }

    /// Names the step to go to.
    pub fn aim(&mut self, step: u64) {
        self.board.aim(step.into());
    }

    /// Goes a little way towards the step, and tells whether there is further to go.
    pub fn work(&mut self) -> bool {
        if self.board.target().is_some() {
            self.board.work();
        }
        self.board.target().is_some()
    }

    /// Whether the run has no later step.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.board.outcome().is_some()
    }

    /// The board alone, as SVG.
    pub fn still(&self) -> String {
        self.look.svg(&self.board)
    }

    /// Starts a strip of the steps that `written` names, and gives them.
    #[wasm_bindgen(js_name = startStrip)]
    pub fn start_strip(&mut self, written: &str, title: &str) -> Thrown<Vec<u64>> {
        let steps = self.select(written, Strip::MOST_STEPS)?;
        self.strip = Some(Strip::new(self.look.clone(), title, steps.len()));
        Ok(steps)
    }

    /// Adds the board to the strip.
    #[wasm_bindgen(js_name = addToStrip)]
    pub fn add_to_strip(&mut self) {
        self.strip.iter_mut().for_each(|strip| strip.add(&self.board));
    }

    /// The strip, as SVG.
    pub fn strip(&self) -> String {
        self.strip.as_ref().map(Strip::svg).unwrap_or_default()
    }

    /// The steps that `written` names, for an animation.
    #[wasm_bindgen(js_name = startGif)]
    pub fn start_gif(&self, written: &str) -> Thrown<Vec<u64>> {
        self.select(written, Animation::MOST_FRAMES)
    }

    /// The board as a frame of the animation, in SVG.
    pub fn frame(&mut self) -> String {
        self.film.frame(&self.board)
    }

    /// Adds a frame's pixels to the animation.
    #[wasm_bindgen(js_name = addToGif)]
    pub fn add_to_gif(&mut self, width: u16, height: u16, rgba: &[u8], millis: u16) -> Thrown<()> {
        let started =
            self.animation.take().map_or_else(|| Animation::new(width, height, millis), Ok);
        thrown(self.lang, started.and_then(|started| self.animation.insert(started).add(rgba)))
    }

    /// The animation's file.
    pub fn gif(&mut self) -> Thrown<Vec<u8>> {
        thrown(self.lang, self.animation.take().map_or(Ok(Vec::new()), Animation::finish))
    }
}

impl PictureExport {
    /// An algorithm that cannot run here has no steps to show, and says why.
    fn select(&self, written: &str, limit: usize) -> Thrown<Vec<u64>> {
        thrown(self.lang, self.board.run().and_then(|_| select_steps(written, limit)))
    }
}
