//! Taking over what release afcf14d kept in `localStorage`.

use super::{Library, LibraryEntry, Slot};
use crate::Result;
use crate::board::{Board, KINDS, kind};
use crate::link::{Link, unseal};
use crate::pack::damaged;
use crate::puzzle::Options;
use crate::source::Source;

impl Library {
    /// What each (key, value) under `stepboard/v1/` held. An entry's id is its old key, but for
    /// a collection's. A setting, or a value that the release could not have opened, gives nothing.
    pub fn from_released(stored: &[(String, String)]) -> Self {
        let mut library = Self::default();
        for (key, value) in stored {
            let _ = library.take_over(key, value);
        }
        library
    }

    fn take_over(&mut self, key: &str, value: &str) -> Result<()> {
        let (mut name, mut time) = ("", 0);
        let board = if key.starts_with("last/") {
            Board::aimed_by(&value.parse()?, &Options::default())?
        } else if key.starts_with("board/") {
            let (written, payload) = value.split_once(' ').ok_or_else(damaged)?;
            time = written.parse().unwrap_or(0);
            unlabelled(payload)?
        } else if let Some(saved_as) = key.strip_prefix("shelf/gobang/save/") {
            name = saved_as;
            in_play("gobang", value)?
        } else if key == "shelf/sokoban/collection" {
            in_play("sokoban", value)?
        } else {
            self.values.extend(key.strip_prefix("shelf/").map(|key| (key.into(), value.into())));
            return Ok(());
        };
        let file = board.puzzle().file();
        self.files.extend(file.map(|(file, _)| (file.key.clone(), file.text.clone())));
        let Slot { purpose, id, fingerprint, .. } = Slot::all_of(&board).remove(0);
        let (id, name) = (id.unwrap_or_else(|| key.into()), name.into());
        self.entries.push(LibraryEntry {
            id,
            purpose,
            name,
            time,
            fingerprint,
            snapshot: board.snapshot(),
        });
        Ok(())
    }
}

/// The board in a payload that was kept without its puzzle's name, which its checksum covers.
fn unlabelled(payload: &str) -> Result<Board> {
    let kind = KINDS.iter().find(|kind| unseal(kind.name, payload).is_ok()).ok_or_else(damaged)?;
    let link: Link = format!("#v1/{}?board={payload}", kind.name).parse()?;
    Board::aimed_by(&link, &Options::default())
}

fn in_play(puzzle: &str, file: &str) -> Result<Board> {
    let playing = Options::default().with("mode", "play");
    Board::from_source(kind(puzzle)?, Some(&Source::from_text(file)), &playing)
}
