//! Dijkstra's algorithm: always expand the cell that is cheapest to reach.
//!
//! It is the search of `best_first.rs` with the priority g, the cost so far.

use super::best_first::{Event, Variant};
use super::support::frontier::Priority;

pseudocode! {
    pub(super) enum Line {
        Start => "g[start] ← 0, other g ← ∞; insert the start";
        Loop => "[[while]] the heap is not empty";
        Take => "  cell ← extract the minimum g";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] each neighbour next: [[if]] g[cell] + cost < g[next]";
        Put => "    g[next] ← g[cell] + cost; insert next";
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
