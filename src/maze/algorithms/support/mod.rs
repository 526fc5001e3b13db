//! What several algorithms share.

#[macro_use]
pub(crate) mod rounds;

pub(crate) mod costs;
pub(crate) mod estimate;
pub(crate) mod flood;
pub(crate) mod frontier;
pub(crate) mod heap;
pub(crate) mod lanes;
pub(crate) mod method;
pub(crate) mod plans;
pub(crate) mod prelude;
pub(crate) mod queue;
pub(crate) mod site;
pub(crate) mod survey;
pub(crate) mod trail;
