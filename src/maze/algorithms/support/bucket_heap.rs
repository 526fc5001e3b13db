//! The priority queue of jump point search, which spends much of its time there.

use std::cmp::Reverse;

use super::heap::{Heap, HeapEntry, MinHeap};

/// Priorities that agree but for this many low bits share a bucket. Sixty-four buckets then span
/// the most by which f can rise in one move on plain floor.
const BUCKET_BITS: u32 = 7;
const BUCKETS: u64 = 64;
/// With fewer entries than this, the stack is as quick as a bucket.
const CROWD: usize = 16;
/// The most places that an entry sinks in the stack.
const DEEPEST: usize = 24;

/// Hands out entries least first, as a binary heap does, but spares most of them the sifting.
#[derive(Clone, Default)]
pub(crate) struct BucketHeap {
    sifted: MinHeap,
    /// The entries whose turn is near, in order with the least on top. A* mostly goes on with a
    /// cell that it has just opened, so most of them need not sink at all.
    stacked: Vec<HeapEntry>,
    /// A ring of entries whose turn is a little way off, in no order until it comes.
    buckets: Vec<Vec<HeapEntry>>,
    /// A bit for each bucket that holds any.
    filled: u64,
    /// The ring holds only the buckets after this one, which has had its turn.
    reached: u64,
    length: usize,
}

impl BucketHeap {
    /// Lets `entry` sink to its place in the stack, or sifts it if that is too far down.
    #[inline(always)]
    fn stack(&mut self, entry: HeapEntry) {
        let mut place = self.stacked.len();
        if place.checked_sub(DEEPEST).is_some_and(|deep| self.stacked[deep] < entry) {
            return self.sifted.push(Reverse(entry));
        }
        self.stacked.push(entry);
        while place > 0 && self.stacked[place - 1] < entry {
            self.stacked[place] = self.stacked[place - 1];
            place -= 1;
        }
        self.stacked[place] = entry;
    }

    #[inline(always)]
    fn pour(&mut self, bucket: u64, is_live: &impl Fn(HeapEntry) -> bool) {
        while let Some(entry) = self.buckets[(bucket % BUCKETS) as usize].pop() {
            if is_live(entry) {
                self.stack(entry);
            } else {
                self.length -= 1;
            }
        }
        self.filled &= !(1 << (bucket % BUCKETS));
        self.reached = bucket;
    }
}

impl Heap for BucketHeap {
    fn entries(&self) -> impl Iterator<Item = HeapEntry> {
        self.sifted.entries().chain(self.buckets.iter().flatten().chain(&self.stacked).copied())
    }

    fn bytes(&self) -> usize {
        self.length * size_of::<HeapEntry>() + size_of_val(&*self.buckets)
    }

    #[inline(always)]
    fn add(&mut self, entry: HeapEntry) {
        let bucket = entry.priority() >> BUCKET_BITS;
        self.length += 1;
        if self.length > CROWD && bucket.wrapping_sub(self.reached + 1) < BUCKETS {
            if self.buckets.is_empty() {
                self.buckets.resize(BUCKETS as usize, Vec::new());
            }
            self.buckets[(bucket % BUCKETS) as usize].push(entry);
            self.filled |= 1 << (bucket % BUCKETS);
        } else {
            self.stack(entry);
        }
    }

    #[inline(always)]
    fn take(&mut self, is_live: impl Fn(HeapEntry) -> bool) -> Option<HeapEntry> {
        loop {
            let (stacked, sifted) = (self.stacked.last(), self.sifted.peek());
            let stacked = stacked.map_or(HeapEntry::LAST, |&top| top);
            let least = stacked.min(sifted.map_or(HeapEntry::LAST, |root| root.0));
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn entries_leave_in_the_order_of_a_plain_heap() {
        let is_live = |entry: HeapEntry| !entry.id().is_multiple_of(5);
        for spread in [1, 300, 7000, 100_000] {
            let (mut rng, mut heap, mut plain) =
                (Rng::new(1), BucketHeap::default(), MinHeap::new());
            let mut level = 1000;
            for item in 0..20_000 {
                if item < 10_000 && rng.below(3) > 0 {
                    let fall = if rng.below(10) == 0 { rng.below(1000) } else { 0 };
                    let priority =
                        (level + u64::from(rng.below(spread))).saturating_sub(fall.into());
                    let entry = HeapEntry::new(priority, rng.below(3), item);
                    heap.add(entry);
                    plain.extend(is_live(entry).then_some(Reverse(entry)));
                } else {
                    let least = plain.pop().map(|least| least.0);
                    assert!(heap.take(is_live) == least, "entry {item} of spread {spread}");
                    level = least.map_or(level, HeapEntry::priority);
                }
            }
            assert_eq!(heap.length, 0);
        }
    }
}
