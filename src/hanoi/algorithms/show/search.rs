//! How the route that the search found is shown.

use std::rc::Rc;

use super::GROUP;
use super::stage::{ShowMoves, because};
use crate::hanoi::Move;
use crate::hanoi::algorithms::Route;
use crate::hanoi::algorithms::support::stage::Solver;
use crate::panel::{Body, Panel};
use crate::puzzle::About;
use crate::text::Text;

pub(crate) static ABOUT: About = About {
    name: "search",
    title: phrase!("Breadth-first search"),
    group: GROUP,
    note: phrase!(
        "Positions are searched layer by layer from the start and from the goal until the two \
             searches meet, so the route is a shortest one. It needs no insight, but memory for \
             every position: it stops at 12 discs on 4 pegs, 10 on 3 or 5, and 9 on 6."
    ),
};

impl ShowMoves for Solver<Rc<Route>> {
    fn plan(&self) -> Text {
        text!("A search has found a shortest route.")
    }

    fn say(&self, step: &Move) -> Text {
        let left = self.stage.length - self.stage.made;
        because(text!("This brings the distance to the goal down to {left}", left), *step)
    }

    fn own_panels(&self) -> Vec<Panel> {
        let paragraphs = vec![text!(
            "The searches from the start and from the goal met after reaching {n} positions.",
            n = self.memory.reached
        )];
        vec![Panel::new("search", text!("Search"), Body::Prose { paragraphs })]
    }

    fn remembers(&self) -> Text {
        text!("{n} positions", n = self.memory.reached)
    }
}
