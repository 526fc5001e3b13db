//! A position being worked on, with the squares that its worker can reach.

use super::{Floor, Square, Table, around, for_each_side};

/// Marks a box that a search has taken off the board on this square.
pub const SUNK: Square = 1 << 15;

const WALL: u32 = u32::MAX;
const BOX: u32 = u32::MAX - 1;

/// The share of a box on `square` in the hash of a position.
pub fn square_key(square: Square) -> u64 {
    let key = (u64::from(square) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

/// Boxes on a floor. What it says of the worker and of regions holds since the last [`Self::walk`].
pub struct State {
    /// `WALL`, `BOX`, or the stamp of the last flood that covered the square.
    marks: Table<u32>,
    /// The stamp of the worker's region. Later stamps are the other regions.
    walked: u32,
    stamp: u32,
    queue: Table<Square>,
    reached: u16,
    /// In order, so the sunk ones come last.
    boxes: Vec<Square>,
    standing: usize,
    hash: u64,
}

impl State {
    pub fn new(floor: &Floor) -> Self {
        let mut marks = Table::filled(WALL);
        floor.squares.iter().for_each(|&square| marks[square] = 0);
        let (queue, boxes) = (Table::filled(0), Vec::new());
        Self { marks, walked: 1, stamp: 1, queue, reached: 0, boxes, standing: 0, hash: 0 }
    }

    /// Replaces the boxes with `boxes`, which are in order.
    pub fn place(&mut self, boxes: &[Square]) {
        self.boxes[..self.standing].iter().for_each(|&square| self.marks[square] = 0);
        self.boxes.clear();
        self.boxes.extend_from_slice(boxes);
        (self.standing, self.hash) = (0, 0);
        boxes.iter().for_each(|&square| self.mark(square));
    }

    pub fn add(&mut self, square: Square) {
        self.boxes.push(square);
        let mut place = self.boxes.len() - 1;
        while place > 0 && self.boxes[place - 1] > square {
            self.boxes.swap(place - 1, place);
            place -= 1;
        }
        self.mark(square);
    }

    #[inline(always)]
    fn mark(&mut self, square: Square) {
        self.hash ^= square_key(square);
        if square < SUNK {
            self.marks[square] = BOX;
            self.standing += 1;
        }
    }

    pub fn remove(&mut self, square: Square) {
        self.boxes.retain(|&other| other != square);
        self.hash ^= square_key(square);
        self.marks[square] = 0;
        self.standing -= 1;
    }

    pub fn move_box(&mut self, from: Square, to: Square) {
        self.remove(from);
        self.add(to);
    }

    /// Puts the worker on `square` and finds where it can walk.
    pub fn walk(&mut self, floor: &Floor, square: Square) {
        if self.stamp > BOX / 2 {
            for &square in &floor.squares {
                self.marks[square] = if self.has_box(square) { BOX } else { 0 };
            }
            self.stamp = 0;
        }
        self.reached = self.flood(floor, square, 0);
        self.walked = self.stamp;
    }

    /// Numbers the regions that the worker cannot reach, and counts all regions.
    pub fn count_regions(&mut self, floor: &Floor) -> u32 {
        for index in 0..self.standing {
            if !floor.borders(self.boxes[index], |square| self.marks[square] < self.walked) {
                continue;
            }
            for square in floor.around(self.boxes[index]) {
                if self.marks[square] < self.walked {
                    self.flood(floor, square, self.reached);
                }
            }
        }
        self.stamp - self.walked + 1
    }

    /// Stamps the region of `start`, listing it in the queue from `first`. Returns the list's end.
    fn flood(&mut self, floor: &Floor, start: Square, first: u16) -> u16 {
        self.stamp += 1;
        let (stamp, marks, queue) = (self.stamp, &mut self.marks, &mut self.queue);
        (marks[start], queue[first]) = (stamp, start);
        let (mut taken, mut end, cols) = (first, first + 1, floor.size.cols);
        while taken < end {
            // Without branches, since they would be mispredicted half the time.
            let around = around(queue[taken], cols);
            for_each_side(
                #[inline(always)]
                |side| {
                    let (next, mark) = (around[side], marks[around[side]]);
                    queue[end] = next;
                    end += u16::from(mark < stamp);
                    marks[next] = mark.max(stamp);
                },
            );
            taken += 1;
        }
        floor.spend(usize::from(end - first) + self.boxes.len());
        end
    }

    /// The squares that the worker can reach, nearest first.
    pub fn reach(&self) -> &[Square] {
        &self.queue.0[..self.reached.into()]
    }

    /// The first square of the worker's region, which stands for all of it.
    pub fn worker(&self) -> Square {
        self.reach().iter().fold(Square::MAX, |first, &square| first.min(square))
    }

    pub fn reaches(&self, square: Square) -> bool {
        self.marks[square] == self.walked
    }

    /// Whether `square` is free but out of the worker's reach.
    #[inline(always)]
    pub fn is_cut_off(&self, square: Square) -> bool {
        self.is_free(square) & !self.reaches(square)
    }

    /// After [`Self::count_regions`], the region of a free square. The worker's is 0.
    pub fn region(&self, square: Square) -> usize {
        (self.marks[square] - self.walked) as usize
    }

    /// After [`Self::count_regions`], whether `square`, free or not, is in `region`.
    pub fn is_in_region(&self, square: Square, region: usize) -> bool {
        self.marks[square] == self.walked + region as u32
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.marks[square] < BOX
    }

    pub fn has_box(&self, square: Square) -> bool {
        self.marks[square] == BOX
    }

    /// The boxes on the board, in order.
    pub fn boxes(&self) -> &[Square] {
        &self.boxes[..self.standing]
    }

    /// The boxes on the board, then the sunk ones.
    pub fn all_boxes(&self) -> &[Square] {
        &self.boxes
    }

    /// A hash that positions share if they have the same boxes and the worker in the same region.
    pub fn position_hash(&self) -> u64 {
        self.hash ^ square_key(self.worker()).rotate_left(17)
    }

    /// A hash of the boxes alone.
    pub fn hash(&self) -> u64 {
        self.hash
    }
}
