//! Recursion that can be paused: a procedure says what each call does, and a call stack runs it.
//!
//! Each call knows its length, so the stack at any move is found by one walk down the call tree.

pub(crate) mod debugger;
mod panels;
mod recursion;

use std::rc::Rc;

use crate::hanoi::rules::towers::smallest;
use crate::hanoi::{Move, Peg, Task, Towers};
use crate::panel::Panel;
use crate::text::Text;
use crate::trace::Run;

pub(crate) use recursion::{Recursion, run};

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
    pub fn peg(self, given: &Towers, disc: u8) -> Peg {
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

    pub fn largest(self) -> u8 {
        self.parked + self.discs
    }

    fn set(self) -> u64 {
        smallest(self.largest()) & !smallest(self.parked)
    }

    /// Where its largest disc starts and ends.
    pub fn pegs(self, task: &Task) -> (Peg, Peg) {
        (self.from.peg(&task.start, self.largest()), self.to.peg(&task.goal, self.largest()))
    }
}

/// One statement in the body of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Call(Call),
    Move(Move),
}

/// A recursive procedure. Its pseudocode starts with its heading and ends with `return`.
pub(crate) trait Procedure {
    fn root(&self) -> Call;

    /// Statement `index` of `call`, with the place of its line in the pseudocode.
    fn part(&self, call: Call, index: u8) -> Option<(u8, Part)>;

    /// The moves that `call` makes. A call that would make none is skipped.
    fn length(&self, call: Call) -> u128;

    /// `call` as the pseudocode writes it.
    fn name(&self, call: Call) -> Text;

    /// The plan, for step 0.
    fn plan(&self) -> Text;

    /// Why `call` makes `step`, as a clause.
    fn why(&self, call: Call, step: Move) -> Text;

    /// A panel of its own. `running` is the innermost open call of more than one disc.
    fn panel(&self, _running: Call) -> Option<Panel> {
        None
    }

    /// The algorithm that shows it with its pseudocode.
    fn runner(&self) -> fn(super::stage::Stage, CallStack) -> Run;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Frame {
    call: Call,
    /// The statement that runs next.
    next: u8,
    /// The moves made before the call.
    begun: u128,
}

/// What one line of a procedure did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Event {
    Called(u8),
    Moved(u8, Move),
    Returned(Call),
}

/// A procedure at some point in its run.
#[derive(Clone)]
pub(crate) struct CallStack {
    procedure: Rc<dyn Procedure>,
    frames: Vec<Frame>,
    made: u128,
    last: Option<Event>,
}

impl CallStack {
    fn new(procedure: &Rc<dyn Procedure>) -> Self {
        Self { procedure: procedure.clone(), frames: Vec::new(), made: 0, last: None }
    }

    /// The stack and the position just after move `moves`, which the procedure must have.
    pub fn after(procedure: &Rc<dyn Procedure>, task: &Task, moves: u128) -> (Self, Towers) {
        let (mut stack, mut towers) = (Self::new(procedure), task.start);
        while stack.made < moves {
            match stack.advance() {
                Some(Event::Moved(_, step)) => towers.make(step),
                Some(Event::Called(_)) => stack.skip_if_over_before(moves, task, &mut towers),
                Some(Event::Returned(_)) => {}
                None => break,
            }
        }
        (stack, towers)
    }

    /// Does the call just entered all at once, if move `moves` comes after it.
    fn skip_if_over_before(&mut self, moves: u128, task: &Task, towers: &mut Towers) {
        let Some(call) = self.running() else { return };
        let end = self.made + self.procedure.length(call);
        if end < moves {
            self.frames.pop();
            self.made = end;
            match call.to {
                End::On(peg) => towers.put(call.set(), peg),
                End::Given => towers.copy(call.set(), &task.goal),
            }
        }
    }

    fn running(&self) -> Option<Call> {
        self.frames.last().map(|frame| frame.call)
    }

    /// Runs one line, unless the first call has returned.
    fn advance(&mut self) -> Option<Event> {
        let event = loop {
            let (line, part) = match self.frames.last_mut() {
                Some(frame) => {
                    frame.next += 1;
                    let call = frame.call;
                    let Some(statement) = self.procedure.part(call, frame.next - 1) else {
                        self.frames.pop();
                        break Event::Returned(call);
                    };
                    statement
                }
                None if self.made == self.procedure.length(self.procedure.root()) => return None,
                None => (0, Part::Call(self.procedure.root())),
            };
            match part {
                Part::Move(step) => {
                    self.made += 1;
                    break Event::Moved(line, step);
                }
                Part::Call(call) if self.procedure.length(call) > 0 => {
                    self.frames.push(Frame { call, next: 0, begun: self.made });
                    break Event::Called(line);
                }
                Part::Call(_) => {}
            }
        };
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

/// The discs from `least` to `most`, as the subject of a sentence.
pub(crate) fn discs(least: u8, most: u8) -> Text {
    if least == most {
        text!("disc {most}", most)
    } else {
        text!("discs {least}–{most}", least, most)
    }
}
