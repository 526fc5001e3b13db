//! Running a recursive function for just the part of it that is wanted.
//!
//! Each call knows how many moves it makes, so its body need not run unless one of them is wanted.
//! Any move is then reached by one walk down the call tree.

use std::ops::Range;

use crate::hanoi::rules::towers::smallest;
use crate::hanoi::{Move, Peg, Task, Towers};
use crate::trace::Pseudocode;

/// Where a call finds its discs, or leaves them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// In one tower.
    On(Peg),
    /// As the task's start, or its goal, has them.
    Given,
}

impl End {
    /// The peg of `disc` at this end, if the task has it as in `given`.
    fn peg(self, given: &Towers, disc: u8) -> Peg {
        match self {
            Self::On(peg) => peg,
            Self::Given => given.peg_of(disc),
        }
    }
}

/// The arguments of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    /// How many of the smallest discs are parked elsewhere, and no part of it.
    pub parked: u8,
    /// How many discs it moves: the next larger ones.
    pub discs: u8,
    pub from: End,
    pub to: End,
    /// The set of pegs that the parked discs block.
    pub blocked: u8,
}

impl Call {
    /// A call that moves the smallest `discs` discs and may use every peg.
    pub fn new(discs: u8, from: End, to: End) -> Self {
        Self { parked: 0, discs, from, to, blocked: 0 }
    }

    /// The same, from one tower to another.
    pub fn tower(discs: u8, from: Peg, to: Peg) -> Self {
        Self::new(discs, End::On(from), End::On(to))
    }

    /// What is left of it while its top `k` discs are parked on `peg`.
    pub fn without_top(self, k: u8, peg: Peg) -> Self {
        let blocked = self.blocked | 1 << peg.0;
        Self { parked: self.parked + k, discs: self.discs - k, blocked, ..self }
    }

    pub fn is_blocked(self, peg: Peg) -> bool {
        self.blocked & 1 << peg.0 != 0
    }

    pub fn largest(self) -> u8 {
        self.parked + self.discs
    }

    /// The set of its discs.
    pub fn set(self) -> u64 {
        smallest(self.largest()) & !smallest(self.parked)
    }

    /// Where its largest disc starts and ends.
    pub fn pegs(self, task: &Task) -> (Peg, Peg) {
        (self.from.peg(&task.start, self.largest()), self.to.peg(&task.goal, self.largest()))
    }
}

/// A recursive function, and what a [`Runner`] must know about it.
pub(crate) trait Procedure {
    type Line: Pseudocode
    where
        Self: Sized;

    /// The heading, which the first call lights, and the line that every call ends on.
    fn first_and_last_lines() -> [Self::Line; 2]
    where
        Self: Sized;

    /// The call that does the whole task.
    fn root(&self) -> Call;

    /// Calls the function with these arguments.
    fn run(&self, run: &mut Runner, call: Call);

    /// The moves that `call` makes.
    fn length(&self, call: Call) -> u128;
}

/// What a line did. The number is its place in the pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Called(usize, Call),
    Moved(usize, Move),
    Returned(Call),
    /// A call whose body was not run.
    Skipped(Call),
}

/// What a recursive function makes its calls and its moves through.
pub(crate) struct Runner<'a> {
    procedure: &'a dyn Procedure,
    /// Whether to run a call's body, given the moves made before it and after it.
    is_wanted: &'a mut dyn FnMut(Range<u128>) -> bool,
    made: u128,
    line: usize,
    events: Vec<Event>,
}

impl Runner<'_> {
    /// Everything that `call` does, running the bodies of the calls that are wanted.
    pub fn events(
        procedure: &dyn Procedure,
        call: Call,
        mut is_wanted: impl FnMut(Range<u128>) -> bool,
    ) -> Vec<Event> {
        let is_wanted = &mut is_wanted;
        let mut run = Runner { procedure, is_wanted, made: 0, line: 0, events: Vec::new() };
        procedure.run(&mut run, call);
        run.events
    }

    /// Names the line that makes the next call or move.
    pub fn at(&mut self, line: impl Pseudocode) -> &mut Self {
        self.line = line.index();
        self
    }

    /// Runs the `body` of `call`, or only counts its moves. A call with no moves leaves no trace.
    pub fn call(&mut self, call: Call, body: impl FnOnce(&mut Self)) {
        let moves = self.made..self.made + self.procedure.length(call);
        if moves.is_empty() {
            return;
        }
        if (self.is_wanted)(moves.clone()) {
            self.events.push(Event::Called(self.line, call));
            body(self);
            self.events.push(Event::Returned(call));
        } else {
            self.events.push(Event::Skipped(call));
            self.made = moves.end;
        }
    }

    pub fn move_disc(&mut self, disc: u8, from: Peg, to: Peg) {
        self.events.push(Event::Moved(self.line, Move { disc, from, to }));
        self.made += 1;
    }
}
