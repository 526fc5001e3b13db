//! A program's run in words, on the board and in panels.

mod arrays;
mod panels;
mod values;

use super::player::{Player, SourceLine};
use super::recording::Ending;
use super::stage::Stage;
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Record, Show, Status};

pub(super) use values::Speller;

/// The action of a finding's entry.
pub(super) const GO_TO_STEP: &str = "go-to-step";

pub(super) static ABOUT: About = About {
    name: "program",
    title: phrase!("Your program"),
    group: phrase!("Program"),
    note: phrase!(
        "This is a recording of the program’s run. A step is a change on the board; the arrows over the source go line by line. The lit line is the one that has just run."
    ),
};

impl Player {
    fn stage(&self) -> Option<&dyn Stage> {
        self.analysis.stage.as_deref()
    }

    /// The faults that show at this tick.
    fn say_faults(&self) -> Text {
        let faults = self.analysis.faults.iter().filter(|fault| fault.tick == self.tick);
        let placed = faults
            .map(|fault| text!("Line {line}: {cause}", line = fault.line, cause = fault.text));
        placed.fold(Text::default(), Text::then)
    }

    fn say_changes(&self) -> Text {
        let line = self.analysis.recording().line(self.tick);
        match self.speller().changes(self.tick) {
            changes if changes.is_empty() => text!("Line {line} has run.", line),
            changes => text!("Line {line}: {changes}.", line, changes),
        }
    }
}

impl Show for Player {
    fn intro(&self) -> Text {
        match self.analysis.faults.first() {
            _ if !self.analysis.recording().has_run() => {
                text!("This program has not been run yet.")
            }
            Some(fault) => text!(
                "The run [[goes wrong at step {step}]], because of line {line}.",
                step = self.analysis.step_of(fault.tick),
                line = fault.line
            ),
            None => text!("The program is about to start."),
        }
    }

    fn say(&self, (): &()) -> Text {
        let line = self.analysis.recording().line(self.tick);
        match (self.say_faults(), self.stage().map(|stage| stage.say(self.tick))) {
            (faults, _) if !faults.is_empty() => faults,
            (_, Some(said)) if !said.is_empty() => {
                text!("Line {line}: {cause}", line, cause = said)
            }
            _ => self.say_changes(),
        }
    }

    fn say_line(&self, _: SourceLine) -> Option<Text> {
        Some(self.say_changes())
    }

    fn conclude(&self, _: Status) -> Text {
        let recording = self.analysis.recording();
        match recording.ending {
            _ if !recording.has_run() => self.intro(),
            Ending::Finished => text!("[[The program has finished]]."),
            Ending::GaveUp => text!("[[The program was stopped]] before it finished."),
            Ending::Crashed | Ending::NotCompiled if self.tick == 0 => self.say_faults(),
            Ending::Crashed | Ending::NotCompiled => Text::default(),
        }
    }

    fn record(&self, (): &()) -> Record {
        Record::new("line").with("line", self.analysis.recording().line(self.tick) as i32)
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        match self.stage() {
            Some(stage) => stage.draw(self.tick, view),
            None => arrays::draw(&self.speller(), self.tick, view),
        }
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let mut panels = vec![self.source_panel()];
        panels.extend(self.findings_panel());
        panels.extend(self.stage().and_then(|stage| stage.panel(self.tick)));
        panels.extend([self.variables_panel(), self.calls_panel(), self.output_panel()]);
        panels.extend(self.bindings_panel());
        panels
    }

    fn counters(&self) -> Vec<Counter> {
        let mut counters = self.stage().map_or_else(Vec::new, |stage| stage.counters(self.tick));
        counters.push(Counter::new(phrase!("lines run"), self.tick));
        counters.push(Counter::new(phrase!("calls open"), self.memory.frames.len() - 1));
        counters
    }

    fn describe(&self, cell: Cell) -> Text {
        self.stage().map_or_else(|| Text::of(cell), |stage| stage.describe(self.tick, cell))
    }
}
