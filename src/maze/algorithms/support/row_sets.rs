//! Which rooms of one row are joined, for Eller's algorithm.

/// Sets never cross within a row, so each is a ring of columns in order. Two rooms side by side
/// are in one set just when one follows the other, and joining or leaving takes constant time.
#[derive(Clone)]
pub(crate) struct RowSets {
    before: Vec<u16>,
    after: Vec<u16>,
}

impl RowSets {
    /// Each column in a set of its own.
    pub fn new(cols: u16) -> Self {
        Self { before: (0..cols).collect(), after: (0..cols).collect() }
    }

    pub fn is_joined_to_next(&self, col: u16) -> bool {
        self.after[usize::from(col)] == col + 1
    }

    pub fn is_alone(&self, col: u16) -> bool {
        self.after[usize::from(col)] == col
    }

    /// Unites the sets of `col` and the next column.
    pub fn join_to_next(&mut self, col: u16) {
        self.link(self.before[usize::from(col + 1)], self.after[usize::from(col)]);
        self.link(col, col + 1);
    }

    /// Takes `col` out into a set of its own.
    pub fn separate(&mut self, col: u16) {
        self.link(self.before[usize::from(col)], self.after[usize::from(col)]);
        self.link(col, col);
    }

    /// Each column's set, named by its first column.
    pub fn names(&self) -> Vec<u16> {
        let mut sets: Vec<u16> = Vec::new();
        for (col, &before) in self.before.iter().enumerate() {
            sets.push(sets.get(usize::from(before)).copied().unwrap_or(col as u16));
        }
        sets
    }

    pub fn bytes(&self) -> usize {
        2 * size_of_val(&self.after[..])
    }

    fn link(&mut self, first: u16, second: u16) {
        self.after[usize::from(first)] = second;
        self.before[usize::from(second)] = first;
    }
}
