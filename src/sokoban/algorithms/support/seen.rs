//! The positions that a search has met, by their 64-bit hashes.

use crate::sokoban::rules::floor::{State, square_key};

/// The fewest pushes known for each position: a table with linear probing.
#[derive(Clone, Default)]
pub(crate) struct Seen {
    /// 0 marks an empty slot.
    keys: Vec<u64>,
    pushes: Vec<u32>,
    len: usize,
}

impl Seen {
    /// Positions are the same if they have the same boxes and the worker in the same region.
    pub fn key(state: &State) -> u64 {
        (state.hash() ^ square_key(state.worker()).rotate_left(17)).max(1)
    }

    fn slot(&self, key: u64) -> usize {
        let mask = self.keys.len() - 1;
        let mut slot = key as usize & mask;
        while self.keys[slot] != 0 && self.keys[slot] != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    pub fn get(&self, key: u64) -> Option<u32> {
        let slot = (self.len > 0).then(|| self.slot(key))?;
        (self.keys[slot] == key).then(|| self.pushes[slot])
    }

    pub fn set(&mut self, key: u64, pushes: u32) {
        if self.len * 2 >= self.keys.len() {
            let slots = (self.keys.len() * 2).max(64);
            let larger = Self { keys: vec![0; slots], pushes: vec![0; slots], len: 0 };
            let old = std::mem::replace(self, larger);
            for (key, pushes) in old.keys.into_iter().zip(old.pushes).filter(|(key, _)| *key != 0) {
                self.set(key, pushes);
            }
        }
        let slot = self.slot(key);
        self.len += usize::from(self.keys[slot] == 0);
        (self.keys[slot], self.pushes[slot]) = (key, pushes);
    }

    pub fn bytes(&self) -> usize {
        12 * self.keys.len()
    }
}
