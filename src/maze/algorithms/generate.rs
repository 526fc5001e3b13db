//! The generators. Each is one file here and one line in `GENERATORS`.
//!
//! Links name a generator and a seed, so what each makes of a seed must never change.

use super::support::method::{Generator, Method};
use super::{backtracker, division, eller, kruskal, prim, wilson};
use crate::Result;
use crate::maze::Maze;
use crate::puzzle::About;
use crate::text::{Phrase, Text, excerpt};
use crate::trace::{Algorithm, Run};

pub use crate::maze::options::Plan;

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
