//! The tour in words, on the board and in panels.

use super::search::{Judgement, read_cell};
use crate::grid::Cell;
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::estimate::shown;
use crate::maze::algorithms::support::heap::{Heap, HeapEntry};
use crate::maze::algorithms::support::plans::lower_bound;
use crate::maze::algorithms::tour::{MOST_PLANS, Stage, Tour};
use crate::maze::view;
use crate::panel::{Body, Counter, Entry, Layout, Panel, Tone, WINDOW};
use crate::puzzle::About;
use crate::scene::{Role, Scene, Shape, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "tour",
    title: phrase!("Shortest tour over all goals"),
    group: phrase!("Visit every goal"),
    note: phrase!(
        "First measure the cost between every two stops. Then run A* over partial tours, estimating what is left by a minimum spanning tree of the goals not yet visited. The answer is exact, which always going to the nearest goal is not, but the work can double with each goal."
    ),
};

/// The table of costs shows this many goals.
const TABLE_SIDE: usize = 8;

impl Tour {
    fn stops(&self, place: u32) -> Vec<Cell> {
        self.plans.stops(place).into_iter().map(|stop| self.cell(stop)).collect()
    }

    fn last_stop(&self, place: u32) -> Cell {
        self.cell(self.plans.all[place as usize].stop.into())
    }

    /// A plan by its last few stops.
    fn name(&self, place: u32) -> String {
        let stops: Vec<String> = self.stops(place).iter().map(Cell::to_string).collect();
        let hidden = stops.len().saturating_sub(3);
        format!("{}{}", if hidden > 0 { "… → " } else { "" }, stops[hidden..].join(" → "))
    }

    fn is_live(&self, item: HeapEntry) -> bool {
        let plan = self.plans.all[item.id() as usize];
        let bound = lower_bound(&self.legs, plan.stop.into(), self.left(plan.visited));
        !plan.expanded && plan.cost + bound == item.priority()
    }

    /// The first tour in the heap that ends at `cell`.
    fn best_ending_at(&self, cell: Cell) -> Option<HeapEntry> {
        let wanted = |item: HeapEntry| self.last_stop(item.id()) == cell && self.is_live(item);
        self.heap.first(1, &wanted).pop()
    }

    fn heap_panel(&self) -> Panel {
        let first = self.heap.first(WINDOW, &|item| self.is_live(item));
        let mut entries = first.iter().map(|item| {
            let entry = Entry::new(self.name(item.id())).cell(self.last_stop(item.id()));
            let tone = if *item == first[0] { Tone::Current } else { Tone::Plain };
            entry.detail(format!("f = {}", shown(item.priority(), 2))).tone(tone)
        });
        let body = Body::window(Layout::Rows, self.waiting, &mut entries);
        Panel::new("heap", text!("Heap of tours"), body)
    }

    fn table_panel(&self) -> Panel {
        let goals = self.goals().len();
        let shown_goals = &self.goals()[..goals.min(TABLE_SIDE)];
        let mut head = vec![text!("from")];
        head.extend(shown_goals.iter().map(Text::of));
        let row = |stop: usize| {
            let costs = self.legs[stop].iter().take(TABLE_SIDE);
            let mut row = vec![Entry::of_cell(self.cell(stop))];
            row.extend(costs.map(|&cost| Entry::new(shown(cost, 1))));
            row
        };
        let stops = [goals].into_iter().chain(0..shown_goals.len());
        let rows = stops.take(self.measured).map(row).collect();
        let panel = Panel::new("costs", text!("Costs between stops"), Body::Table { head, rows });
        match goals > TABLE_SIDE {
            true => panel.hint(text!("the first {n} goals", n = TABLE_SIDE)),
            false => panel,
        }
    }
}

impl Show for Tour {
    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }

    fn intro(&self) -> Text {
        self.maze.intro(text!(
            "Find the cheapest tour from {start} over {goals} {goals|goal|goals}, ending anywhere.",
            start = self.maze.start(),
            goals = self.goals().len()
        ))
    }

    fn say(&self, stage: &Stage) -> Text {
        match *stage {
            Stage::Measure(from) => text!(
                "[[Measure from {from}]]: {reached} of {goals} goals reached.",
                from,
                reached = self.goals().len() - self.flood.as_ref().map_or(0, |flood| flood.1),
                goals = self.goals().len()
            ),
            Stage::Extend(place, f) => text!(
                "[[Take the tour {name}]], the lowest at f = {f}. It has {left} {left|goal|goals} left.",
                name = self.name(place),
                f = shown(f, 2),
                left = self.left(self.plans.all[place as usize].visited).count_ones()
            ),
        }
    }

    fn conclude(&self, status: Status) -> Text {
        match status {
            Status::Solved => self.maze.conclude(status, &self.path),
            Status::Impossible => {
                text!("A goal is cut off: [[there is no tour]].")
            }
            Status::GaveUp => {
                text!("[[Gave up]] at the limit of {most} partial tours.", most = MOST_PLANS)
            }
        }
    }

    fn record(&self, stage: &Stage) -> Record {
        match *stage {
            Stage::Measure(from) => Record::new("measure").with("cell", from),
            Stage::Extend(place, _) => Record::new("extend").with("cell", self.last_stop(place)),
        }
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        if let Some((frontier, _)) = &self.flood {
            let mut scene = frontier.maze.draw(&[], frontier.path().first().copied(), view);
            frontier.label(&mut scene, None, &|_| true);
            return scene;
        }
        let mut scene = self.maze.draw(&self.path, None, view);
        let stops = self.current.map(|place| self.stops(place)).unwrap_or_default();
        if self.path.is_empty() {
            let points = stops.iter().map(|&stop| stop.into()).collect();
            let line = Shape::line(points, 0.1_f32.max(2.0 / scene.scale()), Role::Current);
            scene.add_mark(phrase!("tour so far" in "key"), line.dashed());
        }
        if scene.scale() >= view::ROOMY {
            for (number, &stop) in stops.iter().enumerate().skip(1) {
                scene.mark(phrase!("order of visits" in "key"), |scene| {
                    scene.add(Shape::circle(stop.into(), 0.42, Role::Goal));
                    scene.add(
                        Shape::label(stop.into(), 0.45, number.to_string(), Role::OnStrong).bold(),
                    );
                });
            }
        }
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        match self.current {
            Some(_) => vec![self.heap_panel(), self.table_panel()],
            None => vec![self.table_panel(), self.heap_panel()],
        }
    }

    fn counters(&self) -> Vec<Counter> {
        let cost = self.current.map_or(0, |place| self.plans.all[place as usize].cost);
        vec![
            Counter::new(phrase!("stops measured"), self.measured),
            Counter::new(phrase!("tours in the heap"), self.waiting),
            Counter::new(phrase!("cost so far"), shown(cost, 2)),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        match &self.flood {
            Some((frontier, _)) => frontier.describe(cell),
            None => self.maze.describe(cell),
        }
    }

    fn question(&self, next: &Stage) -> Option<Question> {
        let Stage::Extend(place @ 1.., _) = *next else { return None };
        let prompt = text!("At which goal does the next tour to leave the heap end?");
        Some(Question::cell(prompt, self.last_stop(place)))
    }

    fn judge(&self, next: &Stage, answer: &str) -> Judgement {
        let cell = read_cell(&self.maze, answer)?;
        let Stage::Extend(place, least) = *next else { return Ok(()) };
        Err(match self.best_ending_at(cell).map(HeapEntry::priority) {
            Some(f) if f == least => return Ok(()),
            Some(f) => text!(
                "The best tour that ends at {cell} has f = {f}, but {name} has f = {least}.",
                cell,
                f = shown(f, 2),
                name = self.name(place),
                least = shown(least, 2)
            ),
            None => {
                text!("No tour in the heap ends at {cell}.", cell)
            }
        })
    }
}
