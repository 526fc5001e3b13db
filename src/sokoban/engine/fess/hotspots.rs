//! Squares on which one box stands in another's way.

use crate::sokoban::engine::{Limit, Meter};
use crate::sokoban::rules::floor::{Carry, Square, Table, Way};

/// Larger floors go without: the table grows with the square of their size.
const MOST_SQUARES: usize = 600;
/// So do more boxes, whose clashes would be too many to count.
const MOST_BOXES: usize = 200;

/// For each square, the squares whose box it would keep from every goal, or be kept by.
pub struct Hotspots(Vec<Vec<Square>>);

impl Hotspots {
    pub fn new(meter: &mut Meter) -> Result<Self, Limit> {
        let floor = meter.floor;
        let mut clashes = vec![Vec::new(); floor.area()];
        if floor.squares.len() > MOST_SQUARES || floor.goals.len() > MOST_BOXES {
            return Ok(Self(clashes));
        }
        let mut carry = Carry::new(floor);
        // The last blocker in spite of which a box on each square could reach a goal.
        let mut gets_past = Table::filled(0);
        let mut live = Vec::new();
        for landing in carry.toward(floor, Way::Push, &[], &floor.goals) {
            if landing.shifts > 0 && !live.contains(&landing.square) {
                live.push(landing.square);
            }
        }
        for &blocker in &live {
            meter.tick()?;
            for landing in carry.toward(floor, Way::Push, &[blocker], &floor.goals) {
                gets_past[landing.square] = blocker;
            }
            for &square in live.iter().filter(|&&it| it != blocker && gets_past[it] != blocker) {
                clashes[usize::from(blocker)].push(square);
                clashes[usize::from(square)].push(blocker);
            }
        }
        Ok(Self(clashes))
    }

    pub fn clashes(&self, square: Square) -> &[Square] {
        &self.0[usize::from(square)]
    }
}
