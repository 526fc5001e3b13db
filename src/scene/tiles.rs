//! A whole grid of coloured cells as one display item.

use std::ops::Range;

use super::{Area, Role};
use crate::grid::Size;

const CORNER_RADIUS: f32 = 0.16;

/// Cells with their top left at the origin. Those that are not `Role::Clear` join into rounded
/// shapes, so a maze is a wall-coloured rectangle with its floor laid on it as tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiles {
    pub(super) size: Size,
    pub(super) cells: Vec<Role>,
}

/// A row of like cells, with the radius of each corner clockwise from the top left.
pub(super) struct Strip {
    pub area: Area,
    pub radii: [f32; 4],
}

impl Tiles {
    /// A role for each cell, in reading order.
    ///
    /// # Panics
    /// If `cells` does not fill `size`.
    pub(crate) fn new(size: Size, cells: Vec<Role>) -> Self {
        assert_eq!(cells.len(), size.area(), "a role for each cell");
        Self { size, cells }
    }

    /// Whether any cell has `role`.
    pub(super) fn has(&self, role: Role) -> bool {
        // A block is read to its end, which the compiler does many cells at a time.
        self.cells.chunks(4096).any(|block| block.iter().fold(false, |has, &it| has | (it == role)))
    }

    /// The rows and the columns that touch `window`.
    pub(super) fn within(&self, window: Area) -> (Range<usize>, Range<usize>) {
        super::spans(self.size, window)
    }

    /// What to fill, in order. The first layer lies under all the others, so no seam shows.
    pub(super) fn layers(&self, window: Area, rounded: bool) -> Vec<(Role, Vec<Strip>)> {
        let radius = if rounded { CORNER_RADIUS } else { 0.0 };
        let mut layers: Vec<(Role, Vec<Strip>)> = Vec::new();
        self.strips(window, radius, &|role| role, &mut |role, strip| match layers
            .iter_mut()
            .find(|(known, _)| *known == role)
        {
            Some((_, strips)) => strips.push(strip),
            None => layers.push((role, vec![strip])),
        });
        if layers.len() > 1 {
            let under = layers.iter().position(|(role, _)| *role == Role::Floor).unwrap_or(0);
            layers.swap(0, under);
            let (base, strips) = &mut layers[0];
            strips.clear();
            let merged = |role| if role == Role::Clear { role } else { *base };
            self.strips(window, radius, &merged, &mut |_, strip| strips.push(strip));
        }
        layers
    }

    fn strips(
        &self,
        window: Area,
        radius: f32,
        colour: &dyn Fn(Role) -> Role,
        emit: &mut dyn FnMut(Role, Strip),
    ) {
        let (rows, cols) = self.within(window);
        for row in rows {
            let mut left = cols.start;
            while left < cols.end {
                let role = colour(self.role(row, left));
                let same = (left..cols.end).take_while(|&col| colour(self.role(row, col)) == role);
                let right = left + same.count() - 1;
                if role != Role::Clear {
                    let (above, before) = (row.wrapping_sub(1), left.wrapping_sub(1));
                    let corners = [
                        (above, left, before),
                        (above, right, right + 1),
                        (row + 1, right, right + 1),
                        (row + 1, left, before),
                    ];
                    let radii = corners.map(|(next_row, col, next_col)| {
                        let beside = [self.role(next_row, col), self.role(row, next_col)];
                        if beside == [Role::Clear; 2] { radius } else { 0.0 }
                    });
                    let area = Area::new(left as f32, row as f32, (right - left + 1) as f32, 1.0);
                    emit(role, Strip { area, radii });
                }
                left = right + 1;
            }
        }
    }

    fn role(&self, row: usize, col: usize) -> Role {
        let (rows, cols) = (usize::from(self.size.rows), usize::from(self.size.cols));
        if row < rows && col < cols { self.cells[row * cols + col] } else { Role::Clear }
    }
}
