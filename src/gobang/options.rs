//! The options: those that choose the game, and the settings of the algorithms and the computer.

use super::engine::Limits;
use super::{Position, Rule, Stone};
use crate::Result;
use crate::puzzle::options::read_choice;
use crate::puzzle::{Form, Menu, Number, SettingTable, Switch, Typed, Widget};
use crate::text::Text;

/// The game as the options have it.
#[derive(Clone)]
pub(super) struct Stated {
    pub size: u16,
    pub connect: u16,
    pub rule: Rule,
    pub tree: String,
    pub moves: String,
    pub black: String,
    pub white: String,
    pub turn: Stone,
    pub game: u32,
}

const SIZE: Number<u16> = Number(Position::MIN_SIZE, Position::MAX_SIZE);

const CONNECT: Number<u16> = Number(Position::MIN_SIZE, Position::FIVE);

const RULES: Menu<Rule> = Menu(&[
    (Rule::Freestyle, "freestyle", Rule::Freestyle.label()),
    (Rule::Standard, "standard", Rule::Standard.label()),
    (Rule::Renju, "renju", Rule::Renju.label()),
]);

const TURNS: Menu<Stone> = Menu(&[
    (Stone::Black, "black", phrase!("Black to move")),
    (Stone::White, "white", phrase!("White to move")),
]);

pub(super) const GAME: SettingTable<Stated> = SettingTable(&[
    setting!(Stated.size, "size", SIZE, phrase!("Size" in "gobang"))
        .help("N", "Lines on each side, from 3 to 20"),
    setting!(Stated.connect, "connect", CONNECT, phrase!("In a row to win"))
        .help("N", "Stones in a row that win, from 3 to 5 (the default)"),
    setting!(Stated.rule, "rule", RULES, phrase!("Rule"))
        .help("RULE", "freestyle (the default), standard or renju"),
    setting!(Stated.moves, "moves", Typed::WORDS, phrase!("Moves"))
        .help("POINTS", "Moves from an empty board or the set-up, such as \"h8 i9\""),
    setting!(Stated.black, "black", Typed::WORDS, phrase!("Black"))
        .help("POINTS", "Black stones to set up on an empty board"),
    setting!(Stated.white, "white", Typed::WORDS, phrase!("White"))
        .help("POINTS", "White stones to set up on an empty board"),
    setting!(Stated.turn, "turn", TURNS, phrase!("Turn"))
        .help("SIDE", "Who moves first after the set-up: black or white"),
    setting!(Stated.tree, "tree", Typed::WORDS, phrase!("Tree")).help(
        "TREE",
        "A game tree in place of the board, such as \"((3,12,8),(2,4,6))\" or \"random 3x2\"",
    ),
    setting!(Stated.game, "game", Number(1, u32::MAX), phrase!("Game"))
        .help("N", "Which game of a file with several, from 1")
        .turning(),
]);

/// Controls that change the game in other ways than the options do.
pub(super) const CHANGES: SettingTable<Stated> = SettingTable(&[
    setting!(Stated.turn, "side", TURNS, phrase!("Turn")),
    setting!(Stated.size, "resize", SIZE, phrase!("Size" in "gobang")),
    setting!(Stated.size, "lines-a-side", SIZE, phrase!("Size of a new game")),
]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub depth: u32,
    pub breadth: u32,
    pub playouts: u32,
    pub seed: u32,
    pub level: u8,
    pub seconds: u32,
    pub lines: u32,
    pub ordering: bool,
    pub numbers: bool,
    pub computer: Option<Stone>,
    pub ask: Ask,
}

/// What Predict asks about alpha-beta on a typed tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    Steps,
    Skipped,
}

const ASKS: Menu<Ask> = Menu(&[
    (Ask::Steps, "steps", phrase!("each α, β and cut")),
    (Ask::Skipped, "skipped", phrase!("the leaves never looked at")),
]);

impl Default for Settings {
    fn default() -> Self {
        Self {
            depth: 3,
            breadth: 4,
            playouts: 100,
            seed: 1,
            level: 3,
            seconds: 2,
            lines: 3,
            ordering: false,
            numbers: false,
            computer: None,
            ask: Ask::Steps,
        }
    }
}

/// A depth or a breadth of `all`: no game has more moves, and no position.
pub(super) const ALL: u32 = (Position::MAX_SIZE as u32).pow(2);

/// A whole number from the first to the second, or [`ALL`].
struct NumberOrAll(u32, u32);

impl NumberOrAll {
    fn names(&self) -> Vec<String> {
        (self.0..=self.1).map(|number| number.to_string()).chain(["all".into()]).collect()
    }
}

impl Form<u32> for NumberOrAll {
    fn read(&self, name: &str, written: &str) -> Result<u32> {
        let names = self.names();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let number = Number(self.0, self.1).read(name, written);
        number.or_else(|_| read_choice(name, written, &names).and(Ok(ALL)))
    }

    fn widget(&self, &value: &u32) -> Widget {
        let labels = (self.0..=self.1).map(Text::of).chain([text!("all" in "depth or breadth")]);
        let value = if value == ALL { "all".into() } else { value.to_string() };
        Widget::Choice {
            value,
            choices: self.names().into_iter().zip(labels).collect(),
            spread: false,
        }
    }
}

const COMPUTER: Menu<Option<Stone>> = Menu(&[
    (None, "none", phrase!("off")),
    (Some(Stone::White), "white", phrase!("as white")),
    (Some(Stone::Black), "black", phrase!("as black")),
]);

pub(super) const SETTINGS: SettingTable<Settings> = SettingTable(&[
    setting!(Settings.depth, "depth", NumberOrAll(1, 6), phrase!("Depth"))
        .help("N", "Moves that minimax and alphabeta look ahead, from 1 to 6, or all"),
    setting!(Settings.breadth, "breadth", NumberOrAll(2, 12), phrase!("Moves tried in a position"))
        .help(
            "N",
            "Moves that minimax, alphabeta and mcts try in a position, from 2 to 12, or all",
        ),
    setting!(Settings.playouts, "playouts", Number(1, 5000), phrase!("Random games"))
        .help("N", "Random games that mcts plays, up to 5000"),
    setting!(Settings.seed, "seed", Number(0, i32::MAX as u32), phrase!("Seed"))
        .help("N", "Seeds mcts, a random tree and the slips of the computer's lower levels"),
    setting!(Settings.level, "level", Number(1, Limits::FULL_STRENGTH), phrase!("Level"))
        .help("N", "The computer's strength, from 1 to 8"),
    setting!(Settings.seconds, "seconds", Number(1, 60), phrase!("Seconds a move"))
        .help("N", "In Play, the computer's time for a move, from 1 to 60"),
    setting!(Settings.lines, "lines", Number(1, 5), phrase!("Best lines"))
        .help("N", "Best lines that the analysis shows, from 1 to 5"),
    setting!(Settings.ordering, "ordering", Switch, phrase!("Move ordering"))
        .help("", "Let alphabeta try the most promising move first"),
    setting!(Settings.numbers, "numbers", Switch, phrase!("Move numbers"))
        .help("", "In Play, number the stones"),
    setting!(Settings.computer, "computer", COMPUTER, phrase!("Computer"))
        .help("SIDE", "In Play, the side that the computer takes: none, black or white"),
    setting!(Settings.ask, "ask", ASKS, phrase!("Predict asks for"))
        .help("WHAT", "What is asked about alphabeta on a tree: steps or skipped"),
]);
