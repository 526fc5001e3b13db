//! The table in which a puzzle lists its algorithms.

use super::{About, options};
use crate::Result;

/// Each algorithm's names, with `H`, the puzzle's own way to run it. The first is the default.
pub(crate) struct AlgorithmTable<H: 'static>(pub &'static [(&'static About, H)]);

impl<H> AlgorithmTable<H> {
    /// For [`Kind::algorithms`](super::Kind::algorithms).
    pub fn abouts(&self) -> Vec<&'static About> {
        self.0.iter().map(|&(about, _)| about).collect()
    }

    /// The way to run the algorithm called `name`.
    pub fn named(&self, name: &str) -> Result<&'static H> {
        let names: Vec<&str> = self.0.iter().map(|(about, _)| about.name).collect();
        Ok(&self.0[options::read_choice("algo", name, &names)?].1)
    }
}
