//! A picture of a maze: dark walls on a light floor.

use super::{Sketch, check_size};
use crate::Result;
use crate::source::Picture;

/// The fewest cells across that a picture is reduced to. Below it, blocks are taken as drawn.
const FEWEST_CELLS: usize = 5;

pub(crate) fn read(picture: &Picture) -> Result<Sketch> {
    let (width, height) = (picture.width as usize, picture.height as usize);
    check_size(height, width)?;
    let is_light = |row: usize, col: usize| picture.shades[row * width + col] >= 128;
    let scale = Some(block_side(width, height, &is_light))
        .filter(|scale| width.min(height) >= scale * FEWEST_CELLS)
        .unwrap_or(1);
    let mut sketch = Sketch::new(check_size(height / scale, width / scale)?, 0)?;
    for (cost, cell) in sketch.costs.iter_mut().zip(sketch.size.cells()) {
        *cost = is_light(usize::from(cell.row) * scale, usize::from(cell.col) * scale).into();
    }
    if scale > 1 {
        sketch
            .notes
            .push(text!("Each block of {scale}×{scale} pixels was taken as one cell.", scale));
    }
    Ok(sketch)
}

/// The side of the largest squares of one colour that tile the picture.
fn block_side(width: usize, height: usize, is_light: &dyn Fn(usize, usize) -> bool) -> usize {
    let mut side = gcd(width, height).max(1);
    for row in 0..height {
        for col in 0..width {
            if side == 1 {
                return 1;
            }
            if col > 0 && is_light(row, col) != is_light(row, col - 1) {
                side = gcd(side, col);
            }
            if row > 0 && is_light(row, col) != is_light(row - 1, col) {
                side = gcd(side, row);
            }
        }
    }
    side
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
