//! Step into, over and out, and going to a call: each as a place on the timeline.

use std::rc::Rc;

use super::call_stack::{CallStack, Frame};
use super::calls::Event;
use super::solution::Plan;
use super::stage::Stage;
use crate::hanoi::algorithms::show::calls::ShowCalls;
use crate::trace::Position;

pub(crate) struct Debugger<'a> {
    stage: &'a Stage,
    procedure: &'a Rc<dyn ShowCalls>,
}

/// A call stack that knows its place on the timeline.
struct Cursor {
    calls: CallStack,
    place: Position,
}

impl<'a> Debugger<'a> {
    /// A debugger for the solution on `stage`, if a procedure makes it.
    pub fn new(stage: &'a Stage) -> Option<Self> {
        match &stage.solution.plan {
            Plan::Calls { procedure, .. } if stage.length > 0 => Some(Self { stage, procedure }),
            _ => None,
        }
    }

    /// The place after the next line.
    pub fn step_into(&self, from: Position) -> Position {
        let mut cursor = self.cursor(from);
        self.advance(&mut cursor);
        cursor.place
    }

    /// The same, but a call runs to its return.
    pub fn step_over(&self, from: Position) -> Position {
        let mut cursor = self.cursor(from);
        match self.advance(&mut cursor) {
            // Over the very first call there would be nothing left to see.
            Some(Event::Called(..)) if cursor.calls.frames.len() > 1 => self.leave(&cursor),
            _ => cursor.place,
        }
    }

    /// The place where the running call has returned.
    pub fn step_out(&self, from: Position) -> Position {
        self.leave(&self.cursor(from))
    }

    /// The place where the call `depth` deep that follows `begun` moves has been entered.
    pub fn entry(&self, begun: u64, depth: usize) -> Position {
        self.first(begun, &|event, calls| {
            matches!(event, Event::Called(..)) && calls.frames.len() == depth
        })
    }

    /// The calls that are open at `place`.
    pub fn frames(&self, place: Position) -> Vec<Frame> {
        self.cursor(place).calls.frames
    }

    fn leave(&self, cursor: &Cursor) -> Position {
        let Some(frame) = cursor.calls.frames.last() else { return self.stage.length.into() };
        let end = frame.begun + self.procedure.length(frame.call);
        let depth = cursor.calls.frames.len();
        self.first(end as u64, &|_, calls| calls.frames.len() < depth)
    }

    /// The first line after move `made` that is `wanted`, or else the next move.
    fn first(&self, made: u64, wanted: &dyn Fn(Event, &CallStack) -> bool) -> Position {
        let mut cursor = self.cursor(made.min(self.stage.length - 1).into());
        while let Some(event) = self.advance(&mut cursor) {
            let now = cursor.calls.made;
            if now > made.into() || now == made.into() && wanted(event, &cursor.calls) {
                break;
            }
        }
        cursor.place
    }

    fn cursor(&self, at: Position) -> Cursor {
        let step = at.step.min(self.stage.length - 1);
        let calls = CallStack::after(self.procedure, self.stage.task(), step.into()).0;
        let mut cursor = Cursor { calls, place: step.into() };
        while cursor.place < at && self.advance(&mut cursor).is_some() {}
        cursor
    }

    /// Runs a line. On the timeline the last step owns the returns that follow its move.
    fn advance(&self, cursor: &mut Cursor) -> Option<Event> {
        let event = cursor.calls.advance()?;
        let Position { step, line } = cursor.place;
        cursor.place = match event {
            Event::Moved(..) if step + 1 < self.stage.length => (step + 1).into(),
            _ if cursor.calls.frames.is_empty() => self.stage.length.into(),
            _ => Position { step, line: line + 1 },
        };
        Some(event)
    }
}
