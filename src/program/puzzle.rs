//! A program on the board.

use std::rc::Rc;

use serde::Serialize;

use super::analysis::Analysis;
use super::evidence::Evidence;
use super::player::Player;
use super::recording::{Ending, LONGEST_SOURCE, Recording};
use super::stage::AUTO;
use super::{KIND, show};
use crate::Result;
use crate::grid::Cell;
use crate::pack::{Packer, Unpacker, damaged};
use crate::panel::Frame;
use crate::puzzle::options::read_number;
use crate::puzzle::{
    About, Context, Control, Input, Kind, Mode, Next, Opened, Options, Puzzle, Reply, Verdict,
};
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Lang, Text};
use crate::trace::{Run, Show, Timeline};

/// A program with its input and, once it has been run, the recording.
#[derive(Clone)]
pub struct Program {
    analysis: Rc<Analysis>,
}

/// What came of running a program.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Report {
    /// How it ended.
    pub status: Ending,
    /// What it printed.
    pub stdout: String,
    /// The puzzle that it was recognised as.
    pub puzzle: Option<&'static str>,
    /// The algorithm that it was recognised as.
    pub algorithm: Option<&'static str>,
    /// Where it goes wrong, the earliest first.
    pub findings: Vec<Finding>,
}

/// A place where a program goes wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Finding {
    /// The line to blame, from 1. For a missing statement, where it belongs.
    pub line: usize,
    /// The step of the timeline that shows it.
    pub step: u64,
    /// The reason, as plain text.
    pub text: String,
}

/// The program, and then those of ours that may run beside one.
pub(super) fn algorithms() -> Vec<&'static About> {
    let ours = [&crate::maze::KIND, &crate::hanoi::KIND].map(|kind| (kind.algorithms)());
    std::iter::once(&show::ABOUT).chain(ours.into_iter().flatten()).collect()
}

impl Program {
    /// A program that has not been run.
    pub fn unrun(language: &str, source: &str, stdin: &str) -> Self {
        Self::of(Recording::unrun(language, source, stdin))
    }

    /// The program in a recording.
    pub fn recorded(recording: &Source) -> Result<Self> {
        KIND.admit(recording)?;
        Recording::read(recording).map(Self::of)
    }

    fn of(recording: Recording) -> Self {
        Self::judging(Evidence::gather(recording))
    }

    fn judging(evidence: Evidence) -> Self {
        Self { analysis: Rc::new(Analysis::of(Rc::new(evidence), Options::default())) }
    }

    /// What it took longest to find out, for [`Self::with_evidence`].
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn evidence(&self) -> Vec<u8> {
        crate::parcel::wrap(&*self.analysis.evidence)
    }

    /// As [`Self::recorded`], after a worker has done so.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn with_evidence(recording: &Source, evidence: &[u8]) -> Result<Self> {
        let evidence: Evidence = crate::parcel::open(evidence);
        Ok(Self::judging(evidence.rejoined(Recording::read(recording)?)))
    }

    /// Its language, such as `python`.
    pub fn language(&self) -> &str {
        &self.analysis.recording().language
    }

    /// Its source code.
    pub fn source(&self) -> &str {
        &self.analysis.recording().source
    }

    /// Its input.
    pub fn stdin(&self) -> &str {
        &self.analysis.recording().stdin
    }

    /// Whether it has a recording. One from a link has none.
    pub fn has_run(&self) -> bool {
        self.analysis.recording().has_run()
    }

    /// What came of its run, with the findings in `lang`.
    pub fn report(&self, lang: Lang) -> Report {
        let analysis = &self.analysis;
        let findings = analysis.faults.iter().map(|fault| Finding {
            line: fault.line,
            step: analysis.step_of(fault.tick),
            text: fault.text.get(lang),
        });
        let names = analysis.stage.as_ref().map(|stage| stage.names());
        Report {
            status: analysis.recording().ending,
            stdout: analysis.recording().stdout.clone(),
            puzzle: names.map(|names| names.0),
            algorithm: names.and_then(|names| names.1),
            findings: findings.collect(),
        }
    }

    /// Those of our algorithms that can run beside it.
    pub(crate) fn rivals(&self) -> Vec<&'static About> {
        let (all, mut rivals) = (algorithms(), Vec::new());
        for name in self.ours().into_iter().flat_map(|(_, names)| names) {
            rivals.extend(all.iter().find(|about| about.name == name && !rivals.contains(*about)));
        }
        rivals
    }

    fn ours(&self) -> Option<(Box<dyn Puzzle>, Vec<&'static str>)> {
        self.analysis.stage.as_ref()?.ours()
    }

    pub(super) fn read(source: &Source) -> Result<Opened> {
        Ok(Opened::new(Self::recorded(source)?, Vec::new()))
    }

    pub(super) fn unpack(bytes: &[u8]) -> Result<Box<dyn Puzzle>> {
        let mut payload = Unpacker(bytes);
        payload.form(0)?;
        let (language, source, stdin) = (payload.text()?, payload.text()?, payload.text()?);
        payload.finish()?;
        if source.len().max(stdin.len()) > LONGEST_SOURCE {
            return Err(damaged());
        }
        Ok(Box::new(Self::unrun(language, source, stdin)))
    }

    fn player(&self) -> Player {
        Player::new(Rc::clone(&self.analysis))
    }

    fn at_start(&self) -> Timeline {
        Timeline::new(Run::new(self.player()))
    }
}

impl Puzzle for Program {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn duplicate(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.analysis.recording().ticks.len() * 200
    }

    fn configure(&mut self, options: &Options) -> Result<()> {
        let is_reset = options.iter().any(|(_, value)| value == AUTO);
        let choices = if is_reset { Options::default() } else { self.options().and(options) };
        if choices != self.options() {
            self.analysis = Rc::new(Analysis::of(Rc::clone(&self.analysis.evidence), choices));
        }
        Ok(())
    }

    fn options(&self) -> Options {
        self.analysis.choices.clone()
    }

    fn pack(&self) -> Vec<u8> {
        Packer::default()
            .count(0)
            .text(self.language())
            .text(self.source())
            .text(self.stdin())
            .finish()
    }

    fn export(&self, _: &str, _: &str) -> Result<Vec<u8>> {
        Ok(self.source().into())
    }

    fn start(&self, algorithm: &str) -> Result<Run> {
        if algorithm == show::ABOUT.name {
            return Ok(Run::new(self.player()));
        }
        let unbound = || error!("There is no board for it until the program has run on one.");
        self.ours().ok_or_else(unbound)?.0.start(algorithm)
    }

    fn modes(&self) -> &'static [Mode] {
        &[]
    }

    fn draw(&self, _: &Context, view: &View) -> Scene {
        self.at_start().scene(view)
    }

    fn frame(&self, _: &Context) -> Frame {
        self.at_start().frame()
    }

    fn describe(&self, cell: Cell) -> Text {
        self.player().describe(cell)
    }

    fn controls(&self, _: &Context) -> Vec<Control> {
        Vec::new()
    }

    fn handle(&mut self, input: &Input, _: &Context) -> Result<Reply> {
        match *input {
            Input::Action { id: show::GO_TO_STEP, value } => {
                let step = read_number("step", value, 0..=u64::MAX)?;
                Ok(Reply::SHOWN.then(Next::Seek(step.into())))
            }
            _ => Ok(Reply::IGNORED),
        }
    }

    fn check(&self, _: &str, _: &Source) -> Result<Verdict> {
        Err(error!(
            "A program is checked as it runs. To check a printout, choose its puzzle first."
        ))
    }
}
