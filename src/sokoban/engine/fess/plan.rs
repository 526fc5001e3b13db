//! A packing order: which square gets a box next, and which boxes must have left by then.

use crate::sokoban::engine::route::Leg;
use crate::sokoban::engine::{Limit, Meter};
use crate::sokoban::rules::floor::{Carry, SUNK, Square, Table, Way};

/// Stage 0 has boxes on `first`, and each step leads to the next stage. The last has them on goals.
pub struct Plan {
    pub first: Vec<Square>,
    /// A step from a [`SUNK`] square takes any box from outside the plan.
    pub steps: Vec<Leg>,
    /// For each square, the stage at which packed boxes cut it off from all that is left to fill.
    pub cut_off_at: Table<u16>,
}

pub const NEVER: u16 = u16::MAX;

impl Plan {
    /// The plan that plays a backward search, which ended with `boxes`, forward as `steps`.
    pub fn new(meter: &mut Meter, boxes: &[Square], steps: Vec<Leg>) -> Result<Self, Limit> {
        let floor = meter.floor;
        let first: Vec<Square> = boxes.iter().copied().filter(|&square| square < SUNK).collect();
        // The stage from which a square keeps its box to the end.
        let mut packed_at = Table::filled(NEVER);
        first.iter().for_each(|&square| packed_at[square] = 0);
        for (stage, step) in (1..).zip(&steps) {
            if step.from < SUNK {
                packed_at[step.from] = NEVER;
            }
            packed_at[step.to] = stage;
        }
        let (mut cut_off_at, mut served_at) = (Table::filled(NEVER), Table::filled(NEVER));
        let mut carry = Carry::new(floor);
        for stage in 0..steps.len() as u16 {
            meter.tick()?;
            let packed: Vec<Square> =
                floor.goals.iter().copied().filter(|&goal| packed_at[goal] <= stage).collect();
            let unfilled: Vec<Square> = steps[stage.into()..].iter().map(|step| step.to).collect();
            for landing in carry.toward(floor, Way::Push, &packed, &unfilled) {
                served_at[landing.square] = stage;
            }
            for &square in &floor.squares {
                if served_at[square] != stage && packed_at[square] == NEVER {
                    cut_off_at[square] = cut_off_at[square].min(stage);
                }
            }
        }
        Ok(Self { first, steps, cut_off_at })
    }
}
