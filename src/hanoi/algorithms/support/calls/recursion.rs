//! A procedure as an algorithm on the timeline: a move is a step, a call or a return a line.

use std::marker::PhantomData;

use super::{Call, CallStack, End, Event, discs, panels};
use crate::hanoi::Move;
use crate::hanoi::algorithms::search;
use crate::hanoi::algorithms::support::solution::Plan;
use crate::hanoi::algorithms::support::stage::{Stage, because};
use crate::hanoi::view::Picture;
use crate::panel::Panel;
use crate::scene::{Scene, View};
use crate::text::{Phrase, Text};
use crate::trace::{Algorithm, Moment, Probe, Progress, Pseudocode, Run, Show, Status};

/// Shows whatever found the solution on `stage`.
pub(crate) fn run(stage: Stage) -> Run {
    match stage.solution.plan.clone() {
        Plan::Calls(procedure) => procedure.runner()(stage, CallStack::new(&procedure)),
        Plan::Route(_) => (search::METHOD.run)(stage),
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

#[derive(Clone)]
pub(crate) struct Recursion<L> {
    stage: Stage,
    calls: CallStack,
    code: PhantomData<L>,
}

impl<L: Pseudocode> Recursion<L> {
    fn memory(&self) -> Text {
        text!("{n} {n|call|calls}", n = self.calls.frames.len())
    }

    pub fn run(stage: Stage, calls: CallStack) -> Run {
        Run::new(Self { stage, calls, code: PhantomData })
    }
}

impl<L: Pseudocode> Algorithm for Recursion<L> {
    type Line = Numbered<L>;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        let line = |index: usize| Numbered(index, PhantomData);
        while let Some(event) = self.calls.advance() {
            match event {
                Event::Called(index) => probe.at(line(index.into()), self),
                Event::Returned(_) => probe.at(line(L::CODE.len() - 1), self),
                Event::Moved(index, step) => {
                    self.stage.make(step);
                    probe.at(line(index.into()), self);
                    return Progress::Step(step);
                }
            }
        }
        Progress::Done(Status::Solved)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.calls.frames[..])
    }

    fn length(&self) -> Option<u64> {
        Some(self.stage.length)
    }

    fn jump(&self, steps: u64) -> Option<Self> {
        let made = steps.min(self.stage.length);
        let (calls, towers) =
            CallStack::after(&self.calls.procedure, self.stage.task(), made.into());
        Some(Self { stage: Stage { towers, made, ..self.stage.clone() }, calls, code: PhantomData })
    }
}

impl<L: Pseudocode> Show for Recursion<L> {
    show_stage!();

    fn intro(&self) -> Text {
        self.stage.task().aim().then(self.calls.procedure.plan())
    }

    fn say(&self, _: &Move) -> Text {
        self.calls.say()
    }

    fn say_line(&self, _: Self::Line) -> Option<Text> {
        Some(self.calls.say())
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let tinted = self.calls.running().map_or(0, Call::set);
        Picture { tinted, ..self.stage.picture(moment.step) }.draw(view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        self.stage.panels(panels::of(&self.calls))
    }
}

impl CallStack {
    /// What the last line did.
    #[inline(never)]
    fn say(&self) -> Text {
        let name = |call| self.procedure.name(call);
        match (self.last, self.running()) {
            (Some(Event::Moved(_, step)), Some(call)) => {
                because(self.procedure.why(call, step), step)
            }
            (Some(Event::Called(_)), Some(call)) => text!(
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
