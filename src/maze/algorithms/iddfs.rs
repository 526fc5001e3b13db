//! Iterative deepening: depth-first search to depth 0, then 1, then 2.
//!
//! It is the search of `deepening.rs` with the bound on the number of moves.

use super::deepening::Variant;
use super::support::estimate::Estimate;
use super::support::marks::MarkedMaze;

pseudocode! {
    pub(super) enum Line {
        Round => "[[for]] bound = 0, 1, 2…: push the start";
        Goal => "  [[while]] the top is not a goal";
        Skip => "    skip a way blocked, or no better";
        Cut => "    [[if]] depth(next) > bound: cut it off";
        Push => "    [[else]] push next";
        Pop => "    [[if]] no direction is left: pop";
        Fail => "  [[if]] nothing was cut off: no path";
    }
}

#[derive(Clone)]
pub(super) struct Iddfs;

impl Variant for Iddfs {
    type Line = Line;
    const ROUND: Line = Line::Round;
    const GOAL: Line = Line::Goal;
    const SKIP: Line = Line::Skip;
    const CUT: Line = Line::Cut;
    const PUSH: Line = Line::Push;
    const POP: Line = Line::Pop;
    const FAIL: Line = Line::Fail;

    fn estimate(_: &MarkedMaze) -> Option<Estimate> {
        None
    }
}
