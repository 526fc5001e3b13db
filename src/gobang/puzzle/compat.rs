//! The released actions on named saves. No control offers them, since the library keeps every game.

use super::Gobang;
use super::play::Pointer;
use crate::Result;
use crate::gobang::format::sgf;
use crate::puzzle::{Next, Reply, Storage};
use crate::text::excerpt;

/// Where named saves are in storage. Each is an SGF text.
const SAVES: &str = "gobang/save/";
const LONGEST_NAME: usize = 40;

impl Gobang {
    pub(super) fn use_saves(&mut self, id: &str, name: &str, storage: &Storage) -> Result<Reply> {
        let key = format!("{SAVES}{name}");
        match id {
            "keep" => return Ok(self.keep(storage)),
            "forget" => return Ok(Reply::SHOWN.then(Next::Keep(key, None))),
            _ => self.tools.name = name.trim().chars().take(LONGEST_NAME).collect(),
        }
        if id == "name" {
            return Ok(Reply::SHOWN);
        }
        let damaged = || error!("The saved game “{name}” is damaged.", name = excerpt(name));
        self.replace(
            sgf::read(storage.get(&key).unwrap_or_default())?.games.pop().ok_or_else(damaged)?,
        );
        self.pointer = Pointer::default();
        Ok(Reply::REPLACED)
    }

    /// A name that holds another game gets a number instead of being overwritten.
    fn keep(&self, storage: &Storage) -> Reply {
        let saved = sgf::write(self.game());
        let stem = if self.tools.name.is_empty() { "gobang" } else { &self.tools.name };
        let numbered = (2u32..).map(|copy| format!("{SAVES}{stem} {copy}"));
        let mut keys = std::iter::once(format!("{SAVES}{stem}")).chain(numbered);
        let key = keys.find(|key| storage.get(key).is_none_or(|old| old == saved));
        Reply::SHOWN.then(Next::Keep(key.unwrap_or_default(), Some(saved)))
    }
}
