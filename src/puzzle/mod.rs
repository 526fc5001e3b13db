//! What every puzzle gives the board, so that the page, the command line, links and exercises
//! can offer it without knowing which it is.

mod control;
mod input;
mod options;
mod shelf;
mod verdict;

use std::any::Any;

use serde::Serialize;

use crate::Result;
use crate::grid::Cell;
use crate::panel::Frame;
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text};
use crate::trace::{Position, Run};

pub use control::{Control, Place, Widget};
pub use input::{Change, Input, Next, Reply};
pub use options::{OptionInfo, Options};
pub use shelf::Shelf;
pub use verdict::{Difference, Verdict};

/// One of the four puzzles: its names, and the ways to get one.
#[non_exhaustive]
pub struct Kind {
    /// Its name in links, attributes and commands.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
    /// Its algorithms, the default first.
    pub algorithms: fn() -> Vec<&'static About>,
    /// Its options, under the one name that each has as a flag, an attribute and in a link.
    pub options: &'static [OptionInfo],
    /// What [`Puzzle::export`] can write, the usual one first.
    pub formats: &'static [Format],
    /// Boards to start from. The first is the classroom example.
    pub examples: &'static [Example],
    /// The most bytes in one of its files, or in a student's trace of it.
    pub largest_file: usize,
    /// Whether a file is plainly this puzzle's, even if it has a fault. It lets a file dropped on
    /// another puzzle's board find its way here.
    pub recognises: fn(&Source) -> bool,
    /// Reads a file, telling its format from its content.
    pub read: fn(&Source) -> Result<Opened>,
    /// The reverse of [`Puzzle::pack`]. The bytes may be anything.
    pub unpack: fn(&[u8]) -> Result<Box<dyn Puzzle>>,
    /// Does a [`Puzzle::job`], in a worker. It may take long: it is cancelled by ending the worker.
    pub work: Option<Work>,
}

impl Kind {
    /// Refuses a file that is too large for this puzzle, before any time is spent on it.
    pub(crate) fn admit(&self, source: &Source) -> Result<()> {
        if source.bytes.len() > self.largest_file {
            return Err(error!(
                "A {puzzle} file may be up to {limit} MB.",
                puzzle = self.title,
                limit = self.largest_file >> 20
            ));
        }
        Ok(())
    }
}

/// Takes a job's request, and reports to its host.
pub type Work = fn(&str, &mut dyn Host) -> Result<()>;

/// An algorithm's names and its note.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct About {
    /// Its name in links, attributes and commands.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
    /// The heading it is listed under. Compare offers algorithms of one group.
    pub group: Phrase,
    /// The idea, its cost and what to watch for, in two or three sentences.
    pub note: Phrase,
}

/// A file format that a puzzle can be written in.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Format {
    /// Its name for `convert --format`.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
    /// The name of the downloaded file.
    pub file: &'static str,
}

/// A board to start from.
#[non_exhaustive]
pub struct Example {
    /// Its name for people.
    pub title: Phrase,
    /// The algorithm that it shows best.
    pub algorithm: &'static str,
    /// The mode that it opens in.
    pub mode: Mode,
    /// Makes it.
    pub make: fn() -> Box<dyn Puzzle>,
}

/// A file that was read.
#[non_exhaustive]
pub struct Opened {
    /// What it held.
    pub puzzle: Box<dyn Puzzle>,
    /// What was assumed or left out on the way.
    pub notes: Vec<Text>,
}

/// What a job can ask of the worker it runs in.
pub trait Host {
    /// Milliseconds since the job began.
    fn elapsed(&self) -> u32;
    /// Sends the puzzle an [`Input::Report`]. A few a second are plenty; the last is the result.
    fn report(&mut self, report: &str);
}

/// What the user is doing with a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Stepping through an algorithm.
    #[default]
    Watch,
    /// Making its next step before it is shown.
    Predict,
    /// Stepping through several side by side.
    Compare,
    /// Playing by hand.
    Play,
    /// Changing the board.
    Edit,
}

impl Mode {
    /// Every mode, in the order of the toolbar.
    pub const ALL: [Self; 5] = [Self::Watch, Self::Predict, Self::Compare, Self::Play, Self::Edit];

    /// Its name in links and attributes.
    pub fn name(self) -> &'static str {
        ["watch", "predict", "compare", "play", "edit"][self as usize]
    }

    /// Whether the puzzle draws itself, rather than an algorithm's timeline.
    pub fn is_by_hand(self) -> bool {
        matches!(self, Self::Play | Self::Edit)
    }
}

/// What a puzzle is told of the board around it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Context<'a> {
    /// The mode.
    pub mode: Mode,
    /// The name of the chosen algorithm.
    pub algorithm: &'static str,
    /// Where its timeline stands.
    pub position: Position,
    /// What is kept in the browser between visits.
    pub shelf: &'a Shelf,
}

/// One board of one puzzle, with its options, the moves played and the state of its tools.
///
/// It is cloned before each input, for undo and so that a refused input changes nothing: keep
/// anything large behind an `Rc`. Only this crate implements it, so a release may add to it.
pub trait Puzzle: Any {
    /// Which puzzle this is.
    fn kind(&self) -> &'static Kind;

    /// A clone.
    fn duplicate(&self) -> Box<dyn Puzzle>;

    /// Roughly the memory that a clone takes once it has been edited.
    fn bytes(&self) -> usize {
        4096
    }

    /// Applies the options that are given and leaves the rest. Giving an option the value that it
    /// has changes nothing. Names have been checked against [`Kind::options`].
    fn configure(&mut self, options: &Options) -> Result<()>;

    /// The options that a link must carry beside [`Self::pack`], where they can be edited by hand.
    fn options(&self) -> Options;

    /// The board and the moves played, by documented rules that never change.
    fn pack(&self) -> Vec<u8>;

    /// The board as a file in one of [`Kind::formats`].
    fn export(&self, format: &str, algorithm: &str) -> Result<Vec<u8>>;

    /// One of [`Kind::algorithms`] at step 0 on this board, or why it cannot run here.
    fn start(&self, algorithm: &str) -> Result<Run>;

    /// Which of Play and Edit it has.
    fn modes(&self) -> &'static [Mode];

    /// The board in Play or Edit, and in other modes when the algorithm cannot start.
    fn draw(&self, context: &Context, view: &View) -> Scene;

    /// What stands beside [`Self::draw`].
    fn frame(&self, context: &Context) -> Frame;

    /// What is on `cell` in [`Self::draw`], for someone who cannot see it.
    fn describe(&self, cell: Cell) -> Text;

    /// Its tools and options in this mode. One whose id is an option's name goes to
    /// [`Self::configure`]; any other comes back as an [`Input::Action`].
    fn controls(&self, context: &Context) -> Vec<Control>;

    /// Its keys and gestures in this mode, as (keys, what they do), for the list under `?`.
    fn keys(&self, _mode: Mode) -> &'static [(Phrase, Phrase)] {
        &[]
    }

    /// Acts on the user's input, in any mode but Predict. An error is shown and changes nothing.
    fn handle(&mut self, input: &Input, context: &Context) -> Result<Reply>;

    /// Whether the arrow keys and swipes move a piece in this mode. Otherwise, by hand, they move
    /// a cursor, and Enter presses where it is.
    fn takes_arrows(&self, _mode: Mode) -> bool {
        false
    }

    /// Whether an [`Input::Undo`] and an [`Input::Redo`] would take back or replay a move. When
    /// not, the board undoes the last [`Change::Edited`] instead.
    fn history(&self, _mode: Mode) -> (bool, bool) {
        (false, false)
    }

    /// While what is drawn lags behind the moves made: the milliseconds until [`Input::Tick`].
    fn next_tick(&self) -> Option<u32> {
        None
    }

    /// The request for [`Kind::work`] that should be running now. When it changes or goes, the
    /// old job is cancelled and its late reports are dropped, so put the whole position in it.
    fn job(&self, _context: &Context) -> Option<String> {
        None
    }

    /// Compares what a student's program printed with what `algorithm` does.
    fn check(&self, algorithm: &str, printed: &Source) -> Result<Verdict>;

    /// Another board of like difficulty for `algorithm`, the same for the same seed for good.
    fn sibling(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle>;

    /// The moves made in Play, as a short string that [`Self::replay`] reads.
    fn played(&self) -> String {
        String::new()
    }

    /// Moves that solve it from its start, spelt as [`Self::played`] spells them, for a worksheet's
    /// key. It gives up after about a second's work.
    fn solution(&self) -> Option<String> {
        None
    }

    /// Becomes the board that a student is given to solve by hand, and tells whether it is solved
    /// already.
    fn pose(&mut self) -> Result<bool> {
        self.replay("")
    }

    /// Replaces the moves made in Play with these, and tells whether they solve the puzzle.
    fn replay(&mut self, _moves: &str) -> Result<bool> {
        Err(error!("This puzzle is not played by hand."))
    }
}
