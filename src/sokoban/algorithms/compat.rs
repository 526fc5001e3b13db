//! Released names that have been replaced.

use super::walk::Line;

#[allow(non_upper_case_globals, reason = "these were variants")]
impl Line {
    /// The heading of the loop, which is now part of the line that dequeues.
    #[deprecated(note = "use `Dequeue`")]
    pub const Spread: Self = Self::Dequeue;
    /// The test for an empty queue, which is part of that line too.
    #[deprecated(note = "use `Dequeue`")]
    pub const NoWay: Self = Self::Dequeue;
    /// The heading of the inner loop, which is now part of the line that tests.
    #[deprecated(note = "use `Test`")]
    pub const Look: Self = Self::Test;
}
