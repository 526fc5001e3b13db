//! The maze in Edit: the chosen search's result, drawn afresh as the maze changes.

use std::cell::Cell;
use std::rc::Rc;

use super::MazePuzzle;
use crate::Result;
use crate::maze::algorithms::search;
use crate::maze::algorithms::search::{Solution, Solving};
use crate::maze::{format, view};
use crate::panel::{Body, Counter, Frame, Panel};
use crate::puzzle::stroke;
use crate::puzzle::{Context, Mode};
use crate::scene::{Role, Scene, Shape, View};
use crate::text::{Text, decimal};
use crate::trace::Status;

/// The most steps that a search gets while the pointer waits for it.
const PREVIEW_STEPS: u64 = 2_000_000;
/// The steps that it makes at a time, where there is a page to keep answering.
const SLICE: u64 = 120_000;

const MOST_CELLS_LISTED: usize = 4000;

/// A search's result on the maze as it is.
pub(super) struct Preview {
    algorithm: &'static str,
    result: Result<Solution>,
    /// The steps that it has had, if it is to have more.
    paused_at: Option<u64>,
    search: Cell<Option<Solving>>,
}

impl Preview {
    fn of(algorithm: &'static str, search: Result<Solving>, steps: u64) -> Self {
        let (result, search) = match search {
            Ok(mut search) => (Ok(search(steps.min(PREVIEW_STEPS))), Some(search)),
            Err(error) => (Err(error), None),
        };
        let is_open = result.as_ref().is_ok_and(|it| it.status == Status::GaveUp);
        let paused_at = (is_open && steps < PREVIEW_STEPS).then_some(steps);
        Self { algorithm, result, paused_at, search: Cell::new(paused_at.and(search)) }
    }
}

impl MazePuzzle {
    fn preview(&self, context: &Context) -> Rc<Preview> {
        let algorithm = Self::search_for(context.algorithm);
        let known = self.preview.take().filter(|preview| preview.algorithm == algorithm);
        let preview = known.unwrap_or_else(|| {
            let search = search::begin(algorithm, self.maze(), &self.settings);
            let steps = if context.has_worker { SLICE } else { PREVIEW_STEPS };
            Rc::new(Preview::of(algorithm, search, steps))
        });
        self.preview.replace(Some(Rc::clone(&preview)));
        preview
    }

    pub(super) fn is_searching(&self) -> bool {
        self.preview.borrow().as_ref().is_some_and(|preview| preview.paused_at.is_some())
    }

    /// Gives the search another slice.
    pub(super) fn search_on(&self) {
        let further = |preview: Rc<Preview>| {
            let (steps, search) = (preview.paused_at? + SLICE, preview.search.take()?);
            Some(Rc::new(Preview::of(preview.algorithm, Ok(search), steps)))
        };
        self.preview.replace(self.preview.take().and_then(further));
    }

    pub(super) fn scene(&self, context: &Context, view: &View) -> Scene {
        let preview = self.preview(context);
        let path = preview.result.as_ref().map_or(&[][..], |solution| &solution.path);
        let (size, mut tiles) = (self.maze().size(), view::ground(self.maze(), view));
        let anchor = self.editor.anchor.filter(|&anchor| size.contains(anchor));
        if let Some(from) = anchor {
            let to = self.editor.hover.filter(|&cell| size.contains(cell)).unwrap_or(from);
            stroke::line(from, to).into_iter().for_each(|cell| tiles.set(cell, Role::Frontier));
        }
        let mut scene = view::draw(self.maze(), tiles, &[(path, Role::Path)], view);
        if let Some(from) = anchor {
            scene.add_mark(
                phrase!("start of the line" in "key"),
                Shape::circle(from.into(), 0.2, Role::Current).stroke(0.05, Role::Black),
            );
        }
        scene
    }

    pub(super) fn beside(&self, context: &Context) -> Frame {
        let preview = self.preview(context);
        let about = search::all().into_iter().find(|about| about.name == preview.algorithm);
        let mut paragraphs = vec![self.editor.hint(self.maze())];
        paragraphs.extend(about.map(|about| {
            text!(
                "The path on the board is the result of “{title}”, worked out again at every change.",
                title = about.title
            )
        }));
        paragraphs.extend(search::caveats(preview.algorithm, self.maze(), &self.settings));
        let panel = Panel::new("edit", text!("Editing"), Body::Prose { paragraphs });
        let (sentence, counters) = match &preview.result {
            Ok(solution) if self.is_searching() => (text!("Searching…"), counters(solution)),
            Ok(solution) => (sentence(solution), counters(solution)),
            Err(error) => (error.text(), Vec::new()),
        };
        let sentence =
            if self.editor.anchor.is_some() { self.editor.hint(self.maze()) } else { sentence };
        let panels = match context.mode {
            Mode::Edit => [panel].into_iter().chain(self.listing()).collect(),
            _ => Vec::new(),
        };
        Frame { sentence, panels, counters }
    }

    /// The maze as text to copy, while it is small enough to read.
    fn listing(&self) -> Option<Panel> {
        let small = Some(self.maze()).filter(|maze| maze.size().area() <= MOST_CELLS_LISTED)?;
        let text = format::write(small, "text", &|| Ok(Vec::new())).ok()?;
        Some(Panel::new("text", text!("As text"), Body::Listing { text }))
    }
}

fn sentence(solution: &Solution) -> Text {
    match solution.status {
        Status::Solved => text!(
            "The search finds [[a path of {moves} {moves|move|moves}]].",
            moves = solution.moves()
        ),
        Status::Impossible => text!("[[There is no way]] to the goal."),
        Status::GaveUp => text!(
            "The search has no answer here within {steps} steps. Use Watch to see it through.",
            steps = PREVIEW_STEPS
        ),
    }
}

fn counters(solution: &Solution) -> Vec<Counter> {
    let if_solved = |figure: Text| if solution.path.is_empty() { Text::of("–") } else { figure };
    vec![
        Counter::new(phrase!("moves"), if_solved(Text::of(solution.moves()))),
        Counter::new(phrase!("cost"), if_solved(Text::of(decimal(solution.cost, 2)))),
        Counter::new(phrase!("expanded"), solution.expanded),
    ]
}
