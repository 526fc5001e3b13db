//! Zobrist hashing, by which a search knows a position that it has met.

use crate::grid::Cell;

/// The hash of the stones that two sides play in turn on `line`, whatever their order.
pub(crate) fn hash(line: &[Cell]) -> u64 {
    line.iter()
        .zip([0, 1].into_iter().cycle())
        .fold(0, |hash, (&cell, side)| hash ^ key(cell, side))
}

/// SplitMix64 of the point and the side.
fn key(cell: Cell, side: u64) -> u64 {
    let index = u64::from(cell.row) << 17 | u64::from(cell.col) << 1 | side;
    let mut mixed = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
