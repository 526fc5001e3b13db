//! Practice: predicting steps, exercises, hand-ins, and marking them with no server.
//!
//! A hand-in holds a student's answers, not a score. Marking replays them.

mod attempt;
mod exercise;
mod hand_in;
mod homework;
pub(crate) mod leaves;
mod marking;
mod plan;
mod quiz;
pub(crate) mod scorm;
pub(crate) mod worksheet;

pub use attempt::{Attempt, Score};
pub use exercise::{Exercise, Task};
pub use homework::Homework;
pub use marking::Marking;
pub use quiz::{Mark, Quiz};

pub(crate) use exercise::TASK_OPTION;
