//! Any algorithm behind one type, so that the timeline is compiled once.

use super::{Idle, Moment, Probe, Progress, Pseudocode, Question, Record, Show, Status, TraceStep};
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::scene::{Scene, View};
use crate::text::{Phrase, Text};
use crate::tree::{Grows, Recorded, Tree};

pub(super) trait Machine {
    fn fork(&self) -> Box<dyn Machine>;
    fn bytes(&self) -> usize;
    fn cap(&self) -> u64;
    fn length(&self) -> Option<u64>;
    fn jump(&self, steps: u64) -> Option<Box<dyn Machine>>;
    /// Makes up to `steps` steps unwatched; gives how many, and the status if the run ended.
    fn run(&mut self, steps: u64) -> (u64, Option<Status>);
    /// Makes one call of `step`, remembering what it did. With `keep`, also copies the state
    /// after that many lines.
    fn watch(&mut self, keep: Option<u32>) -> Watched;

    fn code(&self) -> &'static [Phrase];
    fn line(&self) -> Option<usize>;
    fn intro(&self) -> Text;
    fn say(&self) -> Text;
    fn say_line(&self) -> Option<Text>;
    fn conclude(&self, status: Status) -> Text;
    fn record(&self) -> Option<Record>;
    fn draw(&self, outcome: Option<Status>, view: &View) -> Scene;
    fn panels(&self, outcome: Option<Status>) -> Vec<Panel>;
    fn counters(&self) -> Vec<Counter>;
    fn summary(&self, outcome: Option<Status>) -> Vec<Counter>;
    fn describe(&self, cell: Cell) -> Text;
    fn question(&self) -> Option<Question>;
    fn is_routine(&self) -> bool;
    fn judge(&self, answer: &str) -> Result<(), Text>;
}

pub(super) struct Watched {
    pub ended: Option<Status>,
    pub lines: u32,
    pub kept: Option<Box<dyn Machine>>,
}

#[derive(Clone)]
struct Running<A: Show> {
    state: A,
    step: Option<A::Step>,
    line: Option<A::Line>,
}

struct Recorder<A: Show> {
    lines: u32,
    line: Option<A::Line>,
    keep: Option<u32>,
    kept: Option<Box<dyn Machine>>,
}

impl<A: Show> Probe<A> for Recorder<A> {
    fn at(&mut self, line: A::Line, state: &A) {
        self.lines = self.lines.saturating_add(1);
        self.line = Some(line);
        if self.keep == Some(self.lines) {
            self.kept =
                Some(Box::new(Running { state: state.clone(), step: None, line: self.line }));
        }
    }
}

impl<A: Show> Running<A> {
    fn moment(&self, outcome: Option<Status>) -> Moment<'_, A> {
        Moment { step: self.step.as_ref(), line: self.line, outcome }
    }

    fn next_step(&self) -> Option<A::Step> {
        let mut ahead = Self { state: self.state.clone(), step: None, line: None };
        ahead.watch(None);
        ahead.step
    }
}

impl<A: Show> Machine for Running<A> {
    fn fork(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.state.bytes()
    }

    fn cap(&self) -> u64 {
        A::CAP
    }

    fn length(&self) -> Option<u64> {
        self.state.length()
    }

    fn jump(&self, steps: u64) -> Option<Box<dyn Machine>> {
        Some(Box::new(Self {
            state: self.state.jump(steps)?,
            step: None,
            line: A::START.filter(|_| steps == 0),
        }))
    }

    fn run(&mut self, steps: u64) -> (u64, Option<Status>) {
        for made in 0..steps {
            if let Progress::Done(status) = self.state.step(&mut Idle) {
                return (made, Some(status));
            }
        }
        (steps, None)
    }

    fn watch(&mut self, keep: Option<u32>) -> Watched {
        let mut recorder = Recorder { lines: 0, line: self.line, keep, kept: None };
        let ended = match self.state.step(&mut recorder) {
            Progress::Step(step) => {
                self.step = Some(step);
                None
            }
            Progress::Done(status) => Some(status),
        };
        self.line = recorder.line;
        Watched { ended, lines: recorder.lines, kept: recorder.kept }
    }

    fn code(&self) -> &'static [Phrase] {
        A::Line::CODE
    }

    fn line(&self) -> Option<usize> {
        self.line.map(Pseudocode::index)
    }

    fn intro(&self) -> Text {
        self.state.intro()
    }

    fn say(&self) -> Text {
        self.step.as_ref().map(|step| self.state.say(step)).unwrap_or_default()
    }

    fn say_line(&self) -> Option<Text> {
        self.state.say_line(self.line?)
    }

    fn conclude(&self, status: Status) -> Text {
        self.state.conclude(status)
    }

    fn record(&self) -> Option<Record> {
        self.step.as_ref().map(|step| self.state.record(step))
    }

    fn draw(&self, outcome: Option<Status>, view: &View) -> Scene {
        self.state.draw(&self.moment(outcome), view)
    }

    fn panels(&self, outcome: Option<Status>) -> Vec<Panel> {
        self.state.panels(&self.moment(outcome))
    }

    fn counters(&self) -> Vec<Counter> {
        self.state.counters()
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.state.summary(outcome)
    }

    fn describe(&self, cell: Cell) -> Text {
        self.state.describe(cell)
    }

    fn question(&self) -> Option<Question> {
        self.state.question(&self.next_step()?)
    }

    fn is_routine(&self) -> bool {
        self.next_step().is_some_and(|next| self.state.is_routine(&next))
    }

    fn judge(&self, answer: &str) -> Result<(), Text> {
        self.state.judge(&self.next_step().ok_or_else(run_is_over)?, answer)
    }
}

pub(super) fn run_is_over() -> Text {
    text!("The run is over.")
}

/// An algorithm at step 0, whatever its type.
pub struct Run(pub(super) Box<dyn Machine>, pub(super) Option<Box<dyn Tree>>);

impl Run {
    /// Wraps an algorithm that has made no step yet.
    pub(crate) fn new<A: Show>(state: A) -> Self {
        Self(Box::new(Running { state, step: None, line: A::START }), None)
    }

    /// The same, for an algorithm that grows a tree.
    pub(crate) fn growing<A: Show + Grows>(state: A) -> Self {
        Self::new(state.clone()).with_tree(Recorded::new(state))
    }

    pub(crate) fn with_tree(self, tree: impl Tree + 'static) -> Self {
        Self(self.0, Some(Box::new(tree)))
    }

    /// Its steps from number `first` on (1 is the first of all), each with its sentence.
    pub fn trace(self, first: u64) -> Trace {
        let end = self.0.length().unwrap_or(self.0.cap());
        let skip = first.saturating_sub(1).min(end);
        let mut machine = self.0;
        let (made, status) = match machine.jump(skip) {
            Some(jumped) => {
                machine = jumped;
                (skip, None)
            }
            None => machine.run(skip),
        };
        Trace { machine, made, end, status }
    }

    /// Its steps as data alone, which is many times quicker than putting each into words.
    pub(crate) fn records(mut self) -> impl Iterator<Item = Record> {
        let next = move || self.0.watch(None).ended.map_or_else(|| self.0.record(), |_| None);
        std::iter::from_fn(next).fuse()
    }
}

/// The lazy iterator over a [`Run`]'s steps, as data and words.
pub struct Trace {
    machine: Box<dyn Machine>,
    made: u64,
    end: u64,
    status: Option<Status>,
}

impl Trace {
    /// How the run ended, once it has.
    pub fn status(&self) -> Option<Status> {
        self.status
    }
}

impl Iterator for Trace {
    type Item = TraceStep;

    fn next(&mut self) -> Option<TraceStep> {
        if self.status.is_none() {
            let capped = (self.made == self.end).then_some(Status::GaveUp);
            self.status = self.machine.watch(None).ended.or(capped);
        }
        if self.status.is_some() {
            return None;
        }
        self.made += 1;
        Some(TraceStep {
            step: self.made,
            record: self.machine.record()?,
            text: self.machine.say(),
        })
    }
}
