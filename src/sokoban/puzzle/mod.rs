//! A level on the board: the moves played, the editor, the engine's jobs and the options.

mod best;
mod carry;
mod controls;
mod draft;
mod edit;
pub(crate) mod frame;
mod job;
mod levels;
mod play;
mod record;
mod solver;

use super::format::payload as link;
use super::variation;
use std::rc::Rc;

use super::algorithms::{self, ALGORITHMS, Pruning, Rule, Task};
use super::examples::starter;
use super::format::lurd;
use super::{Collection, Credits, Deadlock, KIND, Level, Member, Position, Walk, view};
use crate::Result;
use crate::grid::Cell;
use crate::panel::Frame;
use crate::puzzle::{Context, Control, Input, Kind, Mode, Next, Options, Puzzle, Reply, Verdict};
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text};
use crate::trace::{Run, Status};

pub(crate) use draft::Draft;
use edit::Editor;
use play::Hand;
use record::Record;
use solver::Solver;

pub(crate) use super::format::payload::unpack;
pub(crate) use job::work;
pub(crate) use levels::read;

/// The pushes that a search may look at to tell what a pruning saves.
const TRIAL_BUDGET: u64 = 20_000;

/// One level of a collection, with the moves played on it.
#[derive(Clone)]
pub struct Game {
    pub(crate) collection: Rc<Collection>,
    pub(crate) number: usize,
    /// While `fault` stands, this is the last level that had none.
    pub(crate) level: Rc<Level>,
    /// The board as drawn in the editor, once it has been.
    pub(crate) draft: Option<Rc<Draft>>,
    /// Why the draft is not a level.
    pub(crate) fault: Option<Text>,
    pub(crate) record: Record,
    pub(crate) deadlock: Option<Rc<Deadlock>>,
    pub(crate) to: Option<Cell>,
    pub(crate) pruning: Pruning,
    pub(crate) hand: Hand,
    pub(crate) editor: Editor,
    pub(crate) solver: Solver,
    /// The page of the level picker, if it has been turned.
    pub(crate) page: Option<usize>,
    /// Whether the collection has been put in storage.
    pub(crate) stored: bool,
}

impl Game {
    /// Level `number` of `collection`, counted from 1.
    pub fn new(collection: Rc<Collection>, number: usize) -> Result<Self> {
        let level = Rc::new(collection.level(number)?.clone());
        Ok(Self {
            record: Record::new(level.start()),
            collection,
            number,
            level,
            draft: None,
            fault: None,
            deadlock: None,
            to: None,
            pruning: Pruning::default(),
            hand: Hand::default(),
            editor: Editor::default(),
            solver: Solver::default(),
            page: None,
            stored: false,
        })
    }

    pub(crate) fn single(level: Level, credits: Credits) -> Self {
        let collection = Collection::of(Credits::default(), Member::new(credits, Ok(level)));
        Self::new(Rc::new(collection), 1).expect("the level is playable")
    }

    pub(crate) fn classroom() -> Self {
        let board = "#########\n#   #   #\n# $ #.  #\n#@  $   #\n# ### # #\n#     #.#\n#########";
        let level = board.parse().expect("the classroom level reads");
        Self { to: Some(Cell::new(1, 7)), ..Self::single(level, Credits::default()) }
    }

    pub(crate) fn starter(number: usize) -> Self {
        Self::new(starter::collection(), number).expect("the starter levels are playable")
    }

    /// The levels that were opened. A link holds one.
    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// Which of them is on the board, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The level, or why what has been drawn in the editor is not one yet.
    pub fn level(&self) -> Result<&Level> {
        self.fault.clone().map_or(Ok(&self.level), |fault| Err(fault.into()))
    }

    /// The position after the moves played.
    pub fn position(&self) -> &Position {
        self.record.position()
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
        if self.is_won() { self.level.start() } else { self.position() }
    }

    pub(crate) fn destination(&self) -> Cell {
        let farthest = || Some(Walk::reach(&self.level, self.origin()).last()?.0);
        self.to.or_else(farthest).unwrap_or_default()
    }

    /// A level may start with every box on a goal; walking about does not win it.
    fn is_won(&self) -> bool {
        self.position().is_solved(&self.level) && self.record.has_push()
    }

    /// Puts `other` on the board, keeping the settings that outlast a level.
    fn turn_to(&mut self, other: Self) {
        let stored = self.stored && Rc::ptr_eq(&self.collection, &other.collection);
        let (editor, solver) = (self.editor, Solver::aiming(self.solver.aim));
        *self = Self { pruning: self.pruning, editor, solver, stored, ..other };
    }

    fn handle_watch(&mut self, input: &Input, algorithm: &str) -> Result<Reply> {
        Ok(match *input {
            Input::Press { cell, .. } => {
                self.hand.pressed = Some(cell);
                Reply::IGNORED
            }
            Input::Release { cell: Some(cell) }
                if algorithm == "walk" && self.hand.pressed.take() == Some(cell) =>
            {
                self.to = Some(cell);
                Reply::EDITED.then(Next::Seek(0.into())).then(Next::Play)
            }
            Input::Action { id, value } => {
                match Rule::ALL.into_iter().find(|rule| rule.name() == id) {
                    Some(rule) => self.switch_pruning(rule, value == "true", algorithm),
                    None => Reply::IGNORED,
                }
            }
            _ => Reply::IGNORED,
        })
    }

    fn switch_pruning(&mut self, rule: Rule, on: bool, algorithm: &str) -> Reply {
        self.pruning = self.pruning.with(rule, on);
        let steps = |on| {
            let task = Task { pruning: self.pruning.with(rule, on), ..self.task().ok()? };
            let found = algorithms::find(algorithm, task, TRIAL_BUDGET)?;
            Some(match found.status {
                Status::GaveUp => text!("over {steps}", steps = found.steps),
                _ => Text::of(found.steps),
            })
        };
        let Some((with, without)) = steps(true).zip(steps(false)) else { return Reply::EDITED };
        Reply::EDITED.noting(text!(
            "Steps with “{rule}” dropped: {with}. Without: {without}.",
            rule = rule.label(),
            with,
            without
        ))
    }
}

impl Puzzle for Game {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn duplicate(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        1024 + 4 * self.level.size().area() + 2 * self.record.made().len()
    }

    fn configure(&mut self, options: &Options) -> Result<()> {
        let number = options.number("level", 1..=u32::MAX.into())?.map(|number| number as usize);
        if let Some(number) = number.filter(|&number| number != self.number) {
            self.turn_to(Self::new(Rc::clone(&self.collection), number)?);
        }
        self.to = options.cell("to")?.or(self.to);
        self.pruning = options.get("prune").map_or(Ok(self.pruning), Pruning::read)?;
        Ok(())
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        if let Some(to) = self.to {
            options.set("to", &to.to_string());
        }
        if self.pruning != Pruning::default() {
            options.set("prune", &self.pruning.write());
        }
        options
    }

    fn pack(&self) -> Vec<u8> {
        link::pack(self)
    }

    fn export(&self, format: &str, _: &str) -> Result<Vec<u8>> {
        let level = self.level()?;
        let file = match format {
            "lurd" => self.played() + "\n",
            "position" => level.xsb(self.position()),
            "sok" => self.collection.to_sok(),
            _ => Self::single(level.clone(), self.credits()).collection.to_sok(),
        };
        Ok(file.into_bytes())
    }

    fn start(&self, algorithm: &str) -> Result<Run> {
        (ALGORITHMS.named(algorithm)?.run)(self.task()?)
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Play, Mode::Edit]
    }

    fn draw(&self, context: &Context, view: &View) -> Scene {
        if context.mode == Mode::Edit || self.fault.is_some() {
            self.draw_draft(view)
        } else {
            self.draw_play(view)
        }
    }

    fn frame(&self, context: &Context) -> Frame {
        if context.mode == Mode::Edit || self.fault.is_some() {
            self.edit_frame()
        } else {
            self.play_frame(context.storage)
        }
    }

    fn describe(&self, cell: Cell) -> Text {
        match self.editor.is_open || self.fault.is_some() {
            true => self.drawn().describe(cell),
            false => view::describe(&self.level, self.position(), cell),
        }
    }

    fn controls(&self, context: &Context) -> Vec<Control> {
        controls::all(self, context)
    }

    fn keys(&self, mode: Mode) -> &'static [(Phrase, Phrase)] {
        controls::keys(mode)
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        self.editor.is_open = context.mode == Mode::Edit;
        let reply = match (*input, context.mode) {
            (Input::Report(report), _) => self.take_report(report, context.storage)?,
            (Input::JobEnded, _) => self.end_job(),
            (Input::Paste(source), _) => self.paste(source, context.storage)?,
            (Input::Action { id: "solve", .. }, _) => self.solve()?.then(Next::Mode(Mode::Play)),
            (Input::Action { id: id @ ("pick" | "page" | "reopen"), value }, _) => {
                self.browse(id, value, context.storage)?
            }
            (Input::Tick, _) => self.tick(),
            (_, Mode::Edit) => self.handle_edit(input)?,
            _ if self.fault.is_some() => Reply::IGNORED,
            (_, Mode::Play) => self.handle_play(input, context.storage)?,
            _ => self.handle_watch(input, context.algorithm)?,
        };
        Ok(self.store_collection(reply))
    }

    fn takes_arrows(&self, mode: Mode) -> bool {
        mode == Mode::Play
    }

    fn history(&self, mode: Mode) -> (bool, bool) {
        let by_hand = mode == Mode::Play;
        (by_hand && !self.record.made().is_empty(), by_hand && !self.record.undone().is_empty())
    }

    fn next_tick(&self) -> Option<u32> {
        self.record.next_tick()
    }

    fn job(&self, _: &Context) -> Option<String> {
        self.solver.request()
    }

    fn check(&self, algorithm: &str, printed: &Source) -> Result<Verdict> {
        (ALGORITHMS.named(algorithm)?.check)(self.task()?, &printed.text)
    }

    fn variation(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle> {
        Box::new(variation::of(self, algorithm, seed).unwrap_or_else(|| self.clone()))
    }

    fn played(&self) -> String {
        lurd::write(self.record.made())
    }

    fn solution(&self) -> Option<String> {
        job::solve_briefly(self.level().ok()?).map(|solution| solution.to_string())
    }

    fn replay(&mut self, moves: &str) -> Result<bool> {
        let (moves, _) = lurd::replay(self.level()?, self.level.start(), &lurd::read(moves)?)?;
        self.record = Record::new(self.level.start());
        self.record.play(&self.level, &moves);
        self.record.catch_up(&self.level);
        self.settle();
        Ok(self.position().is_solved(&self.level))
    }
}
