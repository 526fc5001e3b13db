//! One board of Hanoi: its task, the moves played and the state of the hand.

mod controls;
pub(crate) mod frame;
mod hand;
mod history;
pub(crate) mod play;

use super::algorithms::recursive;
use super::algorithms::support::stage::Stage;
use super::format::moves;
use super::format::moves::Written;
use super::view::Picture;
use super::{KIND, Move, Solution, Task, Towers, algorithms, check, examples, format, view};
use crate::Result;
use crate::grid::Cell;
use crate::panel::Frame;
use crate::puzzle::{Context, Control, Input, Kind, Mode, Options, Puzzle, Reply, Verdict};
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text, excerpt};
use crate::trace::Run;

use hand::Hand;
pub(crate) use history::History;

/// The milliseconds between the moves of a list that is being replayed.
const REPLAY_PACE: u32 = 450;

/// The longest solution that is written out for a worksheet's key.
const LONGEST_KEY: u128 = 4095;

/// A board of the Towers of Hanoi.
#[derive(Clone)]
pub struct Hanoi {
    history: History,
    hand: Hand,
    /// Whether the editor shows the goal rather than the start.
    edits_goal: bool,
    hint: Option<Move>,
    /// What came of the last input, if the position does not say it.
    remark: Option<Text>,
    /// How many moves of a pasted list are yet to be shown.
    unshown: usize,
}

impl Hanoi {
    /// A board on which no move has been made.
    pub fn new(task: Task) -> Self {
        Self::with_moves(task, Vec::new())
    }

    pub(crate) fn with_moves(task: Task, moves: Vec<Move>) -> Self {
        let history = History::with_moves(task, moves);
        Self {
            history,
            hand: Hand::default(),
            edits_goal: false,
            hint: None,
            remark: None,
            unshown: 0,
        }
    }

    /// The board after as much of `list` as is legal, and a report on the list.
    pub(crate) fn replaying(task: Task, list: &[Written]) -> (Self, Text) {
        let (legal, illegal) = moves::play(&task, list);
        let hanoi = Self::with_moves(task, legal);
        let report =
            illegal.unwrap_or_else(|| text!("Replayed {n} legal {n|move|moves}.", n = list.len()));
        let report = report.then(hanoi.history.waste_report());
        (hanoi, report)
    }

    /// What the algorithms do: from where play has got to, or from the start once it has been won.
    pub fn task(&self) -> Task {
        let History { task, .. } = self.history;
        if self.history.is_solved() { task } else { task.starting_at(self.history.now()) }
    }

    /// The moves that `algorithm` makes for [`Self::task`], or why it cannot do it.
    pub fn solve(&self, algorithm: &str) -> Result<Solution> {
        let (method, task) = (algorithms::named(algorithm)?, self.task());
        // The default algorithm's solution may be at hand, which on many pegs saves a search.
        if algorithm == recursive::METHOD.about.name {
            let known = match task == self.history.task {
                true => self.history.best(),
                false => self.history.outlook().map(|outlook| &outlook.solution),
            };
            if let Some(solution) = known.ok().filter(|solution| solution.task == task) {
                return Ok(solution.clone());
            }
        }
        (method.solve)(&task)
    }

    fn set_task(&mut self, task: Task) {
        *self = Self { edits_goal: self.edits_goal, ..Self::new(task) };
    }

    /// The position on show in `mode`.
    fn shown(&self, mode: Mode) -> Towers {
        match mode {
            Mode::Edit if self.edits_goal => self.history.task.goal,
            Mode::Edit => self.history.task.start,
            _ => self.history.position_after(self.shown_moves().len()),
        }
    }

    fn shown_moves(&self) -> &[Move] {
        let moves = self.history.moves();
        &moves[..moves.len().saturating_sub(self.unshown)]
    }
}

impl Puzzle for Hanoi {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn duplicate(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.history.moves())
    }

    fn configure(&mut self, options: &Options) -> Result<()> {
        let task = self.history.task.configured(options)?;
        if task != self.history.task {
            self.set_task(task);
        }
        Ok(())
    }

    fn options(&self) -> Options {
        self.history.task.options()
    }

    fn pack(&self) -> Vec<u8> {
        format::payload::pack(&self.history.task, self.history.moves())
    }

    fn export(&self, format: &str, algorithm: &str) -> Result<Vec<u8>> {
        match format {
            "text" => Ok(format::write_game(&self.history.task, self.history.moves())),
            "moves" => format::write_solution(&self.solve(algorithm)?),
            _ => Err(error!(
                "Hanoi has no format “{format}”: it has text and moves.",
                format = excerpt(format)
            )),
        }
        .map(String::into_bytes)
    }

    fn start(&self, algorithm: &str) -> Result<Run> {
        Ok((algorithms::named(algorithm)?.run)(Stage::new(self.solve(algorithm)?)?))
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Play, Mode::Edit]
    }

    fn draw(&self, context: &Context, view: &View) -> Scene {
        let arrow = self.shown_moves().last().copied().filter(|_| context.mode != Mode::Edit);
        let picture = Picture::new(&self.history.task, self.shown(context.mode));
        Picture { arrow, hint: self.hint, held: self.hand.held(), ..picture }.draw(view)
    }

    fn frame(&self, context: &Context) -> Frame {
        if context.mode == Mode::Edit { self.edit_frame() } else { self.play_frame() }
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.history.task, &self.shown(self.hand.mode), cell)
    }

    fn controls(&self, context: &Context) -> Vec<Control> {
        controls::all(self, context)
    }

    fn keys(&self, mode: Mode) -> &'static [(Phrase, Phrase)] {
        controls::keys(mode)
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        self.act_on(input, context)
    }

    fn history(&self, mode: Mode) -> (bool, bool) {
        let playing = mode == Mode::Play;
        (playing && !self.history.moves().is_empty(), playing && self.history.can_redo())
    }

    fn next_tick(&self) -> Option<u32> {
        (self.unshown > 0).then_some(REPLAY_PACE)
    }

    fn check(&self, algorithm: &str, printed: &Source) -> Result<Verdict> {
        // A student's program starts from the start, whatever has been played here.
        let method = algorithms::named(algorithm)?;
        let solution = (method.solve)(&self.history.task)?;
        let (_, list) = format::parse(&printed.text)?;
        if list.is_empty() && solution.length() > 0 {
            return Err(error!("No move was found. Write one a line, such as A->C."));
        }
        Ok(check::check(&solution, method.run, &list))
    }

    fn sibling(&self, _: &str, seed: u64) -> Box<dyn Puzzle> {
        Box::new(Self::new(examples::sibling(&self.history.task, seed)))
    }

    fn played(&self) -> String {
        moves::spell_briefly(&mut self.history.moves().iter().copied())
    }

    fn solution(&self) -> Option<String> {
        let best = self.history.best().ok().filter(|best| best.length() <= LONGEST_KEY)?;
        Some(moves::spell_briefly(&mut best.moves()))
    }

    fn replay(&mut self, played: &str) -> Result<bool> {
        let task = self.history.task;
        match moves::play(&task, &moves::read(played)?) {
            (_, Some(illegal)) => return Err(illegal.into()),
            (legal, None) => *self = Self::with_moves(task, legal),
        }
        Ok(self.history.is_solved())
    }
}
