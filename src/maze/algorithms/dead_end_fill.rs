//! Dead-end filling: wall up every dead end, and what is left is the way through.

use super::bfs::Bfs;
use super::show::search::{EXPANDED, read_cell};
use super::support::flood;
use super::support::prelude::*;
use super::support::queue::Queue;
use crate::maze::view::ROOMY;
use crate::scene::Shape;

const ABOUT: About = About {
    name: "dead-end-fill",
    title: phrase!("Dead-end filling"),
    group: GROUP,
    note: phrase!(
        "Look at the whole maze from above and fill in every cell that has only one way out, which may make its neighbour a dead end in turn. In a maze without loops, only the path is left. Loops are never filled, so a breadth-first walk picks a path through what remains."
    ),
};
pub(crate) const SEARCH: Listing = Listing::of::<Filling>(ABOUT, Promise::FewestMoves, &["order"]);

pseudocode! {
    enum Line {
        Scan => "enqueue every dead end";
        Loop => "[[while]] the queue is not empty";
        Fill => "  cell ← dequeue; fill it";
        Test => "  [[if]] its neighbour is now a dead end";
        Enqueue => "    enqueue the neighbour";
        Walk => "walk through what is left";
    }
}

#[derive(Clone, Copy)]
enum Stage {
    Scan,
    /// A cell is filled, and perhaps its neighbour becomes a dead end.
    Fill(Cell, Option<Cell>),
    Walk,
}

#[derive(Clone)]
struct Filling {
    survey: Survey,
    queue: Queue,
    scanned: bool,
    /// The path through what is left, once it has been looked for; empty if there is none.
    path: Option<Vec<Cell>>,
}

impl Filling {
    fn unfilled_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.survey.ways(cell).map(move |way| way.from(cell));
        neighbours.filter(|&next| self.survey.mark(next) != Mark::Filled)
    }

    fn is_an_end(&self, cell: Cell) -> bool {
        cell == self.survey.maze.start() || self.survey.is_goal(cell)
    }

    fn enqueue_if_dead_end(&mut self, cell: Cell) -> bool {
        let is_dead_end = self.survey.maze.is_open(cell)
            && self.survey.mark(cell) == Mark::Unseen
            && !self.is_an_end(cell)
            && self.unfilled_neighbours(cell).nth(1).is_none();
        if is_dead_end {
            self.survey.note_mut(cell).set(Mark::Waiting);
            self.queue.push_back(self.survey.size.index(cell) as u32);
            self.survey.hold(self.queue.len());
        }
        is_dead_end
    }

    /// Filled cells count as marked, so the search keeps out of them.
    fn walk(&mut self) {
        let search = Bfs::new(self.survey.clone()).expect("breadth-first search runs on any maze");
        let (status, search) = search.steps().finish();
        self.survey.expanded = search.survey().expanded;
        self.path = Some(if status == Status::Solved { search.path() } else { Vec::new() });
    }
}

impl Algorithm for Filling {
    type Line = Line;
    type Step = Stage;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Stage> {
        if let Some(path) = &self.path {
            return Progress::Done(if path.is_empty() {
                Status::Impossible
            } else {
                Status::Solved
            });
        }
        if !std::mem::replace(&mut self.scanned, true) {
            for cell in self.survey.size.cells() {
                self.enqueue_if_dead_end(cell);
            }
            probe.at(Line::Scan, self);
            return Progress::Step(Stage::Scan);
        }
        probe.at(Line::Loop, self);
        let Some(place) = self.queue.pop_front() else {
            self.walk();
            probe.at(Line::Walk, self);
            return Progress::Step(Stage::Walk);
        };
        let cell = self.survey.size.cell(place as usize);
        self.survey.note_mut(cell).set(Mark::Filled);
        self.survey.expanded += 1;
        probe.at(Line::Fill, self);
        let neighbour = self.unfilled_neighbours(cell).next();
        probe.at(Line::Test, self);
        let exposed = neighbour.filter(|&next| self.enqueue_if_dead_end(next));
        if exposed.is_some() {
            probe.at(Line::Enqueue, self);
        }
        Progress::Step(Stage::Fill(cell, exposed))
    }

    fn bytes(&self) -> usize {
        let cells = self.path.as_ref().map_or(0, Vec::len);
        self.survey.bytes() + self.queue.bytes() + cells * size_of::<Cell>()
    }
}

impl Search for Filling {
    fn new(survey: Survey) -> Result<Self> {
        Ok(Self { survey, queue: Queue::new(), scanned: false, path: None })
    }

    fn survey(&self) -> &Survey {
        &self.survey
    }

    fn path(&self) -> Vec<Cell> {
        self.path.clone().unwrap_or_default()
    }
}

impl Show for Filling {
    shared_presentation!();

    fn intro(&self) -> Text {
        self.survey.intro(text!(
            "A dead end is a cell with at most one way out, other than the start or a goal."
        ))
    }

    fn say(&self, stage: &Stage) -> Text {
        match *stage {
            Stage::Scan => text!(
                "Look over the maze: it has [[{count} dead {count|end|ends}]].",
                count = self.queue.len()
            ),
            Stage::Fill(cell, Some(next)) => {
                text!("[[Fill {cell}]]. That makes {next} a dead end.", cell, next)
            }
            Stage::Fill(cell, None) => text!("[[Fill {cell}]]. That makes no new dead end.", cell),
            Stage::Walk => text!("No dead end is left: walk through the rest."),
        }
    }

    fn conclude(&self, status: Status) -> Text {
        self.survey.conclude(status, &self.path())
    }

    fn record(&self, stage: &Stage) -> Record {
        match *stage {
            Stage::Scan => Record::new("scan"),
            Stage::Fill(cell, _) => Record::new("fill").with("cell", cell),
            Stage::Walk => Record::new("walk"),
        }
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let mut scene = self.survey.draw(&self.path(), None, view);
        for cell in self.survey.roomy_cells(&scene, ROOMY) {
            if self.survey.mark(cell) == Mark::Waiting {
                scene.add(Shape::circle(cell.into(), 0.16, Role::Clear).stroke(0.05, Role::Ink));
            }
        }
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![flood::panel("queue", text!("Dead ends to fill"), &self.survey, &self.queue)]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(EXPANDED, self.survey.expanded),
            Counter::new(phrase!("in the queue"), self.queue.len()),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        self.survey.describe(cell)
    }

    fn question(&self, next: &Stage) -> Option<Question> {
        let Stage::Fill(cell, _) = *next else { return None };
        Some(Question::cell(text!("Pick a cell that can be filled now."), cell))
    }

    /// The order of filling makes no difference, so any dead end is right.
    fn judge(&self, _: &Stage, answer: &str) -> Judgement {
        let cell = read_cell(&self.survey, answer)?;
        Err(match self.survey.mark(cell) {
            Mark::Waiting => return Ok(()),
            Mark::Filled => text!("{cell} is filled already.", cell),
            _ if self.is_an_end(cell) => {
                text!("The start and the goals are never filled.")
            }
            _ => text!(
                "{cell} still has {ways} ways out.",
                cell,
                ways = self.unfilled_neighbours(cell).count()
            ),
        })
    }
}
