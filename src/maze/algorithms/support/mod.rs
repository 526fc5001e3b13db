//! What several algorithms share.

#[macro_use]
pub(crate) mod rounds;

pub(crate) mod costs;
pub(crate) mod estimate;
pub(crate) mod flood;
pub(crate) mod frontier;
pub(crate) mod heap;
pub(crate) mod lanes;
pub(crate) mod plans;
pub(crate) mod prelude;
pub(crate) mod queue;
pub(crate) mod survey;
pub(crate) mod trail;

// For the generators.
pub(super) mod generator;
pub(super) mod room_grid;
pub(super) mod row_sets;
pub(super) mod union_find;
