//! The feature space: a queue of moves for each cell, and whose turn it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::features::RANK_BITS;
use crate::sokoban::rules::floor::Square;

/// A move that has not been tried yet.
pub struct Waiting {
    pub weight: u16,
    pub rank: u64,
    pub visit: usize,
    pub from: Square,
    pub to: Square,
    pub side: u8,
}

const HEAVIEST: u16 = (1 << (64 - RANK_BITS)) - 2;

impl Waiting {
    /// Least weight first, then best rank, then oldest.
    fn pack(self) -> Reverse<u128> {
        let order = u64::from(self.weight.min(HEAVIEST)) << RANK_BITS | self.rank;
        let squares = u32::from(self.from) << 18 | u32::from(self.side) << 16 | u32::from(self.to);
        Reverse(u128::from(order) << 64 | (self.visit as u128) << 32 | u128::from(squares))
    }

    fn unpack(Reverse(bits): Reverse<u128>) -> Self {
        Self {
            weight: (bits >> (64 + RANK_BITS)) as u16,
            rank: (bits >> 64) as u64 & ((1 << RANK_BITS) - 1),
            visit: (bits >> 32) as u32 as usize,
            from: (bits as u32 >> 18) as Square,
            side: (bits >> 16) as u8 & 3,
            to: bits as Square,
        }
    }
}

#[derive(Default)]
pub struct Cells {
    keys: Vec<u64>,
    queues: Vec<BinaryHeap<Reverse<u128>>>,
    next: usize,
    turns: u64,
}

impl Cells {
    /// The cell with `key`. A new one has the next turn.
    pub fn index(&mut self, key: u64) -> usize {
        self.keys.iter().position(|&other| other == key).unwrap_or_else(|| {
            self.next = self.keys.len();
            self.keys.push(key);
            self.queues.push(BinaryHeap::new());
            self.next
        })
    }

    pub fn push(&mut self, cell: usize, waiting: Waiting) {
        self.queues[cell].push(waiting.pack());
    }

    /// The next move to try. The `best` cell has `streak` turns for each that the others have.
    pub fn pop(&mut self, best: usize, streak: u64) -> Option<Waiting> {
        self.turns += 1;
        if !self.turns.is_multiple_of(streak + 1)
            && let Some(bits) = self.queues.get_mut(best)?.pop()
        {
            return Some(Waiting::unpack(bits));
        }
        (0..self.queues.len()).find_map(|_| {
            let cell = self.next;
            self.next = (cell + 1) % self.queues.len();
            self.queues[cell].pop().map(Waiting::unpack)
        })
    }

    /// The largest queue counts twice, for the room that it needs to grow.
    pub fn bytes(&self) -> usize {
        let capacities = || self.queues.iter().map(BinaryHeap::capacity);
        (capacities().sum::<usize>() + capacities().max().unwrap_or(0)) * size_of::<u128>()
    }
}
