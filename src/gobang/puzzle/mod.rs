//! Gobang as the board sees it: a game, its options and the state of its tools.

mod controls;
mod edit;
mod frame;
mod job;
mod opponent;
mod picture;
mod play;
mod review;
mod setup;

use super::{check, variation};
use std::rc::Rc;

use super::engine::Limits;
use super::format::payload;
use super::{Game, KIND, Stone, Vcf, algorithms, format, view};
use crate::Result;
use crate::grid::Cell;
use crate::panel::Frame;
use crate::puzzle::{Context, Control, Input, Kind, Mode, Opened, Options, Puzzle, Reply, Verdict};
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text};
use crate::trace::{Algorithm, Run, Status};

use super::options::{SETTINGS, Settings};
pub(crate) use job::work;
pub(crate) use setup::Origin;

/// A gobang game on a board, with its options.
#[derive(Clone)]
pub struct Gobang {
    pub(crate) game: Game,
    pub(crate) settings: Settings,
    pub(crate) origin: Origin,
    /// The games of the file that was opened, and which of them this is.
    pub(crate) file: Rc<Vec<Game>>,
    pub(crate) chosen: usize,
    pub(crate) pointer: play::Pointer,
    /// What a click puts down in Edit; `None` erases.
    pub(crate) brush: Option<Stone>,
    pub(crate) opponent: opponent::Opponent,
    /// Whether the evaluation's shapes are lit.
    pub(crate) shows_shapes: bool,
    /// What the next named save is called.
    pub(crate) name: String,
}

impl Gobang {
    /// A board that shows `game`.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            settings: Settings::default(),
            origin: Origin::Named,
            file: Rc::default(),
            chosen: 0,
            pointer: play::Pointer::default(),
            brush: Some(Stone::Black),
            opponent: opponent::Opponent::default(),
            shows_shapes: false,
            name: String::new(),
        }
    }

    /// The game, with its cursor on the position that is shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Text {
        match self.game.outcome() {
            Some(outcome) => view::result(self.game.position(), outcome),
            None => text!("[[{side} to move.]]", side = self.game.turn()),
        }
    }

    /// The strength that the `level` option asks for.
    pub fn level(&self) -> u8 {
        self.settings.level
    }

    /// Puts another game on the board.
    fn replace(&mut self, game: Game) {
        (self.game, self.origin, self.file, self.chosen) = (game, Origin::Named, Rc::default(), 0);
        self.pointer.aim = None;
    }
}

pub(crate) fn read(source: &Source) -> Result<Opened> {
    let format::File { games, mut notes, centred } = format::read(source)?;
    let mut gobang = Gobang::new(games[0].clone());
    gobang.origin = if centred { Origin::Centred } else { Origin::Named };
    if games.len() > 1 {
        notes.push(text!(
            "The file holds {count} games. The option “game” chooses one.",
            count = games.len()
        ));
    }
    gobang.file = Rc::new(games);
    Ok(Opened { puzzle: Box::new(gobang), notes })
}

impl Puzzle for Gobang {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn duplicate(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        2048 + 2 * size_of_val(self.game.tree())
    }

    fn configure(&mut self, options: &Options) -> Result<()> {
        self.settings = SETTINGS.read(&self.settings, options)?;
        self.set_up(options)
    }

    fn options(&self) -> Options {
        let mut options = SETTINGS.write(&self.settings, &Settings::default());
        let rule = self.game.position().rule();
        if rule != super::Rule::default() {
            options.set("rule", rule.name());
        }
        options
    }

    fn pack(&self) -> Vec<u8> {
        payload::pack(&self.game)
    }

    fn export(&self, format: &str, _: &str) -> Result<Vec<u8>> {
        format::write(&self.game, format).map(String::into_bytes)
    }

    fn start(&self, algorithm: &str) -> Result<Run> {
        algorithms::start(algorithm, &self.game, &self.settings)
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Play, Mode::Edit]
    }

    fn draw(&self, context: &Context, view: &View) -> Scene {
        self.picture(context.mode, view)
    }

    fn frame(&self, context: &Context) -> Frame {
        match context.mode {
            Mode::Edit => self.edit_frame(),
            _ => self.play_frame(context),
        }
    }

    fn describe(&self, cell: Cell) -> Text {
        let position = self.game.position();
        if let Some(reason) = view::forbidden::Reason::at(position, cell) {
            return reason.sentences(position).into_iter().fold(Text::default(), Text::then);
        }
        let index = self.game.moves().iter().position(|&played| played == cell);
        let number = index.map(|index| text!("Move {number}.", number = index + 1));
        view::describe(position, cell).then(number.unwrap_or_default())
    }

    fn controls(&self, context: &Context) -> Vec<Control> {
        controls::list(self, context)
    }

    fn keys(&self, mode: Mode) -> &'static [(Phrase, Phrase)] {
        controls::keys(mode)
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        let before = self.game.clone();
        let reply = match (*input, context.mode) {
            (Input::Action { id, value }, _) => self.act(id, value, context),
            (Input::Enter, _) => {
                self.pointer = play::Pointer::default();
                Ok(Reply::SHOWN)
            }
            (_, Mode::Play) => self.play(input, context),
            (_, Mode::Edit) => self.edit(input),
            _ => Ok(Reply::IGNORED),
        };
        if self.game != before && self.origin == Origin::Example {
            self.origin = Origin::Named;
        }
        reply
    }

    fn history(&self, mode: Mode) -> (bool, bool) {
        (
            mode == Mode::Play && self.taken_back().is_some(),
            mode == Mode::Play && self.game.next().is_some(),
        )
    }

    fn job(&self, context: &Context) -> Option<String> {
        self.wanted_job().filter(|_| context.mode == Mode::Play)
    }

    fn check(&self, algorithm: &str, printed: &Source) -> Result<Verdict> {
        check::check(self.game.position(), algorithm, printed)
    }

    fn variation(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle> {
        let mut variation = self.clone();
        variation.replace(
            variation::of(&self.game, algorithm, seed).unwrap_or_else(|_| self.game.clone()),
        );
        Box::new(variation)
    }

    fn played(&self) -> String {
        view::names(self.game.position(), &self.game.moves())
    }

    fn solution(&self) -> Option<String> {
        const MOST_STEPS: usize = 300_000;
        let mut game = Game::new(self.game.setup().clone(), self.game.first());
        let mut steps = Vcf::new(&game).ok()?.steps();
        steps.nth(MOST_STEPS);
        if steps.status() != Some(Status::Solved) || self.settings.computer == Some(game.first()) {
            return None;
        }
        steps.state().line().iter().try_for_each(|&cell| game.play(cell)).ok()?;
        // The defender blocks one five and the attacker makes the other, unless the block loses.
        while game.outcome().is_none() {
            game.play(*game.position().five_points(game.first()).first()?).ok()?;
        }
        Some(view::names(game.position(), &game.moves()))
    }

    /// The position on show, with the computer to defend it: a student who moved for both sides
    /// could not fail.
    fn pose(&mut self) -> Result<bool> {
        let is_over = self.game.outcome().is_some();
        let turn = self.game.turn();
        self.replace(Game::new(self.game.position().clone(), turn));
        if self.settings.computer.is_none() {
            let level = Limits::FULL_STRENGTH.to_string();
            let defender = Options::default().with("computer", turn.other().name());
            self.settings = SETTINGS
                .read(&self.settings, &defender.with("level", &level).with("seconds", "1"))?;
        }
        Ok(is_over)
    }

    fn replay(&mut self, moves: &str) -> Result<bool> {
        let mut game = Game::new(self.game.setup().clone(), self.game.first());
        game.play_all(moves)?;
        let player = self.settings.computer.map_or(game.first(), Stone::other);
        self.replace(game);
        Ok(self.game.outcome().is_some_and(|outcome| outcome.winner() == Some(player)))
    }
}
