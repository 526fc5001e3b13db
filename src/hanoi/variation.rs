//! Another task like a given one, for a personal exercise.

use super::{Peg, Solution, Task, Towers, Variant};
use crate::rng::Rng;

/// How many random tasks are tried for the one nearest in length.
const CANDIDATES: u32 = 48;

/// Another task of like length. Exercises hold its seed, so what it gives must never change.
pub(crate) fn of(task: &Task, seed: u64) -> Task {
    let mut rng = Rng::new(seed);
    let renamed = with_pegs_renamed(task, &mut rng);
    if task.pegs > 3 || task.carry().is_some() {
        return renamed;
    }
    let length = |task: &Task| Solution::find(task).map_or(0, |solution| solution.length());
    let wanted = length(task);
    let mut scattered =
        || Towers::from_pegs(&mut (0..task.discs()).map(|_| Peg(rng.below(3) as u8)));
    let candidates =
        (0..CANDIDATES).map(|_| Task { start: scattered(), goal: scattered(), ..*task });
    let nearest = candidates
        .map(|other| (length(&other).abs_diff(wanted), other))
        .min_by_key(|(gap, _)| *gap);
    nearest.filter(|(gap, _)| *gap <= wanted / 8).map_or(renamed, |(_, other)| other)
}

/// The same task with its pegs in another order that the rules cannot tell apart.
fn with_pegs_renamed(task: &Task, rng: &mut Rng) -> Task {
    let mut names: Vec<Peg> = task.all_pegs().collect();
    match task.variant {
        Variant::Classic => rng.shuffle(&mut names),
        Variant::Linear => names.swap(0, 2 * rng.below(2) as usize),
        Variant::Cyclic => names.rotate_left(rng.below(3) as usize),
    }
    let rename =
        |towers: Towers| Towers::from_pegs(&mut towers.pegs().map(|peg| names[peg.index()]));
    Task { start: rename(task.start), goal: rename(task.goal), ..*task }
}
