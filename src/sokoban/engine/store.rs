//! The positions that a search has reached, each with the one that it came from.
//!
//! Everything grows in small pieces, so that growing neither stalls the search nor needs twice
//! the memory.

use super::route::Leg;
use crate::sokoban::rules::floor::Square;

pub type NodeId = u32;

const NO_PARENT: NodeId = NodeId::MAX;
const PAGE: usize = 1 << 10;
const SHARDS: usize = 64;

// A record is these fields, then the boxes.
const PARENT: usize = 0;
const WORKER: usize = 2;
const NOTE: usize = 3;
const BOXES: usize = 4;

pub struct Store {
    record: usize,
    len: usize,
    pages: Vec<Vec<u16>>,
    shards: Vec<Shard>,
}

/// An open-addressed table from part of a hash to a node. A tag of 0 is an empty slot.
#[derive(Clone)]
struct Shard {
    slots: Vec<(u32, NodeId)>,
    len: usize,
}

impl Store {
    pub fn new(boxes: usize) -> Self {
        let shards = vec![Shard { slots: vec![(0, 0); 4], len: 0 }; SHARDS];
        Self { record: BOXES + boxes, len: 0, pages: Vec::new(), shards }
    }

    /// The nodes that very probably have this hash.
    pub fn candidates(&self, hash: u64) -> impl Iterator<Item = NodeId> {
        let (shard, tag) = split(hash);
        let slots = &self.shards[shard].slots;
        let run = (tag as usize >> 1..).map(|slot| slots[slot & (slots.len() - 1)]);
        run.take_while(|slot| slot.0 != 0).filter(move |slot| slot.0 == tag).map(|slot| slot.1)
    }

    pub fn find(&self, hash: u64, boxes: &[Square], worker: Square) -> Option<NodeId> {
        self.candidates(hash).find(|&node| self.worker(node) == worker && self.boxes(node) == boxes)
    }

    /// Adds a node with no parent and a note of 0.
    pub fn add(&mut self, hash: u64, boxes: &[Square], worker: Square) -> NodeId {
        let node = self.len as NodeId;
        if self.len.is_multiple_of(PAGE) {
            self.pages.push(Vec::with_capacity(PAGE * self.record));
        }
        let page = &mut self.pages[self.len / PAGE];
        page.extend([u16::MAX, u16::MAX, worker, 0]);
        page.extend_from_slice(boxes);
        self.len += 1;
        let (shard, tag) = split(hash);
        self.shards[shard].insert(tag, node);
        node
    }

    fn record(&self, node: NodeId) -> &[u16] {
        let node = node as usize;
        &self.pages[node / PAGE][node % PAGE * self.record..][..self.record]
    }

    fn record_mut(&mut self, node: NodeId) -> &mut [u16] {
        let node = node as usize;
        &mut self.pages[node / PAGE][node % PAGE * self.record..][..self.record]
    }

    pub fn boxes(&self, node: NodeId) -> &[Square] {
        &self.record(node)[BOXES..]
    }

    pub fn worker(&self, node: NodeId) -> Square {
        self.record(node)[WORKER]
    }

    /// Whatever the search wants to remember about the node.
    pub fn note(&self, node: NodeId) -> u16 {
        self.record(node)[NOTE]
    }

    pub fn set_note(&mut self, node: NodeId, note: u16) {
        self.record_mut(node)[NOTE] = note;
    }

    fn parent(&self, node: NodeId) -> Option<NodeId> {
        let record = self.record(node);
        let parent = NodeId::from(record[PARENT]) << 16 | NodeId::from(record[PARENT + 1]);
        (parent != NO_PARENT).then_some(parent)
    }

    pub fn set_parent(&mut self, node: NodeId, parent: Option<NodeId>) {
        let parent = parent.unwrap_or(NO_PARENT);
        self.record_mut(node)[PARENT..WORKER]
            .copy_from_slice(&[(parent >> 16) as u16, parent as u16]);
    }

    /// The way from the root to `node`.
    pub fn legs_to(&self, node: NodeId) -> Vec<Leg> {
        let mut legs: Vec<Leg> = self.ancestry(node).map(|(to, from)| self.leg(from, to)).collect();
        legs.reverse();
        legs
    }

    /// The way from `node` back to the root. In a search by pulls, these are pushes.
    pub fn legs_from(&self, node: NodeId) -> Vec<Leg> {
        self.ancestry(node).map(|(from, to)| self.leg(from, to)).collect()
    }

    /// Each node from `node` up, with its parent.
    fn ancestry(&self, mut node: NodeId) -> impl Iterator<Item = (NodeId, NodeId)> {
        std::iter::from_fn(move || {
            let parent = self.parent(node)?;
            Some((std::mem::replace(&mut node, parent), parent))
        })
    }

    fn leg(&self, before: NodeId, after: NodeId) -> Leg {
        let moved = |one: NodeId, other: NodeId| {
            let (boxes, others) = (self.boxes(one), self.boxes(other));
            boxes.iter().copied().find(|square| others.binary_search(square).is_err()).unwrap_or(0)
        };
        Leg { from: moved(before, after), to: moved(after, before), worker: self.worker(after) }
    }

    pub fn bytes(&self) -> usize {
        let slots: usize = self.shards.iter().map(|shard| shard.slots.len()).sum();
        self.pages.len() * PAGE * self.record * size_of::<u16>()
            + slots * size_of::<(u32, NodeId)>()
    }
}

fn split(hash: u64) -> (usize, u32) {
    ((hash >> 32) as usize % SHARDS, hash as u32 | 1)
}

impl Shard {
    fn insert(&mut self, tag: u32, node: NodeId) {
        self.len += 1;
        if 2 * self.len > self.slots.len() {
            let larger = vec![(0, 0); 2 * self.slots.len()];
            let old = std::mem::replace(&mut self.slots, larger);
            old.into_iter().filter(|slot| slot.0 != 0).for_each(|(tag, node)| self.put(tag, node));
        }
        self.put(tag, node);
    }

    fn put(&mut self, tag: u32, node: NodeId) {
        let mask = self.slots.len() - 1;
        let mut slot = tag as usize >> 1 & mask;
        while self.slots[slot].0 != 0 {
            slot = (slot + 1) & mask;
        }
        self.slots[slot] = (tag, node);
    }
}
