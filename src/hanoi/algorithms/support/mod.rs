//! What several algorithms share.

#[macro_use]
pub(crate) mod stage;

pub(crate) mod calls;
pub(crate) mod solution;
