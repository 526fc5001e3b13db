//! The positions that a search has met, by their hashes.

use crate::gobang::Stone;
use crate::grid::Cell;

/// Past this the set stops growing. A search that forgets positions is slower, but still right.
const MOST_SLOTS: usize = 1 << 23;

/// A position's hash is the exclusive or of its stones' keys (SplitMix64 of the point and colour).
pub fn key(cell: Cell, side: Stone) -> u64 {
    let index = u64::from(cell.row) << 17 | u64::from(cell.col) << 1 | side as u64;
    let mut mixed = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// Open addressing, with 0 for a free slot.
#[derive(Clone, Default)]
pub struct Seen {
    slots: Vec<u64>,
    count: usize,
}

impl Seen {
    /// Adds `hash`, and tells whether it is new.
    pub fn insert(&mut self, hash: u64) -> bool {
        if 2 * self.count >= self.slots.len() && self.slots.len() < MOST_SLOTS {
            let larger = Self { slots: vec![0; (2 * self.slots.len()).max(16)], count: 0 };
            for known in std::mem::replace(self, larger).slots.into_iter().filter(|&slot| slot != 0)
            {
                self.insert(known);
            }
        }
        let mask = self.slots.len() - 1;
        let mut index = hash as usize & mask;
        while self.slots[index] != 0 {
            if self.slots[index] == hash {
                return false;
            }
            index = (index + 1) & mask;
        }
        if 2 * self.count < self.slots.len() {
            self.slots[index] = hash;
            self.count += 1;
        }
        true
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }
}
