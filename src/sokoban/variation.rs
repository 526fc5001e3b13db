//! Another level of like difficulty, for an exercise.

use super::algorithms::{self, Pruning, Task};
use super::engine::generate;
use super::puzzle::{Document, Game};
use super::{Credits, Level, Move, Position, Recipe, Walk};
use crate::grid::Direction;
use crate::rng::Rng;

/// A level that A* cannot solve within this many pushes is too hard to imitate.
const BUDGET: u64 = 20_000;
/// Levels generated in the hope of one that has a walk of the right length.
const TRIES: usize = 24;

/// The generator soon matches a level that A* solves within this many pushes, if its boxes times
/// its fewest pushes come to no more than [`SMALL`].
const QUICK_BUDGET: u64 = 500;
const SMALL: usize = 24;
/// The most pulls by which a larger level is changed. Each adds or saves a push at most.
const PULLS: usize = 2;

/// A new level with as many boxes, as many fewest pushes and, for `walk`, as long a walk. Failing
/// that, this one turned or mirrored.
pub(crate) fn of(game: &Game, algorithm: &str, seed: u64) -> Option<Game> {
    let (level, origin) = (game.level().ok()?, game.origin());
    let mut rng = Rng::new(seed);
    let walk = Walk::between(level, origin, game.destination()).filter(|_| algorithm == "walk");
    let aimed = |variation, rng: &mut Rng| aimed(game, variation, walk.as_deref(), rng);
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

/// As [`of`] for a small level. A larger one is turned or mirrored, with a box or two pulled back
/// and the worker elsewhere.
pub(crate) fn quick(game: &Game, algorithm: &str, seed: u64) -> Option<Game> {
    let (level, origin) = (game.level().ok()?, game.origin());
    let task = Task { pruning: Pruning::default(), ..game.task().ok()? };
    let solution = algorithms::find("astar", task, QUICK_BUDGET).and_then(|found| found.solution);
    if solution.is_some_and(|solution| solution.pushes() * level.goals().len() <= SMALL) {
        return of(game, algorithm, seed);
    }
    let mut rng = Rng::new(seed);
    let walk = Walk::between(level, origin, game.destination()).filter(|_| algorithm == "walk");
    (0..2 * TRIES).find_map(|tried| {
        let mut position = origin.clone();
        for _ in 0..PULLS {
            position = pulled(level, &position, &mut rng).unwrap_or(position);
        }
        // One pull often undoes another, which would leave many students with the same boxes.
        if position.boxes() == origin.boxes() && tried < TRIES {
            return None;
        }
        let worker = rng.choose(&Walk::reach(level, &position))?.0;
        let position = Position::new(worker, position.boxes().iter().copied());
        let turned = generate::turned(&level.xsb(&position).parse().ok()?, rng.below(8))?;
        aimed(game, Document::single(turned, game.credits()), walk.as_deref(), &mut rng)
    })
}

/// `position` before some push that could have led to it, and so as solvable.
fn pulled(level: &Level, position: &Position, rng: &mut Rng) -> Option<Position> {
    let mut pulls = Vec::new();
    for (worker, _) in Walk::reach(level, position) {
        for direction in Direction::ALL {
            let behind = worker.toward(direction.opposite());
            let has_room = level.is_floor(behind) && !position.has_box(behind);
            if has_room && position.has_box(worker.toward(direction)) {
                pulls.push((worker, direction));
            }
        }
    }
    let &(worker, direction) = rng.choose(&pulls)?;
    let mut earlier = Position::new(worker, position.boxes().iter().copied());
    earlier.undo(Move { direction, push: true });
    Some(earlier).filter(|earlier| !earlier.is_solved(level))
}

/// `variation` with the options of `game`, and with a walk as long as `walk`.
fn aimed(
    game: &Game,
    mut variation: Document,
    walk: Option<&[Direction]>,
    rng: &mut Rng,
) -> Option<Game> {
    if let Some(walk) = walk {
        let mut reach = Walk::reach(&variation.level, variation.level.start());
        reach.retain(|&(_, moves)| usize::from(moves) == walk.len());
        variation.to = Some(rng.choose(&reach)?.0);
    }
    let mut variation = Game::of(variation);
    variation.pruning = game.pruning;
    Some(variation)
}
