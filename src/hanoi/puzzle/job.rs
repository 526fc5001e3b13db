//! How a game compares with the shortest solution. On more than three pegs that can take a
//! search, so it is a job.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::hanoi::format::{self, moves};
use crate::hanoi::{Move, Peg, Solution, Task};
use crate::puzzle::{Job, Worker};

/// The shortest way on from some position.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub left: u128,
    /// The disc and the two pegs of its first move.
    next: Option<[u8; 3]>,
}

impl Outlook {
    /// After `made`, unless that is past the limit of the search.
    fn after(task: &Task, made: &[Move]) -> Option<Self> {
        let (mut towers, count) = (task.start, made.len() as u128);
        made.iter().for_each(|&step| towers.make(step));
        // Staying on a route that a rule gives needs no search, and so works past its limit.
        let ruled = (!task.needs_search()).then(|| Solution::find(task).ok()).flatten();
        let (solution, behind) = match ruled {
            Some(best) if count <= best.length() && best.after(count).0 == towers => (best, count),
            _ => (Solution::find(&task.starting_at(towers)).ok()?, 0),
        };
        let next = solution.nth(behind + 1).map(|(step, _)| [step.disc, step.from.0, step.to.0]);
        Some(Self { left: solution.length() - behind, next })
    }

    pub fn next(&self) -> Option<Move> {
        self.next.map(|[disc, from, to]| Move { disc, from: Peg(from), to: Peg(to) })
    }
}

/// What is known of a game. Whatever is past the limit of the search is `None`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    /// The length of the best solution from the start.
    pub fewest: Option<u128>,
    pub outlook: Option<Outlook>,
    /// The number of the first move that brought the goal no nearer, and the outlook before it.
    pub first_wasted: Option<(usize, Outlook)>,
    pub is_last_wasted: bool,
}

impl Appraisal {
    /// Of `made`. That of the game before its last move, if it is at hand, saves searches.
    pub fn of(task: &Task, made: &[Move], earlier: Option<Self>) -> Self {
        let after = |count: usize| Outlook::after(task, &made[..count]);
        let outlook = after(made.len());
        let fewest = match earlier {
            Some(earlier) => earlier.fewest,
            None => if made.is_empty() { outlook } else { after(0) }.map(|start| start.left),
        };
        let before = earlier.and_then(|earlier| earlier.outlook);
        let is_last_wasted =
            before.zip(outlook).is_some_and(|(before, now)| now.left >= before.left);
        let first_wasted = || {
            if made.len() as u128 + outlook?.left <= fewest? {
                return None;
            }
            // A wasted move is never made up for, so the first can be found by halving.
            let (mut clean, mut wasted) = (before.map_or(0, |_| made.len() - 1), made.len());
            while wasted - clean > 1 {
                let middle = clean.midpoint(wasted);
                match middle as u128 + after(middle)?.left > fewest? {
                    true => wasted = middle,
                    false => clean = middle,
                }
            }
            Some((wasted, before.or_else(|| after(clean))?))
        };
        let first_wasted = earlier.and_then(|earlier| earlier.first_wasted).or_else(first_wasted);
        Self { fewest, outlook, first_wasted, is_last_wasted }
    }
}

/// The request for an [`Appraisal`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Appraise {
    /// As a saved file has it.
    pub game: String,
    pub earlier: Option<Appraisal>,
}

impl Job for Appraise {
    type Report = Appraisal;

    fn run(self, worker: &mut Worker<Appraisal>) -> Result<()> {
        let (task, list) = format::parse(&self.game)?;
        let task = task.ok_or_else(format::nothing_found)?;
        worker.report(&Appraisal::of(&task, &moves::play(&task, &list).0, self.earlier));
        Ok(())
    }
}
