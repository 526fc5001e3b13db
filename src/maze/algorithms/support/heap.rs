//! What a best-first search asks of its priority queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A priority, a tie-break and a number for what is waiting, which compare as one number in that order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct HeapEntry(u128);

impl HeapEntry {
    pub const LAST: Self = Self(u128::MAX);

    #[inline]
    pub fn new(priority: u64, tie: u32, id: u32) -> Self {
        Self(u128::from(priority) << 64 | u128::from(tie) << 32 | u128::from(id))
    }

    pub fn priority(self) -> u64 {
        (self.0 >> 64) as u64
    }

    pub fn id(self) -> u32 {
        self.0 as u32
    }
}

/// A heap cannot lower a priority. A search pushes the cheaper entry too, and skips the stale one.
pub(crate) trait Heap: Clone + Default {
    fn add(&mut self, entry: HeapEntry);

    /// Takes the least entry that `is_live`. One that is not never will be, and is dropped.
    fn take(&mut self, is_live: impl Fn(HeapEntry) -> bool) -> Option<HeapEntry>;

    /// May drop the entries that are not live, if they far outnumber the `live` ones.
    fn sweep(&mut self, _live: usize, _is_live: impl Fn(HeapEntry) -> bool) {}

    /// Every entry, stale or not, in no order.
    fn entries(&self) -> impl Iterator<Item = HeapEntry>;

    fn bytes(&self) -> usize;

    /// The first `count` entries that would leave, of those that are `wanted`.
    fn first(&self, count: usize, wanted: &dyn Fn(HeapEntry) -> bool) -> Vec<HeapEntry> {
        let mut first: Vec<HeapEntry> = Vec::new();
        for entry in self.entries() {
            if first.get(count - 1).is_none_or(|&last| entry < last) && wanted(entry) {
                first.insert(first.partition_point(|&known| known < entry), entry);
                first.truncate(count);
            }
        }
        first
    }
}

/// The standard heap, with its least entry on top.
pub(crate) type MinHeap = BinaryHeap<Reverse<HeapEntry>>;

impl Heap for MinHeap {
    #[inline]
    fn add(&mut self, entry: HeapEntry) {
        self.push(Reverse(entry));
    }

    fn take(&mut self, is_live: impl Fn(HeapEntry) -> bool) -> Option<HeapEntry> {
        std::iter::from_fn(|| self.pop()).map(|least| least.0).find(|&entry| is_live(entry))
    }

    /// On open ground nine in ten would be stale, and every checkpoint would keep them.
    fn sweep(&mut self, live: usize, is_live: impl Fn(HeapEntry) -> bool) {
        if self.len() > 2 * live {
            self.retain(|entry| is_live(entry.0));
        }
    }

    fn entries(&self) -> impl Iterator<Item = HeapEntry> {
        self.iter().map(|entry| entry.0)
    }

    fn bytes(&self) -> usize {
        self.len() * size_of::<HeapEntry>()
    }
}
