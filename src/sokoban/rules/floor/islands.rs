//! Tells which sides of a box the worker can walk between, without walking.
//!
//! Walls and boxes that touch, even at a corner, form an *island*. A box cuts the floor in two
//! exactly where it touches one island twice, so the eight squares around it hold the answer.

use super::{Floor, Square, Table};

pub struct Islands {
    /// The number of the wall or box on each square, or 0. Boxes are numbered after walls.
    piece: Table<u16>,
    /// The lowest piece in the island of each piece.
    island: Vec<u16>,
    boxes: Vec<Square>,
    walls: u16,
    /// How many passages between separate walls the boxes close.
    pub blocked: u16,
}

/// What a box on one square would do to the floor around it.
#[derive(Clone, Copy)]
pub struct Cut {
    /// For each side, the sides that the worker could walk to from it, a bit each; 0 if not free.
    pub joined: [u8; 4],
    /// How many regions the free sides would lie in.
    pub regions: u8,
    /// How many more passages between separate walls it would close.
    pub blocked: u8,
}

impl Islands {
    pub fn new(floor: &Floor) -> Self {
        let piece = Table(floor.wall_of.0.clone());
        Self { piece, island: Vec::new(), boxes: Vec::new(), walls: floor.walls, blocked: 0 }
    }

    /// Works out the islands with a box on each of `boxes` but `lifted`.
    pub fn survey(&mut self, floor: &Floor, boxes: &[Square], lifted: Option<Square>) {
        self.boxes.drain(..).for_each(|square| self.piece[square] = 0);
        self.island.clear();
        self.island.extend(0..=self.walls);
        self.blocked = 0;
        for &square in boxes.iter().filter(|&&square| Some(square) != lifted) {
            let mut own = self.island.len() as u16;
            self.island.push(own);
            self.piece[square] = own;
            self.boxes.push(square);
            for neighbour in floor.ring(square) {
                let other = self.find(self.piece[neighbour]);
                if other != 0 && other != own {
                    self.island[usize::from(own.max(other))] = own.min(other);
                    self.blocked += u16::from(own.max(other) <= self.walls);
                    own = own.min(other);
                }
            }
        }
        for piece in 0..self.island.len() {
            self.island[piece] = self.island[usize::from(self.island[piece])];
        }
        floor.spend(4 * boxes.len() + usize::from(self.walls) / 4);
    }

    fn find(&self, mut piece: u16) -> u16 {
        while self.island[usize::from(piece)] != piece {
            piece = self.island[usize::from(piece)];
        }
        piece
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.piece[square] == 0
    }

    pub fn cut(&self, floor: &Floor, square: Square) -> Cut {
        let ring = floor.ring(square);
        let piece = |place: usize| self.piece[ring[place % 8]];
        let is_free = |side: usize| u8::from(piece(2 * side) == 0) << side;
        let free = is_free(0) | is_free(1) | is_free(2) | is_free(3);
        // The island met on the way from each side to the next. Its three squares all touch.
        let mut met = [0; 4];
        for (side, met) in met.iter_mut().enumerate() {
            let piece = piece(2 * side).max(piece(2 * side + 1)).max(piece(2 * side + 2));
            *met = self.island[usize::from(piece)];
        }
        let twice = |first: usize, last: usize| met[first] == met[last] && met[last] != 0;
        let parted = |first, last| if twice(first, last) { split(first, last) } else { !0 };
        let joined = spread_sides(free)
            & (u32::from(free) * 0x0101_0101)
            & parted(0, 1)
            & parted(0, 2)
            & parted(0, 3)
            & parted(1, 2)
            & parted(1, 3)
            & parted(2, 3);
        let is_wall = |side: usize| (1..=self.walls).contains(&met[side]);
        let walls = u8::from(is_wall(0))
            + u8::from(is_wall(1) && !twice(0, 1))
            + u8::from(is_wall(2) && !twice(0, 2) && !twice(1, 2))
            + u8::from(is_wall(3) && !twice(0, 3) && !twice(1, 3) && !twice(2, 3));
        let joined = joined.to_le_bytes();
        let leads = |side: usize| u8::from(joined[side] & ((2 << side) - 1) == 1 << side);
        let regions = leads(0) + leads(1) + leads(2) + leads(3);
        Cut { joined, regions, blocked: walls.saturating_sub(1) }
    }
}

/// A byte for each side: all ones if the side is among `sides`, else 0.
#[inline(always)]
fn spread_sides(sides: u8) -> u32 {
    ((u32::from(sides) * 0x0020_4081) & 0x0101_0101) * 0xff
}

/// [`Cut::joined`], as bytes, if one island comes after side `first` and again after side `last`.
#[inline(always)]
fn split(first: usize, last: usize) -> u32 {
    let between: u8 = (2 << last) - (2 << first);
    !(spread_sides(between) ^ (u32::from(between) * 0x0101_0101))
}
