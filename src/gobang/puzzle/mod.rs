//! Gobang as the board sees it: a game, its options and the state of its tools.

mod compat;
mod controls;
mod document;
mod edit;
mod frame;
pub(super) mod job;
mod opponent;
mod picture;
mod play;
mod review;
mod typed;

use std::rc::Rc;

use super::algorithms::show;
use super::engine::Limits;
use super::format::payload;
use super::options::{GAME, SETTINGS, Settings, Stated};
use super::{
    Game, KIND, Rule, Searched, Stone, Vcf, algorithms, check, check_search, format, variation,
    view,
};
use crate::Result;
use crate::grid::Cell;
use crate::listing::Listing;
use crate::panel::Frame;
use crate::puzzle::{
    BoardFile, Context, Control, Input, Job, Kind, Mode, Opened, Options, Puzzle, Reply, Verdict,
    same_kind,
};
use crate::scene::{Scene, View};
use crate::source::Source;
use crate::text::{Phrase, Text};
use crate::trace::{Algorithm, Form, Run, Status};
use controls::Tools;
use document::{Document, Origin};

/// A gobang game on a board, with its options.
#[derive(Clone)]
pub struct Gobang {
    document: Document,
    settings: Settings,
    tools: Tools,
    tree_tools: typed::TreeTools,
    pointer: play::Pointer,
    opponent: opponent::Opponent,
}

impl Gobang {
    /// A board that shows `game`.
    pub fn new(game: Game) -> Self {
        Self::of(Document::new(game))
    }

    /// The classroom example, whose stones go when another size is chosen.
    pub(super) fn example(game: Game) -> Self {
        Self::of(Document { origin: Origin::Example, ..Document::new(game) })
    }

    fn of(document: Document) -> Self {
        let (settings, tools, tree_tools, pointer, opponent) = Default::default();
        Self { document, settings, tools, tree_tools, pointer, opponent }
    }

    /// The game, with its cursor on the position that is shown.
    pub fn game(&self) -> &Game {
        &self.document.game
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Text {
        match self.game().outcome() {
            Some(outcome) => view::result(self.game().position(), outcome),
            None => text!("[[{side} to move.]]", side = self.game().turn()),
        }
    }

    /// The strength that the `level` option asks for.
    pub fn level(&self) -> u8 {
        self.settings.level
    }

    /// Refuses a typed tree, which has no game to play or judge.
    pub fn check_board(&self) -> Result<()> {
        self.document.tree.as_ref().map_or(Ok(()), |_| Err(algorithms::only_searched()))
    }

    /// Runs `minimax` or `alphabeta` to its end, or on a board until `goes_on` says no.
    pub fn search(&self, algorithm: &str, goes_on: &mut dyn FnMut() -> bool) -> Result<Searched> {
        match &self.document.tree {
            Some(tree) => Searched::of_tree(algorithm, tree),
            None => Searched::of_board(algorithm, self.game(), &self.settings, goes_on),
        }
    }

    /// Puts another game on the board.
    fn replace(&mut self, game: Game) {
        self.document = Document::new(game);
        self.pointer.aim = None;
    }
}

pub(crate) fn read(source: &Source) -> Result<Opened> {
    let format::File { games, mut notes, centred, reading } =
        format::read(source).map_err(|error| misplaced_tree(&source.text).unwrap_or(error))?;
    let origin = if centred { Origin::Centred } else { Origin::Named };
    if games.len() > 1 {
        notes.push(text!(
            "The file holds {count} games. The option “game” chooses one.",
            count = games.len()
        ));
    }
    let first = Document::new(games[0].clone());
    let names_rule =
        format::sgf::names_rule(&source.text) || first.game.position().rule() != Rule::default();
    let source = BoardFile::of_several(&source.text, "", games.len());
    let document = Document { origin, file: Rc::new(games), names_rule, source, ..first };
    Ok(Opened { reading, ..Opened::new(Gobang::of(document), notes) })
}

/// In square or curly brackets it is likelier to be an array with a slip in it.
fn misplaced_tree(text: &str) -> Option<crate::Error> {
    (text.trim_start().starts_with('(') && format::tree::read(text).is_ok()).then(|| {
        error!(
            "This is a game tree, not a board. Give it as the option “tree”, which the example “A tree from an exercise sheet” shows."
        )
    })
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<Box<dyn Puzzle>> {
    let Some(tree) = payload::unpack_tree(bytes)? else {
        return Ok(Box::new(Gobang::new(payload::unpack(bytes)?)));
    };
    let mut gobang = super::examples::classroom();
    gobang.document.tree = Some(tree);
    Ok(Box::new(gobang))
}

impl Puzzle for Gobang {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn duplicate(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn with_document_of(&self, other: &dyn Puzzle) -> Box<dyn Puzzle> {
        let other = same_kind::<Self>(other);
        let mut gobang = Self { document: other.document.clone(), ..self.clone() };
        gobang.moved(other.opponent.must_answer);
        Box::new(gobang)
    }

    fn opened_over(&self, earlier: &dyn Puzzle) -> Box<dyn Puzzle> {
        let mut opened = self.clone();
        if !self.document.names_rule {
            let mut game = self.game().clone();
            game.set_rule(same_kind::<Self>(earlier).game().position().rule());
            // A game that would have ended earlier under that rule was not played by it.
            if game.cursor() == self.game().cursor() {
                opened.document.game = game;
            }
        }
        earlier.with_document_of(&opened)
    }

    fn bytes(&self) -> usize {
        let tree = self.document.tree.as_ref().map_or(0, |tree| size_of_val(tree.nodes()));
        2048 + 2 * size_of_val(self.game().tree()) + tree
    }

    fn configure(&mut self, options: &Options) -> Result<()> {
        let computer = self.settings.computer;
        self.settings = SETTINGS.read(&self.settings, options)?;
        self.opponent.must_answer |= self.settings.computer != computer && self.tools.is_playing;
        self.document.configure(options, self.settings.seed)
    }

    fn options(&self) -> Options {
        let stated = self.document.stated();
        let rule = GAME.write(&stated, &Stated { rule: Rule::default(), ..stated.clone() });
        SETTINGS.write(&self.settings, &Settings::default()).and(&rule)
    }

    fn pack(&self) -> Vec<u8> {
        self.document.tree.as_ref().map_or_else(|| payload::pack(self.game()), payload::pack_tree)
    }

    fn file(&self) -> Option<(&BoardFile, usize)> {
        Some((self.document.source.as_deref()?, self.document.chosen + 1))
    }

    fn rejoin(&mut self, opened: &dyn Puzzle, number: usize) {
        let opened = &same_kind::<Self>(opened).document;
        if (1..=opened.file.len()).contains(&number) {
            self.document.file = Rc::clone(&opened.file);
            self.document.source.clone_from(&opened.source);
            self.document.chosen = number - 1;
        }
    }

    /// Each node of the game that has any, with its SGF properties, as JSON.
    fn remarks(&self) -> Option<String> {
        let all = self.game().tree().iter().map(|played| &played.remarks).enumerate();
        let all: Vec<_> = all.filter(|(_, remarks)| !remarks.is_empty()).collect();
        serde_json::to_string(&all).ok().filter(|_| !all.is_empty())
    }

    fn set_remarks(&mut self, remarks: &str) {
        let all: Vec<(usize, _)> = serde_json::from_str(remarks).unwrap_or_default();
        let nodes = self.game().tree().len();
        for (node, remarks) in all.into_iter().filter(|&(node, _)| node < nodes) {
            *self.document.game.remarks_mut(node) = remarks;
        }
    }

    fn export(&self, format: &str, _: &str) -> Result<Vec<u8>> {
        whole_core_only!();
        self.check_board()?;
        format::write(self.game(), format).map(String::into_bytes)
    }

    fn start(&self, algorithm: &str) -> Result<Run> {
        match &self.document.tree {
            Some(tree) => algorithms::start_on_tree(algorithm, tree, self.settings.ask),
            None => algorithms::start(algorithm, self.game(), &self.settings),
        }
    }

    fn listing<'a>(&'a self, algorithm: &'a str) -> Option<Listing<'a>> {
        algorithms::code::listing(
            algorithm,
            self.game(),
            self.document.tree.as_ref(),
            &self.settings,
        )
    }

    fn modes(&self) -> &'static [Mode] {
        if self.document.tree.is_some() { &[Mode::Edit] } else { &[Mode::Play, Mode::Edit] }
    }

    fn draw(&self, context: &Context, view: &View) -> Scene {
        let Some(tree) = &self.document.tree else { return self.picture(context.mode, view) };
        let focus = context.mode.is_by_hand().then(|| self.leaf(tree));
        algorithms::show::typed_game::draw(tree, focus, view)
    }

    fn frame(&self, context: &Context) -> Frame {
        match (&self.document.tree, context.mode) {
            (Some(tree), _) => self.tree_frame(tree),
            (None, Mode::Edit) => self.edit_frame(),
            _ => self.play_frame(),
        }
    }

    fn describe(&self, cell: Cell) -> Text {
        let position = self.game().position();
        if let Some(reason) = view::forbidden::Reason::at(position, cell) {
            return reason.sentences(position).into_iter().fold(Text::default(), Text::then);
        }
        let index = self.game().moves().iter().position(|&played| played == cell);
        let number = index.map(|index| text!("Move {number}.", number = index + 1));
        view::describe(position, cell).then(number.unwrap_or_default())
    }

    fn controls(&self, context: &Context) -> Vec<Control> {
        controls::all(self, context)
    }

    fn keys(&self, mode: Mode) -> &'static [(Phrase, Phrase)] {
        if self.document.tree.is_some() { &[] } else { controls::keys(mode) }
    }

    fn shortcut(&self, key: &str, mode: Mode) -> Option<Input<'static>> {
        controls::shortcut(key, mode)
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        self.tools.is_playing = context.mode == Mode::Play;
        if let Some(tree) = self.document.tree.clone() {
            return self.edit_tree(&tree, input);
        }
        let before = self.document.game.clone();
        let reply = match (*input, context.mode) {
            (Input::Action { id, value }, _) => self.act(id, value, context),
            (Input::Enter, _) => {
                self.pointer = play::Pointer::default();
                Ok(Reply::SHOWN)
            }
            (Input::Undo | Input::Redo, _) | (_, Mode::Play) => self.play(input, context),
            (_, Mode::Edit) => Ok(self.edit(input, context)),
            _ => Ok(Reply::IGNORED),
        };
        if self.document.game != before && self.document.origin == Origin::Example {
            self.document.origin = Origin::Named;
        }
        reply
    }

    fn moves_made(&self) -> usize {
        self.game().moves().len()
    }

    fn history(&self, _: Mode) -> (bool, bool) {
        let is_game = self.document.tree.is_none();
        (is_game && self.taken_back().is_some(), is_game && self.game().next().is_some())
    }

    fn job(&self, context: &Context) -> Option<String> {
        self.wanted_job()
            .filter(|_| context.mode == Mode::Play && self.document.tree.is_none())
            .map(|job| job.request())
    }

    fn check(&self, algorithm: &str, printed: &Source) -> Result<Verdict> {
        whole_core_only!();
        if matches!(algorithm, "minimax" | "alphabeta") {
            let maximises = self.document.tree.as_ref().is_none_or(|it| it.first == Stone::Black);
            return check_search::check(self.start(algorithm)?, maximises, &printed.text);
        }
        self.check_board()?;
        check::check(self.game().position(), algorithm, printed)
    }

    fn read_answer(&self, algorithm: &str, form: &Form, written: &str) -> Result<String> {
        match form {
            Form::Cell => Ok(show::answered(self.game().position(), written)?.to_string()),
            Form::Typed(_) if algorithm == show::save::ABOUT.name => {
                Ok(show::arrays::typed(written).and(Ok(written.into()))?)
            }
            _ => Ok(written.to_owned()),
        }
    }

    fn variation(&self, algorithm: &str, seed: u64) -> Box<dyn Puzzle> {
        let mut variation = self.clone();
        if let Some(tree) = &mut variation.document.tree {
            *tree = variation::of_tree(tree, seed);
            return Box::new(variation);
        }
        variation.replace(
            variation::of(self.game(), algorithm, seed)
                .unwrap_or_else(|_| self.document.game.clone()),
        );
        Box::new(variation)
    }

    fn played(&self) -> String {
        view::names(self.game().position(), &self.game().moves())
    }

    fn solution(&self) -> Option<String> {
        const MOST_STEPS: usize = 300_000;
        let mut game = Game::new(self.game().setup().clone(), self.game().first());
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
        self.check_board()?;
        let is_over = self.game().outcome().is_some();
        let turn = self.game().turn();
        self.replace(Game::new(self.game().position().clone(), turn));
        if self.settings.computer.is_none() {
            let level = Limits::FULL_STRENGTH.to_string();
            let defender = Options::default().with("computer", turn.other().name());
            self.settings = SETTINGS
                .read(&self.settings, &defender.with("level", &level).with("seconds", "1"))?;
        }
        Ok(is_over)
    }

    fn replay(&mut self, moves: &str) -> Result<bool> {
        self.check_board()?;
        let mut game = Game::new(self.game().setup().clone(), self.game().first());
        game.play_all(moves)?;
        let player = self.settings.computer.map_or(game.first(), Stone::other);
        self.replace(game);
        Ok(self.game().outcome().is_some_and(|outcome| outcome.winner() == Some(player)))
    }
}
