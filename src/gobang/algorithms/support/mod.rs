//! What several algorithms share.

pub(crate) mod arrays;
pub(crate) mod lookahead;
pub(crate) mod playout;
pub(crate) mod seen;
pub(crate) mod ucb;
