//! The generators. Each is a file here, one in `show` and one line in `GENERATORS`.
//!
//! Links name a generator and a seed, so what each makes of a seed must never change.

use super::backtracker::Backtracker;
use super::division::Division;
use super::eller::Eller;
use super::kruskal::Kruskal;
use super::prim::Prim;
use super::show::{self, generate::ShowMethod};
use super::support::generator::Generator;
use super::wilson::Wilson;
use crate::Result;
use crate::maze::Maze;
use crate::puzzle::{About, AlgorithmTable};
use crate::text::{Text, excerpt};
use crate::trace::{Algorithm, Run};

pub use crate::maze::options::Plan;

static GENERATORS: AlgorithmTable<Ways> = AlgorithmTable(&[
    (&show::backtracker::ABOUT, Ways::of::<Backtracker>()),
    (&show::prim::ABOUT, Ways::of::<Prim>()),
    (&show::kruskal::ABOUT, Ways::of::<Kruskal>()),
    (&show::wilson::ABOUT, Ways::of::<Wilson>()),
    (&show::eller::ABOUT, Ways::of::<Eller>()),
    (&show::division::ABOUT, Ways::of::<Division>()),
]);

/// The two ways to run a generator.
struct Ways {
    start: fn(Plan) -> Run,
    /// Runs it to the end, and gives the cost of each cell.
    finish: fn(Plan) -> Vec<u8>,
}

impl Ways {
    const fn of<M: ShowMethod>() -> Self {
        Self {
            start: |plan| Run::new(Generator::<M>::new(plan)),
            finish: |plan| Generator::<M>::new(plan).steps().finish().1.grid.open,
        }
    }
}

/// Every generator, the default first.
pub fn all() -> Vec<&'static About> {
    GENERATORS.abouts()
}

/// The generator's own copy of `name`, if there is a generator of that name.
pub fn named(name: &str) -> Option<&'static str> {
    all().iter().map(|about| about.name).find(|&known| known == name)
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

fn find(name: &str) -> Result<&'static Ways> {
    GENERATORS.named(name).map_err(|_| {
        error!(
            "There is no generator called “{name}”. There are: {known}.",
            name = excerpt(name),
            known = Text::list(all().iter().map(|about| about.name))
        )
    })
}
