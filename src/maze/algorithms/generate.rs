//! The generators. Each is one file here and one line in `GENERATORS`.
//!
//! Links name a generator and a seed, so what each makes of a seed must never change.

use super::support::method::{Generator, Method};
use super::{backtracker, division, eller, kruskal, prim, wilson};
use crate::Result;
use crate::grid::Size;
use crate::maze::Maze;
use crate::puzzle::{About, Control, OptionInfo, Options};
use crate::text::{Phrase, Text, excerpt};
use crate::trace::{Algorithm, Run};

const GENERATORS: &[Listing] = &[
    Listing::of::<backtracker::Backtracker>(&backtracker::ABOUT),
    Listing::of::<prim::Prim>(&prim::ABOUT),
    Listing::of::<kruskal::Kruskal>(&kruskal::ABOUT),
    Listing::of::<wilson::Wilson>(&wilson::ABOUT),
    Listing::of::<eller::Eller>(&eller::ABOUT),
    Listing::of::<division::Division>(&division::ABOUT),
];

pub(crate) const GROUP: Phrase = phrase!("Generate a maze");

struct Listing {
    pub(crate) about: &'static About,
    pub(crate) start: fn(Plan) -> Run,
    /// Runs it to the end, and gives the cost of each cell.
    finish: fn(Plan) -> Vec<u8>,
}

impl Listing {
    const fn of<M: Method>(about: &'static About) -> Self {
        Self {
            about,
            start: |plan| Run::new(Generator::<M>::new(plan)),
            finish: |plan| Generator::<M>::new(plan).steps().finish().1.site.open,
        }
    }
}

/// What a generator is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) size: Size,
    pub(crate) seed: u64,
    pub(crate) loops: u8,
}

/// The options that [`Plan::configure`] reads.
pub(crate) const OPTIONS: [OptionInfo; 3] = [
    OptionInfo {
        name: "size",
        value: "ROWSxCOLS",
        help: "The size to generate, walls included",
        turns: false,
    },
    OptionInfo {
        name: "seed",
        value: "N",
        help: "Fixes a generator's random choices",
        turns: false,
    },
    OptionInfo {
        name: "loops",
        value: "PERCENT",
        help: "The share of inner walls to open as loops",
        turns: false,
    },
];

impl Default for Plan {
    fn default() -> Self {
        Self { size: Size::new(15, 21), seed: 1, loops: 0 }
    }
}

impl Plan {
    /// A maze of `size` cells, walls included, with `loops` per cent of the walls that are left
    /// between its rooms opened. An even number of rows or columns leaves a double wall at the end.
    pub fn new(size: Size, seed: u64, loops: u8) -> Result<Self> {
        let fits = |side| (3..=Maze::MAX_SIDE).contains(&side);
        if !fits(size.rows) || !fits(size.cols) {
            return Err(bad_size(&spell(size)));
        }
        if loops > 100 {
            return Err(error!("The share of loops is at most 100."));
        }
        Ok(Self { size, seed, loops })
    }

    /// The seed.
    pub fn seed(self) -> u64 {
        self.seed
    }

    /// The share of loops, in per cent.
    pub fn loops(self) -> u8 {
        self.loops
    }

    /// The same plan with another seed.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn configure(&mut self, options: &Options) -> Result<()> {
        let size = options.get("size").map_or(Ok(self.size), read_size)?;
        let seed = options.number("seed", 0..=u64::MAX)?.unwrap_or(self.seed);
        let loops = options.number("loops", 0..=100)?.map_or(self.loops, |share| share as u8);
        *self = Self::new(size, seed, loops)?;
        Ok(())
    }

    /// Adds the options that differ from the defaults.
    pub(crate) fn add_options(self, options: &mut Options) {
        let values = |plan: Self| [spell(plan.size), plan.seed.to_string(), plan.loops.to_string()];
        for ((info, value), usual) in OPTIONS.iter().zip(values(self)).zip(values(Self::default()))
        {
            if value != usual {
                options.set(info.name, &value);
            }
        }
    }

    pub(crate) fn controls(self) -> Vec<Control> {
        vec![
            Control::field("size", text!("Size (rows x columns)"), spell(self.size)),
            Control::field("seed", text!("Seed" in "maze"), self.seed.to_string()),
            Control::number("loops", text!("Loops (%)"), self.loops.into(), 0, 100),
        ]
    }
}

fn spell(size: Size) -> String {
    format!("{}x{}", size.rows, size.cols)
}

/// Reads `21x31`, or `21` for a square.
fn read_size(written: &str) -> Result<Size> {
    let (rows, cols) = written.split_once(['x', 'X', '×', '*', ',']).unwrap_or((written, written));
    let side = |side: &str| side.trim().parse().map_err(|_| bad_size(written));
    Ok(Size::new(side(rows)?, side(cols)?))
}

fn bad_size(written: &str) -> crate::Error {
    error!(
        "“size” cannot be “{written}”: it takes ROWSxCOLS, each from 3 to {most}, such as 21x31.",
        written = excerpt(written),
        most = Maze::MAX_SIDE
    )
}

/// Every generator, the default first.
pub fn all() -> Vec<&'static About> {
    GENERATORS.iter().map(|generator| generator.about).collect()
}

/// The generator's own copy of `name`, if there is a generator of that name.
pub fn named(name: &str) -> Option<&'static str> {
    GENERATORS.iter().map(|generator| generator.about.name).find(|&known| known == name)
}

/// The generator called `name` at step 0.
pub fn start(name: &str, plan: Plan) -> Result<Run> {
    Ok((find(name)?.start)(plan))
}

/// The maze that the generator called `name` ends with. It leads from its first room to its last.
///
/// ```
/// use stepboard::grid::{Cell, Size};
/// use stepboard::maze::generate::{self, Plan};
///
/// let maze = generate::maze("wilson", Plan::new(Size::new(9, 9), 7, 0)?)?;
/// assert_eq!(maze.goals(), [Cell::new(7, 7)]);
/// # Ok::<(), stepboard::Error>(())
/// ```
pub fn maze(name: &str, plan: Plan) -> Result<Maze> {
    Maze::new(plan.size, (find(name)?.finish)(plan))
}

fn find(name: &str) -> Result<&'static Listing> {
    GENERATORS.iter().find(|generator| generator.about.name == name).ok_or_else(|| {
        error!(
            "There is no generator called “{name}”. There are: {known}.",
            name = excerpt(name),
            known = Text::list(GENERATORS.iter().map(|generator| generator.about.name))
        )
    })
}
