//! The site's first cores: a small wasm for each puzzle, which shows a link while the whole core
//! is on its way. One is this crate built with `--cfg first_core`, and with its puzzle's name in
//! `STEPBOARD_FIRST_CORE`. What it cannot reach, the linker leaves out.

use crate::Error;
use crate::puzzle::Kind;

/// Leaves the rest of a function out of the first cores. The page does not call it there.
macro_rules! whole_core_only {
    () => {
        if cfg!(first_core) {
            return Err($crate::first_core::absent());
        }
    };
}

pub(crate) fn absent() -> Error {
    error!("The rest of stepboard is still loading…")
}

/// A first core reads no files and does no jobs, and knows the other puzzles only by name.
pub(crate) const fn trimmed(kind: Kind) -> Kind {
    let (true, Some(own)) = (cfg!(first_core), option_env!("STEPBOARD_FIRST_CORE")) else {
        return kind;
    };
    let kind = Kind { recognises: |_| false, read: |_| Err(absent()), work: None, ..kind };
    if kind.name.eq_ignore_ascii_case(own) {
        return kind;
    }
    Kind { algorithms: Vec::new, examples: &[], unpack: |_| Err(absent()), ..kind }
}
