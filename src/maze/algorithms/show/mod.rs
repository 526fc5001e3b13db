//! Each algorithm's sentences, picture, panels and question.

#[macro_use]
pub(crate) mod frontier;
#[macro_use]
pub(crate) mod search;

pub(crate) mod generate;
pub(crate) mod tour;

// The generators.
pub(super) mod backtracker;
pub(super) mod division;
pub(super) mod eller;
pub(super) mod kruskal;
pub(super) mod prim;
pub(super) mod wilson;
