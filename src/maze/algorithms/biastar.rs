//! Bidirectional A*, which goes on past the first meeting until no cheaper one is possible.

use super::show::search::{EXPANDED, side_name};
use super::support::estimate::shown;
use super::support::frontier::{Expansion, Front, Key};
use super::support::prelude::*;

const ABOUT: About = About {
    name: "biastar",
    title: phrase!("Bidirectional A*"),
    group: GROUP,
    note: phrase!(
        "One A* runs from the start and one from the goal, and the side with the smaller heap moves. Their first meeting is often not on the cheapest path, so the search keeps the best meeting so far, and stops only when one side’s least f shows that nothing can beat it."
    ),
};
pub(crate) const SEARCH: Listing =
    Listing::of::<BiAStar>(ABOUT, Promise::LeastCost, &["order", "heuristic", "weight", "ties"]);

pseudocode! {
    enum Line {
        Start => "a heap from each end; best ← ∞";
        Loop => "[[while]] each heap’s least f < best";
        Take => "  cell ← least of the smaller heap";
        Each => "  [[for]] each neighbour next";
        Put => "    [[if]] cheaper: lower g; put it in";
        Meet => "      [[if]] g + other side’s g < best: keep";
    }
}

#[derive(Clone)]
struct BiAStar {
    /// From the start, and from the goals. The first also keeps the totals for both.
    fronts: [Front; 2],
    side: usize,
    /// The cheapest meeting so far, and the cost of the path through it.
    best: Option<(Cell, u64)>,
    improved: bool,
}

impl BiAStar {
    fn side_to_move(&self) -> usize {
        usize::from(self.fronts[1].waiting < self.fronts[0].waiting)
    }

    fn could_improve(&mut self) -> bool {
        let best = self.best.map_or(u64::MAX, |(_, cost)| cost);
        self.fronts.iter_mut().all(|front| front.least().is_some_and(|least| least < best))
    }

    /// Keeps the path through `cell` if both sides have reached it and it is the cheapest yet.
    fn meet(&mut self, cell: Cell) -> bool {
        if self.fronts[1 - self.side].survey.mark(cell) == Mark::Unseen {
            return false;
        }
        let cost = self.fronts[0].cost(cell) + self.fronts[1].cost(cell);
        let is_better = self.best.is_none_or(|(_, best)| cost < best);
        if is_better {
            (self.best, self.improved) = (Some((cell, cost)), true);
        }
        is_better
    }
}

impl Algorithm for BiAStar {
    type Line = Line;
    type Step = Expansion;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Expansion> {
        probe.at(Line::Loop, self);
        if !self.could_improve() {
            return Progress::Done(self.best.map_or(Status::Impossible, |_| Status::Solved));
        }
        let (side, waiting) =
            (self.side_to_move(), self.fronts[0].waiting + self.fronts[1].waiting);
        (self.side, self.improved) = (side, false);
        let cell = self.fronts[side].take().expect("both heaps hold a cell");
        self.fronts[0].survey.hold(waiting);
        self.fronts[0].survey.expanded += side as u64;
        probe.at(Line::Take, self);
        let (mut step, so_far) = (Expansion::of(cell), self.fronts[side].cost(cell));
        for way in self.fronts[side].survey.ways(cell) {
            let next = way.from(cell);
            self.fronts[side].next = next;
            probe.at(Line::Each, self);
            // The side from the goal walks the path backwards, so it pays for the cell it leaves.
            let cost = so_far + self.fronts[side].toll(way, [next, cell][side]);
            if self.fronts[side].offer(next, way, cost, &mut step) {
                probe.at(Line::Put, self);
                if self.meet(next) {
                    probe.at(Line::Meet, self);
                }
            }
        }
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        self.fronts[0].bytes() + self.fronts[1].bytes()
    }
}

impl Search for BiAStar {
    fn new(survey: Survey) -> Result<Self> {
        let maze = survey.maze.clone();
        let mut backward = Front::new(survey.clone(), Key::Sum, &[maze.start()]);
        maze.goals().iter().for_each(|&goal| backward.seed(goal));
        let fronts = [Front::from_start(survey, Key::Sum), backward];
        let mut search = Self { fronts, side: 0, best: None, improved: false };
        search.meet(maze.start());
        Ok(search)
    }

    fn survey(&self) -> &Survey {
        &self.fronts[0].survey
    }

    fn path(&self) -> Vec<Cell> {
        let Some((meeting, _)) = self.best else { return Vec::new() };
        let mut path = self.fronts[0].path_to(meeting);
        path.extend(self.fronts[1].path_to(meeting).iter().rev().skip(1));
        path
    }
}

impl Show for BiAStar {
    shared_presentation!();

    fn intro(&self) -> Text {
        self.survey().intro(text!("One heap holds the start, and the other every goal."))
    }

    fn say(&self, step: &Expansion) -> Text {
        let (front, side) = (&self.fronts[self.side], side_name(self.side));
        let said = text!("{side}.", side).then(front.say_taken(step.cell));
        said.then(match self.best.filter(|_| self.improved) {
            Some((cell, cost)) => text!(
                "The sides meet at {cell}: [[the best path so far costs {cost}]].",
                cell,
                cost = shown(cost, 2)
            ),
            None => front.say_opened(step),
        })
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        matches!(line, Line::Each | Line::Put).then(|| self.fronts[self.side].say_next())
    }

    fn conclude(&self, status: Status) -> Text {
        let why = self
            .best
            .filter(|_| status == Status::Solved)
            .map(|_| text!("One heap has no f below the best."));
        why.unwrap_or_default().then(self.survey().conclude(status, &self.path()))
    }

    fn record(&self, step: &Expansion) -> Record {
        self.fronts[self.side].record(step).with("side", ["start", "goal"][self.side])
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let ([forward, backward], moving) = (&self.fronts, &self.fronts[self.side]);
        let mut roles = forward.survey.roles();
        for (role, note) in roles.iter_mut().zip(&backward.survey.notes) {
            *role = match note.mark() {
                Mark::Expanded => Role::Second,
                Mark::Waiting if *role != Role::Visited => Role::Frontier,
                _ => *role,
            };
        }
        let (path, role) = match self.best {
            Some(_) => (self.path(), Role::Path),
            None => (moving.path(), [Role::Path, Role::Other][self.side]),
        };
        let ball = moving.current.filter(|_| moment.outcome.is_none());
        let mut scene = forward.survey.draw_on(roles, &[(&path, role)], ball, view);
        forward.label(&mut scene, ball, &|_| true);
        backward.label(&mut scene, ball, &|cell| forward.survey.mark(cell) == Mark::Unseen);
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![
            self.fronts[0].panel("heap", text!("Heap from the start")),
            self.fronts[1].panel("back", text!("Heap from the goal")),
        ]
    }

    fn counters(&self) -> Vec<Counter> {
        let waiting = self.fronts[0].waiting + self.fronts[1].waiting;
        let best = self.best.map_or_else(|| "∞".into(), |(_, cost)| shown(cost, 2));
        vec![
            Counter::new(EXPANDED, self.survey().expanded),
            Counter::new(phrase!("in the heaps"), waiting),
            Counter::new(phrase!("best"), best),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        let backward = &self.fronts[1];
        let facts = self.fronts[0].describe(cell);
        if !backward.survey.size.contains(cell) || backward.survey.mark(cell) == Mark::Unseen {
            return facts;
        }
        let figures = backward.figures(cell);
        Text::list([facts, text!("from the goal {figures}", figures)])
    }

    fn question(&self, next: &Expansion) -> Option<Question> {
        let side = self.side_to_move();
        let mut question = self.fronts[side].question(next)?;
        question.prompt = text!("{side}.", side = side_name(side)).then(question.prompt);
        Some(question)
    }

    fn judge(&self, next: &Expansion, answer: &str) -> Judgement {
        self.fronts[self.side_to_move()].judge(next, answer)
    }
}
