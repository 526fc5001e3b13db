//! What the list of boards says of an entry.

use serde::Serialize;

use super::Purpose;
use crate::board::Board;
use crate::puzzle::Mode;
use crate::text::{Text, excerpt};

/// The words under an entry's picture.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Card {
    /// What it is called until its owner names it.
    pub title: Text,
    /// How far its owner has got.
    pub progress: Text,
}

impl Card {
    /// The card of `board`, kept for `purpose`.
    pub fn new(board: &Board, purpose: Purpose) -> Self {
        let titled = |title: &str| match title.contains(char::is_alphabetic) {
            true => Text::of(excerpt(title)),
            false => board.kind().title.into(),
        };
        if let Some(exercise) = board.exercise() {
            let progress = board.attempt().map(|attempt| {
                let (student, score) = (attempt.student(), attempt.score());
                let (right, total) = (score.right, score.total);
                text!("{student}: {right} of {total} right", student, right, total)
            });
            return Self { title: exercise.heading(), progress: progress.unwrap_or_default() };
        }
        let (puzzle, algorithm) = (board.puzzle(), board.algorithms_shown()[0].title);
        let step = board.target().unwrap_or(board.position()).step;
        let progress = match (purpose, puzzle.file(), board.quiz()) {
            (Purpose::Collection, Some((file, number)), _) => {
                let count = file.count;
                let progress = match puzzle.solved_in_file(board.storage()) {
                    Some(solved) => {
                        text!("Level {number} of {count}, {solved} solved", number, count, solved)
                    }
                    None => text!("Game {number} of {count}", number, count),
                };
                return Self { title: titled(&file.title), progress };
            }
            (Purpose::Score, _, Some(quiz)) => {
                let (right, total) = (quiz.right(), quiz.marks().len());
                text!("{algorithm}: {right} of {total} right", algorithm, right, total)
            }
            _ if puzzle.moves_made() > 0 || board.mode() == Mode::Play => {
                text!("{count} {count|move|moves} played", count = puzzle.moves_made())
            }
            _ if board.mode() == Mode::Edit => text!("Being edited"),
            _ => text!("{algorithm}, step {step}", algorithm, step),
        };
        Self { title: titled(&puzzle.title()), progress }
    }
}
