//! The fewest moves between any two positions on three pegs, under any of the rules.
//!
//! While the largest disc moves, all the others must be in one tower on the third peg. So its
//! route fixes everything else, and it has only two: straight there, or by way of the third peg.

use super::support::calls;
use super::support::calls::{Call, CallStack, End, Part, Procedure, Recursion, discs};
use super::support::stage::Stage;
use super::{GROUP, Method};
use crate::hanoi::{Move, Peg, Solution, Task};
use crate::puzzle::About;
use crate::text::Text;
use crate::trace::Run;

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

pub(crate) const METHOD: Method = Method {
    solve: |task| match task.pegs {
        3 => Ok(Solution::of(task, Shortest::new(task))),
        _ => Err(error!(
            "This algorithm is for three pegs. On more, choose “frame-stewart” or “search”."
        )),
    },
    run: calls::run,
};

pseudocode! {
    enum Line {
        Heading => "solve(n, from, to)";
        Pegs => "  disc n must go p → q; r is the third peg";
        Stay => "  [[if]] p = q: solve(n−1, from, to)";
        Once => "  [[else if]] p → q is allowed and no longer:";
        Clear => "    solve(n−1, from, r)";
        Move => "    move disc n: p → q";
        Cover => "    solve(n−1, r, to)";
        Twice => "  [[else]]:";
        ClearFirst => "    solve(n−1, from, q)";
        MoveFirst => "    move disc n: p → r";
        ClearSecond => "    solve(n−1, q, p)";
        MoveSecond => "    move disc n: r → q";
        CoverLast => "    solve(n−1, p, to)";
        Return => "  [[return]]";
    }
}

const ENDS: [End; 4] = [End::On(Peg(0)), End::On(Peg(1)), End::On(Peg(2)), End::Given];

pub(crate) struct Shortest {
    task: Task,
    /// The length of every call, by its discs and the places of its two ends in [`ENDS`].
    lengths: Vec<[[u128; 4]; 4]>,
}

impl Shortest {
    pub fn new(task: &Task) -> Self {
        let mut shortest = Self { task: *task, lengths: vec![[[0; 4]; 4]] };
        for discs in 1..=task.discs() {
            let mut lengths = [[0; 4]; 4];
            for index in 0..16 {
                let call = Call::new(discs, ENDS[index / 4], ENDS[index % 4]);
                lengths[index / 4][index % 4] = shortest.cost(call, shortest.goes_twice(call));
            }
            shortest.lengths.push(lengths);
        }
        shortest
    }

    /// Statement `index` of `call`, with its largest disc moving `twice` or not.
    fn statement(&self, call: Call, twice: bool, index: u8) -> Option<(Line, Part)> {
        let (p, q) = call.pegs(&self.task);
        let smaller = |from, to| Part::Call(Call::new(call.discs - 1, from, to));
        let largest = |from, to| Part::Move(Move { disc: call.discs, from, to });
        if p == q {
            return (index == 0).then(|| (Line::Stay, smaller(call.from, call.to)));
        }
        let r = p.third(q);
        Some(match (twice, index) {
            (false, 0) => (Line::Clear, smaller(call.from, End::On(r))),
            (false, 1) => (Line::Move, largest(p, q)),
            (false, 2) => (Line::Cover, smaller(End::On(r), call.to)),
            (true, 0) => (Line::ClearFirst, smaller(call.from, End::On(q))),
            (true, 1) => (Line::MoveFirst, largest(p, r)),
            (true, 2) => (Line::ClearSecond, smaller(End::On(q), End::On(p))),
            (true, 3) => (Line::MoveSecond, largest(r, q)),
            (true, 4) => (Line::CoverLast, smaller(End::On(p), call.to)),
            _ => return None,
        })
    }

    fn cost(&self, call: Call, twice: bool) -> u128 {
        let statements = (0..).map_while(|index| self.statement(call, twice, index));
        let moves = statements.map(|(_, part)| match part {
            Part::Call(call) => self.length(call),
            Part::Move(_) => 1,
        });
        moves.sum()
    }

    fn goes_twice(&self, call: Call) -> bool {
        let (p, q) = call.pegs(&self.task);
        let allows = |from, to| self.task.variant.allows(from, to);
        let has_detour = p != q && allows(p, p.third(q)) && allows(p.third(q), q);
        has_detour && (!allows(p, q) || self.cost(call, true) < self.cost(call, false))
    }
}

impl Procedure for Shortest {
    fn root(&self) -> Call {
        let [from, to] =
            [self.task.start, self.task.goal].map(|end| end.whole_on().map_or(End::Given, End::On));
        Call::new(self.task.discs(), from, to)
    }

    fn part(&self, call: Call, index: u8) -> Option<(u8, Part)> {
        self.statement(call, self.goes_twice(call), index).map(|(line, part)| (line as u8, part))
    }

    fn length(&self, call: Call) -> u128 {
        let place = |end| if let End::On(peg) = end { peg.index() } else { 3 };
        self.lengths[usize::from(call.discs)][place(call.from)][place(call.to)]
    }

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

    fn runner(&self) -> fn(Stage, CallStack) -> Run {
        Recursion::<Line>::run
    }
}
