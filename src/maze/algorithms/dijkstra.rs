//! Dijkstra's algorithm: always expand the cell that is cheapest to reach.
//!
//! It is the search of `best_first.rs` with the priority g, the cost so far.

use super::best_first::{Event, Variant};
use super::support::frontier::Priority;

pseudocode! {
    pub(super) enum Line {
        Start => "put the start in; its g is 0, others’ ∞";
        Loop => "[[while]] the heap is not empty";
        Take => "  cell ← take the one with least g";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] neighbours with g > g(cell) + move";
        Put => "    lower its g; put it in the heap";
    }
}

#[derive(Clone)]
pub(super) struct Dijkstra;

impl Variant for Dijkstra {
    const PRIORITY: Priority = Priority::Cost;
    type Line = Line;
    const START: Line = Line::Start;

    fn lines(event: Event) -> &'static [Line] {
        match event {
            Event::Loop => &[Line::Loop],
            Event::Take => &[Line::Take],
            Event::Goal => &[Line::Goal],
            Event::Neighbours => &[Line::Each],
            Event::Neighbour => &[],
            Event::Put => &[Line::Put],
        }
    }
}
