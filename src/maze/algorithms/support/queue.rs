//! The queue of the breadth-first searches.

/// Cells by their places in reading order, first in, first out. Unlike the standard queue, it can
/// take a cell on a condition without branching.
#[derive(Clone)]
pub(crate) struct Queue {
    slots: Vec<u32>,
    front: usize,
    back: usize,
}

impl Queue {
    pub fn new() -> Self {
        Self { slots: Vec::new(), front: 0, back: 0 }
    }

    /// The cells, the front first.
    pub fn cells(&self) -> &[u32] {
        &self.slots[self.front..self.back]
    }

    pub fn len(&self) -> usize {
        self.back - self.front
    }

    pub fn is_empty(&self) -> bool {
        self.front == self.back
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.slots)
    }

    #[inline(always)]
    pub fn pop_front(&mut self) -> Option<u32> {
        let place = (!self.is_empty()).then(|| self.slots[self.front])?;
        self.front += 1;
        Some(place)
    }

    pub fn push_back(&mut self, place: u32) {
        self.push_if(true, place);
    }

    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, place: u32) {
        if self.back >= self.slots.len() {
            self.slots = with_room(std::mem::take(&mut self.slots), self.front);
            (self.front, self.back) = (0, self.len());
        }
        self.slots[self.back] = place;
        self.back += usize::from(wanted);
    }
}

/// Drops the slots before `front`, and leaves as many free as are in use. It takes no reference to
/// the queue, so that the compiler may keep a running search in registers.
#[cold]
fn with_room(mut slots: Vec<u32>, front: usize) -> Vec<u32> {
    slots.drain(..front);
    slots.resize(2 * slots.len() + 256, 0);
    slots
}
