//! Each algorithm's sentences, picture, panels and question.

#[macro_use]
pub(crate) mod frontier;
#[macro_use]
pub(crate) mod search;

pub(crate) mod generate;
pub(crate) mod tour;
