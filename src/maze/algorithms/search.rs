//! The searches. Each is a file here, its presentation in `show`, and a line in `SEARCHES`.

use super::astar::AStar;
use super::backtrack::Backtrack;
use super::ball::Ball;
use super::best_first::BestFirst;
use super::bfs::Bfs;
use super::biastar::BiAStar;
use super::bibfs::BiBfs;
use super::dead_end_fill::Filling;
use super::deepening::Deepening;
use super::dfs::Dfs;
use super::dijkstra::Dijkstra;
use super::greedy::Greedy;
use super::idastar::IdaStar;
use super::iddfs::Iddfs;
use super::jps::Jps;
use super::show;
use super::support::marks::MarkedMaze;
use super::tour::Tour;
use super::wall_follower::Follower;
use crate::Result;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::{Cell, Direction};
use crate::maze::options::is_order;
use crate::maze::{Heuristic, Maze, Settings};
use crate::puzzle::{About, AlgorithmTable};
use crate::text::{Text, excerpt};
use crate::trace::{Algorithm, Field, Moment, Run, Show, Status};
use crate::tree::Grows;
use Promise::{AnyPath, FewestMoves, LeastCost};
use std::collections::BTreeSet;

static SEARCHES: AlgorithmTable<Method> = AlgorithmTable(&[
    (&show::dfs::ABOUT, Method::of::<Dfs>(AnyPath, &["order"])),
    (&show::ball::ABOUT, Method::of::<Ball>(AnyPath, &["order"]).trying([Right, Left, Down, Up])),
    (&show::backtrack::ABOUT, Method::of::<Backtrack>(AnyPath, &["order", "all-paths"])),
    (&show::bfs::ABOUT, Method::of::<Bfs>(FewestMoves, &["order"])),
    (&show::dijkstra::ABOUT, Method::of::<BestFirst<Dijkstra>>(LeastCost, &["order"])),
    (
        &show::greedy::ABOUT,
        Method::of::<BestFirst<Greedy>>(AnyPath, &["order", "heuristic", "ties"]),
    ),
    (&show::astar::ABOUT, Method::of::<BestFirst<AStar>>(LeastCost, INFORMED)),
    (&show::bibfs::ABOUT, Method::of::<BiBfs>(FewestMoves, &["order"])),
    (&show::biastar::ABOUT, Method::of::<BiAStar>(LeastCost, INFORMED)),
    (&show::iddfs::ABOUT, Method::of::<Deepening<Iddfs>>(FewestMoves, &["order"])),
    (
        &show::idastar::ABOUT,
        Method::of::<Deepening<IdaStar>>(LeastCost, &["order", "heuristic", "weight"]),
    ),
    (&show::jps::ABOUT, Method::of::<Jps>(LeastCost, &["heuristic", "weight", "ties"])),
    (&show::wall_follower::ABOUT, Method::treeless::<Follower>(AnyPath, &["order"])),
    (&show::dead_end_fill::ABOUT, Method::treeless::<Filling>(FewestMoves, &["order"])),
    (&show::tour::ABOUT, Method::treeless::<Tour>(LeastCost, &[])),
]);

const INFORMED: &[&str] = &["order", "heuristic", "weight", "ties"];

/// What a search can do, and the two ways to run it.
pub(crate) struct Method {
    promise: Promise,
    /// The options that it uses besides `diagonal`, `corners` and `visit-all`.
    options: &'static [&'static str],
    /// Its direction order unless told otherwise.
    pub(crate) order: [Direction; 4],
    start: fn(MarkedMaze) -> Result<Run>,
    begin: fn(MarkedMaze) -> Result<Solving>,
}

/// A search that runs unwatched. A call takes it on to that many steps in all, and tells how it
/// stands: as having given up, unless it has ended.
pub(crate) type Solving = Box<dyn FnMut(u64) -> Solution>;

impl Method {
    const fn of<S: Search + Show + Grows>(promise: Promise, options: &'static [&str]) -> Self {
        Self {
            start: |maze| Ok(Run::growing(S::new(maze)?)),
            ..Self::treeless::<S>(promise, options)
        }
    }

    const fn treeless<S: Search + Show>(promise: Promise, options: &'static [&str]) -> Self {
        let start = |maze| Ok(Run::new(S::new(maze)?));
        Self { promise, options, order: Direction::ALL, start, begin: unwatched::<S> }
    }

    const fn trying(self, order: [Direction; 4]) -> Self {
        Self { order, ..self }
    }
}

/// What a search promises of the path that it finds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Promise {
    AnyPath,
    FewestMoves,
    LeastCost,
}

/// What the list needs of a search, beyond its steps.
pub(crate) trait Search: Algorithm {
    /// The search at step 0, or why it cannot run on this maze with these settings.
    fn new(maze: MarkedMaze) -> Result<Self>;
    fn maze(&self) -> &MarkedMaze;
    /// The path from the start that it is working on; once it is solved, the answer.
    fn path(&self) -> Vec<Cell>;
    /// The path to show. A search that has ended without one shows none.
    fn shown_path(&self, moment: &Moment<Self>) -> Vec<Cell> {
        if moment.has_failed() { Vec::new() } else { self.path() }
    }
    /// The paths counted, if it counts them.
    fn paths(&self) -> Option<u64> {
        None
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether it found a path.
    pub status: Status,
    /// Every cell from the start to the goal; empty unless solved.
    pub path: Vec<Cell>,
    /// The sum of the costs of the cells entered, a diagonal move counting √2 times.
    pub cost: f64,
    /// The cells that it expanded.
    pub expanded: u64,
    /// The most entries that its stack, queue or heap held.
    pub peak: u64,
    /// With `all_paths`, how many paths were counted.
    pub paths: Option<u64>,
}

impl Solution {
    /// The moves in the path.
    pub fn moves(&self) -> usize {
        self.path.len().saturating_sub(1)
    }
}

/// Every search, the default first.
pub fn all() -> Vec<&'static About> {
    SEARCHES.abouts()
}

/// The search called `name` at step 0, or why it cannot run here.
pub fn start(name: &str, maze: &Maze, settings: &Settings) -> Result<Run> {
    let search = find(name, settings)?;
    (search.start)(MarkedMaze::new(search, maze, settings))
}

/// Runs the search called `name` to its end, through the steps that [`start`] would show.
pub fn solve(name: &str, maze: &Maze, settings: &Settings) -> Result<Solution> {
    solve_within(name, maze, settings, u64::MAX)
}

/// As [`solve`], but gives up after `steps` steps.
pub fn solve_within(name: &str, maze: &Maze, settings: &Settings, steps: u64) -> Result<Solution> {
    Ok(begin(name, maze, settings)?(steps))
}

/// As [`solve`], a part at a time.
pub(crate) fn begin(name: &str, maze: &Maze, settings: &Settings) -> Result<Solving> {
    let search = find(name, settings)?;
    (search.begin)(MarkedMaze::new(search, maze, settings))
}

/// What a user should know of this search here: options it cannot use, promises it cannot keep.
pub fn caveats(name: &str, maze: &Maze, settings: &Settings) -> Vec<Text> {
    find(name, settings).map(|search| search.caveats(maze, settings)).unwrap_or_default()
}

/// Whether this search, on this maze, is sure to find a path of the least cost.
pub fn is_optimal(name: &str, maze: &Maze, settings: &Settings) -> bool {
    find(name, settings).is_ok_and(|search| search.is_optimal(maze, settings))
}

/// The cost of walking `path`, whose cells are neighbours.
pub fn cost(maze: &Maze, path: &[Cell]) -> f64 {
    let (mut all, mut diagonal) = (0u64, 0u64);
    for pair in path.windows(2) {
        let cost = u64::from(maze.cost(pair[1]));
        all += cost;
        diagonal += cost * u64::from((pair[0].row != pair[1].row) & (pair[0].col != pair[1].col));
    }
    (all - diagonal) as f64 + diagonal as f64 * std::f64::consts::SQRT_2
}

/// The tour, if the settings put it in the place of the search called `name`.
pub(crate) fn substitute(name: &str, settings: &Settings) -> Option<&'static About> {
    let is_replaced = settings.visit_all && name != show::tour::ABOUT.name;
    (is_replaced && SEARCHES.named(name).is_ok()).then_some(&show::tour::ABOUT)
}

/// The open cells that a search which takes one cell a step never takes, if the maze is small
/// enough to work that out and they are too few to hit by luck.
pub(crate) fn never_visited(name: &str, maze: &Maze, settings: &Settings) -> Option<Vec<Cell>> {
    const CELL_BY_CELL: [&str; 7] =
        ["dfs", "ball", "backtrack", "bfs", "dijkstra", "greedy", "astar"];
    const MOST_CELLS: usize = 1024;
    if !CELL_BY_CELL.contains(&name)
        || settings.visit_all
        || settings.all_paths
        || maze.size().area() > MOST_CELLS
    {
        return None;
    }
    let mut left: BTreeSet<Cell> = maze.size().cells().filter(|&cell| maze.is_open(cell)).collect();
    let open = left.len();
    for step in start(name, maze, settings).ok()?.trace(1) {
        for (_, field) in &step.record.fields {
            if let Field::Cell(cell) = field {
                left.remove(cell);
            }
        }
    }
    (2 * left.len() <= open).then(|| left.into_iter().collect())
}

/// The order in which the search called `name` tries the directions.
pub(crate) fn order(name: &str, settings: &Settings) -> [Direction; 4] {
    settings.order.unwrap_or(find(name, settings).map_or(Direction::ALL, |search| search.order))
}

/// Whether `option` means anything to the search called `name`.
pub(crate) fn uses(name: &str, settings: &Settings, option: &str) -> bool {
    find(name, settings).is_ok_and(|search| search.uses(option))
}

impl Method {
    pub(crate) fn uses(&self, option: &str) -> bool {
        ["diagonal", "corners", "visit-all"].contains(&option) || self.options.contains(&option)
    }

    pub(crate) fn is_optimal(&self, maze: &Maze, settings: &Settings) -> bool {
        match self.promise {
            AnyPath => false,
            FewestMoves => !has_uneven_moves(maze, settings),
            LeastCost => !self.overestimates(settings),
        }
    }

    fn overestimates(&self, settings: &Settings) -> bool {
        let too_long = settings.diagonal && settings.heuristic == Heuristic::Manhattan;
        let too_heavy =
            settings.weight > Settings::UNWEIGHTED && settings.heuristic != Heuristic::Zero;
        self.uses("weight") && (too_long || too_heavy)
    }

    pub(crate) fn caveats(&self, maze: &Maze, settings: &Settings) -> Vec<Text> {
        let mut caveats = Vec::new();
        if self.promise == FewestMoves && has_uneven_moves(maze, settings) {
            caveats.push(text!(
                "This search counts moves, not their cost, so its path may not be the cheapest."
            ));
        }
        if self.overestimates(settings) {
            caveats.push(text!(
                "This heuristic can overestimate the cost left, so the path may not be the cheapest."
            ));
        }
        for (option, _) in settings.options().iter() {
            if !self.uses(option) || (option == "corners" && !settings.diagonal) {
                caveats.push(text!("The option “{option}” has no effect on this search.", option));
            }
        }
        caveats
    }
}

fn has_uneven_moves(maze: &Maze, settings: &Settings) -> bool {
    settings.diagonal || maze.has_terrain()
}

fn find(name: &str, settings: &Settings) -> Result<&'static Method> {
    if settings.order.is_some_and(|order| !is_order(&order)) {
        return Err(error!("An order names each direction once."));
    }
    let search = SEARCHES.named(name).map_err(|_| {
        error!(
            "There is no search called “{name}”. There are: {known}.",
            name = excerpt(name),
            known = Text::list(all().iter().map(|about| about.name))
        )
    })?;
    if settings.visit_all { SEARCHES.named(show::tour::ABOUT.name) } else { Ok(search) }
}

fn unwatched<S: Search>(maze: MarkedMaze) -> Result<Solving> {
    let (mut steps, mut made) = (S::new(maze)?.steps(), 0);
    Ok(Box::new(move |budget| {
        // It takes one call more to learn that a step was the last.
        let calls = budget.min(S::CAP) + 1;
        for _ in std::mem::replace(&mut made, calls)..calls {
            if steps.next().is_none() {
                break;
            }
        }
        let (status, search) = (steps.status().unwrap_or(Status::GaveUp), steps.state());
        let path = if status == Status::Solved { search.path() } else { Vec::new() };
        let MarkedMaze { layout, expanded, peak, .. } = search.maze();
        let (cost, paths) = (cost(layout, &path), search.paths());
        Solution { status, path, cost, expanded: *expanded, peak: *peak as u64, paths }
    }))
}
