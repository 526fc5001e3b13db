//! What a debugger shows: source, variables, calls and output.

use super::GO_TO_STEP;
use crate::panel::{Body, Entry, Layout, Panel, Tone, WINDOW};
use crate::program::memory::Frame;
use crate::program::player::Player;
use crate::program::recording::Event;
use crate::program::stage::{AUTO, Binding, CALLS, NONE, OUTPUT, STACKS};
use crate::text::Text;

impl Player {
    pub(super) fn source_panel(&self) -> Panel {
        let (recording, faults) = (self.analysis.recording(), &self.analysis.faults);
        // Before anything has run, the line worth looking at is the one at fault.
        let running = Some(recording.line(self.tick)).filter(|&line| line > 0);
        let lit = running.or(faults.first().map(|fault| fault.line));
        let body = Body::Source {
            text: recording.source.clone(),
            lit: lit.into_iter().map(|line| line as u32).collect(),
            faulty: faults.iter().map(|fault| fault.line as u32).collect(),
        };
        Panel::new("code", text!("Source code"), body)
    }

    pub(super) fn findings_panel(&self) -> Option<Panel> {
        let faults = &self.analysis.faults;
        let mut entries = faults.iter().map(|fault| {
            let step = self.analysis.step_of(fault.tick);
            Entry::new(text!("Line {line}: {cause}", line = fault.line, cause = fault.text))
                .tone(Tone::Bad)
                .action(GO_TO_STEP, step.to_string())
        });
        let body = Body::window(Layout::Rows, faults.len(), &mut entries);
        let panel = Panel::new("findings", text!("What goes wrong"), body);
        (!faults.is_empty()).then(|| panel.hint(text!("press to go to the step")))
    }

    /// A row for each part of the puzzle, in which a press on another name takes that instead.
    pub(super) fn bindings_panel(&self) -> Option<Panel> {
        const MOST_OTHERS: usize = 4;
        let bindings = self.analysis.bindings();
        let row = |binding: &Binding| {
            let others = binding.candidates.iter().filter(|&name| *name != binding.chosen);
            let other = |name: &String| Entry::new(said(name)).action(binding.option, name.clone());
            let chosen = Entry::new(said(&binding.chosen)).tone(Tone::Good);
            let mut row = vec![Entry::new(binding.label).tone(Tone::Muted), chosen];
            row.extend(others.take(MOST_OTHERS).map(other));
            row
        };
        let head = vec![Text::default(), text!("taken to be"), text!("or press")];
        let body = Body::Table { head, rows: bindings.iter().map(row).collect() };
        (!bindings.is_empty()).then(|| Panel::new("binding", text!("What is what"), body))
    }

    /// Those of the call that is running, then the globals.
    pub(super) fn variables_panel(&self) -> Panel {
        let (speller, frames) = (self.speller(), &self.memory.frames);
        let is_fresh = |depth, symbol| {
            speller.recording.events(self.tick).iter().any(|event| {
                matches!(*event, Event::Variable { frame, name, .. } if (frame, name) == (depth, symbol))
            })
        };
        let depths = Some(frames.len() - 1).filter(|&depth| depth > 0).into_iter().chain([0]);
        let variables =
            depths.flat_map(|depth| frames[depth].variables.iter().map(move |it| (depth, it)));
        let rows = variables.take(2 * WINDOW).map(|(depth, &(name, value))| {
            let scope = if depth + 1 < frames.len() { Tone::Muted } else { Tone::Plain };
            let tone = if is_fresh(depth, name) { Tone::Current } else { Tone::Plain };
            vec![
                Entry::new(speller.recording.text(name)).tone(scope),
                Entry::new(speller.value(value)).tone(tone),
            ]
        });
        let head = vec![text!("name" in "of a variable"), text!("value" in "of a variable")];
        Panel::new("variables", text!("Variables"), Body::Table { head, rows: rows.collect() })
    }

    pub(super) fn calls_panel(&self) -> Panel {
        let frames = &self.memory.frames[1..];
        let entry = |(index, frame): (usize, &Frame)| {
            let tone = if index == 0 { Tone::Current } else { Tone::Plain };
            let entry = Entry::new(self.speller().call(frame)).tone(tone);
            match frame.line {
                0 => entry,
                line => entry.detail(text!("line {line}", line)),
            }
        };
        let mut entries = frames.iter().rev().enumerate().map(entry);
        Panel::new(
            "calls",
            text!("Call stack"),
            Body::window(Layout::Stack, frames.len(), &mut entries),
        )
    }

    pub(super) fn output_panel(&self) -> Panel {
        const MOST_BYTES: usize = 20_000;
        let printed = &self.analysis.recording().stdout[..self.memory.printed];
        let start = printed.floor_char_boundary(printed.len().saturating_sub(MOST_BYTES));
        let text = if start > 0 { format!("…{}", &printed[start..]) } else { printed.to_owned() };
        Panel::new("output", text!("Output"), Body::Listing { text })
    }
}

/// A name from the program as it is, or one of our own choices in words.
fn said(name: &str) -> Text {
    match name {
        NONE => text!("nothing" in "is bound"),
        AUTO => text!("as first guessed"),
        STACKS => text!("its stacks"),
        OUTPUT => text!("its output"),
        CALLS => text!("its calls"),
        _ => Text::of(name),
    }
}
