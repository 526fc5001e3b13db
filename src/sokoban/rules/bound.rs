//! A lower bound on the pushes that a position still needs.

use super::floor::{Distances, Floor, Matching, UNREACHABLE, Way};
use crate::grid::Cell;
use crate::sokoban::{Level, Position};

/// How many pushes take a box to each goal when no other box is in its way.
///
/// ```
/// use stepboard::sokoban::{Level, PushDistances};
///
/// let level: Level = "########\n#      #\n#@$ $..#\n########".parse()?;
/// let pairing = PushDistances::new(&level).pairing(level.start());
/// assert_eq!(pairing.map(|pairing| pairing.pushes), Some(5));
/// # Ok::<(), stepboard::Error>(())
/// ```
pub struct PushDistances {
    floor: Floor,
    distances: Distances,
}

/// The cheapest way to give each box a goal of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pairing {
    /// The pushes of all pairs. No solution has fewer, and a push lowers it by at most 1.
    pub pushes: u32,
    /// Each box that the worker can get to, with its goal.
    ///
    /// With more than 128 goals it is empty, and `pushes` takes each box to its nearest goal.
    pub pairs: Vec<(Cell, Cell)>,
}

impl PushDistances {
    /// Measures `level` by pulling a box away from each goal.
    pub fn new(level: &Level) -> Self {
        let floor = Floor::new(level, level.start().worker(), &[]);
        let mut distances = Distances::unfilled(&floor, Way::Push, &floor.goals);
        while distances.fill_next(&floor) {}
        Self { floor, distances }
    }

    /// The pushes that take a box on `from` to `goal`, with the worker starting on `worker`.
    ///
    /// With more than 128 goals it is the pushes to the nearest goal.
    pub fn pushes(&self, from: Cell, goal: Cell, worker: Cell) -> Option<u32> {
        let [from, goal, worker] = self.floor.squares_of(&[from, goal, worker]).try_into().ok()?;
        self.floor.goals.binary_search(&goal).ok()?;
        let row = self.distances.of_box(&self.floor, from, worker);
        let pushes = row[self.distances.column_of(goal)];
        (pushes < UNREACHABLE).then_some(pushes as u32)
    }

    /// The cheapest pairing, or `None` if the boxes cannot all be given a goal: a deadlock.
    pub fn pairing(&self, position: &Position) -> Option<Pairing> {
        let Self { floor, distances } = self;
        let boxes = floor.squares_of(position.boxes());
        if boxes.len() != floor.goals.len() {
            return None;
        }
        let mut matching = Matching::default();
        let pushes = matching.solve(floor, distances, &boxes, floor.square(position.worker()))?;
        let pairs = matching.pairs().iter().zip(&floor.goals);
        let pairs = pairs.map(|(&index, &goal)| (floor.cell(boxes[index]), floor.cell(goal)));
        Some(Pairing { pushes, pairs: pairs.collect() })
    }
}
