//! The position, the moves and what is legal.

pub(crate) mod bound;
pub(crate) mod deadlock;
pub(crate) mod floor;
pub(crate) mod level;
pub(crate) mod position;
