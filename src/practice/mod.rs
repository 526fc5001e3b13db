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
pub(crate) use hand_in::student_id;

/// Is told what share of some long work has been done.
pub(crate) type Progress<'a> = &'a dyn Fn(f32);
