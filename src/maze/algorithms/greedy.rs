//! Greedy best-first search: always expand the cell that looks nearest to a goal.
//!
//! It is the search of `best_first.rs` with the priority h, the estimate of the cost left.

use super::best_first::{Event, Variant};
use super::support::frontier::Priority;

pseudocode! {
    pub(super) enum Line {
        Start => "put the start in the heap";
        Loop => "[[while]] the heap is not empty";
        Take => "  cell ← extract the minimum h";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] each neighbour next";
        Test => "    [[if]] next has not been reached";
        Put => "      put it in the heap at h(next)";
    }
}

#[derive(Clone)]
pub(super) struct Greedy;

impl Variant for Greedy {
    const PRIORITY: Priority = Priority::Estimate;
    type Line = Line;
    const START: Line = Line::Start;

    fn lines(event: Event) -> &'static [Line] {
        match event {
            Event::Loop => &[Line::Loop],
            Event::Take => &[Line::Take],
            Event::Goal => &[Line::Goal],
            Event::Neighbours => &[],
            Event::Neighbour => &[Line::Each, Line::Test],
            Event::Put => &[Line::Put],
        }
    }
}
