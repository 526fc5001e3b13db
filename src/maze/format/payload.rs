//! A maze as the payload of a link. These rules never change: a new need takes a new form.

use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::maze::Maze;
use crate::maze::algorithms::generate;
use crate::maze::algorithms::generate::Plan;
use crate::pack::{Packer, Unpacker, damaged};

/// The generator and the plan that made a maze's cells.
pub(crate) type Origin = (&'static str, Plan);

/// A bit for each cell.
const BITS: u64 = 0;
/// A bit for each cell whose row and column add up to an odd number. The rest are open where both
/// are odd, and walls where both are even.
const LATTICE: u64 = 1;
/// A byte for each cell.
const COSTS: u64 = 2;
/// A generator's name, its seed and its share of loops.
const GENERATED: u64 = 3;

/// The most cells whose bits fit a link of 2,000 characters as a [`LATTICE`].
const MOST_STORED: usize = 21_000;

pub(crate) fn pack(maze: &Maze, origin: Option<Origin>) -> Vec<u8> {
    let (size, mut packer) = (maze.size(), Packer::default());
    let form = match origin {
        Some(_) if size.area() > MOST_STORED => GENERATED,
        _ if maze.has_terrain() => COSTS,
        _ if is_lattice(maze) => LATTICE,
        _ => BITS,
    };
    packer.number(form).number(size.rows).number(size.cols);
    match (form, origin) {
        (GENERATED, Some((name, plan))) => {
            packer.text(name).number(plan.seed()).number(plan.loops())
        }
        (LATTICE, _) => packer.flags(&free_costs(maze)),
        (COSTS, _) => packer.raw(maze.costs()),
        _ => packer.flags(maze.costs()),
    };
    packer.number(maze.is_thin());
    if maze.is_thin() {
        packer.bits(1, sides(size).map(|(cell, side)| maze.has_fence(cell, side).into()));
    }
    packer.count(size.index(maze.start())).count(maze.goals().len());
    let mut last = 0;
    for &goal in maze.goals() {
        packer.count(size.index(goal) - last);
        last = size.index(goal);
    }
    packer.finish()
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<(Maze, Option<Origin>)> {
    let mut unpacker = Unpacker(bytes);
    let form = unpacker.form(GENERATED)?;
    let mut side = || Ok::<_, crate::Error>(unpacker.number(1..=Maze::MAX_SIDE.into())? as u16);
    let size = Size::new(side()?, side()?);
    let mut origin = None;
    let maze = match form {
        GENERATED => {
            let name = generate::named(unpacker.text()?).ok_or_else(crate::pack::too_new)?;
            let (seed, loops) = (unpacker.number(0..=u64::MAX)?, unpacker.count(100)? as u8);
            let plan = Plan::new(size, seed, loops).map_err(|_| damaged())?;
            origin = Some((name, plan));
            generate::maze(name, plan)
        }
        LATTICE => Maze::new(size, lattice(size, &unpacker.flags(size.area() / 2)?)),
        COSTS => Maze::new(size, unpacker.take(size.area())?.to_vec()),
        _ => Maze::new(size, unpacker.flags(size.area())?),
    };
    let mut maze = maze.map_err(|_| damaged())?;
    if unpacker.count(1)? == 1 {
        maze.make_thin();
        let count = 2 * size.area() + usize::from(size.rows) + usize::from(size.cols);
        for (bit, (cell, side)) in unpacker.bits(1, count)?.zip(sides(size)) {
            maze.set_fence(cell, side, bit == 1);
        }
        origin = None;
    }
    maze.set_start(size.cell(unpacker.count(size.area() - 1)?)).map_err(|_| damaged())?;
    let (mut goals, mut index) = (Vec::new(), 0);
    for _ in 0..unpacker.count(size.area())? {
        index += unpacker.count(size.area() - 1 - index)?;
        goals.push(size.cell(index));
    }
    maze.set_goals(goals).map_err(|_| damaged())?;
    unpacker.finish()?;
    Ok((maze, origin))
}

/// Each row, with the cost that a [`LATTICE`] fixes in it, which is also the first such column.
fn rows(maze: &Maze) -> impl Iterator<Item = (&[u8], u8)> {
    maze.costs().chunks(maze.size().cols.into()).zip([0, 1].into_iter().cycle())
}

fn is_lattice(maze: &Maze) -> bool {
    rows(maze).all(|(row, fixed)| row.iter().skip(fixed.into()).step_by(2).all(|&it| it == fixed))
}

/// The costs that a [`LATTICE`] leaves free.
fn free_costs(maze: &Maze) -> Vec<u8> {
    let mut free = Vec::new();
    for (row, fixed) in rows(maze) {
        free.extend(row.iter().skip((1 - fixed).into()).step_by(2));
    }
    free
}

/// The costs of a [`LATTICE`] with these `free` ones.
fn lattice(size: Size, free: &[u8]) -> Vec<u8> {
    let (mut costs, mut free) = (vec![0; size.area()], free.iter());
    for (row, fixed) in costs.chunks_mut(size.cols.into()).zip([0, 1].into_iter().cycle()) {
        row.fill(fixed);
        for (cost, &given) in row.iter_mut().skip((1 - fixed).into()).step_by(2).zip(&mut free) {
            *cost = given;
        }
    }
    costs
}

/// Each place for a fence, once: a cell's right and lower sides, then any left or upper side
/// that is on the border.
fn sides(size: Size) -> impl Iterator<Item = (Cell, Direction)> {
    size.cells().flat_map(|cell| {
        let is_own = [true, true, cell.col == 0, cell.row == 0];
        Direction::ALL
            .into_iter()
            .filter(move |&side| is_own[side as usize])
            .map(move |side| (cell, side))
    })
}
