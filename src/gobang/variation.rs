//! Another board of like difficulty.

use super::Game;
use super::algorithms::Searched;
use super::rules::shapes;
use super::rules::shapes::Kind;
use super::rules::typed_tree::TypedTree;
use crate::Result;
use crate::grid::Cell;
use crate::rng::Rng;

/// For the sparse array, the same stones scattered anew. For a search or a game, whose difficulty
/// lies in how the stones stand to each other, the same game turned, mirrored and shifted.
pub fn of(game: &Game, algorithm: &str, seed: u64) -> Result<Game> {
    let mut rng = Rng::new(seed);
    let position = game.position();
    let mut board = position.cleared(position.size())?;
    // A board with a three on it may be a problem to solve, whichever algorithm is chosen.
    let is_quiet =
        shapes::find(position).iter().all(|shape| matches!(shape.kind, Kind::Two | Kind::OpenTwo));
    if matches!(algorithm, "save" | "load") && is_quiet {
        let mut cells: Vec<Cell> = board.grid().cells().collect();
        rng.shuffle(&mut cells);
        for (cell, (_, stone)) in cells.into_iter().zip(position.stones()) {
            board.place(cell, stone)?;
        }
        return Ok(Game::new(board, game.turn()));
    }
    let last = position.size() - 1;
    let used: Vec<Cell> = game
        .setup()
        .stones()
        .map(|(cell, _)| cell)
        .chain(game.tree()[1..].iter().map(|played| played.cell))
        .collect();
    // Stones within reach of an edge stay as near it, and the others stay out of its reach.
    let mut shift = |of: fn(&Cell) -> u16| {
        const REACH: u16 = 4;
        let before = used.iter().map(of).min().and_then(|least| least.checked_sub(REACH));
        let after = used.iter().map(of).max().and_then(|most| (last - most).checked_sub(REACH));
        before.zip(after).map_or(0, |(before, after)| {
            rng.below((before + after + 1).into()) as i16 - before as i16
        })
    };
    let (down, right) = (shift(|cell| cell.row), shift(|cell| cell.col));
    let symmetry = rng.below(8);
    let place = |cell: Cell| {
        let flip = |at: u16, bit: u32| if symmetry & bit == 0 { at } else { last - at };
        let (row, col) = (
            flip(cell.row.wrapping_add_signed(down), 1),
            flip(cell.col.wrapping_add_signed(right), 2),
        );
        Ok(if symmetry & 4 == 0 { Cell::new(row, col) } else { Cell::new(col, row) })
    };
    game.rebuilt(board, &place, None)
}

/// The same shape with other leaves in the same range, of which alpha-beta skips about as many.
pub(super) fn of_tree(tree: &TypedTree, seed: u64) -> TypedTree {
    const DRAWS: usize = 24;
    const LEAST_RANGE: i32 = 9;
    let values = || tree.leaves().map(|leaf| tree.nodes()[leaf].value);
    let least = values().min().unwrap_or(0).min(TypedTree::LARGEST_VALUE - LEAST_RANGE);
    let range = (values().max().unwrap_or(0) - least).max(LEAST_RANGE);
    let (mut rng, skipped) = (Rng::new(seed), Searched::skipped_in(tree).len());
    let draws =
        (0..DRAWS).map(|_| tree.with_leaves(|_, _| least + rng.below(range as u32 + 1) as i32));
    let nearest = draws.min_by_key(|drawn| Searched::skipped_in(drawn).len().abs_diff(skipped));
    nearest.expect("there is a draw")
}
