//! Boards to start from.

pub(crate) mod starter;
