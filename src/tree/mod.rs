//! The tree that an algorithm explores, and the one picture of it that every puzzle shares.
//!
//! An algorithm implements [`Grows`], and says which nodes each step made or changed. One whose
//! tree is too large to record, but known by a formula, implements [`Tree`] itself.

mod draw;
mod fold;
mod growth;
mod layout;
mod node;
mod viewer;

use crate::scene::{Scene, View};
use crate::text::{Phrase, Text};
use crate::trace::Position;

pub(crate) use draw::Picture;
pub(crate) use growth::{Grows, Growth, Recorded};
pub(crate) use viewer::{Viewer, actions};

/// Names a node for the whole of a run.
pub(crate) type Id = u128;

/// A tree at any place in a run. Only [`Self::look`] may be asked about a node that is not there.
pub(crate) trait Tree {
    fn style(&self) -> &'static Style;

    /// Whether enough of the run is known to draw `step`.
    fn is_ready(&self, _step: u64) -> bool {
        true
    }

    /// Follows a little more of the run.
    fn work(&mut self) {}

    /// The last step that can be drawn, if the run goes on after it.
    fn limit(&self) -> Option<u64> {
        None
    }

    /// The node being worked on.
    fn current(&self, at: Position) -> Id;

    fn parent(&self, node: Id) -> Option<Id>;

    fn depth(&self, node: Id) -> usize;

    /// How many levels there are, or soon will be.
    fn levels(&self, _at: Position) -> usize {
        usize::MAX
    }

    /// Its children, with those that are soon to be made, so that their room is kept for them.
    fn children(&self, node: Id, at: Position) -> Vec<Id>;

    /// `None` until it has been made.
    fn look(&self, node: Id, at: Position) -> Option<Look>;

    /// Where in the run it is first worked on, or else made.
    fn place(&self, node: Id) -> Position;

    /// The board that it stands for.
    fn position(&self, node: Id, view: &View) -> Option<Scene>;

    /// The same, small and plain enough to be the node.
    fn thumbnail(&self, _node: Id) -> Option<Scene> {
        None
    }
}

/// What is the same for all of an algorithm's nodes.
pub(crate) struct Style {
    pub title: Phrase,
    /// How to read a node.
    pub hint: Phrase,
    /// The states that its nodes can have, for the key.
    pub states: &'static [State],
    pub rank: Rank,
    pub has_thumbnails: bool,
}

/// How much a tree matters beside the algorithm's other pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rank {
    /// There is no board.
    Alone,
    /// It is the main structure.
    First,
    /// It comes after the main structure.
    Second,
    /// It is out of sight until asked for.
    Folded,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum State {
    /// Known, but not reached yet.
    #[default]
    Untried,
    /// In a queue, a stack or a heap.
    Waiting,
    Visited,
    DeadEnd,
    /// Cut off or thrown away, with all below it.
    Dropped,
    Goal,
}

impl State {
    fn label(self) -> Phrase {
        match self {
            Self::Untried => phrase!("not yet"),
            Self::Waiting => phrase!("waiting"),
            Self::Visited => phrase!("visited"),
            Self::DeadEnd => phrase!("a dead end"),
            Self::Dropped => phrase!("cut off" in "tree"),
            Self::Goal => phrase!("goal" in "tree"),
        }
    }
}

/// A node at one moment. Where there is little room, only its value is drawn.
#[derive(Default)]
pub(crate) struct Look {
    pub name: String,
    pub value: String,
    /// More figures, or why it was dropped.
    pub detail: Text,
    pub state: State,
    /// What its whole level is, such as `MAX`.
    pub level: &'static str,
    /// The place of its best child so far.
    pub best: Option<usize>,
    /// The number by which a student marks it.
    pub number: Option<usize>,
}

/// `node`, its parent, and so on up to the root.
fn lineage(tree: &dyn Tree, node: Id) -> impl Iterator<Item = Id> {
    std::iter::successors(Some(node), |&node| tree.parent(node))
}
