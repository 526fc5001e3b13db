//! The cheapest way to give each box a target of its own (the Hungarian method).

use super::{Distances, Floor, Square, UNREACHABLE};

const NONE: usize = usize::MAX;

/// A cheapest matching, which can also price the moves of one box without starting over.
#[derive(Default)]
pub struct Matching {
    columns: usize,
    /// The distances, a row for each box.
    costs: Vec<i32>,
    /// Dual prices: a cost less those of its box and target is never negative, and 0 if matched.
    box_price: Vec<i32>,
    target_price: Vec<i32>,
    box_of: Vec<usize>,
    total: i32,
    /// For each target, the cost of matching all but the lifted box to the other targets.
    rest: Vec<i32>,
    slack: Vec<i32>,
    came_from: Vec<usize>,
    open: Vec<usize>,
}

impl Matching {
    /// Matches `boxes` and returns the cost, or `None` if they cannot all be given a target.
    pub fn solve(
        &mut self,
        floor: &Floor,
        distances: &Distances,
        boxes: &[Square],
        worker: Square,
    ) -> Option<u32> {
        let columns = distances.columns();
        self.columns = columns;
        self.costs.clear();
        for &square in boxes {
            self.costs.extend_from_slice(distances.of_box(floor, square, worker));
        }
        for list in [&mut self.box_price, &mut self.target_price, &mut self.rest, &mut self.slack] {
            list.clear();
            list.resize(columns, 0);
        }
        for list in [&mut self.box_of, &mut self.came_from] {
            list.clear();
            list.resize(columns, NONE);
        }
        self.total = if columns == 1 {
            self.costs.iter().fold(0, |sum, cost| (sum + cost).min(UNREACHABLE))
        } else {
            (0..columns).for_each(|row| self.add_box(floor, row));
            (0..columns).map(|column| self.costs[self.box_of[column] * columns + column]).sum()
        };
        (self.total < UNREACHABLE).then_some(self.total as u32)
    }

    /// Matches one more box along the cheapest chain of swaps, found by Dijkstra's method.
    fn add_box(&mut self, floor: &Floor, first: usize) {
        self.open_all();
        let (mut row, mut through, mut length) = (first, NONE, 0);
        let mut settled = 0;
        while row != NONE {
            let costs = &self.costs[row * self.columns..][..self.columns];
            for &column in &self.open[settled..] {
                let slack =
                    length + costs[column] - self.box_price[row] - self.target_price[column];
                if slack < self.slack[column] {
                    (self.slack[column], self.came_from[column]) = (slack, through);
                }
            }
            through = self.settle_nearest(settled);
            settled += 1;
            (row, length) = (self.box_of[through], self.slack[through]);
        }
        self.box_price[first] = length;
        for &column in &self.open[..settled - 1] {
            self.box_price[self.box_of[column]] += length - self.slack[column];
            self.target_price[column] -= length - self.slack[column];
        }
        while through != NONE {
            let before = self.came_from[through];
            self.box_of[through] = if before == NONE { first } else { self.box_of[before] };
            through = before;
        }
        floor.spend(4 + settled * self.columns / 3);
    }

    fn open_all(&mut self) {
        self.slack.fill(i32::MAX);
        self.open.clear();
        self.open.extend(0..self.columns);
    }

    /// Settles the open target with the least slack, an unmatched one if there is a tie.
    #[inline(always)]
    fn settle_nearest(&mut self, settled: usize) -> usize {
        // The place rides in the low bits, so that the loop needs no branch.
        let mut nearest = i64::MAX;
        for (place, &column) in self.open.iter().enumerate().skip(settled) {
            let key = 2 * i64::from(self.slack[column]) + i64::from(self.box_of[column] != NONE);
            nearest = nearest.min(key << 16 | place as i64);
        }
        self.open.swap(settled, usize::from(nearest as u16));
        self.open[settled]
    }

    /// The box matched to each column, by its place in the list. Empty if targets count as one.
    pub fn pairs(&self) -> &[usize] {
        if self.box_of[0] == NONE { &[] } else { &self.box_of }
    }

    /// Takes the box at `index` out, so that [`Self::cost_with`] can try it anywhere.
    pub fn lift(&mut self, floor: &Floor, index: usize) {
        let Some(mut freed) = self.pairs().iter().position(|&row| row == index) else {
            self.rest[0] = self.total - self.costs[index];
            return;
        };
        self.open_all();
        self.open.swap(0, freed);
        self.slack[freed] = 0;
        for settled in 1..self.columns {
            let length = self.slack[freed] - self.target_price[freed];
            for &column in &self.open[settled..] {
                let row = self.box_of[column];
                let slack = length + self.costs[row * self.columns + freed] - self.box_price[row];
                self.slack[column] = self.slack[column].min(slack);
            }
            freed = self.settle_nearest(settled);
        }
        let others = self.total - self.box_price[index];
        for column in 0..self.columns {
            self.rest[column] = others - self.target_price[column] + self.slack[column];
        }
        floor.spend(4 + self.columns * self.columns / 4);
    }

    /// The cost of the cheapest matching once the lifted box has the distances in `row`.
    #[inline(always)]
    pub fn cost_with(&self, row: &[i32]) -> Option<u32> {
        let costs = self.rest.iter().zip(row).map(|(rest, cost)| rest + cost);
        let cost = costs.fold(UNREACHABLE, i32::min);
        (cost < UNREACHABLE).then_some(cost as u32)
    }
}
