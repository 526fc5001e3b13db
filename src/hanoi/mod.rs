//! The Towers of Hanoi: 0 to 64 discs on 3 to 6 pegs, from any position to any other.
//!
//! ```
//! use stepboard::hanoi::{Solution, Task, Variant};
//!
//! let solution = Solution::find(&Task::tower(64, 3, Variant::Classic)?)?;
//! assert_eq!(solution.length(), u128::from(u64::MAX));
//! let (middle, _) = solution.nth(1 << 63).unwrap();
//! assert_eq!(middle.to_string(), "64 A→C");
//! # Ok::<(), stepboard::Error>(())
//! ```

mod algorithms;
mod check;
mod examples;
mod format;
mod options;
mod puzzle;
mod rules;
mod variation;
pub(crate) mod view;

use crate::puzzle::{FrontDoor, Job, Kind};

pub use algorithms::support::solution::Solution;
pub use puzzle::Hanoi;
pub use rules::task::{Task, Variant};
pub use rules::towers::{Move, Peg, Towers};

/// The Towers of Hanoi, as the board knows them.
pub static KIND: Kind = crate::first_core::trimmed(Kind {
    name: "hanoi",
    title: phrase!("Hanoi"),
    algorithms: || algorithms::ALGORITHMS.abouts(),
    options: options_of![options::OPTIONS],
    formats: format::FORMATS,
    examples: examples::ALL,
    largest_file: 32 << 20,
    recognises: format::recognises,
    read: format::read,
    unpack: format::payload::unpack,
    work: Some(puzzle::job::Appraise::work),
    front_door: Some(FrontDoor {
        line: phrase!("A recursion moves the tower from A to C. Press Play to watch it."),
        pictured: ["binary", "shortest", "frame-stewart"],
        taught: &["recursive", "stack", "iterative"],
    }),
});
