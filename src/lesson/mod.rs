//! A lesson: CommonMark with boards in it, built into a page, a SCORM package or a worksheet.
//!
//! ```
//! use stepboard::lesson::Lesson;
//!
//! let lesson = Lesson::read("# Three discs\n\n```stepboard\npuzzle=\"hanoi\" task=\"solve\"\n```")?;
//! assert_eq!(lesson.title(), "Three discs");
//! assert_eq!(lesson.exercises().count(), 1);
//! # Ok::<(), stepboard::Error>(())
//! ```

mod block;
mod markdown;
mod page;
mod worksheet;

use crate::Result;
use crate::practice::Exercise;
use block::Block;

pub use page::Script;

/// The most bytes in a lesson.
const LARGEST: usize = 1 << 20;

/// A lesson whose boards and links have all been checked.
pub struct Lesson {
    title: String,
    /// The HTML before each board, then that after the last.
    prose: Vec<String>,
    blocks: Vec<Block>,
}

impl Lesson {
    /// Reads a lesson. A faulty board, or a link to one that is not there, is refused with its line.
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > LARGEST {
            return Err(error!("A lesson may be up to {limit} MB.", limit = LARGEST >> 20));
        }
        if text.trim().is_empty() {
            return Err(error!("The file is empty."));
        }
        markdown::read(text)
    }

    /// Whether `text` is Markdown with a board in it.
    pub fn is_lesson(text: &str) -> bool {
        text.lines().any(|line| {
            let info = line.trim().trim_start_matches(['`', '~']);
            info.trim() == markdown::LANGUAGE && info.len() + 3 <= line.trim().len()
        })
    }

    /// Its first heading.
    pub fn title(&self) -> &str {
        if self.title.is_empty() { "stepboard" } else { &self.title }
    }

    /// Its exercises, in order.
    pub fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.blocks.iter().filter_map(|block| block.board.exercise())
    }

    /// Its HTML, with what `board` gives in the place of each board.
    fn html(&self, mut board: impl FnMut(&Block) -> Result<String>) -> Result<String> {
        let mut html = self.prose[0].clone();
        for (block, after) in self.blocks.iter().zip(&self.prose[1..]) {
            html.extend([&board(block)?[..], after]);
        }
        Ok(html)
    }
}
