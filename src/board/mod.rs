//! One puzzle with its timeline, edits and undo: all that a front talks to.

mod check;
mod compat;
mod edits;
mod exercise;
mod input;
mod job;
mod kinds;
mod listing;
mod open;
mod practice;
mod predict;
mod settings;
mod show;
mod snapshot;
mod timelines;
mod transport;
mod tree;

use std::any::Any;
use std::cell::{Cell, OnceCell};

use crate::Result;
use crate::link::Link;
use crate::puzzle::{About, Context, Kind, Mode, Next, Options, Puzzle, Storage, Verdict};
use crate::source::Reading;
use crate::text::Text;
use crate::trace::Run;
use edits::Edits;
use job::Jobs;
use practice::Practice;
use timelines::Timelines;

pub(crate) use kinds::every_kind;
pub use kinds::{KINDS, kind};
pub use settings::{BOARD_OPTIONS, is_board_option};
pub use snapshot::{Answers, Snapshot};

pub(crate) use edits::Claim;

/// A puzzle being watched, compared, played or edited. Whatever returns an error changes nothing.
///
/// ```
/// use stepboard::board::{Board, kind};
///
/// let mut board = Board::new(kind("maze")?);
/// board.seek(22);
/// let shared = Board::from_link(&board.link().to_string())?;
/// assert_eq!(shared.frame(), board.frame());
/// # Ok::<(), stepboard::Error>(())
/// ```
pub struct Board {
    puzzle: Box<dyn Puzzle>,
    algorithm: &'static About,
    /// The algorithms beside the chosen one in Compare.
    rivals: Vec<&'static About>,
    mode: Mode,
    timelines: Timelines,
    viewers: tree::Viewers,
    edits: Edits,
    practice: Practice,
    jobs: Jobs,
    verdict: Option<Verdict>,
    reading: Reading,
    /// The options that only the page acts on, carried from link to link.
    look: Options,
    storage: Storage,
    /// Sealing a large board is slow, and its link is asked for at every step.
    bare_link: OnceCell<Link>,
    /// The last payload, bare and sealed. It outlasts a change of algorithm or mode.
    sealed: Cell<Option<(Vec<u8>, String)>>,
    notes: Vec<Text>,
    requests: Vec<Next>,
}

impl Board {
    /// The classroom example of a puzzle, with its first algorithm at step 0.
    pub fn new(kind: &'static Kind) -> Self {
        Self::of((kind.examples[0].make)())
    }

    /// `puzzle` with its first algorithm at step 0.
    pub fn of(puzzle: Box<dyn Puzzle>) -> Self {
        let mut board = Self::unstarted(puzzle);
        board.restart();
        board
    }

    fn unstarted(puzzle: Box<dyn Puzzle>) -> Self {
        Self {
            algorithm: (puzzle.kind().algorithms)()[0],
            puzzle,
            rivals: Vec::new(),
            mode: Mode::Watch,
            timelines: Timelines::default(),
            viewers: Default::default(),
            edits: Edits::default(),
            practice: Practice::default(),
            jobs: Jobs::default(),
            verdict: None,
            reading: Reading::default(),
            look: Options::default(),
            storage: Storage::default(),
            bare_link: OnceCell::new(),
            sealed: Cell::new(None),
            notes: Vec::new(),
            requests: Vec::new(),
        }
    }

    /// Which puzzle it is.
    pub fn kind(&self) -> &'static Kind {
        self.puzzle.kind()
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &dyn Puzzle {
        &*self.puzzle
    }

    /// The puzzle as its own type, if it is a `P`.
    pub fn puzzle_as<P: Puzzle>(&self) -> Option<&P> {
        (&*self.puzzle as &dyn Any).downcast_ref()
    }

    /// The name of the chosen algorithm.
    pub fn algorithm(&self) -> &'static str {
        self.algorithm.name
    }

    /// The chosen algorithm, then in Compare those beside it.
    pub fn algorithms_shown(&self) -> Vec<&'static About> {
        let rivals = if self.mode == Mode::Compare { &self.rivals[..] } else { &[] };
        let chosen = [&[self.algorithm], rivals].concat();
        chosen
            .into_iter()
            .map(|about| self.puzzle.substitute(about.name).unwrap_or(about))
            .collect()
    }

    /// The chosen algorithm at step 0, apart from the timeline.
    pub fn run(&self) -> Result<Run> {
        self.puzzle.start(self.algorithm.name)
    }

    /// The algorithm called `name` at step 0 on this board.
    pub fn run_of(&self, name: &str) -> Result<Run> {
        self.puzzle.start(kinds::algorithm(self.kind(), name)?.name)
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The options of its look: `panels`, `code`, `theme`, `lang` and `autoplay`.
    pub fn look(&self) -> &Options {
        &self.look
    }

    /// What it has had to say since this was last called.
    pub fn take_notes(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notes)
    }

    /// What it has asked of its front since this was last called: to play, download or keep.
    pub fn take_requests(&mut self) -> Vec<Next> {
        std::mem::take(&mut self.requests)
    }

    fn context(&self) -> Context<'_> {
        let context = Context::new(self.mode, self.algorithm.name, &self.storage);
        Context { position: self.position(), has_worker: self.jobs.has_worker, ..context }
    }

    /// Starts the algorithms again, after the puzzle, the mode or the choice of them has changed.
    fn restart(&mut self) {
        self.bare_link.take();
        self.timelines = Timelines::default();
        self.choose_rivals();
        if !self.mode.is_by_hand() && self.practice.timeline().is_none() {
            self.timelines = Timelines::start(&*self.puzzle, &self.algorithms_shown());
        }
        self.look_afresh();
    }

    /// Drops what was shown beside the run, and asks what the mode calls for.
    fn look_afresh(&mut self) {
        (self.verdict, self.reading, self.viewers) = Default::default();
        self.ask();
        self.refresh_job();
    }
}
