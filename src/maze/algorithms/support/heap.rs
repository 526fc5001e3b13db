//! The priority queue of the best-first searches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A priority, a tie-break and what they belong to, which compare as one number in that order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticket(u128);

impl Ticket {
    const LAST: Self = Self(u128::MAX);

    #[inline(always)]
    pub fn new(priority: u64, tie: u32, item: u32) -> Self {
        Self(u128::from(priority) << 64 | u128::from(tie) << 32 | u128::from(item))
    }

    pub fn priority(self) -> u64 {
        (self.0 >> 64) as u64
    }

    pub fn item(self) -> u32 {
        self.0 as u32
    }
}

/// Priorities that agree but for this many low bits share a bucket. Sixty-four buckets then span
/// the most by which f can rise in one move on plain floor.
const BUCKET_BITS: u32 = 7;
const BUCKETS: u64 = 64;
/// With fewer tickets than this, the stack is as quick as a bucket.
const CROWD: usize = 16;
/// The most places that a ticket sinks in the stack.
const DEEPEST: usize = 24;

/// Hands out tickets least first, as a binary heap does, but spares most of them the sifting.
#[derive(Clone, Default)]
pub(crate) struct Heap {
    sifted: BinaryHeap<Reverse<Ticket>>,
    /// The tickets whose turn is near, in order with the least on top. A* mostly goes on with a
    /// cell that it has just opened, so most of them need not sink at all.
    stacked: Vec<Ticket>,
    /// A ring of tickets whose turn is a little way off, in no order until it comes.
    buckets: Vec<Vec<Ticket>>,
    /// A bit for each bucket that holds any.
    filled: u64,
    /// The ring holds only the buckets after this one, which has had its turn.
    reached: u64,
    length: usize,
}

impl Heap {
    pub fn bytes(&self) -> usize {
        self.length * size_of::<Ticket>() + size_of_val(&*self.buckets)
    }

    #[inline(always)]
    pub fn push(&mut self, ticket: Ticket) {
        let bucket = ticket.priority() >> BUCKET_BITS;
        self.length += 1;
        if self.length > CROWD && bucket.wrapping_sub(self.reached + 1) < BUCKETS {
            if self.buckets.is_empty() {
                self.buckets.resize(BUCKETS as usize, Vec::new());
            }
            self.buckets[(bucket % BUCKETS) as usize].push(ticket);
            self.filled |= 1 << (bucket % BUCKETS);
        } else {
            self.stack(ticket);
        }
    }

    /// Lets `ticket` sink to its place in the stack, or sifts it if that is too far down.
    #[inline(always)]
    fn stack(&mut self, ticket: Ticket) {
        let mut place = self.stacked.len();
        if place.checked_sub(DEEPEST).is_some_and(|deep| self.stacked[deep] < ticket) {
            return self.sifted.push(Reverse(ticket));
        }
        self.stacked.push(ticket);
        while place > 0 && self.stacked[place - 1] < ticket {
            self.stacked[place] = self.stacked[place - 1];
            place -= 1;
        }
        self.stacked[place] = ticket;
    }

    /// Takes the least ticket that `is_live`. One that is not never will be, and is dropped.
    #[inline(always)]
    pub fn pop(&mut self, is_live: impl Fn(Ticket) -> bool) -> Option<Ticket> {
        loop {
            let (stacked, sifted) = (self.stacked.last(), self.sifted.peek());
            let stacked = stacked.map_or(Ticket::LAST, |&top| top);
            let least = stacked.min(sifted.map_or(Ticket::LAST, |root| root.0));
            let after = self.reached + 1;
            let skipped = self.filled.rotate_right((after % BUCKETS) as u32).trailing_zeros();
            let bucket = after + u64::from(skipped);
            if self.filled != 0 && bucket <= least.priority() >> BUCKET_BITS {
                self.pour(bucket, &is_live);
                continue;
            }
            self.length = self.length.checked_sub(1)?;
            if least == stacked {
                self.stacked.pop();
            } else {
                self.sifted.pop();
            }
            if is_live(least) {
                self.reached = self.reached.max(least.priority() >> BUCKET_BITS);
                return Some(least);
            }
        }
    }

    #[inline(always)]
    fn pour(&mut self, bucket: u64, is_live: &impl Fn(Ticket) -> bool) {
        while let Some(ticket) = self.buckets[(bucket % BUCKETS) as usize].pop() {
            if is_live(ticket) {
                self.stack(ticket);
            } else {
                self.length -= 1;
            }
        }
        self.filled &= !(1 << (bucket % BUCKETS));
        self.reached = bucket;
    }

    /// The first `count` tickets that would leave, of those that are `wanted`.
    pub fn first(&self, count: usize, wanted: &dyn Fn(Ticket) -> bool) -> Vec<Ticket> {
        let mut first: Vec<Ticket> = Vec::new();
        let unsifted = self.buckets.iter().flatten().chain(&self.stacked);
        for &ticket in self.sifted.iter().map(|entry| &entry.0).chain(unsifted) {
            if first.get(count - 1).is_none_or(|&last| ticket < last) && wanted(ticket) {
                first.insert(first.partition_point(|&known| known < ticket), ticket);
                first.truncate(count);
            }
        }
        first
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn tickets_leave_in_the_order_of_a_plain_heap() {
        let is_live = |ticket: Ticket| !ticket.item().is_multiple_of(5);
        for spread in [1, 300, 7000, 100_000] {
            let (mut rng, mut heap, mut plain) = (Rng::new(1), Heap::default(), BinaryHeap::new());
            let mut level = 1000;
            for item in 0..20_000 {
                if item < 10_000 && rng.below(3) > 0 {
                    let fall = if rng.below(10) == 0 { rng.below(1000) } else { 0 };
                    let priority =
                        (level + u64::from(rng.below(spread))).saturating_sub(fall.into());
                    let ticket = Ticket::new(priority, rng.below(3), item);
                    heap.push(ticket);
                    plain.extend(is_live(ticket).then_some(Reverse(ticket)));
                } else {
                    let least = plain.pop().map(|least| least.0);
                    assert!(heap.pop(is_live) == least, "ticket {item} of spread {spread}");
                    level = least.map_or(level, Ticket::priority);
                }
            }
            assert_eq!(heap.length, 0);
        }
    }
}
