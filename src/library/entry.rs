//! One entry of the library, and the entries that a board on show belongs in.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Claim, Snapshot};

/// What an entry is kept for. One board may have an entry for several of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Purpose {
    /// The board and the moves played.
    Board,
    /// A file of several boards, and the place in it.
    Collection,
    /// One run of answers in Predict.
    Score,
    /// An exercise that has been started.
    Exercise,
}

/// A board in the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LibraryEntry {
    /// Tells it from every other entry.
    pub id: String,
    /// What it is kept for.
    pub purpose: Purpose,
    /// What its owner calls it; empty until they do.
    pub name: String,
    /// When it was last on show, in milliseconds since 1970; 0 if that is not known.
    pub time: u64,
    /// [`Slot::fingerprint`].
    pub fingerprint: String,
    /// The board as it was left.
    pub snapshot: Snapshot,
}

/// An entry that the board on show belongs in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Slot {
    /// What it is kept for.
    pub purpose: Purpose,
    /// Its id, if there can be only one such entry.
    pub id: Option<String>,
    /// Changes with the work that the entry holds, and not with the algorithm or the step on show.
    pub fingerprint: String,
    /// Whether the user has done anything that calls for the entry.
    pub wanted: bool,
}

impl Slot {
    /// The slots of `board`.
    pub fn all_of(board: &Board) -> Vec<Self> {
        let only = |purpose, id: String, wanted| Self {
            purpose,
            fingerprint: id.clone(),
            id: Some(id),
            wanted,
        };
        if let Some(exercise) = board.exercise() {
            let id = format!("exercise-{:08x}", exercise.id());
            return vec![only(Purpose::Exercise, id, board.attempt().is_some())];
        }
        let (claim, file) = (board.claim(), board.puzzle().file());
        let fingerprint = board.fingerprint();
        let mut slots = Vec::new();
        if let Some((file, _)) = file {
            slots.push(only(Purpose::Collection, file.key.clone(), claim != Claim::Shown));
        }
        if let Some(answers) = board.answers() {
            let (algorithm, given) = (board.algorithm(), answers.given.join("\n"));
            let sum = crc32fast::hash(format!("{algorithm} {} {given}", answers.from).as_bytes());
            let fingerprint = format!("{fingerprint}{sum:08x}");
            slots.push(Self { purpose: Purpose::Score, id: None, fingerprint, wanted: true });
        }
        // A level that has only been looked at is kept by its collection.
        let wanted = claim == Claim::Changed || (claim == Claim::Opened && file.is_none());
        slots.push(Self { purpose: Purpose::Board, id: None, fingerprint, wanted });
        slots
    }
}
