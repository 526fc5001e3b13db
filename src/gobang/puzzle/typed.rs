//! A typed tree in place of the board: its controls, and editing its leaves.

use super::Gobang;
use crate::Result;
use crate::gobang::format::tree;
use crate::gobang::options::{GAME, SETTINGS};
use crate::gobang::rules::typed_tree::TypedTree;
use crate::link::checksum;
use crate::panel::{Body, Counter, Frame, Panel};
use crate::puzzle::{Context, Control, Form, Input, Number, Place, Reply, SettingTable, Widget};
use crate::text::Text;
use crate::tree::actions;

#[derive(Clone)]
pub(super) struct TreeTools {
    /// The node that was clicked last.
    node: usize,
    /// Of a random tree.
    depth: u32,
    width: u32,
}

impl Default for TreeTools {
    fn default() -> Self {
        Self { node: 0, depth: 3, width: 2 }
    }
}

const SHAPE: SettingTable<TreeTools> = SettingTable(&[
    setting!(TreeTools.depth, "random-depth", Number(1, 13), phrase!("Depth")),
    setting!(TreeTools.width, "random-width", Number(2, 100), phrase!("Branches")),
]);

impl Gobang {
    /// The leaf being edited: the one clicked, or the first below the node clicked.
    pub(super) fn leaf(&self, tree: &TypedTree) -> usize {
        let leaf = tree.leaves().find(|&leaf| leaf >= self.tree_tools.node);
        leaf.or(tree.leaves().last()).unwrap_or(0)
    }

    pub(super) fn tree_controls(&self, tree: &TypedTree, context: &Context) -> Vec<Control> {
        let stated = self.document.stated();
        let first = Widget::Choice {
            value: tree.first.name().into(),
            choices: vec![("black".into(), Text::of("MAX")), ("white".into(), Text::of("MIN"))],
            spread: false,
        };
        let mut controls = vec![
            GAME.control(&stated, "tree"),
            Control::new("turn", text!("First to move"), first),
        ];
        if !context.mode.is_by_hand() {
            controls.extend(
                (context.algorithm == "alphabeta").then(|| SETTINGS.control(&self.settings, "ask")),
            );
            return controls;
        }
        let (leaf, most) = (&tree.nodes()[self.leaf(tree)], TypedTree::LARGEST_VALUE);
        let number = |id, label, value, min, max| {
            Control::new(id, label, Widget::Number { value, min, max }).at(Place::Actions)
        };
        controls.extend([
            number("leaf", text!("Leaf"), leaf.number as i32, 1, tree.leaves().count() as i32),
            number("leaf-value", text!("Value"), leaf.value, -most, most),
            Control::button("random", text!("Random tree")),
        ]);
        controls
            .extend(SHAPE.controls(&self.tree_tools).into_iter().map(|it| it.at(Place::Actions)));
        controls
    }

    pub(super) fn edit_tree(&mut self, tree: &TypedTree, input: &Input) -> Result<Reply> {
        let Input::Action { id, value } = *input else { return Ok(Reply::IGNORED) };
        let mut edited = match id {
            actions::GO | actions::UNFOLD | actions::SHOW => {
                self.tree_tools.node = actions::target(value).map_or(0, |(_, node)| node as usize);
                return Ok(Reply::SHOWN);
            }
            "leaf" => {
                let number = Number(1, tree.leaves().count() as u32).read(id, value.trim())?;
                self.tree_tools.node = tree.leaves().nth(number as usize - 1).unwrap_or(0);
                return Ok(Reply::SHOWN);
            }
            "leaf-value" => {
                let (chosen, value) =
                    (self.leaf(tree), tree::value(value).map_err(crate::Error::new)?);
                tree.with_leaves(|leaf, old| if leaf == chosen { value } else { old })
            }
            "random" => {
                // Seeded by the tree before it, so that each press gives another.
                let seed = checksum("", tree::write(tree).as_bytes());
                TypedTree::random(self.tree_tools.depth, self.tree_tools.width, seed.into())?
            }
            _ if SHAPE.set(&mut self.tree_tools, id, value)? => return Ok(Reply::SHOWN),
            _ => return Ok(Reply::IGNORED),
        };
        edited.first = tree.first;
        self.document.tree = Some(edited);
        Ok(Reply::EDITED)
    }

    pub(super) fn tree_frame(&self, tree: &TypedTree) -> Frame {
        let leaf = self.leaf(tree);
        let sentence = text!(
            "[[{leaf}]] is worth {value}. Click a leaf and give it a value, or type a whole tree under Options.",
            leaf = tree.name(leaf),
            value = tree.nodes()[leaf].value
        );
        let panels =
            vec![Panel::new("text", text!("Tree"), Body::Listing { text: tree::write(tree) })];
        Frame {
            sentence,
            panels,
            counters: vec![Counter::new(phrase!("leaves"), tree.leaves().count())],
        }
    }
}
