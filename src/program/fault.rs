//! What went wrong in a run, whatever the program is for.

use super::recording::{Ending, Recording};
use crate::text::Text;

/// A place where a run breaks a rule.
pub(super) struct Fault {
    /// When it shows.
    pub tick: usize,
    /// The line to blame, which need not be the one that is running.
    pub line: usize,
    pub text: Text,
}

/// A crash, or a compiler's error.
pub(super) fn error(recording: &Recording) -> Option<Fault> {
    let (tick, message) = (recording.last_tick(), recording.error.trim());
    let text = match recording.ending {
        Ending::Crashed => text!("[[The program crashes]]: {message}", message),
        Ending::NotCompiled => text!("[[The program does not compile]]: {message}", message),
        Ending::Finished | Ending::GaveUp => return None,
    };
    Some(Fault { tick, line: recording.error_line.unwrap_or(recording.line(tick)).max(1), text })
}
