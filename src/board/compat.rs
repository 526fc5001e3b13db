//! Released names that have since been replaced.

use super::Board;
use crate::scene::{Scene, View};
use crate::text::Text;

#[allow(missing_docs)]
impl Board {
    #[deprecated = "use `store`"]
    pub fn shelve(&mut self, key: &str, value: Option<String>) {
        self.store(key, value);
    }

    #[deprecated = "use `scene_of`"]
    pub fn lane_scene(&self, lane: usize, view: &View) -> Scene {
        self.scene_of(lane, view)
    }

    #[deprecated = "use `sentence_of`"]
    pub fn lane_sentence(&self, lane: usize) -> Text {
        self.sentence_of(lane)
    }
}
