//! The textbook evaluation: named shapes with a value each, and the moves worth trying.

use crate::gobang::{Axis, Position, Stone};
use crate::grid::Cell;
use crate::text::Phrase;

/// Stones of one colour that fit into five points with no enemy stone. A shape is open if it fits
/// in two ways, so that one block cannot stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Two,
        Self::OpenTwo,
        Self::Three,
        Self::OpenThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    pub fn value(self) -> i32 {
        [2, 10, 15, 100, 120, 1000, 10_000][self as usize]
    }

    pub fn label(self) -> Phrase {
        [
            phrase!("two"),
            phrase!("open two"),
            phrase!("three"),
            phrase!("open three"),
            phrase!("four"),
            phrase!("open four"),
            phrase!("five"),
        ][self as usize]
    }
}

/// A shape on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub kind: Kind,
    pub side: Stone,
    /// Its first stone and its last.
    pub ends: [Cell; 2],
}

/// Every shape that is not part of a larger one on its line.
pub(crate) fn find(position: &Position) -> Vec<Shape> {
    let grid = position.grid();
    let mut shapes = Vec::new();
    for axis in Axis::ALL {
        for start in grid.cells().filter(|&cell| !grid.contains(axis.along(cell, -1))) {
            let (mut stones, mut length) = ([0u32; 2], 0);
            while grid.contains(axis.along(start, length)) {
                if let Some(side) = position.stone(axis.along(start, length)) {
                    stones[side as usize] |= 1 << length;
                }
                length += 1;
            }
            for side in
                Stone::ALL.into_iter().filter(|&side| stones[side as usize].count_ones() > 1)
            {
                let exact = !position.rule().overline_wins(side);
                let (own, enemy) = (stones[side as usize], stones[side.other() as usize]);
                let groups = groups(own, enemy, length, position.connect() as i16, exact);
                for (index, &group) in groups.iter().enumerate() {
                    let is_covered = |&other: &u32| other != group && other & group == group;
                    if !groups[..index].contains(&group) && !groups.iter().any(is_covered) {
                        let is_open = groups[index + 1..].contains(&group);
                        let kind =
                            Kind::ALL[2 * (group.count_ones() as usize - 2) + usize::from(is_open)];
                        let ends = [group.trailing_zeros(), group.ilog2()]
                            .map(|steps| axis.along(start, steps as i16));
                        shapes.push(Shape { kind, side, ends });
                    }
                }
            }
        }
    }
    shapes
}

/// The stones of `own` in each `connect` points of a line that could still become a win. Bit n is point n.
fn groups(own: u32, enemy: u32, length: i16, connect: i16, exact: bool) -> Vec<u32> {
    let usable = |window: &u32| {
        let beside = (window << 1 | window >> 1) & !window;
        window & enemy == 0 && (window & own).count_ones() > 1 && !(exact && beside & own != 0)
    };
    (0..=length - connect)
        .map(|start| ((1 << connect) - 1) << start)
        .filter(usable)
        .map(|window| window & own)
        .collect()
}

/// The values of the shapes of `side`, less those of the opponent's.
pub(crate) fn score(shapes: &[Shape], side: Stone) -> i32 {
    shapes
        .iter()
        .map(|shape| if shape.side == side { shape.kind.value() } else { -shape.kind.value() })
        .sum()
}

/// Up to `count` allowed moves for `side`, the most promising first; ties go in reading order.
pub(crate) fn promising(position: &Position, side: Stone, count: usize) -> Vec<Cell> {
    let mut rated: Vec<(u32, Cell)> =
        position.vacant().map(|cell| (promise(position, cell, side), cell)).collect();
    let mut moves = Vec::new();
    while moves.len() < count
        && let Some(best) = (0..rated.len()).rev().max_by_key(|&index| rated[index].0)
    {
        let (_, cell) = rated.remove(best);
        moves.extend((!position.is_forbidden(cell, side)).then_some(cell));
    }
    moves
}

/// What five points are worth to a move in them, by the stones of one side that they hold.
pub(crate) const BUILDING: [u32; 5] = [1, 12, 100, 1500, 0];
pub(crate) const BLOCKING: [u32; 5] = [0, 8, 70, 700, 0];

/// How much a stone on `cell` adds to the rows of `side` and takes from the opponent's.
fn promise(position: &Position, cell: Cell, side: Stone) -> u32 {
    let (connect, head_start) =
        (position.connect() as i16, usize::from(Position::FIVE - position.connect()));
    let (mut promise, mut near_five) = (0, false);
    for axis in Axis::ALL {
        let mut counts = [0; 2];
        let mut on_board = 0;
        for steps in 1 - connect..connect {
            let next = axis.along(cell, steps);
            if !position.grid().contains(next) {
                continue;
            }
            on_board += 1;
            if let Some(stone) = position.stone(next) {
                counts[usize::from(stone != side)] += 1;
            }
            if on_board < connect {
                continue;
            }
            promise += match counts {
                [own, 0] => BUILDING[own + head_start],
                [0, enemy] => BLOCKING[enemy + head_start],
                _ => 0,
            };
            near_five |= counts.contains(&(4 - head_start));
            if let Some(stone) = position.stone(axis.along(cell, steps + 1 - connect)) {
                counts[usize::from(stone != side)] -= 1;
            }
        }
    }
    if near_five {
        promise += 200_000 * u32::from(position.makes_five(cell, side));
        promise += 100_000 * u32::from(position.makes_five(cell, side.other()));
    }
    let centre = position.centre();
    let distance = cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col);
    promise * 32 + 31 - u32::from(distance)
}
