//! My boards: what is kept of each board, the file that holds them all, and what the first release stored.
//!
//! ```
//! use stepboard::board::{Board, kind};
//!
//! let mut board = Board::new(kind("hanoi")?);
//! board.seek(4);
//! let mut again = Board::from_snapshot(&board.snapshot(), None)?;
//! again.settle();
//! assert_eq!(again.frame(), board.frame());
//! # Ok::<(), stepboard::Error>(())
//! ```

mod card;
mod entry;
mod file;
mod released;

pub use card::Card;
pub use entry::{LibraryEntry, Purpose, Slot};
pub use file::Library;
