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
mod puzzle;
mod rules;
mod view;

use crate::puzzle::{Kind, OptionInfo};

pub use algorithms::support::solution::Solution;
pub use puzzle::Hanoi;
pub use rules::task::{Task, Variant};
pub use rules::towers::{Move, Peg, Towers};

/// The Towers of Hanoi, as the board knows them.
pub static KIND: Kind = Kind {
    name: "hanoi",
    title: phrase!("Hanoi"),
    algorithms: algorithms::all,
    options: &[
        OptionInfo { name: "discs", value: "N", help: "How many discs, from 0 to 64" },
        OptionInfo { name: "pegs", value: "P", help: "How many pegs, from 3 to 6" },
        OptionInfo { name: "variant", value: "V", help: "The rules: classic, linear or cyclic" },
        OptionInfo {
            name: "start",
            value: "POS",
            help: "Where the discs start: a peg letter for each, smallest first",
        },
        OptionInfo { name: "goal", value: "POS", help: "Where they must end, written alike" },
    ],
    formats: format::FORMATS,
    examples: examples::ALL,
    largest_file: 32 << 20,
    recognises: format::recognises,
    read: format::read,
    unpack: format::payload::unpack,
    work: None,
};
