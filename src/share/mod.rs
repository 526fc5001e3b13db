//! A board as something to hand on: snippets, a QR code, pictures and traces.
//!
//! ```
//! use stepboard::board::{Board, kind};
//! use stepboard::share::{Embed, Snippet};
//!
//! let mut board = Board::new(kind("hanoi")?);
//! board.seek(4);
//! let embed = Embed::new("https://example.edu/stepboard/", &board.link(), "Halfway")?;
//! let markdown = embed.snippet(Snippet::Markdown);
//! assert!(markdown.starts_with("[Halfway](https://example.edu/stepboard/#v1/hanoi?"));
//! # Ok::<(), stepboard::Error>(())
//! ```

mod animation;
mod caption;
mod drawing;
mod picture;
mod qr;
mod reel;
mod selection;
mod snippet;
mod strip;
mod structure;
mod trace;

pub use animation::Animation;
pub use picture::{Film, Look, title};
pub use qr::qr_svg;
pub use reel::Reel;
pub use selection::select_steps;
pub use snippet::{Embed, Snippet};
pub use strip::Strip;
pub use trace::{TraceFormat, TraceLines};
