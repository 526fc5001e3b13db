//! A maze on the board, with its options and its editor.

pub(crate) mod edit;
pub(crate) mod frame;
mod input;
mod reshape;

use super::variation;
use frame as show;
use std::cell::RefCell;
use std::rc::Rc;

use super::algorithms::generate::Plan;
use super::algorithms::{generate, search};
use super::format::payload::Origin;
use super::format::{Marked, payload};
use super::{KIND, Maze, Settings, check, format, view};
use crate::Result;
use crate::grid::Cell;
use crate::panel::Frame;
use crate::puzzle::{
    Context, Control, Input, Kind, Mode, Opened, OptionInfo, Options, Puzzle, Reply, Verdict,
};
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text};
use crate::trace::{Run, Status};
use edit::Editor;

/// The options that change the maze itself. A link carries their effect in its payload.
pub(crate) const OPTIONS: [OptionInfo; 3] = [
    OptionInfo { name: "start", value: "R,C", help: "Where to start", turns: false },
    OptionInfo {
        name: "goal",
        value: "R,C",
        help: "The goal, or several with ; between them",
        turns: false,
    },
    OptionInfo {
        name: "swap",
        value: "",
        help: "Read a 0/1 grid with 0 as wall and 1 as passage",
        turns: false,
    },
];

/// A maze, how it is searched, and what a generator would be asked for.
#[derive(Clone)]
pub struct MazePuzzle {
    maze: Maze,
    settings: Settings,
    plan: Plan,
    /// What made the maze's cells, until they are edited.
    origin: Option<Origin>,
    /// Set while the maze is as a 0/1 file gave it.
    digits: Option<Marked>,
    swapped: bool,
    editor: Editor,
    preview: RefCell<Option<Rc<show::Preview>>>,
}

impl MazePuzzle {
    /// `maze`, with every option at its default.
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            settings: Settings::default(),
            plan: Plan::default(),
            origin: None,
            digits: None,
            swapped: false,
            editor: Editor::default(),
            preview: RefCell::default(),
        }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// How it is searched.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What a generator would be asked for.
    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub(crate) fn read(source: &Source) -> Result<Opened> {
        let format::Reading { maze, notes, digits } = format::read(source)?;
        Ok(Opened { puzzle: Box::new(Self { digits, ..Self::new(maze) }), notes })
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Result<Box<dyn Puzzle>> {
        let (maze, origin) = payload::unpack(bytes)?;
        Ok(Box::new(Self { origin, ..Self::new(maze) }))
    }

    /// `algorithm`, or the default search in place of a generator.
    fn search_for(algorithm: &str) -> &str {
        if generate::named(algorithm).is_some() { search::all()[0].name } else { algorithm }
    }
}

impl Puzzle for MazePuzzle {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn duplicate(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        // A search adds a table of exits to the cells.
        size_of::<Self>() + 2 * self.maze.bytes()
    }

    fn configure(&mut self, options: &Options) -> Result<()> {
        let mut next = self.clone();
        next.settings.configure(options)?;
        next.plan.configure(options)?;
        if options.switch("swap")?.is_some_and(|swap| swap != self.swapped) {
            let marked = self.digits.unwrap_or(Marked { start: true, goal: true });
            next.maze = reshape::swapped(&self.maze, marked)?;
            (next.swapped, next.origin) = (!self.swapped, None);
        }
        if let Some(start) = options.cell("start")? {
            next.maze.set_start(start)?;
        }
        if let Some(goals) = options.get("goal") {
            let cell = |goal| Options::default().with("goal", goal).cell("goal").transpose();
            next.maze
                .set_goals(goals.split([';', '；']).filter_map(cell).collect::<Result<_>>()?)?;
        }
        next.preview.take();
        *self = next;
        Ok(())
    }

    fn options(&self) -> Options {
        let mut options = self.settings.options();
        self.plan.add_options(&mut options);
        options
    }

    fn pack(&self) -> Vec<u8> {
        payload::pack(&self.maze, self.origin)
    }

    fn export(&self, format: &str, algorithm: &str) -> Result<Vec<u8>> {
        let generated = generate::named(algorithm).map(|name| generate::maze(name, self.plan));
        let maze = &generated.unwrap_or_else(|| Ok(self.maze.clone()))?;
        let path = || {
            let solution = search::solve(Self::search_for(algorithm), maze, &self.settings)?;
            match solution.status {
                Status::GaveUp => Err(error!(
                    "This search gave up, so there is no path to print. Choose another."
                )),
                _ => Ok(solution.path),
            }
        };
        Ok(format::write(maze, format, &path)?.into_bytes())
    }

    fn start(&self, algorithm: &str) -> Result<Run> {
        match generate::named(algorithm) {
            Some(name) => generate::start(name, self.plan),
            None => search::start(algorithm, &self.maze, &self.settings),
        }
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Edit]
    }

    fn draw(&self, context: &Context, view: &View) -> Scene {
        self.scene(context, view)
    }

    fn frame(&self, context: &Context) -> Frame {
        self.beside(context)
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.maze, cell)
    }

    fn controls(&self, context: &Context) -> Vec<Control> {
        self.controls_for(context)
    }

    fn keys(&self, mode: Mode) -> &'static [(Phrase, Phrase)] {
        if mode == Mode::Edit { show::KEYS } else { &[] }
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        self.act_on(input, context)
    }

    fn check(&self, algorithm: &str, printed: &Source) -> Result<Verdict> {
        if generate::named(algorithm).is_some() {
            return Err(error!(
                "A generator’s choices are random, so a trace cannot be compared with it. Choose a search."
            ));
        }
        check::check(&self.maze, &self.settings, algorithm, &printed.text)
    }

    fn variation(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle> {
        let (maze, plan) = match generate::named(algorithm) {
            Some(_) => (self.maze.clone(), self.plan.seeded(seed)),
            None => (variation::like(&self.maze, &self.settings, algorithm, seed), self.plan),
        };
        Box::new(Self { settings: self.settings, plan, ..Self::new(maze) })
    }
}
