//! How a recursion is shown: a sentence for each call, move and return.

use super::stage::{ShowMoves, because};
use super::{call_panels, discs};
use crate::hanoi::Move;
use crate::hanoi::algorithms::support::call_stack::{CallStack, Recursion};
use crate::hanoi::algorithms::support::calls::{Call, End, Event, Procedure};
use crate::hanoi::algorithms::support::stage::Solver;
use crate::hanoi::view::Picture;
use crate::panel::Panel;
use crate::text::Text;
use crate::trace::Pseudocode;

/// What differs between the recursions.
pub(crate) trait ShowCalls: Procedure {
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
}

impl<L: Pseudocode> ShowMoves for Solver<Recursion<L>> {
    fn plan(&self) -> Text {
        self.memory.calls.procedure.plan()
    }

    fn say(&self, _: &Move) -> Text {
        self.memory.calls.say()
    }

    fn say_line(&self, _: Self::Line) -> Option<Text> {
        Some(self.memory.calls.say())
    }

    fn decorate<'a>(&self, picture: Picture<'a>) -> Picture<'a> {
        Picture { tinted: self.memory.calls.running().map_or(0, Call::set), ..picture }
    }

    fn own_panels(&self) -> Vec<Panel> {
        call_panels::of(&self.memory.calls)
    }

    fn remembers(&self) -> Text {
        text!("{n} {n|call|calls}", n = self.memory.calls.frames.len())
    }
}

impl CallStack {
    /// What the last line did.
    fn say(&self) -> Text {
        let name = |call| self.procedure.name(call);
        match (self.last, self.running()) {
            (Some(Event::Moved(_, step)), Some(call)) => {
                because(self.procedure.why(call, step), step)
            }
            (Some(Event::Called(..)), Some(call)) => text!(
                "[[Call {name}]] to bring {discs} to {end}.",
                name = name(call),
                discs = discs(call.parked + 1, call.largest()),
                end = match call.to {
                    End::On(peg) => Text::of(peg),
                    End::Given => text!("the goal"),
                }
            ),
            (Some(Event::Returned(call)), Some(caller)) => text!(
                "{call} is finished: [[return]] to {caller}.",
                call = name(call),
                caller = name(caller)
            ),
            _ => text!("The first call [[returns]]."),
        }
    }
}
