//! How a maze is searched, and the options that say so.

use crate::Result;
use crate::grid::Direction;
use crate::maze::{Corners, Movement, search};
use crate::puzzle::{Control, Menu, Options, SettingTable, Switch, Typed};
use crate::text::{decimal, excerpt};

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

const CORNERS: Menu<Corners> = Menu(&[
    (Corners::Avoid, "avoid", phrase!("Never cut a corner")),
    (Corners::Cut, "cut", phrase!("Cut past one wall")),
    (Corners::Squeeze, "squeeze", phrase!("Squeeze between two walls")),
]);
const HEURISTICS: Menu<Heuristic> = Menu(&[
    (Heuristic::Auto, "auto", phrase!("To suit the moves")),
    (Heuristic::Manhattan, "manhattan", phrase!("Manhattan")),
    (Heuristic::Octile, "octile", phrase!("Octile")),
    (Heuristic::Euclidean, "euclidean", phrase!("Euclidean")),
    (Heuristic::Chebyshev, "chebyshev", phrase!("Chebyshev")),
    (Heuristic::Zero, "zero", phrase!("Zero")),
]);
const TIES: Menu<Ties> = Menu(&[
    (Ties::Near, "near", phrase!("Lower h first")),
    (Ties::Far, "far", phrase!("Higher h first")),
    (Ties::Oldest, "oldest", phrase!("Oldest first")),
    (Ties::Newest, "newest", phrase!("Newest first")),
]);

const ORDER: Typed<Option<[Direction; 4]>> =
    Typed(read_order, |order| order.map(spell_order).unwrap_or_default());
const WEIGHT: Typed<u16> = Typed(read_weight, |&weight| decimal(f64::from(weight) / 100.0, 2));

pub(crate) const SEARCH: SettingTable<Settings> = SettingTable(&[
    setting!(Settings.order, "order", ORDER, phrase!("Direction order"))
        .help("RDLU", "The order in which directions are tried"),
    setting!(Settings.diagonal, "diagonal", Switch, phrase!("Diagonal moves"))
        .help("", "Move eight ways; a diagonal costs √2"),
    setting!(Settings.corners, "corners", CORNERS, phrase!("Corners"))
        .help("avoid|cut|squeeze", "How close to a wall a diagonal may pass"),
    setting!(Settings.heuristic, "heuristic", HEURISTICS, phrase!("Heuristic"))
        .help("NAME", "auto, manhattan, octile, euclidean, chebyshev or zero"),
    setting!(Settings.weight, "weight", WEIGHT, phrase!("Weight of h"))
        .help("W", "Multiply the heuristic by W, from 0 to 100"),
    setting!(Settings.ties, "ties", TIES, phrase!("Ties"))
        .help("near|far|oldest|newest", "Which of two equally promising cells goes first"),
    setting!(Settings.visit_all, "visit-all", Switch, phrase!("Visit every goal"))
        .help("", "Find the shortest tour over all goals"),
    setting!(Settings.all_paths, "all-paths", Switch, phrase!("Count all paths"))
        .help("", "Count every path (with the algorithm backtrack)"),
]);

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
        *self = SEARCH.read(self, options)?;
        Ok(())
    }

    /// The options that differ from the defaults.
    pub fn options(&self) -> Options {
        SEARCH.write(self, &Self::default())
    }

    /// The controls for the options that the search called `algorithm` uses, and for any other
    /// that is set, so that it can be unset.
    pub(crate) fn controls(&self, algorithm: &str) -> Vec<Control> {
        let in_use = Self { order: Some(search::order(algorithm, self)), ..*self };
        let (mut controls, set) = (SEARCH.controls(&in_use), self.options());
        controls.retain(|it| search::uses(algorithm, self, it.id) || set.get(it.id).is_some());
        controls.iter_mut().for_each(|it| it.enabled = it.id != "corners" || self.diagonal);
        controls
    }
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
