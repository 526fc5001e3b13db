//! A cost for each cell that a search has reached.

use crate::grid::Size;

const PAGE: usize = 32;

/// Kept in pages that are made when first written, so that a short search on a large maze neither
/// clears nor copies a number for every cell. A cell is named by its place in reading order, and
/// reads as 0 until it is written.
#[derive(Clone)]
pub(crate) struct Costs {
    /// Where each page begins. Pages not yet made share the blank one at 0.
    directory: Vec<u32>,
    low: Vec<u32>,
    /// The upper halves, as far as the last that is not 0. Most mazes need none.
    high: Vec<u32>,
}

impl Costs {
    pub fn new(size: Size) -> Self {
        Self {
            directory: vec![0; size.area().div_ceil(PAGE)],
            low: vec![0; PAGE],
            high: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        (self.directory.len() + self.low.len() + self.high.len()) * size_of::<u32>()
    }

    #[inline]
    pub fn get(&self, place: usize) -> u64 {
        let slot = self.directory[place / PAGE] as usize + place % PAGE;
        u64::from(self.low[slot]) | self.high.get(slot).map_or(0, |&high| u64::from(high) << 32)
    }

    #[inline]
    pub fn set(&mut self, place: usize, cost: u64) {
        let page = match self.directory[place / PAGE] {
            0 => self.make_page(place / PAGE),
            page => page as usize,
        };
        let slot = page + place % PAGE;
        self.low[slot] = cost as u32;
        if cost >> 32 > 0 || slot < self.high.len() {
            self.set_high(slot, (cost >> 32) as u32);
        }
    }

    fn make_page(&mut self, page: usize) -> usize {
        let first = self.low.len();
        self.directory[page] = first as u32;
        self.low.extend_from_slice(&[0; PAGE]);
        first
    }

    #[cold]
    fn set_high(&mut self, slot: usize, high: u32) {
        self.high.resize(self.high.len().max(slot + 1), 0);
        self.high[slot] = high;
    }
}
