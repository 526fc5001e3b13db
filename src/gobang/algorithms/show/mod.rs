//! Each algorithm's sentences, picture, panels and question.

pub(crate) mod lookahead;
pub(crate) mod mcts;
pub(crate) mod vcf;
