//! The best solutions of each level, kept in storage under a checksum of its board.

use crate::puzzle::{Next, Reply, Storage};
use crate::sokoban::format::lurd;
use crate::sokoban::{Level, Move, Solution};

/// One solution is kept for the fewest moves, and one for the fewest pushes.
pub(super) const MEASURES: [&str; 2] = ["moves", "pushes"];

fn key(level: &Level, measure: &str) -> String {
    format!("sokoban/best/{:08x}/{measure}", crc32fast::hash(level.to_string().as_bytes()))
}

/// The solution kept for `measure`, if the rules still agree that it is one.
pub(super) fn kept(storage: &Storage, level: &Level, measure: &str) -> Option<Solution> {
    storage.under("sokoban/best/").next()?;
    Solution::verify(level, level.start(), &lurd::read(storage.get(&key(level, measure))?).ok()?)
        .ok()
}

pub(super) fn count_pushes(moves: &[Move]) -> usize {
    moves.iter().filter(|made| made.push).count()
}

/// Has `moves`, which solve `level`, kept for each measure by which they are the best so far.
pub(super) fn keep(mut reply: Reply, storage: &Storage, level: &Level, moves: &[Move]) -> Reply {
    for measure in MEASURES {
        let score = |moves: &[Move]| match measure {
            "moves" => (moves.len(), count_pushes(moves)),
            _ => (count_pushes(moves), moves.len()),
        };
        if kept(storage, level, measure).is_none_or(|old| score(moves) < score(old.moves())) {
            reply = reply.then(Next::Keep(key(level, measure), Some(lurd::write(moves))));
        }
    }
    reply
}
