//! A grid read as the maze that a search moves in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::search::{STRAIGHT, Search, shifted};
use crate::program::evidence::{Layer, Spot};
use crate::program::memory::Value;

/// How a program's cells index a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Indexing {
    /// As in `maze[y][x]`.
    pub is_transposed: bool,
    /// What it counts from.
    base: i32,
}

impl Indexing {
    pub const PLAIN: Self = Self { is_transposed: false, base: 0 };
    pub const ALL: [Self; 4] = [
        Self::PLAIN,
        Self { is_transposed: true, base: 0 },
        Self { is_transposed: false, base: 1 },
        Self { is_transposed: true, base: 1 },
    ];

    pub fn apply(self, (first, second): Spot) -> Spot {
        let (row, col) = if self.is_transposed { (second, first) } else { (first, second) };
        (row - self.base, col - self.base)
    }
}

pub(super) struct Ground {
    pub name: String,
    pub indexing: Indexing,
    /// As they were before the search.
    pub cells: BTreeMap<Spot, Value>,
    pub rows: i32,
    pub cols: i32,
    open: BTreeSet<Value>,
    start: Spot,
    /// Whether there is floor and wall and nothing else, so that a wall cannot be dear terrain.
    pub is_plain: bool,
    /// The cells that hold something of their own, such as `E`.
    pub signs: Vec<Spot>,
}

/// The most common first.
pub(in crate::program) fn tally(values: impl Iterator<Item = Value>) -> Vec<(Value, usize)> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn bit(value: Value) -> Option<bool> {
    match value {
        Value::Whole(0) | Value::Letter('0') | Value::Bool(false) => Some(false),
        Value::Whole(1) | Value::Letter('1') | Value::Bool(true) => Some(true),
        _ => None,
    }
}

impl Ground {
    /// `cells` are those of `layer` before the search.
    pub fn of(
        layer: &Layer,
        cells: &BTreeMap<Spot, Value>,
        search: &Search,
        indexing: Indexing,
    ) -> Option<Self> {
        let start = indexing.apply(search.start());
        let entered: BTreeSet<Spot> =
            search.entered().into_iter().map(|it| indexing.apply(it)).collect();
        let mut cells = cells.clone();
        cells.retain(|_, value| *value != Value::Letter('\0'));
        crop(&mut cells, &entered);
        let at_start = *cells.get(&start)?;
        let under =
            entered.iter().filter(|&&spot| spot != start).filter_map(|spot| cells.get(spot));
        let trodden = tally(under.copied());
        let counts =
            tally(cells.iter().filter(|(spot, _)| **spot != start).map(|(_, &value)| value));
        let floor = match trodden.iter().map(|it| it.0).find(|&value| value != Value::Letter('#')) {
            Some(floor) if bit(floor).is_some() && trodden.iter().any(|it| it.0 == at_start) => {
                at_start
            }
            floor => floor.unwrap_or(at_start),
        };
        let is_wall =
            |value| value == Value::Letter('#') || (bit(value).is_some() && bit(floor).is_some());
        let is_sign =
            |&(value, count): &(Value, usize)| count == 1 && !is_wall(value) && value != floor;
        let kinds: Vec<Value> = counts.iter().filter(|it| !is_sign(it)).map(|it| it.0).collect();
        let is_plain = kinds.iter().all(|&value| value == floor || is_wall(value));
        let signs: BTreeSet<Value> =
            counts.iter().filter(|it| is_sign(it)).map(|it| it.0).collect();
        let terrain = trodden.iter().map(|it| it.0).filter(|&value| !(is_plain && is_wall(value)));
        Some(Self {
            name: layer.name.clone(),
            indexing,
            rows: cells.keys().map(|spot| spot.0 + 1).max()?,
            cols: cells.keys().map(|spot| spot.1 + 1).max()?,
            open: terrain.chain([floor]).chain(signs.iter().copied()).collect(),
            start,
            is_plain: is_plain && signs.len() <= 2,
            signs: cells
                .iter()
                .filter(|(_, value)| signs.contains(value))
                .map(|(&spot, _)| spot)
                .collect(),
            cells,
        })
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.cells.contains_key(&spot)
    }

    pub fn is_open(&self, spot: Spot) -> bool {
        spot == self.start || self.cells.get(&spot).is_some_and(|value| self.open.contains(value))
    }

    pub fn is_wall(&self, spot: Spot) -> bool {
        self.contains(spot) && !self.is_open(spot)
    }

    pub fn has_walls(&self) -> bool {
        self.is_level() && self.cells.keys().any(|&spot| self.is_wall(spot))
    }

    /// Whether every open cell costs the same, as far as the grid tells.
    pub fn is_level(&self) -> bool {
        self.open.len() <= 1 + self.signs.len().min(2)
    }

    /// How well it explains where `search` went: whether that meets walls, whether it keeps to the
    /// floor, and a score.
    pub fn fit(&self, search: &Search) -> (bool, bool, i32) {
        let entered: Vec<Spot> =
            search.entered().into_iter().map(|it| self.indexing.apply(it)).collect();
        let beside = entered.iter().flat_map(|&spot| STRAIGHT.map(|by| shifted(spot, by)));
        let felt: BTreeSet<Spot> = beside.filter(|&spot| self.is_wall(spot)).collect();
        let outside = entered.iter().filter(|&&spot| !self.contains(spot)).count() as i32;
        let walled = entered.iter().filter(|&&spot| self.is_wall(spot)).count() as i32;
        let is_clean = outside + walled == 0 && self.is_level();
        let usual = if self.indexing == Indexing::PLAIN { 1000 } else { 0 };
        let meets_walls = !felt.is_empty() || !self.is_level();
        (meets_walls, is_clean, usual + felt.len().min(500) as i32 - 3 * outside - walled)
    }

    /// A shortest way from the start to `goal` by `moves`. Only the box around the walls and the
    /// cells `known` is used: beyond that, the program's own bounds may lie.
    pub fn shortest(
        &self,
        goal: Spot,
        moves: &BTreeSet<Spot>,
        known: &BTreeSet<Spot>,
    ) -> Option<Vec<Spot>> {
        let is_free = self.surely_open(goal, known);
        let mut came_from = BTreeMap::from([(self.start, None)]);
        let mut queue = VecDeque::from([self.start]);
        while let Some(spot) = queue.pop_front().filter(|_| !came_from.contains_key(&goal)) {
            for &by in moves {
                let next = shifted(spot, by);
                let cuts_corner = !is_free((spot.0, next.1)) || !is_free((next.0, spot.1));
                if is_free(next) && !cuts_corner && !came_from.contains_key(&next) {
                    came_from.insert(next, Some(spot));
                    queue.push_back(next);
                }
            }
        }
        came_from.get(&goal)?;
        let mut path: Vec<Spot> =
            std::iter::successors(Some(goal), |spot| came_from[spot]).collect();
        path.reverse();
        Some(path)
    }

    /// Whether there are more than `count` ways to `goal` that repeat no cell, if that is soon told.
    pub fn has_more_ways(
        &self,
        count: usize,
        goal: Spot,
        moves: &BTreeSet<Spot>,
        known: &BTreeSet<Spot>,
    ) -> bool {
        const MOST_TRIES: usize = 500_000;
        let is_free = self.surely_open(goal, known);
        let (mut path, mut found) = (vec![(self.start, moves.iter())], 0);
        let mut used = BTreeSet::from([self.start]);
        for _ in 0..MOST_TRIES {
            let Some((spot, untried)) = path.last_mut().filter(|_| found <= count) else { break };
            match untried.next().map(|&by| shifted(*spot, by)) {
                Some(next) if next == goal => found += 1,
                Some(next) if is_free(next) && used.insert(next) => path.push((next, moves.iter())),
                Some(_) => {}
                None => {
                    used.remove(spot);
                    path.pop();
                }
            }
        }
        found > count
    }

    fn surely_open(&self, goal: Spot, known: &BTreeSet<Spot>) -> impl Fn(Spot) -> bool {
        let walls = self.cells.keys().filter(|&&spot| self.is_wall(spot));
        let (least, most) = walls.chain(known).fold((goal, goal), |(least, most), spot| {
            ((least.0.min(spot.0), least.1.min(spot.1)), (most.0.max(spot.0), most.1.max(spot.1)))
        });
        move |spot| {
            (least.0..=most.0).contains(&spot.0)
                && (least.1..=most.1).contains(&spot.1)
                && self.is_open(spot)
        }
    }
}

/// Leaves out the unused part of an array that was declared larger than its maze.
fn crop(cells: &mut BTreeMap<Spot, Value>, entered: &BTreeSet<Spot>) {
    let Some((&(last_row, last_col), &unused)) = cells.last_key_value() else { return };
    let used = || {
        cells
            .iter()
            .filter(|(spot, value)| **value != unused || entered.contains(spot))
            .map(|it| *it.0)
    };
    let (rows, cols) = (used().map(|spot| spot.0), used().map(|spot| spot.1));
    let Some((bottom, right)) = rows.max().zip(cols.max()) else { return };
    if bottom + 2 < last_row && right + 2 < last_col && unused == Value::Whole(0) {
        let first = i32::from(used().all(|spot| spot.0 > 0 && spot.1 > 0));
        cells.retain(|spot, _| {
            (first..=bottom).contains(&spot.0) && (first..=right).contains(&spot.1)
        });
    }
}
