//! One board of Hanoi: its document, its tools and the state of the hand.

mod controls;
mod document;
mod edit;
mod frame;
mod hand;
pub(super) mod job;
mod play;
mod watch;

use super::algorithms::show::recursive;
use super::algorithms::support::stage::Stage;
use super::algorithms::{ALGORITHMS, code};
use super::format::moves::{self, Written};
use super::view::{self, Picture};
use super::{KIND, Move, Solution, Task, Towers, check, format, variation};
use crate::Result;
use crate::grid::Cell;
use crate::listing::Listing;
use crate::panel::Frame;
use crate::puzzle::{
    Context, Control, Input, Job, Kind, Mode, Options, Puzzle, Reply, Verdict, same_kind,
};
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text, excerpt};
use crate::trace::Run;
use edit::Tools;
use hand::Hand;

pub(super) use document::Game;

/// The longest solution that is written out for a worksheet's key.
const LONGEST_KEY: u128 = 4095;

/// A board of the Towers of Hanoi.
#[derive(Clone)]
pub struct Hanoi {
    game: Game,
    tools: Tools,
    hand: Hand,
    wants_hint: bool,
    /// What came of the last input, if the position does not say it.
    remark: Option<Text>,
}

impl Hanoi {
    /// A board on which no move has been made.
    pub fn new(task: Task) -> Self {
        Self::with_moves(task, Vec::new())
    }

    pub(crate) fn with_moves(task: Task, moves: Vec<Move>) -> Self {
        let (tools, hand) = Default::default();
        Self { game: Game::new(task, moves), tools, hand, wants_hint: false, remark: None }
    }

    /// The board after as much of `list` as is legal, and a report on the list.
    pub(crate) fn replaying(task: Task, list: &[Written]) -> (Self, Text) {
        let (legal, illegal) = moves::play(&task, list);
        let hanoi = Self::with_moves(task, legal);
        let report =
            illegal.unwrap_or_else(|| text!("Replayed {n} legal {n|move|moves}.", n = list.len()));
        let report = report.then(hanoi.game.waste_report());
        (hanoi, report)
    }

    /// What the algorithms do: from where play has got to, or from the start once it has been won.
    pub fn task(&self) -> Task {
        let task = self.game.task;
        if self.game.is_solved() { task } else { task.starting_at(*self.game.moves.position()) }
    }

    /// The moves that `algorithm` makes for [`Self::task`], or why it cannot do it.
    pub fn solve(&self, algorithm: &str) -> Result<Solution> {
        match algorithm == recursive::ABOUT.name {
            true => self.game.solve(&self.task()),
            false => (ALGORITHMS.named(algorithm)?.solve)(&self.task()),
        }
    }

    fn set_task(&mut self, task: Task) {
        self.set_game(Game::new(task, Vec::new()));
    }

    fn set_game(&mut self, game: Game) {
        self.game = game;
        self.settle();
    }

    /// Drops all that belonged to the last input.
    fn settle(&mut self) {
        self.hand.open();
        (self.wants_hint, self.remark) = (false, None);
    }

    /// The position on show in `mode`.
    fn shown(&self, mode: Mode) -> Towers {
        match mode {
            Mode::Edit if self.tools.edits_goal => self.game.task.goal,
            Mode::Edit => self.game.task.start,
            _ => *self.game.moves.shown().1,
        }
    }
}

impl Puzzle for Hanoi {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn duplicate(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn with_document_of(&self, other: &dyn Puzzle) -> Box<dyn Puzzle> {
        let mut hanoi = self.clone();
        hanoi.set_game(same_kind::<Self>(other).game.clone());
        Box::new(hanoi)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.game.moves.made())
    }

    fn configure(&mut self, options: &Options) -> Result<()> {
        let task = self.game.task.configured(options)?;
        if task != self.game.task {
            self.set_task(task);
        }
        Ok(())
    }

    fn options(&self) -> Options {
        self.game.task.options()
    }

    fn pack(&self) -> Vec<u8> {
        format::payload::pack(&self.game.task, self.game.moves.made())
    }

    fn export(&self, format: &str, algorithm: &str) -> Result<Vec<u8>> {
        whole_core_only!();
        match format {
            "text" => Ok(format::write_game(&self.game.task, self.game.moves.made())),
            "moves" => format::write_solution(&self.solve(algorithm)?),
            _ => Err(error!(
                "Hanoi has no format “{format}”: it has text and moves.",
                format = excerpt(format)
            )),
        }
        .map(String::into_bytes)
    }

    fn start(&self, algorithm: &str) -> Result<Run> {
        Ok((ALGORITHMS.named(algorithm)?.run)(Stage::new(self.solve(algorithm)?)?))
    }

    fn listing<'a>(&'a self, algorithm: &'a str) -> Option<Listing<'a>> {
        code::listing(algorithm, self.task())
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Play, Mode::Edit]
    }

    fn draw(&self, context: &Context, view: &View) -> Scene {
        let arrow =
            self.game.moves.shown().0.last().copied().filter(|_| context.mode != Mode::Edit);
        let picture = Picture::new(&self.game.task, self.shown(context.mode));
        Picture { arrow, hint: self.hint(context), held: self.hand.held(), ..picture }.draw(view)
    }

    fn frame(&self, context: &Context) -> Frame {
        if context.mode == Mode::Edit { self.edit_frame(context) } else { self.play_frame(context) }
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.game.task, &self.shown(self.hand.mode), cell)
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
        self.act_on(input, context)
    }

    fn moves_made(&self) -> usize {
        self.game.moves.made().len()
    }

    fn history(&self, _: Mode) -> (bool, bool) {
        self.game.moves.history()
    }

    fn next_tick(&self) -> Option<u32> {
        self.game.moves.next_tick()
    }

    fn job(&self, context: &Context) -> Option<String> {
        context.mode.is_by_hand().then(|| self.game.job(context))?.map(|job| job.request())
    }

    fn check(&self, algorithm: &str, printed: &Source) -> Result<Verdict> {
        whole_core_only!();
        // A student's program starts from the start, whatever has been played here.
        let method = ALGORITHMS.named(algorithm)?;
        let solution = (method.solve)(&self.game.task)?;
        check::check(&solution, method.run, &printed.text)
    }

    fn variation(&self, _: &str, seed: u64) -> Box<dyn Puzzle> {
        Box::new(Self::new(variation::of(&self.game.task, seed)))
    }

    fn played(&self) -> String {
        moves::spell_briefly(&mut self.game.moves.made().iter().copied())
    }

    fn solution(&self) -> Option<String> {
        let best =
            self.game.solve(&self.game.task).ok().filter(|best| best.length() <= LONGEST_KEY)?;
        Some(moves::spell_briefly(&mut best.moves()))
    }

    fn replay(&mut self, played: &str) -> Result<bool> {
        let task = self.game.task;
        match moves::play(&task, &moves::read(played)?) {
            (_, Some(illegal)) => return Err(illegal.into()),
            (legal, None) => self.set_game(Game::new(task, legal)),
        }
        Ok(self.game.is_solved())
    }
}
