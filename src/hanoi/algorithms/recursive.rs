//! The recursion of the textbooks.

use super::support::calls;
use super::support::calls::{Call, CallStack, End, Part, Procedure, Recursion, discs};
use super::support::stage::Stage;
use super::{GROUP, Method};
use crate::hanoi::{Move, Peg, Solution, Task};
use crate::puzzle::About;
use crate::text::Text;
use crate::trace::Run;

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

pub(crate) const METHOD: Method = Method { solve: Solution::find, run: calls::run };

pseudocode! {
    enum Line {
        Heading => "hanoi(n, from, to, spare)";
        Clear => "  [[if]] n > 1: hanoi(n−1, from, spare, to)";
        Move => "  move disc n: from → to";
        Cover => "  [[if]] n > 1: hanoi(n−1, spare, to, from)";
        Return => "  [[return]]";
    }
}

pub(crate) struct Textbook {
    task: Task,
    root: Call,
}

impl Textbook {
    pub fn new(task: &Task, (from, to): (Peg, Peg)) -> Self {
        Self { task: *task, root: Call::new(task.discs(), End::On(from), End::On(to)) }
    }
}

impl Procedure for Textbook {
    fn root(&self) -> Call {
        self.root
    }

    fn part(&self, call: Call, index: u8) -> Option<(u8, Part)> {
        let (from, to) = call.pegs(&self.task);
        let spare = from.third(to);
        let smaller = |from, to| Part::Call(Call::new(call.discs - 1, End::On(from), End::On(to)));
        let (line, part) = match index {
            0 => (Line::Clear, smaller(from, spare)),
            1 => (Line::Move, Part::Move(Move { disc: call.discs, from, to })),
            2 => (Line::Cover, smaller(spare, to)),
            _ => return None,
        };
        Some((line as u8, part))
    }

    fn length(&self, call: Call) -> u128 {
        (1 << call.discs) - 1
    }

    fn name(&self, call: Call) -> Text {
        let (from, to) = call.pegs(&self.task);
        let [from, to, spare] = [from, to, from.third(to)].map(Peg::letter);
        Text::of(format!("hanoi({}, {from}, {to}, {spare})", call.discs))
    }

    fn plan(&self) -> Text {
        if self.root.discs < 2 {
            return Text::default();
        }
        let (from, to) = self.root.pegs(&self.task);
        text!(
            "First {rest} must wait on {spare}: the same puzzle, one disc smaller.",
            rest = discs(1, self.root.discs - 1),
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

    fn runner(&self) -> fn(Stage, CallStack) -> Run {
        Recursion::<Line>::run
    }
}
