//! How the rule of the smallest disc is shown.

use super::GROUP;
use super::stage::{ShowMoves, because};
use crate::hanoi::Move;
use crate::hanoi::algorithms::iterative::Iterative;
use crate::hanoi::algorithms::support::stage::Solver;
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::puzzle::About;
use crate::text::Text;

pub(crate) static ABOUT: About = About {
    name: "iterative",
    title: phrase!("The rule of the smallest disc"),
    group: GROUP,
    note: phrase!(
        "Every other move takes disc 1 one peg further round, always the same way. In between \
             there is just one legal move that leaves disc 1 alone. No stack is needed, yet the \
             moves are those of the recursion."
    ),
};

impl ShowMoves for Solver<Iterative> {
    fn plan(&self) -> Text {
        text!("Every other move is disc 1’s.")
    }

    fn say(&self, step: &Move) -> Text {
        let Move { disc, from, to } = *step;
        let why = match disc {
            1 => text!(
                "On an odd move disc 1 goes on round {from} → {to} → {then}",
                from,
                to,
                then = from.third(to)
            ),
            _ => text!("Only one legal move leaves disc 1 alone"),
        };
        because(why, *step)
    }

    fn own_panels(&self) -> Vec<Panel> {
        let first = self.stage.task().start.peg_of(1);
        let round =
            std::iter::successors(Some(first), |&peg| Some(self.stage.next_round(1, peg))).take(3);
        let mut entries = round.map(|peg| {
            let entry = Entry::new(peg).cell(peg.cell());
            match self.stage.towers.top(peg) {
                Some(1) => entry.tone(Tone::Current).badge(text!("disc 1")),
                _ => entry,
            }
        });
        let body = Body::window(Layout::Queue, 3, &mut entries);
        vec![Panel::new("round", text!("Disc 1’s round"), body)]
    }

    fn remembers(&self) -> Text {
        text!("odd or even")
    }
}
