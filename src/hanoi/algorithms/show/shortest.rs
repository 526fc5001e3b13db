//! How the recursion between any two positions is told.

use super::calls::ShowCalls;
use super::{GROUP, discs};
use crate::hanoi::Move;
use crate::hanoi::algorithms::shortest::Shortest;
use crate::hanoi::algorithms::support::calls::{Call, End, Procedure};
use crate::puzzle::About;
use crate::text::Text;

pub(crate) static ABOUT: About = About {
    name: "shortest",
    title: phrase!("Any start to any goal"),
    group: GROUP,
    note: phrase!(
        "Look at the largest disc that is out of place. It goes to its peg in one move, or in \
             two by way of the third peg; each time the smaller discs must first be gathered out \
             of its way. Two moves can be shorter overall, so both routes are counted."
    ),
};

impl ShowCalls for Shortest {
    fn name(&self, call: Call) -> Text {
        let name =
            |end, given| if let End::On(peg) = end { Text::of(peg) } else { Text::from(given) };
        text!(
            "solve({n}, {from}, {to})",
            n = call.discs,
            from = name(call.from, phrase!("start" in "pseudocode")),
            to = name(call.to, phrase!("goal"))
        )
    }

    fn plan(&self) -> Text {
        let calls = (1..=self.task.discs()).map(|discs| Call { discs, ..self.root() });
        let Some(call) = calls.rev().find(|call| {
            let (p, q) = call.pegs(&self.task);
            p != q
        }) else {
            return Text::default();
        };
        let ((p, q), disc) = (call.pegs(&self.task), call.discs);
        if self.goes_twice(call) && self.task.variant.allows(p, q) {
            return text!(
                "Disc {disc} will [[move twice]]: that takes {twice} moves in all, against {once}.",
                disc,
                twice = self.cost(call, true),
                once = self.cost(call, false)
            );
        }
        text!("The largest disc out of place is {disc}.", disc)
    }

    fn why(&self, call: Call, step: Move) -> Text {
        let ((p, q), disc) = (call.pegs(&self.task), call.discs);
        let name = self.name(call);
        if step.to != q && self.task.variant.allows(p, q) {
            text!("{name} is shorter by way of {r}", name, r = step.to)
        } else if step.to != q {
            text!("{name} may not go straight from {p} to {q}", name, p, q)
        } else if disc == 1 {
            text!("{name} has just one disc", name)
        } else {
            text!(
                "{name} has {rest} out of the way on {spare}",
                name,
                rest = discs(1, disc - 1),
                spare = step.from.third(step.to)
            )
        }
    }
}
