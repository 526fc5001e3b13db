//! Pointing at, clicking and walking a tree on the stage.

use wasm_bindgen::prelude::*;

use super::screen::Screen;
use crate::grid::Cell;
use crate::scene::Point;
use crate::text::Phrase;
use crate::tree::actions;

pub(super) const KEYS: &[(Phrase, Phrase)] = &[
    (phrase!("Enter, then arrows"), phrase!("Walk the tree; Enter goes to a node's step")),
    (phrase!("F" in "key"), phrase!("Fold or unfold that node")),
];

/// The id and the value of a link's action.
pub(super) type Link = (&'static str, String);

impl Screen {
    /// The link under a pixel of the canvas that the pointer is on.
    pub(super) fn link_at(&mut self, x: f32, y: f32) -> Option<Link> {
        let (scene, view) = self.prepared(self.stage.pointed_canvas)?;
        let at = view.locate(scene.area(), Point::new(x, y));
        let link = scene.links().filter(|(area, ..)| area.contains(at)).last();
        link.map(|(_, id, value)| (id, value.to_owned()))
    }

    /// Tells whether the pointer has come to another node.
    pub(super) fn point_at_node(&mut self, x: f32, y: f32) -> Result<bool, JsValue> {
        let link = self.link_at(x, y).filter(|(id, _)| *id != actions::SHOW);
        self.act(actions::POINT, &link.unwrap_or_default().1)
    }

    /// Moves the cursor through the tree, and says what it comes to.
    pub(super) fn walk_tree(&mut self, letter: Option<char>) -> Result<String, JsValue> {
        self.act(actions::WALK, &String::from_iter(letter))?;
        // The page asks only whether there is a cursor, and a tree has no cells to draw it on.
        self.stage.cursor = Some(Cell::default());
        let focus = self.board.focused_node().unwrap_or_default();
        let place = self.prepared(0).and_then(|(scene, _)| {
            let (area, ..) =
                scene.links().find(|&(_, id, value)| id == actions::GO && value == focus)?;
            Some(area.grown(44.0 / scene.scale()))
        });
        place.into_iter().for_each(|area| self.stage.reveal(area));
        Ok(self.board.describe_cell(Cell::default()).get(self.lang))
    }
}

#[wasm_bindgen]
impl Screen {
    /// Says which canvas the pointer is on. Only Compare has several.
    #[wasm_bindgen(js_name = pointAtCanvas)]
    pub fn point_at_canvas(&mut self, index: usize) {
        self.stage.pointed_canvas = index;
    }

    /// The node under the pointer, in words.
    #[wasm_bindgen(js_name = pointedNode)]
    pub fn pointed_node(&self) -> Option<String> {
        Some(self.board.pointed_node(self.stage.pointed_canvas)?.get(self.lang))
    }
}
