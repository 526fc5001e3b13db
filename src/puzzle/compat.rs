//! Released names that have since been replaced.

/// What is kept in the browser between visits.
#[deprecated = "use `Storage`"]
pub type Shelf = super::Storage;
