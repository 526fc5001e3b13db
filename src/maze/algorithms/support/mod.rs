//! What several algorithms share.

pub(crate) mod bucket_heap;
pub(crate) mod costs;
pub(crate) mod estimate;
pub(crate) mod frontier;
pub(super) mod generator;
pub(crate) mod heap;
pub(crate) mod jump_table;
pub(crate) mod marks;
pub(crate) mod plans;
pub(super) mod room_grid;
pub(super) mod row_sets;
pub(crate) mod steps;
pub(super) mod union_find;
