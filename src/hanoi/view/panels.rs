//! The move log and the pegs as stacks.

use crate::hanoi::{Move, Task, Towers};
use crate::panel::{Body, Entry, Layout, Panel, Tone};

/// How many of the latest moves the log shows.
pub(crate) const LOGGED: u64 = 16;

/// The `moves` that follow the first `earlier`, with the number of one that was `wasted`.
pub(crate) fn log(earlier: u64, moves: &[Move], wasted: Option<u64>) -> Panel {
    let entries = moves.iter().enumerate().map(|(index, step)| {
        let (number, Move { disc, from, to }) = (earlier + index as u64 + 1, step);
        let entry = Entry::new(text!("disc {disc}: {from} → {to}", disc, from, to))
            .detail(text!("move {number}", number))
            .action("move", number.to_string());
        if wasted == Some(number) {
            entry.tone(Tone::Bad).badge(text!("first wasted"))
        } else {
            entry.tone(if index + 1 == moves.len() { Tone::Current } else { Tone::Plain })
        }
    });
    let body = Body::Entries {
        layout: Layout::Rows,
        entries: entries.collect(),
        before: earlier,
        after: 0,
    };
    Panel::new("log", text!("Moves" in "hanoi"), body)
}

pub(crate) fn stacks(task: &Task, towers: &Towers) -> Panel {
    let mut entries = task.all_pegs().map(|peg| {
        let discs: Vec<String> = towers.stack(peg).iter().map(u8::to_string).collect();
        Entry::new(peg).detail(format!("[{}]", discs.join(", "))).cell(peg.cell())
    });
    let body = Body::window(Layout::Rows, task.pegs.into(), &mut entries);
    Panel::new("pegs", text!("Pegs" in "panel"), body).hint(text!("stacks, bottom first"))
}
