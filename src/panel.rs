//! What stands beside the board: data structures, counters and a sentence.

use serde::Serialize;

use crate::grid::Cell;
use crate::scene::Scene;
use crate::text::{Phrase, Text, Words};

/// About how many entries a panel shows of a structure, however large it is.
pub(crate) const WINDOW: usize = 50;

/// Everything shown of one moment, apart from the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// What has just happened, and why.
    pub sentence: Text,
    /// The panels, the most important first.
    pub panels: Vec<Panel>,
    /// A few running totals.
    pub counters: Vec<Counter>,
}

/// A figure with its label.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Counter {
    /// What is counted, in lower case.
    pub label: Phrase,
    /// The figure.
    pub value: Text,
}

impl Counter {
    /// `value`, labelled.
    pub(crate) fn new(label: Phrase, value: impl Words) -> Self {
        Self { label, value: Text::of(value) }
    }
}

/// A titled card beside the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Panel {
    /// Its name in the `panels` option, such as `stack`.
    pub id: &'static str,
    /// Its heading.
    pub title: Text,
    /// A few words on how to read it.
    pub hint: Text,
    /// Whether it stays out of sight until it is asked for.
    pub folded: bool,
    /// Whether it is a result that the user has asked for, which the page brings into sight.
    #[serde(skip)]
    pub(crate) awaited: bool,
    /// Its content.
    pub body: Body,
}

impl Panel {
    /// Puts a ranking of cells, such as a heap, in reading order and unmarked, so that it does not
    /// tell a student which comes next.
    pub(crate) fn unrank(&mut self) {
        if let Body::Entries { layout: Layout::Rows, entries, .. } = &mut self.body
            && entries.iter().all(|entry| entry.cell.is_some())
            && entries.first().is_some_and(|first| first.tone == Tone::Current)
        {
            (entries[0].tone, entries[0].badge) = (Tone::Plain, Text::default());
            entries.sort_by_key(|entry| entry.cell);
        }
    }

    /// An open panel with no hint.
    pub(crate) fn new(id: &'static str, title: Text, body: Body) -> Self {
        Self { id, title, hint: Text::default(), folded: false, awaited: false, body }
    }

    /// Adds a few words on how to read it.
    #[must_use]
    pub(crate) fn hint(self, hint: Text) -> Self {
        Self { hint, ..self }
    }

    /// Keeps it out of sight until it is asked for.
    #[must_use]
    pub(crate) fn folded(self) -> Self {
        Self { folded: true, ..self }
    }

    /// Has it brought into sight when it appears, and shown whole.
    #[must_use]
    pub(crate) fn awaited(self) -> Self {
        Self { awaited: true, ..self }
    }
}

/// The content of a panel.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Body {
    /// Pseudocode.
    Code {
        /// Its lines.
        lines: &'static [Phrase],
        /// The line that ran last.
        lit: Option<usize>,
    },
    /// A program in a real language.
    Source {
        /// All of it, as it is copied.
        text: String,
        /// The lines that ran last, from 1.
        lit: Vec<u32>,
        /// The lines at fault, from 1.
        faulty: Vec<u32>,
    },
    /// A window on a data structure.
    Entries {
        /// How it is drawn.
        layout: Layout,
        /// The entries in view: a stack's top first, a queue's front first.
        entries: Vec<Entry>,
        /// How many come before them.
        before: u64,
        /// How many come after them.
        after: u64,
    },
    /// Rows under a heading. Cut it to a window yourself.
    Table {
        /// The column headings.
        head: Vec<Text>,
        /// Each row's cells, of which only `label`, `tone`, `cell` and `action` are used.
        rows: Vec<Vec<Entry>>,
    },
    /// Fixed-width text with a Copy button, such as a file or a 0/1 grid.
    Listing {
        /// The text, as it is copied.
        text: String,
    },
    /// Paragraphs.
    Prose {
        /// Each paragraph.
        paragraphs: Vec<Text>,
    },
    /// A drawing, scaled to the panel's width: a tree, a graph. Its links can be clicked.
    Picture {
        /// The drawing; its title is its text equivalent.
        scene: Box<Scene>,
    },
}

impl Body {
    /// The first [`WINDOW`] of `entries`, of a structure that holds `total`.
    pub(crate) fn window(
        layout: Layout,
        total: usize,
        entries: &mut dyn Iterator<Item = Entry>,
    ) -> Self {
        let entries: Vec<Entry> = entries.take(WINDOW).collect();
        Self::Entries {
            layout,
            before: 0,
            after: total.saturating_sub(entries.len()) as u64,
            entries,
        }
    }

    /// A drawing.
    pub(crate) fn picture(scene: Scene) -> Self {
        Self::Picture { scene: Box::new(scene) }
    }
}

/// How entries are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Upright, in a cup that is open at the top.
    Stack,
    /// Across, wrapping, from front to back.
    Queue,
    /// Across, with a pair of arrows between neighbours. Badges are drawn as pointers.
    Linked,
    /// Plain rows, indented by their depth: a log, a heap in order, a tree as an outline.
    Rows,
    /// Tiles with pictures.
    Gallery,
}

/// How an entry stands out. Colour is never its only mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tone {
    /// Nothing special.
    #[default]
    Plain,
    /// The one being worked on. The panel scrolls to it.
    Current,
    /// Kept, right or finished well.
    Good,
    /// Dropped, cut off or wrong.
    Bad,
    /// Finished, or not reached yet.
    Muted,
}

/// One entry of a data structure.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Entry {
    /// Its main words.
    pub label: Text,
    /// Smaller words after them.
    #[serde(skip_serializing_if = "Text::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub detail: Text,
    /// A pointer's name, such as `top`.
    #[serde(skip_serializing_if = "Text::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub badge: Text,
    /// How it stands out.
    pub tone: Tone,
    /// Its depth in a tree.
    pub depth: u8,
    /// The cell that lights up with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Cell>,
    /// The (id, value) of the action that a click on it sends to the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<(&'static str, String)>,
    /// A thumbnail, in a gallery.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Box<Scene>>,
}

impl Entry {
    /// A plain entry.
    pub(crate) fn new(label: impl Words) -> Self {
        Self { label: Text::of(label), ..Self::default() }
    }

    /// An entry that names `cell` and lights it.
    pub(crate) fn of_cell(cell: Cell) -> Self {
        Self::new(cell).cell(cell)
    }

    /// Sets [`Self::detail`].
    #[must_use]
    pub(crate) fn detail(mut self, detail: impl Words) -> Self {
        self.detail = Text::of(detail);
        self
    }

    /// Sets [`Self::badge`].
    #[must_use]
    pub(crate) fn badge(mut self, badge: impl Words) -> Self {
        self.badge = Text::of(badge);
        self
    }

    /// Sets [`Self::tone`].
    #[must_use]
    pub(crate) fn tone(mut self, tone: Tone) -> Self {
        self.tone = tone;
        self
    }

    /// Sets [`Self::cell`].
    #[must_use]
    pub(crate) fn cell(mut self, cell: Cell) -> Self {
        self.cell = Some(cell);
        self
    }

    /// Sets [`Self::action`].
    #[must_use]
    pub(crate) fn action(mut self, id: &'static str, value: String) -> Self {
        self.action = Some((id, value));
        self
    }

    /// Sets [`Self::picture`].
    #[must_use]
    pub(crate) fn picture(mut self, scene: Scene) -> Self {
        self.picture = Some(Box::new(scene));
        self
    }
}
