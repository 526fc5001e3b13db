//! The position, the moves and what is legal.

pub(crate) mod layout;
pub(crate) mod moves;
