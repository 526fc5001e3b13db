//! How the textbook recursion is told.

use super::calls::ShowCalls;
use super::{GROUP, discs};
use crate::hanoi::algorithms::recursive::Textbook;
use crate::hanoi::algorithms::support::calls::{Call, Procedure};
use crate::hanoi::{Move, Peg};
use crate::puzzle::About;
use crate::text::Text;

pub(crate) static ABOUT: About = About {
    name: "recursive",
    title: phrase!("Recursion"),
    group: GROUP,
    note: phrase!(
        "To move n discs, move n − 1 to the spare peg, move disc n, and move the n − 1 onto \
             it. That takes 2ⁿ − 1 moves, but never more than n calls at once. From other \
             positions, with more pegs or under other rules, the method that fits takes over."
    ),
};

impl ShowCalls for Textbook {
    fn name(&self, call: Call) -> Text {
        let (from, to) = call.pegs(&self.task);
        let [from, to, spare] = [from, to, from.third(to)].map(Peg::letter);
        Text::of(format!("hanoi({}, {from}, {to}, {spare})", call.discs))
    }

    fn plan(&self) -> Text {
        if self.root().discs < 2 {
            return Text::default();
        }
        let (from, to) = self.root().pegs(&self.task);
        text!(
            "First {rest} must wait on {spare}: the same puzzle, one disc smaller.",
            rest = discs(1, self.root().discs - 1),
            spare = from.third(to)
        )
    }

    fn why(&self, call: Call, step: Move) -> Text {
        match call.discs {
            1 => text!("{call} has just one disc", call = self.name(call)),
            n => text!(
                "{call} has put {rest} aside on {spare}",
                call = self.name(call),
                rest = discs(1, n - 1),
                spare = step.from.third(step.to)
            ),
        }
    }
}
