//! What the generators share: the kinds of step, and the last phase, which makes loops.

use super::site::Site;
use crate::grid::Cell;
use crate::maze::algorithms::generate::Plan;
use crate::panel::{Counter, Panel};
use crate::scene::{Role, Scene, View};
use crate::text::Text;
use crate::trace::{
    Algorithm, Moment, Probe, Progress, Pseudocode, Question, Record, Show, Status,
};

/// One way to join all rooms by a tree of passages.
pub(crate) trait Method: Clone + 'static {
    type Line: Pseudocode;
    /// The last line of its pseudocode, which makes the loops.
    const LOOPS: Self::Line;

    fn new(site: &mut Site) -> Self;
    /// Makes one step, or none once the tree is whole.
    fn step(state: &mut Generator<Self>, probe: &mut impl Probe<Generator<Self>>) -> Option<Step>;
    fn bytes(&self) -> usize;
    fn say(&self, step: &Step) -> Text;
    /// Colours the cells that its data structure holds.
    fn tint(&self, site: &Site, paint: &mut dyn FnMut(Cell, Role));
    fn panel(&self, site: &Site) -> Panel;
    fn question(&self, site: &Site, next: &Step) -> Option<Question>;
    /// Chance decides the step, so any answer that chance could have given is right.
    fn judge(&self, site: &Site, next: &Step, answer: &str) -> Result<(), Text>;
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    /// Opens the wall between two rooms.
    Carve,
    /// Leaves it standing.
    Keep,
    /// Gives up `from` and goes back to `to`.
    Pop,
    /// Lengthens a walk.
    Walk,
    /// Cuts a walk back to `to`.
    Erase,
    /// Builds a wall with a door at `to`, in the chamber whose first room is `from`.
    Divide,
    /// Opens a wall between rooms that were already joined.
    Loop,
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub action: Action,
    pub from: Cell,
    pub to: Cell,
}

impl Action {
    pub fn between(self, from: Cell, to: Cell) -> Option<Step> {
        Some(Step { action: self, from, to })
    }
}

#[derive(Clone)]
pub(crate) struct Generator<M> {
    pub site: Site,
    pub method: M,
}

impl<M: Method> Generator<M> {
    pub fn new(plan: Plan) -> Self {
        let mut site = Site::new(plan);
        let method = M::new(&mut site);
        Self { site, method }
    }
}

impl<M: Method> Algorithm for Generator<M> {
    type Line = M::Line;
    type Step = Step;

    /// Wilson's walks cover the largest maze many times over, and they always end.
    const CAP: u64 = 2_000_000_000;

    #[inline(never)]
    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        if self.site.loops.is_none()
            && let Some(step) = M::step(self, probe)
        {
            return Progress::Step(step);
        }
        let opened = self.site.open_loop();
        probe.at(M::LOOPS, self);
        match opened {
            Some((from, to)) => Progress::Step(Step { action: Action::Loop, from, to }),
            None => Progress::Done(Status::Solved),
        }
    }

    fn bytes(&self) -> usize {
        self.site.open.len() + self.method.bytes()
    }
}

impl<M: Method> Show for Generator<M> {
    fn intro(&self) -> Text {
        self.site.intro()
    }

    fn say(&self, step: &Step) -> Text {
        if step.action == Action::Loop { say_loop(step) } else { self.method.say(step) }
    }

    fn conclude(&self, _: Status) -> Text {
        self.site.conclusion()
    }

    fn record(&self, step: &Step) -> Record {
        record(step)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let at_work = moment.outcome.is_none();
        self.site.draw(moment.step.filter(|_| at_work), view, &|paint| {
            if at_work && self.site.loops.is_none() {
                self.method.tint(&self.site, paint);
            }
        })
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![self.method.panel(&self.site)]
    }

    fn counters(&self) -> Vec<Counter> {
        self.site.counters()
    }

    fn summary(&self, _: Option<Status>) -> Vec<Counter> {
        self.site.summary()
    }

    fn describe(&self, cell: Cell) -> Text {
        self.site.describe(cell)
    }

    fn question(&self, next: &Step) -> Option<Question> {
        (next.action != Action::Loop).then(|| self.method.question(&self.site, next))?
    }

    fn judge(&self, next: &Step, answer: &str) -> Result<(), Text> {
        self.method.judge(&self.site, next, answer)
    }
}

fn say_loop(&Step { from, to, .. }: &Step) -> Text {
    text!(
        "{from} and {to} are already joined, so opening the wall between them [[makes a loop]].",
        from,
        to
    )
}

fn record(step: &Step) -> Record {
    let name = ["carve", "keep", "pop", "walk", "erase", "divide", "loop"][step.action as usize];
    Record::new(name).with("cell", step.to).with("from", step.from)
}
