//! What a search looks at in a position.

use crate::sokoban::rules::floor::{Floor, Landing, Square, State};

/// How far a position seems from where a search is headed. Less is better in each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features {
    /// Boxes, or steps of a plan, that are still to be dealt with.
    pub left: u16,
    /// Separate regions of free floor.
    pub regions: u16,
    /// Passages between rooms that boxes close.
    pub blocked: u16,
    /// Boxes that stand where they must not stay.
    pub astray: u16,
    /// Pairs of boxes of which one is in the other's way.
    pub hotspots: u16,
    /// A distance, to settle ties.
    pub distance: u32,
}

pub const RANK_BITS: u32 = 56;
pub const FARTHEST: u32 = (1 << 15) - 1;

impl Features {
    /// The cell of the feature space.
    pub fn cell(self) -> u64 {
        u64::from(self.left) << 32 | u64::from(self.regions) << 16 | u64::from(self.astray)
    }

    /// A number that orders positions by each of `first` in turn, then by hotspots and distance.
    pub fn rank_by(self, first: [u16; 4]) -> u64 {
        let fields = first.into_iter().chain([self.hotspots]).zip([12, 8, 6, 6, 8]);
        let rank = fields
            .fold(0, |rank, (value, bits)| rank << bits | u64::from(value.min((1 << bits) - 1)));
        rank << 16 | u64::from(self.distance.min(FARTHEST))
    }
}

/// One box taken any distance.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    /// The side of the box that the worker ends on.
    pub side: u8,
    pub features: Features,
    pub rank: u64,
    pub is_advised: bool,
}

impl Move {
    pub fn new(from: Square, to: Square, side: u8, features: Features) -> Self {
        Self { from, to, side, features, rank: 0, is_advised: false }
    }
}

/// Steers a search by rating its positions. The search itself counts regions and passages.
pub trait Guide {
    /// Rates a position whose moves are about to be rated. It needs at least `shifts_left` more.
    fn enter(&mut self, floor: &Floor, state: &State, shifts_left: u32) -> Features;

    /// Takes the box at `index` in hand.
    fn lift(&mut self, floor: &Floor, state: &State, index: usize);

    /// Rates the position with the box in hand put down on `landing`.
    fn rate(&mut self, state: &State, landing: &Landing, shifts_left: u32) -> Features;

    /// Orders positions, the best first.
    fn rank(&self, features: Features) -> u64;

    /// Whether the box in hand leaves the board at `landing`, if that is a free target.
    fn may_sink(&self, _landing: &Landing) -> bool {
        false
    }

    /// Rates the position with the box in hand gone.
    fn rate_sunk(&mut self, _landing: &Landing) -> Features {
        Features::default()
    }

    /// How far each square is from the one that the guide wants a box on next.
    fn focus(&self) -> Option<&[u16]> {
        None
    }

    /// How many turns in a row the best cell has.
    fn streak(&self) -> u64 {
        1
    }

    /// Whether the search has found what the guide wanted.
    fn is_content(&self) -> bool {
        false
    }

    /// Whether the only advice is the best ranked move, if it is an improvement.
    fn has_one_advisor(&self) -> bool {
        false
    }
}
