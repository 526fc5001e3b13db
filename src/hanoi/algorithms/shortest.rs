//! The fewest moves between any two positions on three pegs, under any of the rules.
//!
//! While the largest disc moves, all the others must be in one tower on the third peg. So its
//! route fixes everything else, and it has only two: straight there, or by way of the third peg.

use super::support::calls::End::{self, Given, On};
use super::support::calls::{Call, Procedure, Runner};
use crate::hanoi::{Peg, Task};

pseudocode! {
    pub(super) enum Line {
        Heading => "solve(n, from, to), where disc n must go p → q and r is the third peg";
        Stay => "  [[if]] p = q: solve(n−1, from, to)";
        Clear => "  [[else if]] p → q is allowed and no longer: solve(n−1, from, r)";
        Move => "    move disc n: p → q";
        Cover => "    solve(n−1, r, to)";
        ClearFirst => "  [[else]]: solve(n−1, from, q)";
        MoveFirst => "    move disc n: p → r";
        ClearSecond => "    solve(n−1, q, p)";
        MoveSecond => "    move disc n: r → q";
        CoverLast => "    solve(n−1, p, to)";
        Return => "  [[return]]";
    }
}

const ENDS: [End; 4] = [On(Peg(0)), On(Peg(1)), On(Peg(2)), Given];

pub(super) struct Shortest {
    pub task: Task,
    /// The length of every call, by its discs and the places of its two ends in [`ENDS`].
    lengths: Vec<[[u128; 4]; 4]>,
}

impl Shortest {
    /// Moves the `n` smallest discs from one arrangement to another.
    fn solve(&self, run: &mut Runner, n: u8, from: End, to: End) {
        let call = Call::new(n, from, to);
        run.call(call, |run| {
            let (p, q) = call.pegs(&self.task);
            if p == q {
                return self.solve(run.at(Line::Stay), n - 1, from, to);
            }
            let r = p.third(q);
            if !self.goes_twice(call) {
                self.solve(run.at(Line::Clear), n - 1, from, On(r));
                run.at(Line::Move).move_disc(n, p, q);
                self.solve(run.at(Line::Cover), n - 1, On(r), to);
            } else {
                self.solve(run.at(Line::ClearFirst), n - 1, from, On(q));
                run.at(Line::MoveFirst).move_disc(n, p, r);
                self.solve(run.at(Line::ClearSecond), n - 1, On(q), On(p));
                run.at(Line::MoveSecond).move_disc(n, r, q);
                self.solve(run.at(Line::CoverLast), n - 1, On(p), to);
            }
        });
    }

    /// Whether the largest disc of `call` goes by way of the third peg.
    pub fn goes_twice(&self, call: Call) -> bool {
        let (p, q) = call.pegs(&self.task);
        let allows = |from, to| self.task.variant.allows(from, to);
        let has_detour = p != q && allows(p, p.third(q)) && allows(p.third(q), q);
        has_detour && (!allows(p, q) || self.cost(call, true) < self.cost(call, false))
    }

    /// The moves that `call` takes, with its largest disc moving `twice` or not.
    pub fn cost(&self, call: Call, twice: bool) -> u128 {
        let (Call { from, to, .. }, (p, q)) = (call, call.pegs(&self.task));
        let smaller = |from, to| self.length(Call::new(call.discs - 1, from, to));
        if p == q {
            smaller(from, to)
        } else if twice {
            smaller(from, On(q)) + 1 + smaller(On(q), On(p)) + 1 + smaller(On(p), to)
        } else {
            smaller(from, On(p.third(q))) + 1 + smaller(On(p.third(q)), to)
        }
    }

    /// Works out the lengths for one disc, from those the lengths for two, and so on.
    pub fn new(task: &Task) -> Self {
        let mut shortest = Self { task: *task, lengths: vec![[[0; 4]; 4]] };
        for n in 1..=task.discs() {
            let least = |call| shortest.cost(call, shortest.goes_twice(call));
            let lengths = ENDS.map(|from| ENDS.map(|to| least(Call::new(n, from, to))));
            shortest.lengths.push(lengths);
        }
        shortest
    }
}

impl Procedure for Shortest {
    type Line = Line;

    fn first_and_last_lines() -> [Line; 2] {
        [Line::Heading, Line::Return]
    }

    fn root(&self) -> Call {
        let [from, to] =
            [self.task.start, self.task.goal].map(|end| end.whole_on().map_or(Given, On));
        Call::new(self.task.discs(), from, to)
    }

    fn run(&self, run: &mut Runner, call: Call) {
        self.solve(run, call.discs, call.from, call.to);
    }

    fn length(&self, call: Call) -> u128 {
        let place = |end| if let On(peg) = end { peg.index() } else { 3 };
        self.lengths[usize::from(call.discs)][place(call.from)][place(call.to)]
    }
}
