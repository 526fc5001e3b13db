//! The call stack and the call tree. Only the rows in view are worked out.

use std::mem;

use crate::hanoi::algorithms::support::call_stack::{CallStack, Frame};
use crate::hanoi::algorithms::support::calls::{Call, Event, Runner};
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::text::Text;

/// How many of the innermost open calls the tree shows.
const LEVELS: usize = 7;

pub(super) fn of(calls: &CallStack) -> Vec<Panel> {
    let mut panels = vec![stack(calls), tree(calls)];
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

fn tree(calls: &CallStack) -> Panel {
    let hidden = calls.frames.len().saturating_sub(LEVELS);
    let root = Frame { call: calls.procedure.root(), begun: 0 };
    let mut entries = Vec::new();
    if calls.procedure.length(root.call) > 0 {
        unfold(calls, calls.frames.get(hidden).unwrap_or(&root), hidden + 1, 0, &mut entries);
    }
    let body = Body::Entries { layout: Layout::Rows, entries, before: hidden as u64, after: 0 };
    Panel::new("tree", text!("Call tree"), body).hint(text!("click a call to go to it"))
}

/// Adds the rows of `frame` and of its statements, with only the open call among them unfolded.
fn unfold(calls: &CallStack, frame: &Frame, depth: usize, indent: u8, rows: &mut Vec<Entry>) {
    let tone = if depth == calls.frames.len() { Tone::Current } else { Tone::Plain };
    rows.push(entry(calls, frame.call, frame.begun, depth).depth(indent).tone(tone));
    let mut begun = frame.begun;
    let mut is_outermost = true;
    for event in Runner::events(&*calls.procedure, frame.call, |_| mem::take(&mut is_outermost)) {
        let (moves, row) = match event {
            Event::Called(..) | Event::Returned(_) => continue,
            Event::Moved(_, step) => {
                let row = Entry::new(text!("move {step}", step = step.to_string()));
                (1, row.action("step", (begun + 1).to_string()))
            }
            Event::Skipped(call) => {
                let moves = calls.procedure.length(call);
                (moves, entry(calls, call, begun, depth + 1).detail(size(moves)))
            }
        };
        match calls.frames.get(depth) {
            Some(open) if Event::Skipped(open.call) == event && open.begun == begun => {
                unfold(calls, open, depth + 1, indent + 1, rows);
            }
            _ if begun + moves <= calls.made => rows.push(row.depth(indent + 1).tone(Tone::Good)),
            _ => rows.push(row.depth(indent + 1).tone(Tone::Muted)),
        }
        begun += moves;
    }
}

/// A count of moves, short enough for a row.
fn size(moves: u128) -> Text {
    match moves {
        ..1_000_000 => text!("{moves} {moves|move|moves}", moves),
        _ if (moves + 1).is_power_of_two() => {
            text!("2^{n} − 1 moves", n = moves.count_ones())
        }
        _ => text!("over 10^{n} moves", n = (moves - 1).ilog10()),
    }
}
