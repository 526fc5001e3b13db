//! A recursion that can be paused: a move is a step, and a call or a return is a line.

use std::marker::PhantomData;
use std::rc::Rc;

use super::calls::{Call, End, Event, Procedure, Runner};
use super::stage::{Solver, Stage};
use crate::hanoi::algorithms::show::calls::ShowCalls;
use crate::hanoi::{Move, Task, Towers};
use crate::text::Phrase;
use crate::trace::{Algorithm, Probe, Progress, Pseudocode, Status};

/// How many moves the function is run for at a time, which share one walk down the call tree.
const MOVES_AHEAD: u128 = 64;

/// A call that has not returned.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub call: Call,
    /// The moves made before the call.
    pub begun: u128,
}

/// A procedure at some point in its run.
#[derive(Clone)]
pub(crate) struct CallStack {
    pub procedure: Rc<dyn ShowCalls>,
    pub frames: Vec<Frame>,
    pub made: u128,
    /// What the last line did.
    pub last: Option<Event>,
    /// What the next lines do, up to move `known`.
    ahead: std::vec::IntoIter<Event>,
    known: u128,
}

impl CallStack {
    /// The stack and the position just after move `moves`, which the procedure must have.
    pub fn after(procedure: &Rc<dyn ShowCalls>, task: &Task, moves: u128) -> (Self, Towers) {
        let mut towers = task.start;
        let stack = Self::replay(procedure.clone(), moves, |event| match event {
            Event::Moved(_, step) => towers.make(step),
            Event::Skipped(call) => match call.to {
                End::On(peg) => towers.put(call.set(), peg),
                End::Given => towers.copy(call.set(), &task.goal),
            },
            Event::Called(..) | Event::Returned(_) => {}
        });
        (stack, towers)
    }

    /// Runs the procedure from its start until move `moves`, skipping the calls that end sooner.
    fn replay(procedure: Rc<dyn ShowCalls>, moves: u128, mut watch: impl FnMut(Event)) -> Self {
        let known = moves + MOVES_AHEAD;
        let ahead = Runner::events(&*procedure, procedure.root(), |call| {
            call.end >= moves && call.start < known
        });
        let ahead = ahead.into_iter();
        let mut stack = Self { procedure, frames: Vec::new(), made: 0, last: None, ahead, known };
        while stack.made < moves
            && let Some(event) = stack.advance()
        {
            watch(event);
        }
        stack
    }

    pub fn running(&self) -> Option<Call> {
        self.frames.last().map(|frame| frame.call)
    }

    /// Runs one line, unless the first call has returned.
    pub fn advance(&mut self) -> Option<Event> {
        if self.made == self.known {
            *self = Self::replay(self.procedure.clone(), self.made, |_| {});
        }
        let event = self.ahead.next()?;
        match event {
            Event::Called(_, call) => self.frames.push(Frame { call, begun: self.made }),
            Event::Moved(..) => self.made += 1,
            Event::Returned(_) => self.frames.truncate(self.frames.len() - 1),
            Event::Skipped(call) => self.made += self.procedure.length(call),
        }
        self.last = Some(event);
        self.last
    }

    pub fn next_move(&mut self) -> Option<Move> {
        loop {
            if let Event::Moved(_, step) = self.advance()? {
                return Some(step);
            }
        }
    }
}

/// A line of the pseudocode `L`, by its place.
#[derive(Clone, Copy)]
pub(crate) struct Numbered<L>(usize, PhantomData<L>);

impl<L: Pseudocode> Pseudocode for Numbered<L> {
    const CODE: &'static [Phrase] = L::CODE;

    fn index(self) -> usize {
        self.0
    }
}

/// The memory of a recursive algorithm whose pseudocode is `L`.
#[derive(Clone)]
pub(crate) struct Recursion<L> {
    pub calls: CallStack,
    heading: L,
    returning: L,
}

impl<L> Solver<Recursion<L>> {
    /// The first call of `procedure`, which is a `P`, about to be made.
    pub fn calling<P: Procedure<Line = L>>(stage: Stage, procedure: Rc<dyn ShowCalls>) -> Self {
        let [heading, returning] = P::first_and_last_lines();
        let calls = CallStack::replay(procedure, 0, |_| {});
        Self { stage, memory: Recursion { calls, heading, returning } }
    }
}

impl<L: Pseudocode> Algorithm for Solver<Recursion<L>> {
    type Line = Numbered<L>;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        let line = |index| Numbered(index, PhantomData);
        while let Some(event) = self.memory.calls.advance() {
            match event {
                Event::Called(..) if self.memory.calls.frames.len() == 1 => {
                    probe.at(line(self.memory.heading.index()), self);
                }
                Event::Called(index, _) => probe.at(line(index), self),
                Event::Returned(_) => probe.at(line(self.memory.returning.index()), self),
                Event::Moved(index, step) => {
                    self.stage.make(step);
                    probe.at(line(index), self);
                    return Progress::Step(step);
                }
                Event::Skipped(_) => unreachable!("every call around the next move is run"),
            }
        }
        Progress::Done(Status::Solved)
    }

    fn bytes(&self) -> usize {
        let CallStack { frames, ahead, .. } = &self.memory.calls;
        size_of::<Self>() + size_of_val(&frames[..]) + size_of_val(ahead.as_slice())
    }

    fn length(&self) -> Option<u64> {
        Some(self.stage.length)
    }

    fn jump(&self, steps: u64) -> Option<Self> {
        let made = steps.min(self.stage.length);
        let (calls, towers) =
            CallStack::after(&self.memory.calls.procedure, self.stage.task(), made.into());
        let stage = Stage { towers, made, ..self.stage.clone() };
        Some(Self { stage, memory: Recursion { calls, ..self.memory } })
    }
}
