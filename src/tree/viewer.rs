//! What a user has done to a tree's picture: pointed, folded, walked and marked.

use std::collections::{BTreeMap, BTreeSet};

use super::{Id, Look, Tree};
use crate::grid::Direction;
use crate::text::Text;
use crate::trace::Position;

/// The ids of the actions that a tree's picture sends. The value is `TREE/NODE`, where `TREE`
/// counts the algorithms in Compare.
pub(crate) mod actions {
    /// Goes to a node's step.
    pub const GO: &str = "tree-go";
    pub const FOLD: &str = "tree-fold";
    pub const UNFOLD: &str = "tree-unfold";
    /// Brings a node into the picture.
    pub const SHOW: &str = "tree-show";
    /// The pointer is on a node, or with no value on none.
    pub const POINT: &str = "tree-point";
    /// Moves the keyboard's cursor. The value is `R`, `D`, `L` or `U`, or empty to stay.
    pub const WALK: &str = "tree-walk";

    /// The tree and the node that a value names.
    pub fn target(value: &str) -> Option<(usize, super::Id)> {
        let (tree, node) = value.split_once('/')?;
        Some((tree.parse().ok()?, node.parse().ok()?))
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Viewer {
    /// The node that was walked to or clicked. Without one the picture follows the algorithm.
    pub focus: Option<Id>,
    /// The node whose position is shown.
    pub pointed: Option<Id>,
    /// The nodes that were unfolded or folded by hand.
    pub is_open: BTreeMap<Id, bool>,
    /// The numbers of the nodes that are marked as an answer.
    pub marked: BTreeSet<usize>,
}

impl Viewer {
    /// Moves the focus to the parent, the first child or a sibling, if there is one.
    pub fn walk(&mut self, tree: &dyn Tree, at: Position, way: Option<Direction>) {
        let from = self.focus.unwrap_or_else(|| tree.current(at));
        let sibling = |offset| {
            let siblings = tree.children(tree.parent(from)?, at);
            let place = siblings.iter().position(|&node| node == from)?;
            siblings.get(place.checked_add_signed(offset)?).copied()
        };
        let to = way.and_then(|way| match way {
            Direction::Up => tree.parent(from),
            Direction::Down => tree.children(from, at).first().copied(),
            Direction::Left => sibling(-1),
            Direction::Right => sibling(1),
        });
        if way == Some(Direction::Down) {
            self.is_open.remove(&from);
        }
        self.focus = to.filter(|&node| tree.look(node, at).is_some()).or(Some(from));
        self.pointed = self.focus;
    }

    /// The node in focus, for someone who cannot see it.
    pub fn describe(&self, tree: &dyn Tree, at: Position) -> Text {
        let node = self.focus.unwrap_or_else(|| tree.current(at));
        let Some(look) = tree.look(node, at) else { return Text::default() };
        let children = tree.children(node, at);
        let branches = children.partition_point(|&child| tree.look(child, at).is_some());
        let is_folded = branches > 0 && self.is_open.get(&node) == Some(&false);
        let is_marked = look.number.is_some_and(|number| self.marked.contains(&number));
        let place = text!(
            "{node}. Depth {depth}, {branches} {branches|branch|branches}.",
            node = look.words(),
            depth = tree.depth(node),
            branches
        );
        let remarks = [is_folded.then(|| text!("Folded.")), is_marked.then(|| text!("Marked."))];
        remarks.into_iter().flatten().fold(place, Text::then)
    }
}

impl Look {
    pub fn words(&self) -> Text {
        let figures = [&*self.name, self.level, &self.value].map(Text::of);
        let parts = figures.into_iter().chain([self.state.label().into(), self.detail.clone()]);
        Text::list(parts.filter(|part| !part.is_empty()))
    }
}
