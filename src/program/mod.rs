//! A student's own program, played from a recording of its run.
//!
//! A runner writes the recording, in any language. Here it is read, bound to a board, searched for
//! faults and put on a timeline. Nothing in this module runs a program.

mod analysis;
mod evidence;
mod fault;
mod flow;
mod gobang;
mod hanoi;
mod maze;
mod memory;
mod player;
mod puzzle;
mod recording;
mod show;
mod sokoban;
mod stage;

use crate::puzzle::{Example, Format, Kind, Mode, OptionInfo};

pub use puzzle::{Finding, Program, Report};
pub use recording::Ending;

/// A program, as the board and links know it. It is no puzzle, so it is not among the tabs.
pub static KIND: Kind = crate::first_core::trimmed(Kind {
    name: "program",
    title: phrase!("Program"),
    algorithms: puzzle::algorithms,
    options: &[
        OptionInfo::named("grid"),
        OptionInfo::named("marks"),
        OptionInfo::named("frontier"),
        OptionInfo::named("moves"),
    ],
    formats: &[Format { name: "source", title: phrase!("Source code"), file: "program.txt" }],
    examples: &[Example {
        title: phrase!("An empty program"),
        algorithm: show::ABOUT.name,
        mode: Mode::Watch,
        make: || Box::new(Program::unrun("python", "", "")),
    }],
    largest_file: crate::source::LARGEST_FILE,
    recognises: recording::recognises,
    read: Program::read,
    unpack: Program::unpack,
    work: None,
    front_door: None,
});
