//! A file of several boards, kept whole because a link holds only one of them.

use std::rc::Rc;

/// A collection of levels, or a file of games, as it was opened.
#[derive(Debug)]
pub struct BoardFile {
    pub(crate) key: String,
    pub(crate) title: String,
    pub(crate) count: usize,
    pub(crate) text: String,
}

impl BoardFile {
    /// The file of `count` boards in `text`, unless it has only one.
    pub(crate) fn of_several(text: &str, title: &str, count: usize) -> Option<Rc<Self>> {
        let file =
            || Self { key: Self::key_of(text), title: title.into(), count, text: text.into() };
        (count > 1).then(|| Rc::new(file()))
    }

    pub(crate) fn key_of(text: &str) -> String {
        format!("{:08x}-{}", crc32fast::hash(text.as_bytes()), text.len())
    }

    /// All that it held.
    pub fn text(&self) -> &str {
        &self.text
    }
}
