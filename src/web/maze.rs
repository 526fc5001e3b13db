//! A maze solved at once, for the JavaScript module.

use wasm_bindgen::prelude::*;

use super::module::{Puzzle, in_english};
use crate::maze::{KIND, MazePuzzle, search};
use crate::puzzle::{Options, Puzzle as _};
use crate::text::excerpt;

/// How a search ended.
#[wasm_bindgen(getter_with_clone)]
pub struct MazeSolution {
    /// `solved`, `impossible` or `gave-up`.
    #[wasm_bindgen(readonly)]
    pub status: String,
    /// The path's cost.
    #[wasm_bindgen(readonly)]
    pub cost: f64,
    /// The row and the column of each cell of the path in turn.
    #[wasm_bindgen(readonly)]
    pub cells: Vec<u16>,
}

#[wasm_bindgen]
impl Puzzle {
    /// Runs the search `algorithm`, or the chosen one, to its end. `options` holds names and values
    /// in turn, for this search alone.
    #[wasm_bindgen(js_name = solveMaze)]
    pub fn solve_maze(
        &self,
        algorithm: Option<String>,
        options: Vec<String>,
    ) -> Result<MazeSolution, JsValue> {
        let name = algorithm.as_deref().unwrap_or(self.0.algorithm());
        let found = in_english(self.search(name, &options))?;
        let cells = found.path.iter().flat_map(|cell| [cell.row, cell.col]).collect();
        Ok(MazeSolution { status: found.status.name().into(), cost: found.cost, cells })
    }
}

impl Puzzle {
    fn search(&self, algorithm: &str, pairs: &[String]) -> crate::Result<search::Solution> {
        let mut options = Options::default();
        for [name, value] in pairs.as_chunks().0 {
            if !KIND.options.iter().any(|info| info.name == name) {
                let name = excerpt(name);
                return Err(error!("A maze has no option “{name}”.", name));
            }
            options.set(name, value);
        }
        let not_a_maze = || error!("Only a maze can be solved this way.");
        let mut puzzle = self.0.puzzle_as::<MazePuzzle>().ok_or_else(not_a_maze)?.clone();
        puzzle.configure(&options)?;
        search::solve(algorithm, puzzle.maze(), puzzle.settings())
    }
}
