//! Boards to start from.

use super::{Hanoi, Task};
use crate::puzzle::{Example, Mode, Options, Puzzle};
use crate::text::Phrase;

const fn watch(title: Phrase, algorithm: &'static str, make: fn() -> Box<dyn Puzzle>) -> Example {
    Example { title, algorithm, mode: Mode::Watch, make }
}

pub(crate) const ALL: &[Example] = &[
    watch(phrase!("Three discs"), "recursive", || with(&[])),
    Example {
        title: phrase!("Four discs, by hand"),
        algorithm: "recursive",
        mode: Mode::Play,
        make: || with(&[("discs", "4")]),
    },
    watch(phrase!("Counting in binary"), "binary", || with(&[("discs", "5")])),
    watch(phrase!("The 64 discs of the legend"), "recursive", || with(&[("discs", "64")])),
    watch(phrase!("The largest disc moves twice"), "shortest", || {
        with(&[("start", "CCCA"), ("goal", "AAAC")])
    }),
    watch(phrase!("Neighbours only"), "shortest", || with(&[("variant", "linear")])),
    watch(phrase!("One way round"), "shortest", || with(&[("variant", "cyclic")])),
    watch(phrase!("Eight discs on four pegs"), "frame-stewart", || {
        with(&[("discs", "8"), ("pegs", "4")])
    }),
    watch(phrase!("Sorting odd from even"), "search", || {
        with(&[("pegs", "4"), ("goal", "CDCDCD")])
    }),
    watch(phrase!("Gathering scattered discs"), "shortest", || with(&[("start", "BCABC")])),
];

fn with(options: &[(&str, &str)]) -> Box<dyn Puzzle> {
    let options =
        options.iter().fold(Options::default(), |all, (name, value)| all.with(name, value));
    Box::new(Hanoi::new(Task::default().configured(&options).expect("the examples are valid")))
}
