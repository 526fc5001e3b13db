//! Step-wise solvers for four puzzles: a maze, Sokoban, gobang and the Towers of Hanoi.
//!
//! An algorithm is a plain state that makes one visible step at a time ([`trace::Algorithm`]). A
//! [`board::Board`] holds a puzzle and reaches any step of its run, as a picture, panels and a sentence.
//!
//! ```
//! use stepboard::board::{Board, kind};
//!
//! let board = Board::new(kind("hanoi")?);
//! let moves: Vec<String> = board.run()?.trace(1).map(|step| step.text.to_string()).collect();
//! assert_eq!(moves.len(), 7);
//! assert!(moves[3].contains("disc 3 from A to C"));
//! # Ok::<(), stepboard::Error>(())
//! ```

// The page's wasm is this library linked as a program, which keeps only what it exports.
#![cfg_attr(wasm_program, no_main)]
#![cfg_attr(first_core, allow(unused))]

#[macro_use]
pub mod text;
#[macro_use]
mod error;
#[macro_use]
mod first_core;
#[macro_use]
pub mod trace;
#[macro_use]
pub mod puzzle;
#[macro_use]
mod listing;
pub mod csv;
pub mod grid;
pub mod lesson;
pub mod link;
mod pack;
pub mod panel;
#[cfg(target_arch = "wasm32")]
mod parcel;
pub mod practice;
pub mod rng;
pub mod scene;
pub mod share;
pub mod source;
mod tree;

pub mod board;
pub mod gobang;
pub mod hanoi;
pub mod library;
pub mod maze;
pub mod program;
pub mod sokoban;
#[cfg(target_arch = "wasm32")]
mod web;

pub use error::{Error, Result};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ExamplesInTheManual;
