//! What must hold for every algorithm of every puzzle, on each of the puzzle's examples.

#[path = "../common/mod.rs"]
mod common;
mod links;
mod listings;
mod pseudocode;
mod seeking;
mod trees;

use stepboard::board::{Board, KINDS};
use stepboard::puzzle::Options;

/// Each algorithm on each example where it can run, with a name for failures.
fn boards() -> impl Iterator<Item = (String, Board)> {
    KINDS.iter().flat_map(|&kind| {
        (kind.algorithms)().into_iter().flat_map(move |about| {
            let on = move |example| {
                let mut board = Board::new(kind);
                board.open_example(example).unwrap();
                board
                    .configure(&Options::default().with("algo", about.name).with("mode", "watch"))
                    .unwrap();
                board.timeline()?;
                Some((format!("{} {} on example {example}", kind.name, about.name), board))
            };
            let boards: Vec<_> = (0..kind.examples.len()).filter_map(on).collect();
            assert!(!boards.is_empty(), "{} {} runs on no example", kind.name, about.name);
            boards
        })
    })
}
