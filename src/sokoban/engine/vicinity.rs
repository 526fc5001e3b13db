//! The positions that differ in only a few boxes from those along a solution.

use super::Meter;
use crate::sokoban::Solution;
use crate::sokoban::rules::floor::{Floor, Square, State};

/// The positions along a solution, and which of them the search is near.
pub struct Vicinity {
    radius: usize,
    start: Vec<Square>,
    pushes: Vec<(Square, Square)>,
    /// For each position of the solution, a bit for each square with a box.
    boards: Vec<u64>,
    words: usize,
    /// The positions of the solution within the radius, with how many boxes differ.
    near: Vec<(usize, usize)>,
}

impl Vicinity {
    /// Allows up to `radius` boxes to stand where the solution, at some moment, has none.
    pub fn new(meter: &Meter, solution: &Solution, radius: usize) -> Self {
        let floor = meter.floor;
        let (start, mut worker) = meter.start_squares();
        let words = floor.area().div_ceil(64);
        let flip = |board: &mut [u64], square: Square| {
            board[usize::from(square / 64)] ^= 1 << (square % 64)
        };
        let (mut board, mut pushes) = (vec![0; words], Vec::new());
        start.iter().for_each(|&square| flip(&mut board, square));
        let mut boards = board.clone();
        for made in solution.moves() {
            worker = floor.beside(worker, made.direction as usize);
            if made.push {
                let to = floor.beside(worker, made.direction as usize);
                flip(&mut board, worker);
                flip(&mut board, to);
                boards.extend_from_slice(&board);
                pushes.push((worker, to));
            }
        }
        Self { radius, start, pushes, boards, words, near: Vec::new() }
    }

    /// Finds the positions of the solution that a push from `state` could be near.
    pub fn locate(&mut self, floor: &Floor, state: &State) {
        let is_bare = |square| usize::from(!state.has_box(square));
        let mut astray: usize = self.start.iter().map(|&square| is_bare(square)).sum();
        self.near.clear();
        for index in 0..=self.pushes.len() {
            if astray <= self.radius + 1 {
                self.near.push((index, astray));
            }
            if let Some(&(from, to)) = self.pushes.get(index) {
                astray = astray + is_bare(to) - is_bare(from);
            }
        }
        floor.spend(self.pushes.len() / 2);
    }

    /// Whether pushing the box on `from` to `to` stays within the radius.
    pub fn allows(&self, from: Square, to: Square) -> bool {
        self.near.iter().any(|&(index, astray)| {
            let board = &self.boards[index * self.words..];
            let has_box =
                |square: Square| (board[usize::from(square / 64)] >> (square % 64) & 1) as usize;
            astray + has_box(from) <= self.radius + has_box(to)
        })
    }

    pub fn bytes(&self) -> usize {
        self.boards.capacity() * size_of::<u64>()
    }
}
