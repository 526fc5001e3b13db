//! A*: always expand the cell whose cost so far plus estimate is least.
//!
//! It is the search of `best_first.rs` with the priority f = g + h.

use super::best_first::{Event, Variant};
use super::support::frontier::Priority;

pseudocode! {
    pub(super) enum Line {
        Start => "g[start] ← 0, other g ← ∞; insert the start";
        Loop => "[[while]] the heap is not empty";
        Take => "  cell ← extract the minimum f = g + h";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] each neighbour next: [[if]] g[cell] + cost < g[next]";
        Put => "    g[next] ← g[cell] + cost; insert next";
    }
}

#[derive(Clone)]
pub(super) struct AStar;

impl Variant for AStar {
    const PRIORITY: Priority = Priority::Sum;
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
