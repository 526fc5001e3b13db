//! Another level of like difficulty, for an exercise.

use super::algorithms::{self, Pruning, Task};
use super::engine::generate;
use super::puzzle::{Document, Game};
use super::{Credits, Recipe, Walk};
use crate::rng::Rng;

/// A level that A* cannot solve within this many pushes is too hard to imitate.
const BUDGET: u64 = 20_000;
/// Levels generated in the hope of one that has a walk of the right length.
const TRIES: usize = 24;

/// A new level with as many boxes, as many fewest pushes and, for `walk`, as long a walk. Failing
/// that, this one turned or mirrored.
pub(crate) fn of(game: &Game, algorithm: &str, seed: u64) -> Option<Game> {
    let (level, origin) = (game.level().ok()?, game.origin());
    let mut rng = Rng::new(seed);
    let walk = Walk::between(level, origin, game.destination()).filter(|_| algorithm == "walk");
    let aimed = |mut variation: Document, rng: &mut Rng| {
        if let Some(walk) = &walk {
            let mut reach = Walk::reach(&variation.level, variation.level.start());
            reach.retain(|&(_, moves)| usize::from(moves) == walk.len());
            variation.to = Some(rng.choose(&reach)?.0);
        }
        let mut variation = Game::of(variation);
        variation.pruning = game.pruning;
        Some(variation)
    };
    let mut generated = || {
        let task = Task { pruning: Pruning::default(), ..game.task().ok()? };
        let found = algorithms::find("astar", task, BUDGET)?;
        let side = level.size().rows.max(level.size().cols).clamp(8, 10);
        let recipe = Recipe { boxes: level.goals().len(), side, pushes: found.solution?.pushes() };
        for _ in 0..TRIES {
            let made = recipe.generate(rng.next_u64()).ok();
            let made = made.filter(|made| made.solution.pushes() == recipe.pushes)?;
            if let Some(variation) =
                aimed(Document::single(made.level, Credits::default()), &mut rng)
            {
                return Some(variation);
            }
        }
        None
    };
    generated().or_else(|| {
        let turned = generate::turned(&level.xsb(origin).parse().ok()?, rng.below(8))?;
        aimed(Document::single(turned, game.credits()), &mut rng)
    })
}
