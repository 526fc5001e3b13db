//! How a search of a typed tree is shown.

use super::game::ShownGame;
use super::lookahead::figure;
use crate::gobang::algorithms::support::lookahead::{GameTree, Lookahead};
use crate::gobang::algorithms::support::typed_game::TypedGame;
use crate::gobang::format;
use crate::scene::{Area, Role, Scene, Shape, View};
use crate::text::{Text, excerpt};
use crate::trace::Record;

impl ShownGame for TypedGame {
    fn name(&self, node: usize) -> String {
        self.tree.name(node)
    }

    fn player(&self, is_maximising: bool) -> Text {
        Text::of(if is_maximising { "MAX" } else { "MIN" })
    }

    fn intro(&self, _: usize) -> Text {
        text!(
            "{side} moves first, at A. MAX wants a high value and MIN a low one.",
            side = self.player(self.root_maximises())
        )
    }

    fn order(&self) -> Text {
        text!("The branches go from left to right.")
    }

    fn say_leaf(&self, value: i32) -> Text {
        text!("It is a leaf, [[worth {value}]].", value = figure(value))
    }

    fn record(&self, action: &'static str, node: usize) -> Record {
        Record::new(action).with("node", self.tree.name(node))
    }

    fn draw(search: &Lookahead<Self>, _: bool, view: &View) -> Scene {
        let written = excerpt(&format::tree::write(&search.game.tree)).to_string();
        let area = Area::new(0.0, 0.0, 30.0, 10.0);
        let mut scene = Scene::new(Text::of(&written), area, view);
        scene.add(Shape::label(area.centre(), 1.0, written, Role::Ink));
        scene
    }
}
