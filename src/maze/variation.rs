//! Another maze of the same size and style, on which a search has about as much to do.

use super::algorithms::generate::Plan;
use super::algorithms::search::Solution;
use super::algorithms::{generate, search};
use super::{Maze, Settings};
use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::rng::Rng;

/// The cells and the steps that all candidates may take together, and the most candidates.
const CELL_BUDGET: usize = 400_000;
const STEP_BUDGET: u64 = 4_000_000;
const MOST_CANDIDATES: usize = 96;

pub(crate) fn like(maze: &Maze, settings: &Settings, algorithm: &str, seed: u64) -> Maze {
    let count = (CELL_BUDGET / maze.size().area()).clamp(2, MOST_CANDIDATES);
    let solve = |maze: &Maze| {
        search::solve_within(algorithm, maze, settings, STEP_BUDGET / count as u64).ok()
    };
    let (model, mut rng) = (solve(maze), Rng::new(seed));
    let candidates = (0..count).filter_map(|_| candidate(maze, &mut rng).ok());
    let unlikeness = |candidate: &Maze| match (&model, solve(candidate)) {
        _ if candidate == maze => u64::MAX,
        (Some(model), Some(solution)) => distance(model, &solution),
        _ => u64::MAX - 1,
    };
    candidates.min_by_key(unlikeness).unwrap_or_else(|| maze.clone())
}

fn distance(model: &Solution, other: &Solution) -> u64 {
    let moves = model.moves().abs_diff(other.moves()) as u64;
    (u64::from(model.status != other.status) << 40)
        + model.expanded.abs_diff(other.expanded)
        + moves
}

fn candidate(model: &Maze, rng: &mut Rng) -> Result<Maze> {
    let size = model.size();
    let mut maze = if model.is_thin() {
        fenced(size, &carved(Size::new(2 * size.rows + 1, 2 * size.cols + 1), rng)?)?
    } else if size.rows.min(size.cols) >= 7 && is_corridors(model) {
        carved(size, rng)?
    } else {
        let mut costs = model.costs().to_vec();
        rng.shuffle(&mut costs);
        Maze::new(size, costs)?
    };
    let mut open: Vec<Cell> = size.cells().filter(|&cell| maze.is_open(cell)).collect();
    if model.has_terrain() {
        for &cell in &open {
            let ground =
                rng.choose(model.costs()).map_or(Maze::FLOOR, |&cost| cost.max(Maze::FLOOR));
            maze.set_cost(cell, ground);
        }
    }
    rng.shuffle(&mut open);
    maze.set_start(open[0])?;
    maze.set_goals(open.iter().rev().take(model.goals().len()).copied().collect())?;
    Ok(maze)
}

fn carved(size: Size, rng: &mut Rng) -> Result<Maze> {
    let name = ["backtracker", "kruskal"][rng.below(2) as usize];
    generate::maze(name, Plan::new(size, rng.next_u64(), 5)?)
}

/// The thin-walled maze whose cells are the rooms of `spread`.
fn fenced(size: Size, spread: &Maze) -> Result<Maze> {
    let mut maze = Maze::open(size)?;
    for cell in size.cells() {
        let room = Cell::new(2 * cell.row + 1, 2 * cell.col + 1);
        for side in Direction::ALL {
            maze.set_fence(cell, side, !spread.is_open(room.toward(side)));
        }
    }
    Ok(maze)
}

/// Whether few open cells are the corner of an open square.
fn is_corridors(maze: &Maze) -> bool {
    let open = || maze.size().cells().filter(|&cell| maze.is_open(cell));
    let is_wide = |&cell: &Cell| {
        let below = cell.toward(Direction::Down);
        [below, below.toward(Direction::Right), cell.toward(Direction::Right)]
            .into_iter()
            .all(|corner| maze.is_open(corner))
    };
    open().filter(is_wide).count() * 4 < open().count()
}
