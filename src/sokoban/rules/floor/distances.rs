//! How many pushes or pulls take a lone box from each square to each target.

use std::ops::Range;

use super::{Carry, Floor, SUNK, Square, Table, Way};

/// The distance to a target that cannot be reached. No sum of true distances comes to it.
pub const UNREACHABLE: i32 = 1 << 23;

/// With more targets than this, matching them one by one would take too long: they count as one.
const MAX_COLUMNS: usize = 128;

/// A row for each square and side that the worker is confined to, and a column for each target.
pub struct Distances {
    targets: Vec<Square>,
    way: Way,
    columns: usize,
    filled: usize,
    /// Row 0 reaches nothing, and the next `columns` rows are for sunk boxes.
    table: Vec<i32>,
    row_of: Table<[u16; 4]>,
    /// The squares numbered along a spanning tree: the numbers under each, its own first.
    subtree: Table<Range<u16>>,
    parent: Table<Square>,
    carry: Carry,
}

impl Distances {
    /// A table that is ready once [`Self::fill_next`] has returned false.
    pub fn unfilled(floor: &Floor, way: Way, targets: &[Square]) -> Self {
        let columns = if targets.len() > MAX_COLUMNS { 1 } else { targets.len().max(1) };
        let mut table = vec![UNREACHABLE; (1 + columns) * columns];
        (0..columns).for_each(|column| table[(1 + column) * columns + column] = 0);
        let (subtree, parent) = spanning_tree(floor);
        let (targets, row_of, carry) = (targets.to_vec(), Table::filled([0; 4]), Carry::new(floor));
        Self { targets, way, columns, filled: 0, table, row_of, subtree, parent, carry }
    }

    /// Fills one more column, if one is left.
    pub fn fill_next(&mut self, floor: &Floor) -> bool {
        let column = self.filled;
        if column == self.columns {
            return false;
        }
        let targets =
            if self.columns == 1 { &self.targets } else { &self.targets[column..=column] };
        for landing in self.carry.toward(floor, self.way, &[], targets) {
            let rows = &mut self.row_of[landing.square];
            if rows[usize::from(landing.side)] == 0 {
                let row = self.table.len() / self.columns;
                self.table.resize(self.table.len() + self.columns, UNREACHABLE);
                for side in (0..4).filter(|side| landing.sides >> side & 1 == 1) {
                    rows[side] = row as u16;
                }
            }
            let row = usize::from(rows[usize::from(landing.side)]);
            self.table[row * self.columns + column] = landing.shifts.into();
        }
        self.filled += 1;
        true
    }

    /// One for each target, or one for them all.
    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn column_of(&self, target: Square) -> usize {
        self.targets.binary_search(&target).unwrap_or(0).min(self.columns - 1)
    }

    /// The distances of a box on `square` with the worker on its `side`.
    #[inline(always)]
    pub fn beside(&self, square: Square, side: usize) -> &[i32] {
        let row = match square.checked_sub(SUNK) {
            Some(target) => 1 + self.column_of(target),
            None => self.row_of[square][side].into(),
        };
        &self.table[row * self.columns..][..self.columns]
    }

    /// The distances of a box on `square` with the worker on `worker`.
    pub fn of_box(&self, floor: &Floor, square: Square, worker: Square) -> &[i32] {
        // The tree's path from the worker to the box ends on a side that the worker can reach.
        let around = floor.around(square & !SUNK);
        let leads_to_worker = |&next: &Square| {
            self.parent[next] == square && self.subtree[next].contains(&self.subtree[worker].start)
        };
        let side = around.iter().position(leads_to_worker);
        let side = side.or_else(|| around.iter().position(|&next| next == self.parent[square]));
        self.beside(square, side.unwrap_or(0))
    }

    pub fn bytes(&self) -> usize {
        self.table.capacity() * size_of::<i32>()
    }
}

fn spanning_tree(floor: &Floor) -> (Table<Range<u16>>, Table<Square>) {
    let (mut subtree, mut parent) = (Table::filled(0..0), Table::filled(0));
    let mut path = vec![floor.squares[0]];
    subtree[path[0]] = 1..1;
    let mut numbered = 1;
    while let Some(&square) = path.last() {
        let is_new = |&next: &Square| floor.is_floor[next] && subtree[next].start == 0;
        if let Some(next) = floor.around(square).into_iter().find(is_new) {
            numbered += 1;
            (subtree[next].start, parent[next]) = (numbered, square);
            path.push(next);
        } else {
            subtree[square].end = numbered + 1;
            path.pop();
        }
    }
    floor.spend(4 * floor.squares.len());
    (subtree, parent)
}
