//! A grid of coloured cells as one display item.

use std::ops::Range;

use super::{Area, Role, Scene};
use crate::grid::{Cell, Size};

const CORNER_RADIUS: f32 = 0.16;

/// With more cells than this in view, and several to a pixel, only a sample of them is kept.
const MOST_CELLS: f32 = 1_050_000.0;

/// Cells of a board with its top left at the origin. Those that are not `Role::Clear` join into
/// rounded shapes, so a maze is a wall-coloured rectangle with its floor laid on it as tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiles {
    pub(super) rows: Span,
    pub(super) cols: Span,
    /// Those that are kept, in reading order.
    pub(super) cells: Vec<Role>,
}

/// The rows or the columns that are kept: the first two of every `stride`. A maze's walls
/// alternate with its rooms, so single ones would show only walls, only rooms, or moiré.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Span {
    range: Range<usize>,
    pub stride: usize,
}

impl Span {
    fn kept(&self) -> Vec<usize> {
        self.range.clone().filter(|at| (at - self.range.start) % self.stride < 2).collect()
    }

    pub fn count(&self) -> usize {
        self.range.len() / self.stride * 2 + (self.range.len() % self.stride).min(2)
    }

    /// The place among those kept of the one that stands for `at`.
    fn place(&self, at: usize) -> Option<usize> {
        let offset = self.range.contains(&at).then(|| at - self.range.start)?;
        Some(offset / self.stride * 2 + offset % 2)
    }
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
        let whole = |count: u16| Span { range: 0..count.into(), stride: 2 };
        Self { rows: whole(size.rows), cols: whole(size.cols), cells }
    }

    /// As much of a board as `scene` can show, so that the cost follows the picture's size and not
    /// the board's. `role` is given a cell's place in reading order.
    pub(crate) fn in_view(scene: &Scene, size: Size, role: impl Fn(usize) -> Role) -> Self {
        // A corner is rounded by what lies beside it.
        let (rows, cols) = super::spans(size, scene.window().grown(1.0));
        let excess = ((rows.len() * cols.len()) as f32 / MOST_CELLS).sqrt();
        let stride = 2 * (excess.min(0.5 / scene.scale()).ceil() as usize).max(1);
        let (rows, cols) = (Span { range: rows, stride }, Span { range: cols, stride });
        let (mut cells, kept) = (vec![Role::Clear; rows.count() * cols.count()], cols.kept());
        for (line, row) in cells.chunks_mut(kept.len().max(1)).zip(rows.kept()) {
            let first = row * usize::from(size.cols);
            for place in 0..line.len() {
                line[place] = role(first + kept[place]);
            }
        }
        Self { rows, cols, cells }
    }

    /// The role of `cell`; `Role::Clear` out of view.
    pub(crate) fn get(&self, cell: Cell) -> Role {
        self.role(cell.row.into(), cell.col.into())
    }

    /// Gives `cell` another role, or else the cell that stands for it.
    pub(crate) fn set(&mut self, cell: Cell, role: Role) {
        if let Some(place) = self.place(cell.row.into(), cell.col.into()) {
            self.cells[place] = role;
        }
    }

    /// Gives each cell that is kept the role that `change` makes of its own.
    pub(crate) fn recolour(&mut self, mut change: impl FnMut(Cell, Role) -> Role) {
        let cols = self.cols.kept();
        for (line, row) in self.cells.chunks_mut(cols.len().max(1)).zip(self.rows.kept()) {
            for (role, &col) in line.iter_mut().zip(&cols) {
                *role = change(Cell::new(row as u16, col as u16), *role);
            }
        }
    }

    /// What it covers.
    pub(super) fn area(&self) -> Area {
        let (rows, cols) = (&self.rows.range, &self.cols.range);
        Area::new(cols.start as f32, rows.start as f32, cols.len() as f32, rows.len() as f32)
    }

    /// Notes each role that a cell has, at its number.
    pub(super) fn note_roles(&self, present: &mut [bool; 256]) {
        for &role in &self.cells {
            present[role as usize] = true;
        }
    }

    /// The rows and the columns that touch `window`.
    fn within(&self, window: Area) -> (Range<usize>, Range<usize>) {
        let (own_rows, own_cols) = (&self.rows.range, &self.cols.range);
        let (rows, cols) =
            super::spans(Size::new(own_rows.end as u16, own_cols.end as u16), window);
        (rows.start.max(own_rows.start)..rows.end, cols.start.max(own_cols.start)..cols.end)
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

    fn place(&self, row: usize, col: usize) -> Option<usize> {
        Some(self.rows.place(row)? * self.cols.count() + self.cols.place(col)?)
    }

    fn role(&self, row: usize, col: usize) -> Role {
        self.place(row, col).map_or(Role::Clear, |place| self.cells[place])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Point, View};
    use crate::text::Text;

    const SIZE: Size = Size::new(4095, 4093);

    fn chequered(view: &View) -> Tiles {
        let scene = Scene::board(Text::default(), SIZE, view);
        Tiles::in_view(&scene, SIZE, |place| [Role::Floor, Role::Clear][place % 2])
    }

    #[test]
    fn a_sample_keeps_walls_and_floor_in_proportion_and_loses_no_path() {
        let mut tiles = chequered(&View::default());
        let floor = tiles.cells.iter().filter(|&&role| role == Role::Floor).count();
        assert_eq!((tiles.cells.len(), floor), (1024 * 1024, 512 * 1024));
        tiles.set(Cell::new(4094, 4092), Role::Path);
        assert!(tiles.cells.contains(&Role::Path));
    }

    #[test]
    fn zoomed_in_it_keeps_every_cell_in_view_and_few_others() {
        let mut view = View::default();
        let area = Scene::board(Text::default(), SIZE, &view).area();
        view.zoom_about(area, Point::new(300.0, 300.0), 100.0);
        let tiles = chequered(&view);
        assert!((1000..5000).contains(&tiles.cells.len()));
        for cell in Scene::board(Text::default(), SIZE, &view).visible_cells(SIZE) {
            assert_eq!(tiles.get(cell) == Role::Floor, SIZE.index(cell).is_multiple_of(2));
        }
    }
}
