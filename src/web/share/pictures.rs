//! Pictures of a board. Rust draws SVG and writes the GIF; the browser turns the one into pixels.

use wasm_bindgen::prelude::*;

use super::{Thrown, open, thrown};
use crate::scene::Palette;
use crate::share::{Animation, Film, Look, Reel, Strip};
use crate::text::Lang;

/// One picture, strip or animation being made.
#[wasm_bindgen]
pub struct PictureExport {
    reel: Reel,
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
    pub fn new(link: &str, lang: &str, dark: bool, structure: bool) -> Thrown<PictureExport> {
        let lang = Lang::from_tag(lang);
        let look = Look::new(if dark { Palette::DARK } else { Palette::LIGHT }, lang);
        let look = look.with_structure(structure);
        let (reel, film) = (Reel::new(open(link, lang)?), Film::new(look.clone()));
        Ok(Self { reel, lang, look, film, animation: None, strip: None })
    }

    /// Names the step to go to.
    pub fn aim(&mut self, step: u64) -> Thrown<()> {
        thrown(self.lang, self.reel.aim(step))
    }

    /// Goes a little way towards the step, and tells whether there is further to go.
    pub fn work(&mut self) -> bool {
        self.reel.work()
    }

    /// Whether the run has no later step.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.reel.is_over()
    }

    /// The board alone, as SVG.
    pub fn still(&self) -> String {
        self.look.svg(self.reel.board())
    }

    /// Starts a strip of the steps that `written` names, and gives them.
    #[wasm_bindgen(js_name = startStrip)]
    pub fn start_strip(&mut self, written: &str, title: &str) -> Thrown<Vec<u64>> {
        let steps = thrown(self.lang, self.reel.select(written, Strip::MOST_STEPS))?;
        self.strip = Some(Strip::new(self.look.clone(), title, steps.len()));
        Ok(steps)
    }

    /// Adds the board to the strip.
    #[wasm_bindgen(js_name = addToStrip)]
    pub fn add_to_strip(&mut self) {
        self.strip.iter_mut().for_each(|strip| strip.add(self.reel.board()));
    }

    /// The strip, as SVG or as pages of HTML.
    pub fn strip(&self, paged: bool) -> String {
        self.strip.as_ref().map(if paged { Strip::html } else { Strip::svg }).unwrap_or_default()
    }

    /// The steps that `written` names, for an animation.
    #[wasm_bindgen(js_name = startGif)]
    pub fn start_gif(&mut self, written: &str) -> Thrown<Vec<u64>> {
        thrown(self.lang, self.reel.select(written, Animation::MOST_FRAMES))
    }

    /// The board as a frame of the animation, in SVG.
    pub fn frame(&mut self) -> String {
        self.film.frame(self.reel.board())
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
