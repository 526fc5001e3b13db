//! Disjoint sets of numbers, each a tree whose root names it.

#[derive(Clone)]
pub(crate) struct UnionFind {
    /// Each member's parent or, for a root, minus the size of its set.
    parents: Vec<i32>,
    sets: usize,
}

impl UnionFind {
    /// Each number below `members` in a set of its own.
    pub fn new(members: usize) -> Self {
        Self { parents: vec![-1; members], sets: members }
    }

    /// How many sets there are.
    pub fn count(&self) -> usize {
        self.sets
    }

    /// The members from `member` up to its root.
    pub fn ancestry(&self, member: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(member), |&member| usize::try_from(self.parents[member]).ok())
    }

    pub fn find(&self, member: usize) -> usize {
        self.ancestry(member).last().unwrap_or(member)
    }

    /// The size of the set with this root.
    pub fn size(&self, root: usize) -> i32 {
        -self.parents[root]
    }

    /// Unites the sets with these roots, by hanging the smaller tree under the larger.
    pub fn union(&mut self, a: usize, b: usize) {
        let (larger, smaller) = if self.size(a) >= self.size(b) { (a, b) } else { (b, a) };
        self.parents[larger] += self.parents[smaller];
        self.parents[smaller] = larger as i32;
        self.sets -= 1;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.parents[..])
    }
}
