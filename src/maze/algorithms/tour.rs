//! The shortest tour: from the start over every goal, in any order, ending anywhere.

use super::search::Search;
use super::support::frontier::{Frontier, Priority};
use super::support::heap::{Heap, HeapEntry, MinHeap};
use super::support::marks::MarkedMaze;
use super::support::plans::{Plan, Plans, lower_bound, members};
use super::support::steps::Expansion;
use crate::Result;
use crate::grid::Cell;
use crate::maze::Settings;
use crate::trace::{Algorithm, Probe, Progress, Status};

const MOST_GOALS: usize = 64;
pub(super) const MOST_PLANS: usize = 1_000_000;
/// Measuring a large maze is cut into steps of this many cells, so that no step takes long.
const CELLS_A_STEP: usize = 2000;

pseudocode! {
    pub(super) enum Line {
        Measure => "measure from each stop to every goal";
        Start => "put the empty tour in the heap";
        Take => "[[repeat]]: take the tour with least f";
        Goal => "  [[if]] it has every goal: done";
        Each => "  [[for]] each goal that it lacks";
        Put => "    add it; f ← cost + spanning tree";
    }
}

#[derive(Clone, Copy)]
pub(super) enum Stage {
    /// The flood from this stop has spread, and perhaps has reached every goal.
    Measure(Cell),
    /// This plan has left the heap, at this f.
    Extend(u32, u64),
}

#[derive(Clone)]
pub(super) struct Tour {
    /// It bears no marks; each flood starts from a copy.
    pub(super) maze: MarkedMaze,
    /// The flood from the stop being measured, or measured last, and the goals it has yet to reach.
    pub(super) flood: Option<(Frontier, usize)>,
    /// The cost from each stop to each goal; empty until it has been measured.
    pub(super) legs: Vec<Vec<u64>>,
    pub(super) measured: usize,
    pub(super) plans: Plans,
    pub(super) heap: MinHeap,
    pub(super) waiting: usize,
    pub(super) current: Option<u32>,
    ending: Option<Status>,
    pub(super) path: Vec<Cell>,
}

impl Search for Tour {
    fn new(maze: MarkedMaze) -> Result<Self> {
        let goals = maze.goals().len();
        if goals > MOST_GOALS {
            return Err(error!(
                "The exact tour takes at most {most} goals, and this maze has {goals}.",
                most = MOST_GOALS,
                goals
            ));
        }
        Ok(Self {
            maze,
            flood: None,
            legs: vec![Vec::new(); goals + 1],
            measured: 0,
            plans: Plans::default(),
            heap: MinHeap::new(),
            waiting: 0,
            current: None,
            ending: None,
            path: Vec::new(),
        })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.maze
    }

    fn path(&self) -> Vec<Cell> {
        self.path.clone()
    }
}

impl Algorithm for Tour {
    type Line = Line;
    type Step = Stage;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Stage> {
        let too_many = (self.plans.all.len() > MOST_PLANS).then_some(Status::GaveUp);
        if let Some(status) = self.ending.or(too_many) {
            return Progress::Done(status);
        }
        if self.measured < self.legs.len() {
            let from = self.measure();
            probe.at(Line::Measure, self);
            return Progress::Step(Stage::Measure(from));
        }
        if self.flood.take().is_some() {
            let stop = self.goals().len() as u8;
            self.offer(Plan { visited: 0, stop, cost: 0, parent: 0, expanded: false });
            probe.at(Line::Start, self);
        }
        let entry = self.take();
        let (parent, plan) = (entry.id(), self.plans.all[entry.id() as usize]);
        probe.at(Line::Take, self);
        if self.left(plan.visited) == 0 {
            self.lay_path(parent).expect("every stop is an open cell");
            self.ending = Some(Status::Solved);
            probe.at(Line::Goal, self);
        }
        for goal in members(self.left(plan.visited)) {
            probe.at(Line::Each, self);
            let cost = plan.cost + self.legs[usize::from(plan.stop)][goal];
            let visited = plan.visited | 1 << goal;
            if self.offer(Plan { visited, stop: goal as u8, cost, parent, expanded: false }) {
                probe.at(Line::Put, self);
            }
        }
        Progress::Step(Stage::Extend(parent, entry.priority()))
    }

    fn bytes(&self) -> usize {
        let flood = self.flood.as_ref().map_or(0, |(frontier, _)| frontier.bytes());
        let lists = self.legs.len().pow(2) * size_of::<u64>() + size_of_val(&*self.path);
        self.maze.bytes() + flood + lists + self.plans.bytes() + self.heap.bytes()
    }
}

impl Tour {
    pub(super) fn goals(&self) -> &[Cell] {
        self.maze.goals()
    }

    pub(super) fn cell(&self, stop: usize) -> Cell {
        self.goals().get(stop).copied().unwrap_or(self.maze.start())
    }

    pub(super) fn left(&self, visited: u64) -> u64 {
        (u64::MAX >> (64 - self.goals().len())) & !visited
    }

    /// Spreads Dijkstra's flood from a stop: the start first, so that a goal cut off is soon known.
    fn measure(&mut self) -> Cell {
        let goals = self.goals().len();
        let stop = (self.measured + goals) % (goals + 1);
        let from = self.cell(stop);
        let (mut frontier, mut unreached) =
            self.flood.take().filter(|&(_, unreached)| unreached > 0).unwrap_or_else(|| {
                let mut frontier = Frontier::new(self.maze.clone(), Priority::Cost, &[]);
                frontier.seed(from);
                (frontier, goals)
            });
        for _ in 0..CELLS_A_STEP {
            let Some(cell) = frontier.take() else {
                self.ending = Some(Status::Impossible);
                break;
            };
            self.maze.expanded += 1;
            unreached -= usize::from(frontier.has_arrived());
            if unreached == 0 {
                self.legs[stop] = self.goals().iter().map(|&goal| frontier.cost(goal)).collect();
                self.measured += 1;
                break;
            }
            for (way, next) in frontier.maze.neighbours(cell) {
                let cost = frontier.cost(cell) + frontier.move_cost(way, next);
                if frontier.gains(next, cost) {
                    frontier.put(next, way, cost, &mut Expansion::of(cell));
                }
            }
        }
        self.flood = Some((frontier, unreached));
        from
    }

    fn offer(&mut self, plan: Plan) -> bool {
        let known = self.plans.all.len();
        let Some(place) = self.plans.offer(plan) else { return false };
        let left = self.left(plan.visited);
        let f = plan.cost + lower_bound(&self.legs, plan.stop.into(), left);
        self.heap.add(HeapEntry::new(f, left.count_ones(), place));
        self.waiting += self.plans.all.len() - known;
        self.maze.note_peak(self.waiting);
        true
    }

    fn take(&mut self) -> HeapEntry {
        let plans = &mut self.plans.all;
        let entry = self.heap.take(|entry| !plans[entry.id() as usize].expanded);
        let entry = entry.expect("some tour visits every goal");
        plans[entry.id() as usize].expanded = true;
        self.waiting -= 1;
        self.current = Some(entry.id());
        entry
    }

    /// Joins the stops of a finished tour by their cheapest paths.
    fn lay_path(&mut self, place: u32) -> Result<()> {
        let Settings { diagonal, corners, .. } = self.maze.settings;
        let settings = Settings { diagonal, corners, ..Settings::default() };
        let mut maze = self.maze.layout.clone();
        self.path = vec![maze.start()];
        for leg in self.plans.stops(place).windows(2) {
            maze.set_start(self.cell(leg[0]))?;
            maze.set_goals(vec![self.cell(leg[1])])?;
            self.path.extend(super::search::solve("astar", &maze, &settings)?.path.iter().skip(1));
        }
        Ok(())
    }
}
