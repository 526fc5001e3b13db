//! What several algorithms share.

pub(super) mod call_stack;
pub(super) mod calls;
pub(crate) mod debugger;
pub(super) mod numbering;
pub(crate) mod solution;
pub(crate) mod stage;
