//! The options that are not part of the game itself.

use super::Stone;
use super::engine::Limits;
use crate::Result;
use crate::puzzle::{Control, OptionInfo, Options};
use crate::text::Phrase;

const fn option(name: &'static str, value: &'static str, help: &'static str) -> OptionInfo {
    OptionInfo { name, value, help }
}

pub const OPTIONS: &[OptionInfo] = &[
    option("size", "N", "Lines on each side, from 5 to 20"),
    option("rule", "RULE", "freestyle (the default), standard or renju"),
    option("moves", "POINTS", "Moves from an empty board or the set-up, such as \"h8 i9\""),
    option("black", "POINTS", "Black stones to set up on an empty board"),
    option("white", "POINTS", "White stones to set up on an empty board"),
    option("turn", "SIDE", "Who moves first after the set-up: black or white"),
    option("game", "N", "Which game of a file with several, from 1"),
    option("depth", "N", "Moves that minimax and alphabeta look ahead, from 1 to 6"),
    option(
        "breadth",
        "N",
        "Moves that minimax, alphabeta and mcts try in a position, from 2 to 12",
    ),
    option("ordering", "", "Let alphabeta try the most promising move first"),
    option("playouts", "N", "Random games that mcts plays, up to 5000"),
    option("seed", "N", "Seeds mcts and the slips of the computer's lower levels"),
    option("computer", "SIDE", "In Play, the side that the computer takes: none, black or white"),
    option("level", "N", "The computer's strength, from 1 to 8"),
    option("seconds", "N", "In Play, the computer's time for a move, from 1 to 60"),
    option("lines", "N", "Best lines that the analysis shows, from 1 to 5"),
    option("numbers", "", "In Play, number the stones"),
];

/// A whole-number option.
#[derive(Clone, Copy)]
pub enum Dial {
    Depth,
    Breadth,
    Playouts,
    Seed,
    Level,
    Seconds,
    Lines,
}

/// Each dial's name, label, least value, default and greatest value.
const DIALS: [(&str, Phrase, u32, u32, u32); 7] = [
    ("depth", phrase!("Depth"), 1, 3, 6),
    ("breadth", phrase!("Moves tried in a position"), 2, 4, 12),
    ("playouts", phrase!("Random games"), 1, 100, 5000),
    ("seed", phrase!("Seed"), 0, 1, i32::MAX as u32),
    ("level", phrase!("Level"), 1, 3, Limits::FULL_STRENGTH as u32),
    ("seconds", phrase!("Seconds a move"), 1, 2, 60),
    ("lines", phrase!("Best lines"), 1, 3, 5),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    dials: [u32; DIALS.len()],
    pub ordering: bool,
    pub numbers: bool,
    pub computer: Option<Stone>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dials: DIALS.map(|(.., default, _)| default),
            ordering: false,
            numbers: false,
            computer: None,
        }
    }
}

impl Settings {
    pub fn get(&self, dial: Dial) -> u32 {
        self.dials[dial as usize]
    }

    pub fn control(&self, dial: Dial) -> Control {
        let (name, label, least, _, most) = DIALS[dial as usize];
        Control::number(name, label.into(), self.get(dial) as i32, least as i32, most as i32)
    }

    pub fn configure(&mut self, options: &Options) -> Result<()> {
        for (value, (name, _, least, _, most)) in self.dials.iter_mut().zip(DIALS) {
            *value = options
                .number(name, least.into()..=most.into())?
                .map_or(*value, |given| given as u32);
        }
        self.ordering = options.switch("ordering")?.unwrap_or(self.ordering);
        self.numbers = options.switch("numbers")?.unwrap_or(self.numbers);
        if let Some(side) = options.choice("computer", &["black", "white", "none"])? {
            self.computer = Stone::ALL.get(side).copied();
        }
        Ok(())
    }

    /// Those that differ from the defaults.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        for (value, (name, _, _, default, _)) in self.dials.into_iter().zip(DIALS) {
            if value != default {
                options.set(name, &value.to_string());
            }
        }
        for (name, on) in [("ordering", self.ordering), ("numbers", self.numbers)] {
            if on {
                options.set(name, "true");
            }
        }
        if let Some(side) = self.computer {
            options.set("computer", side.name());
        }
        options
    }
}
