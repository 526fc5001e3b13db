//! A typed tree as minimax and alpha-beta see it. A move is the node that it leads to.

use super::lookahead::GameTree;
use crate::gobang::Stone;
use crate::gobang::options::Ask;
use crate::gobang::rules::typed_tree::TypedTree;

#[derive(Clone)]
pub(crate) struct TypedGame {
    pub tree: TypedTree,
    pub node: usize,
    pub ask: Ask,
}

impl TypedGame {
    pub fn new(tree: &TypedTree, ask: Ask) -> Self {
        Self { tree: tree.clone(), node: 0, ask }
    }
}

impl GameTree for TypedGame {
    type Move = usize;

    fn root_maximises(&self) -> bool {
        self.tree.first == Stone::Black
    }

    fn moves(&self) -> Vec<usize> {
        self.tree.nodes()[self.node].children.clone()
    }

    fn make(&mut self, child: usize) {
        self.node = child;
    }

    fn take_back(&mut self, child: usize) {
        self.node = self.tree.nodes()[child].parent;
    }

    fn score(&self) -> i32 {
        self.tree.nodes()[self.node].value
    }
}
