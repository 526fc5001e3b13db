//! What every puzzle gives the board, so that the page, the command line, links and exercises
//! can offer it without knowing which it is.

#[macro_use]
mod setting;

mod algorithms;
mod compat;
mod control;
mod file;
mod input;
mod job;
mod kind;
mod moves;
pub(crate) mod options;
mod storage;
pub(crate) mod stroke;
mod verdict;

use std::any::Any;

use serde::Serialize;

use crate::Result;
use crate::grid::Cell;
use crate::listing::Listing;
use crate::panel::Frame;
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text};
use crate::trace::{Position, Run};

#[allow(deprecated)]
pub use compat::Shelf;
pub use control::{Control, Place, Widget};
pub use file::BoardFile;
pub use input::{Change, Input, Next, Reply};
pub use job::{Host, Work};
pub use kind::{About, Example, Format, Kind, Opened};
pub use options::{OptionInfo, Options};
pub use storage::Storage;
pub(crate) use verdict::MOST_VARIANTS;
pub use verdict::{Difference, Verdict};

pub(crate) use algorithms::AlgorithmTable;
pub(crate) use control::InExercise;
pub(crate) use input::Undoing;
pub(crate) use job::{Job, Worker};
pub(crate) use kind::FrontDoor;
pub(crate) use moves::{Moves, Playable};
pub(crate) use setting::{Form, Menu, Number, Setting, SettingTable, Switch, Typed};
pub(crate) use stroke::Stroke;

/// What the user is doing with a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    pub storage: &'a Storage,
    /// The same as `storage`.
    #[deprecated = "use `storage`"]
    pub shelf: &'a Storage,
    /// The stroke under way. A press, a drag and a release always come with one.
    pub(crate) stroke: Option<Stroke>,
    /// Whether slow work that an input asks for should be left to a job.
    pub(crate) has_worker: bool,
}

impl<'a> Context<'a> {
    /// At step 0, with no stroke under way and no worker.
    #[allow(deprecated, reason = "the released field is filled too")]
    pub(crate) fn new(mode: Mode, algorithm: &'static str, storage: &'a Storage) -> Self {
        let position = Position::default();
        Self { mode, algorithm, position, storage, shelf: storage, stroke: None, has_worker: false }
    }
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

    /// A clone with the *document* of `other`, a puzzle of the same kind: the board and the moves
    /// played, which are all that Undo covers. Tools and settings are not part of it.
    fn with_document_of(&self, other: &dyn Puzzle) -> Box<dyn Puzzle> {
        other.duplicate()
    }

    /// This newly read puzzle, with the tools and settings of the `earlier` one that it replaces.
    fn opened_over(&self, earlier: &dyn Puzzle) -> Box<dyn Puzzle> {
        earlier.with_document_of(&*self.duplicate())
    }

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

    /// What its file or its maker calls it, if anything.
    fn title(&self) -> String {
        String::new()
    }

    /// The file of several boards that this is one of, and its number there, counted from 1.
    fn file(&self) -> Option<(&BoardFile, usize)> {
        None
    }

    /// Takes its place again as board `number` of the file that `opened` was read from.
    fn rejoin(&mut self, _opened: &dyn Puzzle, _number: usize) {}

    /// What its file said that [`Self::pack`] leaves out, such as comments.
    fn remarks(&self) -> Option<String> {
        None
    }

    /// Takes back what [`Self::remarks`] gave, which may have been damaged.
    fn set_remarks(&mut self, _remarks: &str) {}

    /// How many boards of [`Self::file`] have been solved, if they are there to be solved.
    fn solved_in_file(&self, _storage: &Storage) -> Option<usize> {
        None
    }

    /// The board as a file in one of [`Kind::formats`].
    fn export(&self, format: &str, algorithm: &str) -> Result<Vec<u8>>;

    /// One of [`Kind::algorithms`] at step 0 on this board, or why it cannot run here.
    fn start(&self, algorithm: &str) -> Result<Run>;

    /// `algorithm` as real programs for this board, if it is written as any.
    fn listing<'a>(&'a self, _algorithm: &'a str) -> Option<Listing<'a>> {
        None
    }

    /// The algorithm that runs when `chosen` is started, if an option puts another in its place.
    fn substitute(&self, _chosen: &str) -> Option<&'static About> {
        None
    }

    /// The user goes from watching `left` to `next`, or with `None` to Play or Edit. A board that
    /// `left` has made becomes the document, so that it does not vanish.
    fn leave(&mut self, _left: &str, _next: Option<&str>) -> Result<()> {
        Ok(())
    }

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

    /// The input that `key` is a short cut to, which an exercise allows only if it allows that.
    /// A key that is no short cut comes to [`Self::handle`], and may only make moves.
    fn shortcut(&self, _key: &str, _mode: Mode) -> Option<Input<'static>> {
        None
    }

    /// Acts on the user's input, in any mode but Predict. An error is shown and changes nothing.
    fn handle(&mut self, input: &Input, context: &Context) -> Result<Reply>;

    /// Whether the arrow keys and swipes move a piece in this mode. Otherwise, by hand, they move
    /// a cursor, and Enter presses where it is.
    fn takes_arrows(&self, _mode: Mode) -> bool {
        false
    }

    /// How many moves have been made by hand.
    fn moves_made(&self) -> usize {
        0
    }

    /// Whether an [`Input::Undo`] and an [`Input::Redo`] would take back or replay a move. The
    /// board sends them unless an edit's turn comes first.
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
    fn variation(&self, _algorithm: &str, _seed: u64) -> Box<dyn Puzzle> {
        self.duplicate()
    }

    /// Whether [`Self::variation`] may take so long that a page should leave it to a worker.
    fn is_slow_to_vary(&self) -> bool {
        false
    }

    /// As [`Self::variation`], but soon enough to mark a class by. It may make other boards.
    fn quick_variation(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle> {
        self.variation(algorithm, seed)
    }

    /// The same as [`Self::variation`].
    #[deprecated = "use `variation`"]
    fn sibling(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle> {
        self.variation(algorithm, seed)
    }

    /// A student's answer in the spelling that is judged. A slip of the hand is refused, and so
    /// costs no mark.
    fn read_answer(
        &self,
        _algorithm: &str,
        _form: &crate::trace::Form,
        written: &str,
    ) -> Result<String> {
        Ok(written.to_owned())
    }

    /// The open cells that `algorithm` never visits, if that makes a fair question.
    fn never_visited(&self, _algorithm: &str) -> Vec<Cell> {
        Vec::new()
    }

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

/// `puzzle` as its own type, for [`Puzzle::with_document_of`].
pub(crate) fn same_kind<P: Puzzle>(puzzle: &dyn Puzzle) -> &P {
    (puzzle as &dyn Any).downcast_ref().expect("a board keeps to one kind of puzzle")
}
