//! A level on the board: the moves played, the editor, the engine's jobs and the options.

mod best;
mod carry;
mod controls;
mod document;
mod draft;
mod edit;
mod frame;
pub(super) mod job;
mod levels;
mod play;
mod solver;
mod watch;

use std::rc::Rc;

use super::algorithms::{ALGORITHMS, Pruning, Task, code};
use super::check;
use super::examples::starter;
use super::format::{lurd, payload};
use super::options::{OPTIONS, Stated};
use super::{Collection, Credits, KIND, Level, Position, Walk, variation, view};
use crate::Result;
use crate::grid::Cell;
use crate::listing::Listing;
use crate::panel::Frame;
use crate::puzzle::{
    BoardFile, Change, Context, Control, Input, Job, Kind, Mode, Next, Options, Puzzle, Reply,
    Storage, Verdict, same_kind,
};
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text};
use crate::trace::Run;

use controls::Tools;
use document::Warehouse;
use play::Hand;
use solver::Solver;

pub(super) use document::Document;
pub(super) use draft::Draft;
pub(super) use levels::read;

/// One level of a collection, with the moves played on it.
#[derive(Clone)]
pub struct Game {
    pub(super) document: Document,
    pub(super) pruning: Pruning,
    tools: Tools,
    hand: Hand,
    solver: Solver,
    /// The page of the level picker, if it has been turned.
    page: Option<usize>,
    /// The file of several levels that was last opened.
    file: Option<Rc<BoardFile>>,
}

impl Game {
    /// Level `number` of `collection`, counted from 1.
    pub fn new(collection: Rc<Collection>, number: usize) -> Result<Self> {
        Document::new(collection, number).map(Self::of)
    }

    pub(super) fn of(document: Document) -> Self {
        let (pruning, tools, hand, solver) = Default::default();
        Self { document, pruning, tools, hand, solver, page: None, file: None }
    }

    pub(crate) fn classroom() -> Self {
        let board = "#########\n#   #   #\n# $ #.  #\n#@  $   #\n# ### # #\n#     #.#\n#########";
        let level = board.parse().expect("the classroom level reads");
        Self::of(Document {
            to: Some(Cell::new(1, 7)),
            ..Document::single(level, Credits::default())
        })
    }

    pub(crate) fn starter(number: usize) -> Self {
        Self::new(starter::collection(), number).expect("the starter levels are playable")
    }

    /// The levels that were opened. A link holds one.
    pub fn collection(&self) -> &Collection {
        &self.document.collection
    }

    /// Which of them is on the board, counted from 1.
    pub fn number(&self) -> usize {
        self.document.number
    }

    /// The level, or why what has been drawn in the editor is not one yet.
    pub fn level(&self) -> Result<&Level> {
        self.document.fault.clone().map_or(Ok(&self.document.level), |fault| Err(fault.into()))
    }

    /// The position after the moves played.
    pub fn position(&self) -> &Position {
        &self.document.moves.position().position
    }

    /// The walk to the `to` option or, without it, to the farthest square in reach.
    pub fn walk(&self) -> Result<Walk> {
        Ok(Walk::new(self.level()?, self.origin(), self.destination()))
    }

    pub(crate) fn task(&self) -> Result<Task<'_>> {
        let (level, start) = (self.level()?, self.origin());
        Ok(Task { level, start, to: self.destination(), pruning: self.pruning })
    }

    /// Where algorithms start: after the moves played, unless those leave nothing to do.
    pub(crate) fn origin(&self) -> &Position {
        if self.is_won() { self.document.level.start() } else { self.position() }
    }

    pub(crate) fn destination(&self) -> Cell {
        let farthest = || Some(Walk::reach(&self.document.level, self.origin()).last()?.0);
        self.document.to.or_else(farthest).unwrap_or_default()
    }

    /// A level may start with every box on a goal; walking about does not win it.
    fn is_won(&self) -> bool {
        self.position().is_solved(&self.document.level) && self.document.has_push()
    }

    /// Puts `document` on the board, and drops all that was about the last one.
    fn set_document(&mut self, document: Document) {
        self.document = document;
        (self.hand, self.solver, self.page) = Default::default();
    }

    fn stated(&self) -> Stated {
        Stated { level: self.document.number as u32, to: self.document.to, pruning: self.pruning }
    }
}

impl Puzzle for Game {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn duplicate(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn with_document_of(&self, other: &dyn Puzzle) -> Box<dyn Puzzle> {
        let mut game = self.clone();
        let other = same_kind::<Self>(other);
        game.set_document(other.document.clone());
        game.file.clone_from(&other.file);
        Box::new(game)
    }

    fn bytes(&self) -> usize {
        1024 + 4 * self.document.level.size().area() + 2 * self.document.moves.made().len()
    }

    fn configure(&mut self, options: &Options) -> Result<()> {
        let Stated { level, to, pruning } = OPTIONS.read(&self.stated(), options)?;
        if level as usize != self.document.number {
            self.set_document(Document::new(Rc::clone(&self.document.collection), level as usize)?);
        }
        self.document.to = if options.get("to").is_some() { to } else { self.document.to };
        self.pruning = pruning;
        Ok(())
    }

    fn options(&self) -> Options {
        // A link holds one level, so it does not say which.
        OPTIONS.write(
            &self.stated(),
            &Stated { level: self.document.number as u32, ..Stated::default() },
        )
    }

    fn pack(&self) -> Vec<u8> {
        payload::pack(self)
    }

    fn title(&self) -> String {
        self.credits().title
    }

    fn file(&self) -> Option<(&BoardFile, usize)> {
        Some((self.file.as_deref().filter(|_| self.is_in_users_collection())?, self.number()))
    }

    fn rejoin(&mut self, opened: &dyn Puzzle, number: usize) {
        let opened = same_kind::<Self>(opened);
        if opened.collection().level(number).is_ok_and(|level| self.level() == Ok(level)) {
            self.document.collection = Rc::clone(&opened.document.collection);
            self.document.number = number;
            self.file.clone_from(&opened.file);
        }
    }

    fn solved_in_file(&self, storage: &Storage) -> Option<usize> {
        let levels = self.collection().members().iter().flat_map(|member| &member.level);
        Some(levels.filter(|level| best::kept(storage, level, "pushes").is_some()).count())
    }

    fn export(&self, format: &str, _: &str) -> Result<Vec<u8>> {
        whole_core_only!();
        let level = self.level()?;
        let file = match format {
            "lurd" => self.played() + "\n",
            "position" => level.xsb(self.position()),
            "sok" => self.document.collection.to_sok(),
            _ => Document::single(level.clone(), self.credits()).collection.to_sok(),
        };
        Ok(file.into_bytes())
    }

    fn start(&self, algorithm: &str) -> Result<Run> {
        (ALGORITHMS.named(algorithm)?.run)(self.task()?)
    }

    fn listing<'a>(&'a self, algorithm: &'a str) -> Option<Listing<'a>> {
        code::listing(algorithm, || self.task())
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Play, Mode::Edit]
    }

    fn draw(&self, context: &Context, view: &View) -> Scene {
        if context.mode == Mode::Edit || self.document.fault.is_some() {
            self.draw_draft(view)
        } else {
            self.draw_play(view)
        }
    }

    fn frame(&self, context: &Context) -> Frame {
        if context.mode == Mode::Edit || self.document.fault.is_some() {
            self.edit_frame()
        } else {
            self.play_frame(context.storage)
        }
    }

    fn describe(&self, cell: Cell) -> Text {
        match self.tools.is_editing || self.document.fault.is_some() {
            true => self.drawn().describe(cell),
            false => view::describe(&self.document.level, self.position(), cell),
        }
    }

    fn controls(&self, context: &Context) -> Vec<Control> {
        controls::all(self, context)
    }

    fn keys(&self, mode: Mode) -> &'static [(Phrase, Phrase)] {
        controls::keys(mode)
    }

    fn shortcut(&self, key: &str, mode: Mode) -> Option<Input<'static>> {
        controls::shortcut(key, mode)
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        self.tools.is_editing = context.mode == Mode::Edit;
        let reply = match (*input, context.mode) {
            (Input::Tick, _) => self.document.moves.handle(input).unwrap_or_default(),
            _ if let Some(reply) = self.document.moves.handle(input) => {
                self.moved(reply, context.storage)
            }
            (Input::Report(report), _) => self.take_report(job::Request::report(report)?)?,
            (Input::JobEnded, _) => self.end_job(),
            (Input::Paste(source), _) => self.paste(source, context.storage)?,
            (Input::Action { id: "solve", .. }, _) => self.solve()?.then(Next::Mode(Mode::Play)),
            (Input::Action { id: id @ ("pick" | "page" | "reopen"), value }, _) => {
                self.browse(id, value, context.storage)?
            }
            (Input::Enter, mode) => {
                self.solver.enter(mode);
                Reply::SHOWN
            }
            (_, Mode::Edit) => self.handle_edit(input, context)?,
            _ if self.document.fault.is_some() => Reply::IGNORED,
            (_, Mode::Play) => self.handle_play(input, context)?,
            _ => self.handle_watch(input, context),
        };
        let is_drawing = context.stroke.is_some() && !matches!(input, Input::Release { .. });
        if context.mode == Mode::Edit && reply.change != Change::Ignored && !is_drawing {
            self.check_draft();
        }
        Ok(reply)
    }

    fn takes_arrows(&self, mode: Mode) -> bool {
        mode == Mode::Play
    }

    fn moves_made(&self) -> usize {
        self.document.moves.made().len()
    }

    fn history(&self, _: Mode) -> (bool, bool) {
        self.document.moves.history()
    }

    fn next_tick(&self) -> Option<u32> {
        self.document.moves.next_tick()
    }

    fn job(&self, _: &Context) -> Option<String> {
        self.solver.running.as_ref().map(|running| running.request.request())
    }

    fn check(&self, algorithm: &str, printed: &Source) -> Result<Verdict> {
        whole_core_only!();
        match algorithm {
            "walk" => {
                check::walk_or_solution(self.task()?, self.document.to.is_some(), &printed.text)
            }
            _ => (ALGORITHMS.named(algorithm)?.check)(self.task()?, &printed.text),
        }
    }

    fn variation(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle> {
        Box::new(variation::of(self, algorithm, seed).unwrap_or_else(|| self.clone()))
    }

    fn is_slow_to_vary(&self) -> bool {
        true
    }

    fn quick_variation(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle> {
        Box::new(variation::quick(self, algorithm, seed).unwrap_or_else(|| self.clone()))
    }

    fn played(&self) -> String {
        lurd::write(self.document.moves.made())
    }

    fn solution(&self) -> Option<String> {
        job::solve_briefly(self.level().ok()?).map(|solution| solution.to_string())
    }

    fn replay(&mut self, moves: &str) -> Result<bool> {
        let (moves, _) =
            lurd::replay(self.level()?, self.document.level.start(), &lurd::read(moves)?)?;
        self.document.moves = Warehouse::line(self.document.level.start(), moves);
        self.settle();
        Ok(self.position().is_solved(&self.document.level))
    }
}
