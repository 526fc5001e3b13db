//! A program on the board.

use std::rc::Rc;

use serde::Serialize;

use super::analysis::Analysis;
use super::player::Player;
use super::recording::{Ending, LONGEST_SOURCE, Recording};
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
use crate::text::Text;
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

pub(super) fn algorithms() -> Vec<&'static About> {
    vec![&show::ABOUT]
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
        Self { analysis: Rc::new(Analysis::of(Rc::new(recording))) }
    }

    /// Its language, such as `python`.
    pub fn language(&self) -> &str {
        &self.analysis.recording.language
    }

    /// Its source code.
    pub fn source(&self) -> &str {
        &self.analysis.recording.source
    }

    /// Its input.
    pub fn stdin(&self) -> &str {
        &self.analysis.recording.stdin
    }

    /// Whether it has a recording. One from a link has none.
    pub fn has_run(&self) -> bool {
        self.analysis.recording.has_run()
    }

    /// What came of its run, with the findings in `lang`.
    pub fn report(&self, lang: crate::text::Lang) -> Report {
        let analysis = &self.analysis;
        let findings = analysis.faults.iter().map(|fault| Finding {
            line: fault.line,
            step: analysis.step_of(fault.tick),
            text: fault.text.get(lang),
        });
        Report {
            status: analysis.recording.ending,
            stdout: analysis.recording.stdout.clone(),
            puzzle: None,
            algorithm: None,
            findings: findings.collect(),
        }
    }

    /// Those of our algorithms that can run beside it.
    pub(crate) fn rivals(&self) -> Vec<&'static About> {
        Vec::new()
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
        self.analysis.recording.ticks.len() * 200
    }

    fn configure(&mut self, _: &Options) -> Result<()> {
        Ok(())
    }

    fn options(&self) -> Options {
        Options::default()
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

    fn start(&self, _: &str) -> Result<Run> {
        Ok(Run::new(self.player()))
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
