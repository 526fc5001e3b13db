//! The tree of calls. It is never stored: any call is found by one walk down from the first.

use std::mem;
use std::rc::Rc;

use super::calls::ShowCalls;
use crate::hanoi::algorithms::support::call_stack::Frame;
use crate::hanoi::algorithms::support::calls::{End, Event, Runner};
use crate::hanoi::algorithms::support::debugger::Debugger;
use crate::hanoi::algorithms::support::stage::Stage;
use crate::hanoi::view::Picture;
use crate::scene::{Scene, View};
use crate::trace::Position;
use crate::tree::{Id, Look, Rank, State, Style, Tree};

pub(crate) struct CallTree {
    pub stage: Stage,
    pub procedure: Rc<dyn ShowCalls>,
}

/// A call is told by the moves made before it and the calls above it.
fn id(begun: u128, depth: usize) -> Id {
    begun << 16 | depth as Id
}

impl CallTree {
    fn calls_of(&self, frame: Frame) -> Vec<Frame> {
        let (mut calls, mut begun, mut is_outermost) = (Vec::new(), frame.begun, true);
        for event in Runner::events(&*self.procedure, frame.call, |_| mem::take(&mut is_outermost))
        {
            match event {
                Event::Moved(..) => begun += 1,
                Event::Skipped(call) => {
                    calls.push(Frame { call, begun });
                    begun += self.procedure.length(call);
                }
                Event::Called(..) | Event::Returned(_) => {}
            }
        }
        calls
    }

    /// The call `depth` deep that makes the move after the first `made`.
    fn around(&self, made: u128, depth: usize) -> Option<Frame> {
        let root = Frame { call: self.procedure.root(), begun: 0 };
        (0..depth).try_fold(root, |frame, _| {
            self.calls_of(frame).into_iter().rfind(|it| it.begun <= made)
        })
    }

    fn frame(&self, node: Id) -> Option<Frame> {
        self.around(node >> 16, self.depth(node)).filter(|frame| frame.begun == node >> 16)
    }
}

impl Tree for CallTree {
    fn style(&self) -> &'static Style {
        &Style {
            title: phrase!("Call tree"),
            hint: phrase!("click a call to go to it"),
            states: &[State::Visited, State::Untried],
            rank: Rank::Second,
            has_thumbnails: false,
        }
    }

    fn current(&self, at: Position) -> Id {
        let frames =
            Debugger::new(&self.stage).map(|debugger| debugger.frames(at)).unwrap_or_default();
        frames.last().map_or(0, |frame| id(frame.begun, frames.len() - 1))
    }

    fn parent(&self, node: Id) -> Option<Id> {
        let depth = self.depth(node).checked_sub(1)?;
        Some(id(self.around(node >> 16, depth)?.begun, depth))
    }

    fn depth(&self, node: Id) -> usize {
        usize::from(node as u16)
    }

    fn children(&self, node: Id, _: Position) -> Vec<Id> {
        let calls = self.frame(node).map(|frame| self.calls_of(frame)).unwrap_or_default();
        calls.iter().map(|frame| id(frame.begun, self.depth(node) + 1)).collect()
    }

    fn look(&self, node: Id, at: Position) -> Option<Look> {
        let Frame { call, begun } = self.frame(node)?;
        let [from, to] = [call.from, call.to].map(|end| match end {
            End::On(peg) => peg.letter(),
            End::Given => '∗',
        });
        let state =
            if begun < at.step.into() || node == 0 { State::Visited } else { State::Untried };
        Some(Look {
            name: format!("n={}", call.discs),
            value: format!("{from}→{to}"),
            state,
            ..Look::default()
        })
    }

    fn place(&self, node: Id) -> Position {
        let entry = |debugger: Debugger| debugger.entry((node >> 16) as u64, self.depth(node) + 1);
        Debugger::new(&self.stage).map(entry).unwrap_or_default()
    }

    fn position(&self, node: Id, view: &View) -> Option<Scene> {
        let Frame { call, begun } = self.frame(node)?;
        let picture = Picture::new(self.stage.task(), self.stage.after(begun as u64).towers);
        Some(Picture { tinted: call.set(), ..picture }.draw(view))
    }
}
