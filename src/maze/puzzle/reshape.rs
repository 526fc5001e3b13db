//! Edits that make a new maze from an old one.

use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::maze::Maze;
use crate::maze::format::Marked;

/// The maze cut or extended with floor at the right and the bottom. A start or a goal that would
/// fall off moves to the nearest cell that is left.
pub(super) fn resized(maze: &Maze, size: Size) -> Result<Maze> {
    let kept = |cell: Cell| Cell::new(cell.row.min(size.rows - 1), cell.col.min(size.cols - 1));
    let cost = |cell| if maze.size().contains(cell) { maze.cost(cell) } else { Maze::FLOOR };
    let goals = maze.goals().iter().map(|&goal| kept(goal)).collect();
    let mut resized =
        build(size, size.cells().map(cost).collect(), Some(kept(maze.start())), goals)?;
    if maze.is_thin() {
        resized.make_thin();
        for cell in size.cells() {
            for side in Direction::ALL.into_iter().filter(|&side| maze.has_fence(cell, side)) {
                resized.set_fence(cell, side, true);
            }
        }
    }
    Ok(resized)
}

/// The same start and goals on open floor.
pub(super) fn cleared(maze: &Maze) -> Result<Maze> {
    let floor = vec![Maze::FLOOR; maze.size().area()];
    let mut cleared = build(maze.size(), floor, Some(maze.start()), maze.goals().to_vec())?;
    if maze.is_thin() {
        cleared.make_thin();
    }
    Ok(cleared)
}

/// Walls for floor and floor for walls. Ends that were not `marked` are chosen again.
pub(super) fn swapped(maze: &Maze, marked: Marked) -> Result<Maze> {
    if maze.is_thin() {
        return Err(error!("A maze with thin walls has no 0 and 1 to swap."));
    }
    let swap = |&cost: &u8| if cost <= Maze::FLOOR { Maze::FLOOR - cost } else { cost };
    let goals = if marked.goal { maze.goals().to_vec() } else { Vec::new() };
    let costs = maze.costs().iter().map(swap).collect();
    build(maze.size(), costs, marked.start.then_some(maze.start()), goals)
}

/// A maze with the ends that are given, and no wall on them.
fn build(size: Size, mut costs: Vec<u8>, start: Option<Cell>, goals: Vec<Cell>) -> Result<Maze> {
    for &end in start.iter().chain(&goals) {
        costs[size.index(end)] = costs[size.index(end)].max(Maze::FLOOR);
    }
    let mut maze = Maze::new(size, costs)?;
    start.map_or(Ok(()), |start| maze.set_start(start))?;
    if !goals.is_empty() {
        maze.set_goals(goals)?;
    }
    Ok(maze)
}
