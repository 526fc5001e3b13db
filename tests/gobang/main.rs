//! Gobang as a user meets it: games, files, the stepped algorithms and Play.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod fours;
mod games;
mod play;
mod practice;
mod records;
mod searches;
mod short_rows;
mod typed_trees;

use stepboard::board::Board;
use stepboard::gobang::{Game, Gobang, KIND, Position, Rule, Stone};
use stepboard::puzzle::Options;
use stepboard::rng::Rng;
use stepboard::source::Source;
use stepboard::trace::{Field, TraceStep};

fn options(pairs: &[(&str, &str)]) -> Options {
    pairs.iter().fold(Options::default(), |all, (name, value)| all.with(name, value))
}

/// The classroom example, with these options.
fn board(pairs: &[(&str, &str)]) -> Board {
    Board::from_source(&KIND, None, &options(pairs)).unwrap()
}

fn open_with(file: impl AsRef<[u8]>, pairs: &[(&str, &str)]) -> stepboard::Result<Board> {
    Board::from_source(&KIND, Some(&Source::from_bytes(file.as_ref())?), &options(pairs))
}

fn open(file: impl AsRef<[u8]>) -> Board {
    open_with(file, &[]).unwrap()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    open_with(file, &[]).err().expect("the file is refused").to_string()
}

fn board_of(game: Game) -> Board {
    Board::of(Box::new(Gobang::new(game)))
}

fn game(board: &Board) -> &Game {
    board.puzzle_as::<Gobang>().unwrap().game()
}

fn export(board: &Board, format: &str) -> String {
    String::from_utf8(board.export(format).unwrap().1).unwrap()
}

fn steps(board: &Board, algorithm: &str) -> Vec<TraceStep> {
    board.run_of(algorithm).unwrap().trace(1).collect()
}

fn integer(step: &TraceStep, name: &str) -> Option<i32> {
    match step.record.field(name)? {
        Field::Integer(number) => Some(*number),
        _ => None,
    }
}

/// An unfinished game of up to `moves` random moves, crowded into the middle so that rows form.
fn random_game(seed: u64, size: u16, rule: Rule, moves: usize) -> Game {
    let mut rng = Rng::new(seed);
    let mut game = Game::new(Position::new(size, rule).unwrap(), Stone::Black);
    let centre = game.position().centre();
    let mut cells: Vec<_> = game.position().vacant().collect();
    cells.retain(|cell| cell.row.abs_diff(centre.row).max(cell.col.abs_diff(centre.col)) <= 3);
    rng.shuffle(&mut cells);
    for cell in cells.into_iter().take(moves) {
        let mut after = game.clone();
        after.play(cell).unwrap();
        if after.outcome().is_none() {
            game = after;
        }
    }
    game
}
