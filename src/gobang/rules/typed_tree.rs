//! A game tree from an exercise sheet: nothing but its shape and the values of its leaves.

use std::rc::Rc;

use crate::Result;
use crate::gobang::Stone;
use crate::rng::Rng;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node {
    pub parent: usize,
    pub children: Vec<usize>,
    /// Of a leaf.
    pub value: i32,
    pub depth: usize,
    /// From 1: a leaf's place from the left, or another node's place level by level.
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TypedTree {
    /// In the order in which they are written, so the root is first.
    nodes: Rc<Vec<Node>>,
    /// Who moves at the root. Black maximises.
    pub first: Stone,
}

impl TypedTree {
    pub const MOST_LEAVES: usize = 10_000;
    pub const MOST_LEVELS: usize = 64;
    pub const LARGEST_VALUE: i32 = 10_000_000;

    /// From each node's parent and value, in the order in which they are written.
    pub fn new(written: &[(usize, i32)]) -> Self {
        let mut nodes = vec![Node::default()];
        for (index, &(parent, value)) in written.iter().enumerate().skip(1) {
            nodes[parent].children.push(index);
            nodes.push(Node { parent, value, depth: nodes[parent].depth + 1, ..Node::default() });
        }
        let (leaves, mut inner): (Vec<_>, Vec<_>) =
            nodes.iter_mut().partition(|node| node.children.is_empty());
        inner.sort_by_key(|node| node.depth);
        for (number, node) in (1..).zip(leaves).chain((1..).zip(inner)) {
            node.number = number;
        }
        Self { nodes: Rc::new(nodes), first: Stone::Black }
    }

    /// A tree `depth` deep with `width` branches at each node, and leaves from 0 to 20.
    pub fn random(depth: u32, width: u32, seed: u64) -> Result<Self> {
        let (leaves, levels) = (Self::MOST_LEAVES, Self::MOST_LEVELS);
        let is_sized = |count: u32| (1..=leaves).contains(&(count as usize));
        if !(1..=levels).contains(&(depth as usize))
            || !width.checked_pow(depth).is_some_and(is_sized)
        {
            return Err(error!(
                "A random tree has 1 to {levels} levels and 1 to {leaves} leaves.",
                levels, leaves
            ));
        }
        let (mut rng, mut written, mut due) = (Rng::new(seed), Vec::new(), vec![(0, depth)]);
        while let Some((parent, left)) = due.pop() {
            if left > 0 {
                due.extend((0..width).map(|_| (written.len(), left - 1)));
            }
            written.push((parent, if left == 0 { rng.below(21) as i32 } else { 0 }));
        }
        Ok(Self::new(&written))
    }

    /// The same shape, with the value that `value` gives for each leaf and its old value.
    pub fn with_leaves(&self, mut value: impl FnMut(usize, i32) -> i32) -> Self {
        let mut nodes = self.nodes.to_vec();
        self.leaves().for_each(|leaf| nodes[leaf].value = value(leaf, nodes[leaf].value));
        Self { nodes: Rc::new(nodes), first: self.first }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn is_leaf(&self, node: usize) -> bool {
        self.nodes[node].children.is_empty()
    }

    /// From the left.
    pub fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.is_leaf(node))
    }

    /// `L1`, `L2`, … for leaves, and for the others `A` to `Z`, `AA` and so on.
    pub fn name(&self, node: usize) -> String {
        let mut number = self.nodes[node].number;
        if self.is_leaf(node) {
            return format!("L{number}");
        }
        let mut name = String::new();
        while number > 0 {
            name.insert(0, char::from(b'A' + ((number - 1) % 26) as u8));
            number = (number - 1) / 26;
        }
        name
    }
}
