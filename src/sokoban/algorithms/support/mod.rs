//! What several algorithms share.

pub(crate) mod pruning;
pub(crate) mod search;
pub(crate) mod tree;
