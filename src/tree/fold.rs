//! Which nodes are on show: all of a small tree, and of a large one the way to the node in focus.

use super::{Id, Tree, Viewer, lineage};
use crate::trace::Position;

/// How much a picture can hold.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// A tree of up to this many nodes is shown whole, however small that makes them.
    pub whole: usize,
    /// Of a larger one, about this many nodes across and this many levels.
    pub columns: usize,
    pub levels: usize,
}

/// A node on show. A parent comes before its children.
pub(super) struct Slot {
    pub id: Id,
    pub row: usize,
    /// The slots of its children. There are none if it is folded.
    pub children: Vec<usize>,
    /// Its place among its parent's children.
    pub rank: usize,
    /// Whether it stands for this node and the siblings beyond it, which there is no room for.
    pub is_stub: bool,
    /// Its first child, if it is folded.
    pub hidden: Option<Id>,
}

struct Unfolder<'a> {
    tree: &'a dyn Tree,
    at: Position,
    viewer: &'a Viewer,
    slots: Vec<Slot>,
    leaves: usize,
}

pub(super) fn slots(tree: &dyn Tree, at: Position, viewer: &Viewer, room: Room) -> Vec<Slot> {
    let focus = viewer.focus.unwrap_or_else(|| tree.current(at));
    let mut unfolder = Unfolder { tree, at, viewer, slots: Vec::new(), leaves: 1 };
    if !unfolder.show_whole(focus, room.whole) {
        unfolder.show_around(focus, room);
    }
    unfolder.slots
}

impl Unfolder<'_> {
    fn add(&mut self, id: Id, row: usize, rank: usize, is_stub: bool) -> usize {
        self.slots.push(Slot { id, row, children: Vec::new(), rank, is_stub, hidden: None });
        self.slots.len() - 1
    }

    /// The children of `slot`, which is folded until it is opened. None if the user has folded it.
    fn children(&mut self, slot: usize) -> Vec<Id> {
        let id = self.slots[slot].id;
        let children = self.tree.children(id, self.at);
        self.slots[slot].hidden = children.first().copied();
        if self.viewer.is_open.get(&id) == Some(&false) { Vec::new() } else { children }
    }

    /// Shows the page of `most` children that holds `wanted`, with a stub for those on either side.
    fn open(&mut self, slot: usize, children: &[Id], most: usize, wanted: Option<Id>) {
        if children.is_empty() {
            return;
        }
        let first = children.iter().position(|&id| Some(id) == wanted).unwrap_or(0) / most * most;
        let (page, row) = (first..first + most, self.slots[slot].row + 1);
        let shown = children.iter().enumerate().take(page.end + 1).skip(first.saturating_sub(1));
        let added: Vec<usize> =
            shown.map(|(rank, &id)| self.add(id, row, rank, !page.contains(&rank))).collect();
        self.leaves += added.len() - 1;
        (self.slots[slot].children, self.slots[slot].hidden) = (added, None);
    }

    /// Tells whether the tree has at most `most` nodes.
    fn show_whole(&mut self, focus: Id, most: usize) -> bool {
        if self.tree.depth(focus) >= most {
            return false;
        }
        let mut slot = self.add(lineage(self.tree, focus).last().unwrap_or(focus), 0, 0, false);
        while slot < self.slots.len() {
            let children = self.children(slot);
            if self.slots.len() + children.len() > most {
                (self.slots, self.leaves) = (Vec::new(), 1);
                return false;
            }
            self.open(slot, &children, most, None);
            slot += 1;
        }
        true
    }

    fn show_around(&mut self, focus: Id, Room { columns, levels, .. }: Room) {
        // The top moves down by half a picture at a time, and not at every step.
        let (depth, stride) = (self.tree.depth(focus), (levels - 1) / 2);
        let below = usize::from(depth + 1 < self.tree.levels(self.at));
        let top = (depth + 1 + below).saturating_sub(levels).next_multiple_of(stride);
        let mut way: Vec<Id> = lineage(self.tree, focus).take(depth - top + 1).collect();
        let mut next = way.pop().map(|id| self.add(id, 0, 0, false));
        while let Some(slot) = next {
            let (children, wanted) = (self.children(slot), way.pop());
            self.open(slot, &children, columns, wanted);
            let mut shown = self.slots[slot].children.iter().copied();
            next = shown.find(|&child| Some(self.slots[child].id) == wanted);
        }
        for row in 0..levels {
            for slot in 0..self.slots.len() {
                let Slot { id, row: own, is_stub, .. } = self.slots[slot];
                if own != row || is_stub || !self.slots[slot].children.is_empty() {
                    continue;
                }
                let children = self.children(slot);
                let fits = self.leaves + children.len() <= columns + 1;
                if row + 1 < levels && (fits || self.viewer.is_open.contains_key(&id)) {
                    self.open(slot, &children, columns, None);
                }
            }
        }
    }
}
