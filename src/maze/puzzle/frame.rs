//! The maze in Edit: the chosen search's result, drawn afresh as the maze changes.

use std::rc::Rc;

use super::{MazePuzzle, edit as editor};
use crate::Result;
use crate::grid::Size;
use crate::maze::algorithms::search::Solution;
use crate::maze::algorithms::{generate, search};
use crate::maze::{Maze, format, view};
use crate::panel::{Body, Counter, Frame, Panel};
use crate::puzzle::{Context, Control, Mode, Place};
use crate::scene::{Role, Scene, Shape, View};
use crate::text::{Phrase, Text, decimal};
use crate::trace::Status;

/// The most steps that a search gets while the pointer waits for it.
const PREVIEW_STEPS: u64 = 2_000_000;

const MOST_CELLS_LISTED: usize = 4000;

pub(crate) const KEYS: &[(Phrase, Phrase)] = &[
    (phrase!("1 to 7"), phrase!("Pick a tool")),
    (phrase!("Drag S or G"), phrase!("Move the start or a goal")),
    (phrase!("Escape"), phrase!("Drop a line that was begun")),
];

/// A search's result on the maze as it is.
pub(crate) struct Preview {
    algorithm: &'static str,
    result: Result<Solution>,
}

impl MazePuzzle {
    fn preview(&self, context: &Context) -> Rc<Preview> {
        let algorithm = Self::search_for(context.algorithm);
        let known = self.preview.take().filter(|preview| preview.algorithm == algorithm);
        let preview = known.unwrap_or_else(|| {
            let result = search::solve_within(algorithm, &self.maze, &self.settings, PREVIEW_STEPS);
            Rc::new(Preview { algorithm, result })
        });
        self.preview.replace(Some(Rc::clone(&preview)));
        preview
    }

    pub(crate) fn scene(&self, context: &Context, view: &View) -> Scene {
        let preview = self.preview(context);
        let path = preview.result.as_ref().map_or(&[][..], |solution| &solution.path);
        let (size, mut roles) = (self.maze.size(), view::ground(&self.maze));
        let anchor = self.editor.anchor.filter(|&anchor| size.contains(anchor));
        if let Some(from) = anchor {
            let to = self.editor.hover.filter(|&cell| size.contains(cell)).unwrap_or(from);
            editor::line(from, to)
                .into_iter()
                .for_each(|cell| roles[size.index(cell)] = Role::Frontier);
        }
        let mut scene = view::draw(&self.maze, roles, &[(path, Role::Path)], view);
        if let Some(from) = anchor {
            scene.add(Shape::circle(from.into(), 0.2, Role::Current).stroke(0.05, Role::Black));
        }
        scene
    }

    pub(crate) fn beside(&self, context: &Context) -> Frame {
        let preview = self.preview(context);
        let about = search::all().into_iter().find(|about| about.name == preview.algorithm);
        let mut paragraphs = vec![self.editor.hint(&self.maze)];
        paragraphs.extend(about.map(|about| {
            text!(
                "The path on the board is the result of “{title}”, worked out again at every change.",
                title = about.title
            )
        }));
        paragraphs.extend(search::caveats(preview.algorithm, &self.maze, &self.settings));
        let panel = Panel::new("edit", text!("Editing"), Body::Prose { paragraphs });
        let (sentence, counters) = match &preview.result {
            Ok(solution) => (sentence(solution), counters(solution)),
            Err(error) => (error.text(), Vec::new()),
        };
        let sentence =
            if self.editor.anchor.is_some() { self.editor.hint(&self.maze) } else { sentence };
        let panels = match context.mode {
            Mode::Edit => [panel].into_iter().chain(self.listing()).collect(),
            _ => Vec::new(),
        };
        Frame { sentence, panels, counters }
    }

    /// The maze as text to copy, while it is small enough to read.
    fn listing(&self) -> Option<Panel> {
        let small = Some(&self.maze).filter(|maze| maze.size().area() <= MOST_CELLS_LISTED)?;
        let text = format::write(small, "text", &|| Ok(Vec::new())).ok()?;
        Some(Panel::new("text", text!("As text"), Body::Listing { text }))
    }

    pub(crate) fn controls_for(&self, context: &Context) -> Vec<Control> {
        let (editing, mut controls) = (context.mode == Mode::Edit, Vec::new());
        if editing {
            controls = self.editor.controls(&self.maze);
            let (Size { rows, cols }, most) = (self.maze.size(), Maze::MAX_SIDE.into());
            controls.extend([
                Control::button("scramble", text!("Random maze")),
                Control::button("clear", text!("Clear")),
                Control::number("rows", text!("Rows"), rows.into(), 1, most),
                Control::number("cols", text!("Columns"), cols.into(), 1, most),
            ]);
        } else if generate::named(context.algorithm).is_some() {
            controls = self.plan.controls();
            controls.push(Control::button("reseed", text!("Another seed")));
            controls.push(Control::button("solve", text!("Solve this maze")));
            return controls;
        }
        if self.digits.is_some() {
            let swap = Control::toggle("swap", text!("Swap 0 and 1"), self.swapped);
            controls.push(swap.at(Place::Actions));
        }
        controls.extend(self.settings.controls(Self::search_for(context.algorithm)));
        controls.push(Control::field("start", text!("Start"), self.maze.start().to_string()));
        if let goals @ ([_] | [_, _] | [_, _, _] | [_, _, _, _]) = self.maze.goals() {
            let goals: Vec<String> = goals.iter().map(ToString::to_string).collect();
            controls.push(Control::field("goal", text!("Goal"), goals.join("; ")));
        }
        controls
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
