//! The position, the moves and what is legal.

pub(crate) mod task;
pub(crate) mod towers;
