//! Bad input and long use: nothing may panic, and nothing refused may change the board.

mod actions;
#[path = "../common/mod.rs"]
mod common;
mod coursework;
mod harness;
mod kept;
mod library;
mod mutations;
mod sources;
mod undo;
