//! The call stack, and the recursion's own panel.

use crate::hanoi::algorithms::support::call_stack::CallStack;
use crate::hanoi::algorithms::support::calls::Call;
use crate::panel::{Body, Entry, Layout, Panel, Tone};

pub(super) fn of(calls: &CallStack) -> Vec<Panel> {
    let mut panels = vec![stack(calls)];
    let splitting = calls.frames.iter().map(|frame| frame.call).rfind(|call| call.discs > 1);
    panels.extend(calls.procedure.panel(splitting.unwrap_or(calls.procedure.root())));
    panels
}

/// A row for `call`, which is `depth` deep and comes after `begun` moves. A click goes to it.
fn entry(calls: &CallStack, call: Call, begun: u128, depth: usize) -> Entry {
    Entry::new(calls.procedure.name(call)).action("call", format!("{begun}/{depth}"))
}

fn stack(calls: &CallStack) -> Panel {
    let depth = calls.frames.len();
    let mut entries = calls.frames.iter().enumerate().rev().map(|(index, frame)| {
        let entry = entry(calls, frame.call, frame.begun, index + 1);
        if index + 1 == depth {
            entry.tone(Tone::Current).badge(text!("running" in "hanoi"))
        } else {
            entry
        }
    });
    Panel::new("calls", text!("Call stack"), Body::window(Layout::Stack, depth, &mut entries))
}
