//! How a maze is searched, and the options that say so.

use super::{Corners, Movement};
use crate::Result;
use crate::grid::Direction;
use crate::puzzle::{Control, OptionInfo, Options};
use crate::text::{Phrase, Text, decimal, excerpt};

/// The options of a search. Each search uses those that apply to it and remarks on the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The order in which the four directions are tried, each once; `None` for the search's own.
    /// Diagonals follow, each clockwise from one of these.
    pub order: Option<[Direction; 4]>,
    /// Whether there are eight moves rather than four.
    pub diagonal: bool,
    /// How close to a wall a diagonal move may pass.
    pub corners: Corners,
    /// The estimate of the cost that is left.
    pub heuristic: Heuristic,
    /// What the estimate is multiplied by, in hundredths.
    pub weight: u16,
    /// Which of two equally promising cells goes first.
    pub ties: Ties,
    /// Whether to visit every goal rather than reach one. It implies the search `tour`.
    pub visit_all: bool,
    /// Whether backtracking goes on past the first path, to count them all.
    pub all_paths: bool,
}

/// An estimate of the cost from a cell to the nearest goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// The best that never overestimates: Manhattan for four moves, octile for eight.
    #[default]
    Auto,
    /// Rows plus columns.
    Manhattan,
    /// The cost of eight-way moves on open floor.
    Octile,
    /// The straight line.
    Euclidean,
    /// The larger of rows and columns.
    Chebyshev,
    /// No estimate.
    Zero,
}

/// Which of two cells of equal priority leaves the heap first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ties {
    /// The one with the lower estimate.
    #[default]
    Near,
    /// The one with the higher estimate.
    Far,
    /// The one that was put in first.
    Oldest,
    /// The one that was put in last.
    Newest,
}

/// Each value of a menu, with its name in options and its name for people.
type Menu<T> = &'static [(T, &'static str, Phrase)];

const CORNERS: Menu<Corners> = &[
    (Corners::Avoid, "avoid", phrase!("Never cut a corner")),
    (Corners::Cut, "cut", phrase!("Cut past one wall")),
    (Corners::Squeeze, "squeeze", phrase!("Squeeze between two walls")),
];
const HEURISTICS: Menu<Heuristic> = &[
    (Heuristic::Auto, "auto", phrase!("To suit the moves")),
    (Heuristic::Manhattan, "manhattan", phrase!("Manhattan")),
    (Heuristic::Octile, "octile", phrase!("Octile")),
    (Heuristic::Euclidean, "euclidean", phrase!("Euclidean")),
    (Heuristic::Chebyshev, "chebyshev", phrase!("Chebyshev")),
    (Heuristic::Zero, "zero", phrase!("Zero")),
];
const TIES: Menu<Ties> = &[
    (Ties::Near, "near", phrase!("Lower h first")),
    (Ties::Far, "far", phrase!("Higher h first")),
    (Ties::Oldest, "oldest", phrase!("Oldest first")),
    (Ties::Newest, "newest", phrase!("Newest first")),
];

/// The options that [`Settings::configure`] reads.
pub(crate) const OPTIONS: [OptionInfo; 8] = [
    option("order", "RDLU", "The order in which directions are tried"),
    option("diagonal", "", "Move eight ways; a diagonal costs √2"),
    option("corners", "avoid|cut|squeeze", "How close to a wall a diagonal may pass"),
    option("heuristic", "NAME", "auto, manhattan, octile, euclidean, chebyshev or zero"),
    option("weight", "W", "Multiply the heuristic by W, from 0 to 100"),
    option("ties", "near|far|oldest|newest", "Which of two equally promising cells goes first"),
    option("visit-all", "", "Find the shortest tour over all goals"),
    option("all-paths", "", "Count every path (with the algorithm backtrack)"),
];

const fn option(name: &'static str, value: &'static str, help: &'static str) -> OptionInfo {
    OptionInfo { name, value, help, turns: false }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            order: None,
            diagonal: false,
            corners: Corners::default(),
            heuristic: Heuristic::default(),
            weight: Self::UNWEIGHTED,
            ties: Ties::default(),
            visit_all: false,
            all_paths: false,
        }
    }
}

impl Settings {
    /// A weight of 1.
    pub const UNWEIGHTED: u16 = 100;

    /// Which moves there are.
    pub fn movement(&self) -> Movement {
        if self.diagonal { Movement::Eight(self.corners) } else { Movement::Four }
    }

    /// Applies the options that are given and leaves the rest. An error changes nothing.
    pub fn configure(&mut self, options: &Options) -> Result<()> {
        *self = Self {
            order: options.get("order").map_or(Ok(self.order), read_order)?,
            diagonal: options.switch("diagonal")?.unwrap_or(self.diagonal),
            corners: pick(options, "corners", CORNERS)?.unwrap_or(self.corners),
            heuristic: pick(options, "heuristic", HEURISTICS)?.unwrap_or(self.heuristic),
            weight: options.get("weight").map_or(Ok(self.weight), read_weight)?,
            ties: pick(options, "ties", TIES)?.unwrap_or(self.ties),
            visit_all: options.switch("visit-all")?.unwrap_or(self.visit_all),
            all_paths: options.switch("all-paths")?.unwrap_or(self.all_paths),
        };
        Ok(())
    }

    /// The options that differ from the defaults.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        for ((info, value), usual) in
            OPTIONS.iter().zip(self.values()).zip(Self::default().values())
        {
            if value != usual {
                options.set(info.name, &value);
            }
        }
        options
    }

    /// The value of each of [`OPTIONS`].
    fn values(&self) -> [String; 8] {
        [
            self.order.map(spell_order).unwrap_or_default(),
            self.diagonal.to_string(),
            CORNERS[self.corners as usize].1.into(),
            HEURISTICS[self.heuristic as usize].1.into(),
            decimal(f64::from(self.weight) / 100.0, 2),
            TIES[self.ties as usize].1.into(),
            self.visit_all.to_string(),
            self.all_paths.to_string(),
        ]
    }

    /// The controls for the options that the search called `algorithm` uses, and for any other
    /// that is set, so that it can be unset.
    pub(crate) fn controls(&self, algorithm: &str) -> Vec<Control> {
        let [_, _, corners, heuristic, weight, ties, ..] = self.values();
        let order = spell_order(super::algorithms::search::order(algorithm, self));
        let all = [
            Control::field("order", text!("Direction order"), order),
            Control::toggle("diagonal", text!("Diagonal moves"), self.diagonal),
            menu("corners", text!("Corners"), &corners, CORNERS).enabled(self.diagonal),
            menu("heuristic", text!("Heuristic"), &heuristic, HEURISTICS),
            Control::field("weight", text!("Weight of h"), weight),
            menu("ties", text!("Ties"), &ties, TIES),
            Control::toggle("visit-all", text!("Visit every goal"), self.visit_all),
            Control::toggle("all-paths", text!("Count all paths"), self.all_paths),
        ];
        let set = self.options();
        let shown =
            |id| super::algorithms::search::uses(algorithm, self, id) || set.get(id).is_some();
        all.into_iter().filter(|control| shown(control.id)).collect()
    }
}

fn pick<T: Copy>(options: &Options, name: &str, menu: Menu<T>) -> Result<Option<T>> {
    let names: Vec<&str> = menu.iter().map(|item| item.1).collect();
    Ok(options.choice(name, &names)?.map(|index| menu[index].0))
}

fn menu<T>(id: &'static str, label: Text, value: &str, menu: Menu<T>) -> Control {
    let choices: Vec<(&str, Phrase)> = menu.iter().map(|item| (item.1, item.2)).collect();
    Control::choice(id, label, value, &choices)
}

/// An order as its four letters, such as `RDLU`.
pub(crate) fn spell_order(order: [Direction; 4]) -> String {
    order.iter().map(|direction| direction.letter()).collect()
}

/// Reads `RDLU`, in either case, by compass (`ESWN`), in Chinese or with separators.
fn read_order(written: &str) -> Result<Option<[Direction; 4]>> {
    let direction = |letter: char| {
        let mut spellings = "RDLUESWN右下左上东南西北".chars();
        Some(Direction::ALL[spellings.position(|known| known == letter.to_ascii_uppercase())? % 4])
    };
    if written.is_empty() {
        return Ok(None);
    }
    let letters = written.chars().filter(|letter| !" ,-，、".contains(*letter)).take(5);
    let order = letters.map(direction).collect::<Option<Vec<_>>>();
    let order = order.and_then(|order| <[Direction; 4]>::try_from(order).ok());
    order.filter(is_order).map(Some).ok_or_else(|| {
        error!(
            "“order” cannot be “{written}”: it takes R, D, L and U once each, such as DRUL.",
            written = excerpt(written)
        )
    })
}

/// Whether each direction comes once.
pub(crate) fn is_order(order: &[Direction; 4]) -> bool {
    Direction::ALL.iter().all(|direction| order.contains(direction))
}

fn read_weight(written: &str) -> Result<u16> {
    let (whole, fraction) = written.split_once(['.', ',']).unwrap_or((written, ""));
    let digits = format!("{whole}{fraction:0<2}");
    let plain = fraction.len() <= 2 && written.bytes().any(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|&weight| plain && weight <= 10_000).ok_or_else(|| {
        error!(
            "“weight” cannot be “{written}”: it takes a number from 0 to 100 with at most two decimals.",
            written = excerpt(written)
        )
    })
}
