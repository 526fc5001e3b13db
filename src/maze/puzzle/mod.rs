//! A maze on the board, with its options and its editor.

mod controls;
mod document;
mod edit;
mod frame;
mod input;
mod reshape;

use std::cell::RefCell;
use std::rc::Rc;

use super::algorithms::generate::Plan;
use super::algorithms::{code, generate, search};
use super::format::payload;
use super::options::{PLAN, SEARCH};
use super::{KIND, Maze, Settings, check, format, variation, view};
use crate::Result;
use crate::grid::Cell;
use crate::listing::Listing;
use crate::panel::Frame;
use crate::puzzle::{
    About, Context, Control, Input, Kind, Mode, Opened, Options, Puzzle, Reply, Verdict, same_kind,
};
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text};
use crate::trace::{Run, Status};
use document::Document;
use edit::Editor;

/// A maze, how it is searched, and what a generator would be asked for.
#[derive(Clone)]
pub struct MazePuzzle {
    document: Document,
    settings: Settings,
    plan: Plan,
    editor: Editor,
    preview: RefCell<Option<Rc<frame::Preview>>>,
}

impl MazePuzzle {
    /// `maze`, with every option at its default.
    pub fn new(maze: Maze) -> Self {
        Self::of(Document::new(maze))
    }

    fn of(document: Document) -> Self {
        let (settings, plan, editor, preview) = Default::default();
        Self { document, settings, plan, editor, preview }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.document.maze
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
        format::read(source).map(Self::opened)
    }

    pub(crate) fn opened(reading: format::Reading) -> Opened {
        let format::Reading { maze, notes, digits, swapped, how } = reading;
        let puzzle = Self::of(Document { digits, swapped, ..Document::new(maze) });
        Opened { reading: how, ..Opened::new(puzzle, notes) }
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Result<Box<dyn Puzzle>> {
        let (maze, origin) = payload::unpack(bytes)?;
        Ok(Box::new(Self::of(Document { origin, ..Document::new(maze) })))
    }

    fn set_document(&mut self, document: Document) {
        self.document = document;
        self.editor.rest();
        self.preview.take();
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

    fn with_document_of(&self, other: &dyn Puzzle) -> Box<dyn Puzzle> {
        let mut puzzle = self.clone();
        puzzle.set_document(same_kind::<Self>(other).document.clone());
        Box::new(puzzle)
    }

    fn bytes(&self) -> usize {
        // A search adds a table of exits to the cells.
        size_of::<Self>() + 2 * self.maze().bytes()
    }

    fn configure(&mut self, options: &Options) -> Result<()> {
        let (settings, plan) =
            (SEARCH.read(&self.settings, options)?, PLAN.read(&self.plan, options)?);
        self.set_document(self.document.configured(options)?);
        (self.settings, self.plan) = (settings, plan);
        Ok(())
    }

    fn options(&self) -> Options {
        self.settings.options().and(&PLAN.write(&self.plan, &Plan::default()))
    }

    fn pack(&self) -> Vec<u8> {
        payload::pack(self.maze(), self.document.origin)
    }

    fn export(&self, format: &str, algorithm: &str) -> Result<Vec<u8>> {
        whole_core_only!();
        let generator = generate::named(algorithm).filter(|_| !self.editor.is_open);
        let generated = generator.map(|name| generate::maze(name, self.plan));
        let maze = &generated.unwrap_or_else(|| Ok(self.maze().clone()))?;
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
            None => search::start(algorithm, self.maze(), &self.settings),
        }
    }

    fn listing<'a>(&'a self, algorithm: &'a str) -> Option<Listing<'a>> {
        code::listing(algorithm, self.maze(), &self.settings)
    }

    fn substitute(&self, chosen: &str) -> Option<&'static About> {
        search::substitute(chosen, &self.settings)
    }

    fn leave(&mut self, left: &str, next: Option<&str>) -> Result<()> {
        if let Some(name) = generate::named(left)
            && next.and_then(generate::named).is_none()
        {
            let maze = generate::maze(name, self.plan)?;
            self.set_document(Document {
                origin: Some((name, self.plan)),
                ..self.document.edited(maze)
            });
        }
        Ok(())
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
        view::describe(self.maze(), cell)
    }

    fn controls(&self, context: &Context) -> Vec<Control> {
        controls::all(self, context)
    }

    fn keys(&self, mode: Mode) -> &'static [(Phrase, Phrase)] {
        if mode == Mode::Edit { controls::KEYS } else { &[] }
    }

    fn shortcut(&self, key: &str, mode: Mode) -> Option<Input<'static>> {
        edit::TOOL.shortcut("tool", key).filter(|_| mode == Mode::Edit)
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        self.act_on(input, context)
    }

    fn next_tick(&self) -> Option<u32> {
        self.is_searching().then_some(0)
    }

    fn check(&self, algorithm: &str, printed: &Source) -> Result<Verdict> {
        whole_core_only!();
        if generate::named(algorithm).is_some() {
            return Err(error!(
                "A generator’s choices are random, so a trace cannot be compared with it. Choose a search."
            ));
        }
        check::check(self.maze(), &self.settings, algorithm, &printed.text)
    }

    fn never_visited(&self, algorithm: &str) -> Vec<Cell> {
        search::never_visited(algorithm, self.maze(), &self.settings).unwrap_or_default()
    }

    fn is_slow_to_vary(&self) -> bool {
        self.maze().size().area() > 100 * 100
    }

    fn variation(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle> {
        let (maze, plan) = match generate::named(algorithm) {
            Some(_) => (self.maze().clone(), self.plan.seeded(seed)),
            None => (variation::like(self.maze(), &self.settings, algorithm, seed), self.plan),
        };
        Box::new(Self { settings: self.settings, plan, ..Self::new(maze) })
    }
}
