//! What a user does to a puzzle, and what the puzzle says came of it.

use super::Mode;
use crate::grid::{Cell, Direction};
use crate::scene::Point;
use crate::source::Source;
use crate::text::Text;
use crate::trace::Position;

/// Something that happened to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input<'a> {
    /// A button or a finger went down, or Enter was pressed at the cursor (a `Release` follows).
    Press {
        /// The cell under it.
        cell: Cell,
        /// Exactly where.
        at: Point,
        /// Whether it is a finger, which is less precise and cannot hover.
        touch: bool,
    },
    /// It moved while down, perhaps past several cells.
    Drag {
        /// The cell under it, if it is on the board.
        cell: Option<Cell>,
        /// Exactly where.
        at: Point,
    },
    /// It came up. A click is a `Press` and a `Release` on one cell.
    Release {
        /// The cell under it; `None` if it is off the board or the gesture was broken off.
        cell: Option<Cell>,
    },
    /// The mouse or the keyboard's cursor came to a cell, or left the board.
    Hover(Option<Cell>),
    /// An arrow key, or a swipe after a `Release` that the puzzle ignored.
    Arrow(Direction),
    /// Any other key, as `KeyboardEvent.key` names it, with letters in lower case.
    Key(&'a str),
    /// A control, an entry or a link in a picture was used.
    Action {
        /// Its id.
        id: &'a str,
        /// Its value.
        value: &'a str,
    },
    /// A file was opened or pasted. Ignore it unless it adds to this board, as a list of moves does.
    Paste(&'a Source<'a>),
    /// The mode in the context has just been entered.
    Enter,
    /// Take back a move.
    Undo,
    /// Make it again.
    Redo,
    /// The time that `Puzzle::next_tick` asked for has passed.
    Tick,
    /// The current job sent this.
    Report(&'a str),
    /// The current job is over: it returned, failed or its worker crashed. Stop asking for it.
    JobEnded,
}

impl Input<'static> {
    /// The press of the button `id`.
    pub(crate) const fn button(id: &'static str) -> Self {
        Self::Action { id, value: "" }
    }
}

/// How much an input changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// The input means nothing here.
    #[default]
    Ignored,
    /// Only how things look: a tool, a selection, an engine's progress.
    Shown,
    /// A move was made or taken back, which the puzzle can undo itself. The algorithm restarts.
    Played,
    /// The board or a setting changed. The algorithm restarts.
    Edited,
}

/// Something that a puzzle asks the board to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// Switch to this mode.
    Mode(Mode),
    /// Choose this algorithm.
    Algorithm(&'static str),
    /// Go to this place on the timeline.
    Seek(Position),
    /// Start playing the timeline.
    Play,
    /// Download the board in this format.
    Download(&'static str),
    /// Keep a value in storage under a key, or with `None` remove it.
    Keep(String, Option<String>),
}

/// What came of an input.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// How much changed.
    pub change: Change,
    /// A notice to show above the board.
    pub note: Option<Text>,
    /// What to do next, in order.
    pub next: Vec<Next>,
    pub(crate) undoing: Undoing,
}

/// What an input means to Undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Undoing {
    #[default]
    Nothing,
    /// The puzzle can take it back itself.
    Move,
    /// The document as it was is kept.
    Edit,
    /// The same, and what takes its place is another board.
    Replace,
    /// The edits so far were of another board.
    Forget,
}

impl Reply {
    /// The input means nothing here.
    pub(crate) const IGNORED: Self = Self::of(Change::Ignored, Undoing::Nothing);
    /// Only the look changed.
    pub(crate) const SHOWN: Self = Self::of(Change::Shown, Undoing::Nothing);
    /// A move was made or taken back.
    pub(crate) const PLAYED: Self = Self::of(Change::Played, Undoing::Move);
    /// The document was edited, and Undo brings it back. A whole stroke is one edit.
    pub(crate) const EDITED: Self = Self::of(Change::Edited, Undoing::Edit);
    /// Another board has been made in its place. Undo brings the old one back, and the library keeps both.
    pub(crate) const REPLACED: Self = Self::of(Change::Edited, Undoing::Replace);
    /// A setting of the algorithms changed, which Undo leaves alone.
    pub(crate) const CONFIGURED: Self = Self::of(Change::Edited, Undoing::Nothing);
    /// Another board of the file is on show, with nothing to undo yet.
    pub(crate) const TURNED: Self = Self::of(Change::Edited, Undoing::Forget);

    const fn of(change: Change, undoing: Undoing) -> Self {
        Self { change, note: None, next: Vec::new(), undoing }
    }

    /// Adds a notice.
    #[must_use]
    pub(crate) fn noting(mut self, note: Text) -> Self {
        self.note = Some(note);
        self
    }

    /// Adds something to do next.
    #[must_use]
    pub(crate) fn then(mut self, next: Next) -> Self {
        self.next.push(next);
        self
    }
}
