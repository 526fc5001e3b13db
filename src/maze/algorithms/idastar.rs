//! IDA*: depth-first search under a bound on f = g + h, which rises round by round.
//!
//! It is the search of `deepening.rs` with the bound on f.

use super::deepening::Variant;
use super::support::estimate::Estimate;
use super::support::marks::MarkedMaze;

pseudocode! {
    pub(super) enum Line {
        Round => "bound ← least f cut off; push the start";
        Goal => "  [[while]] the top is not a goal";
        Skip => "    skip a way blocked, or no better";
        Cut => "    [[if]] g + h of next > bound: cut it off";
        Push => "    [[else]] push next";
        Pop => "    [[if]] no direction is left: pop";
        Fail => "  [[if]] nothing was cut off: no path";
    }
}

#[derive(Clone)]
pub(super) struct IdaStar;

impl Variant for IdaStar {
    type Line = Line;
    const ROUND: Line = Line::Round;
    const GOAL: Line = Line::Goal;
    const SKIP: Line = Line::Skip;
    const CUT: Line = Line::Cut;
    const PUSH: Line = Line::Push;
    const POP: Line = Line::Pop;
    const FAIL: Line = Line::Fail;

    fn estimate(maze: &MarkedMaze) -> Option<Estimate> {
        Some(Estimate::new(maze.goals(), &maze.settings))
    }
}
