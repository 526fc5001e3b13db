//! A picture as a list of shapes in colour roles, which the canvas and SVG painters share.

mod bitmap;
#[cfg(target_arch = "wasm32")]
pub(crate) mod canvas;
mod inset;
mod legend;
mod role;
mod shape;
mod svg;
mod tiles;
mod view;

use std::ops::Range;

use crate::grid::{Cell, Size};
use crate::text::{Lang, Text};

pub(crate) use legend::Legend;
pub use role::{Palette, Role};
pub(crate) use shape::{Anchor, Shape};
pub use shape::{Area, Point};
pub use svg::escape;
pub(crate) use tiles::Tiles;
pub use view::View;

pub(crate) const FONT: &str =
    "system-ui, 'Segoe UI', Roboto, 'Noto Sans', 'DejaVu Sans', sans-serif";

/// How far below a label's centre its baseline lies, as a share of its size.
const BASELINE: f32 = 0.36;

/// Below this many pixels a cell, corners are not rounded and the canvas paints a pixel a cell.
const SMALL_CELL: f32 = 7.0;

/// Something that glides to its new place when the scene changes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sprite {
    /// The same in each scene for the same thing.
    pub id: u32,
    /// Where it is. Its shapes are drawn around the origin and moved here.
    pub at: Point,
    /// If set, it rises to this `y`, crosses and drops, as a disc does between pegs.
    pub lift: Option<f32>,
    /// How it looks.
    pub shapes: Vec<Shape>,
}

impl Sprite {
    /// Where it is when `share` of the way here from `from`.
    fn on_the_way(&self, from: Point, share: f32) -> Point {
        let toward = |start: f32, end: f32, done: f32| start + (end - start).clamp(-done, done);
        let to = self.at;
        match self.lift {
            Some(top) if from.x != to.x => {
                let legs = [(from.y - top).abs(), (to.x - from.x).abs(), (to.y - top).abs()];
                let done = share * (legs[0] + legs[1] + legs[2]);
                let y = match done - legs[0] - legs[1] {
                    falling if falling > 0.0 => toward(top, to.y, falling),
                    _ => toward(from.y, top, done),
                };
                Point::new(toward(from.x, to.x, (done - legs[0]).max(0.0)), y)
            }
            _ => from.shifted((to.x - from.x) * share, (to.y - from.y) * share),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Item {
    Shape(Shape),
    Tiles(Tiles),
    Sprite(Sprite),
    Link { area: Area, id: &'static str, value: String, label: Text },
}

/// The cells that a pointer or the keyboard's cursor can be on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    /// What they cover together.
    pub area: Area,
    /// How it is divided. Hanoi's pegs, for instance, are one row.
    pub size: Size,
}

impl Lattice {
    /// The cell that holds `point`.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let row = (point.y - self.area.y) / self.area.height * f32::from(self.size.rows);
        let col = (point.x - self.area.x) / self.area.width * f32::from(self.size.cols);
        Some(Cell::new(row as u16, col as u16))
            .filter(|&cell| row >= 0.0 && col >= 0.0 && self.size.contains(cell))
    }

    /// What `cell` covers.
    pub fn area_of(&self, cell: Cell) -> Area {
        let width = self.area.width / f32::from(self.size.cols);
        let height = self.area.height / f32::from(self.size.rows);
        let (x, y) = (f32::from(cell.col) * width, f32::from(cell.row) * height);
        Area::new(self.area.x + x, self.area.y + y, width, height)
    }
}

/// A picture, painted in the order in which its parts were added.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// What it shows, for someone who cannot see it.
    pub title: Text,
    /// Where a pointer can point.
    pub lattice: Option<Lattice>,
    area: Area,
    view: View,
    items: Vec<Item>,
    meanings: legend::Meanings,
}

impl Scene {
    /// An empty picture that covers `area`.
    pub(crate) fn new(title: Text, area: Area, view: &View) -> Self {
        let (items, meanings) = Default::default();
        Self { title, lattice: None, area, view: *view, items, meanings }
    }

    /// An empty board of unit cells with its top left at the origin, and the numbers of its rows
    /// and columns in the margin.
    pub(crate) fn board(title: Text, size: Size, view: &View) -> Self {
        let cells = Area::new(0.0, 0.0, size.cols.into(), size.rows.into());
        let fitted = View::new(view.lang, view.width, view.height).scale(cells);
        let numbered = view.width.min(view.height) >= 150.0;
        let (left, top) = match numbered {
            true if size.rows > 100 => (36.0 / fitted, 20.0 / fitted),
            true => (24.0 / fitted, 20.0 / fitted),
            false => (0.0, 0.0),
        };
        let area = Area::new(-left, -top, cells.width + left * 1.5, cells.height + top * 1.2);
        let mut scene = Self::new(title, area, view);
        scene.lattice = Some(Lattice { area: cells, size });
        if numbered {
            scene.number_rows_and_columns(size);
        }
        scene
    }

    fn number_rows_and_columns(&mut self, size: Size) {
        let pixel = 1.0 / self.scale();
        let room = if size.cols > 100 { 34.0 } else { 20.0 } * pixel;
        let every = [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter().find(|&n| n as f32 >= room);
        let every = every.unwrap_or(1000);
        let label = |at, n: usize| Shape::label(at, 11.0 * pixel, n.to_string(), Role::Muted);
        let (rows, cols) = spans(size, self.window());
        for col in cols.filter(|col| col % every == 0) {
            self.add(label(Point::new(col as f32 + 0.5, -9.0 * pixel), col));
        }
        for row in rows.filter(|row| row % every == 0) {
            self.add(label(Point::new(-6.0 * pixel, row as f32 + 0.5), row).anchor(Anchor::End));
        }
    }

    /// What it covers.
    pub fn area(&self) -> Area {
        self.area
    }

    /// The language for its labels.
    pub fn lang(&self) -> Lang {
        self.view.lang
    }

    /// Pixels to a unit. Leave out what would be too small to see.
    pub fn scale(&self) -> f32 {
        self.view.scale(self.area)
    }

    /// The part of it that is in view. Leave out what is not.
    pub(crate) fn window(&self) -> Area {
        self.view.window(self.area)
    }

    /// The cells in view, of a board of `size` at the origin.
    pub(crate) fn visible_cells(&self, size: Size) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = spans(size, self.window());
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row as u16, col as u16)))
    }

    /// Adds a shape on top.
    pub(crate) fn add(&mut self, shape: Shape) {
        self.items.push(Item::Shape(shape));
    }

    /// Adds a grid of cells on top.
    pub(crate) fn add_tiles(&mut self, tiles: Tiles) {
        self.items.push(Item::Tiles(tiles));
    }

    /// Adds something that glides on top.
    pub(crate) fn add_sprite(&mut self, sprite: Sprite) {
        self.items.push(Item::Sprite(sprite));
    }

    /// Each link's area, id and value, the topmost last.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn links(&self) -> impl Iterator<Item = (Area, &'static str, &str)> {
        self.items.iter().filter_map(|item| match item {
            Item::Link { area, id, value, .. } => Some((*area, *id, value.as_str())),
            _ => None,
        })
    }

    /// Makes a click on `area` send the action (`id`, `value`) to the puzzle.
    pub(crate) fn add_link(&mut self, area: Area, id: &'static str, value: String, label: Text) {
        self.items.push(Item::Link { area, id, value, label });
    }

    /// Where each sprite is, by id, when `share` of the way from the places in `before`.
    pub fn sprite_places(&self, before: &[(u32, Point)], share: f32) -> Vec<(u32, Point)> {
        let place = |sprite: &Sprite| match before.iter().find(|(id, _)| *id == sprite.id) {
            Some(&(_, from)) if share < 1.0 => sprite.on_the_way(from, share),
            _ => sprite.at,
        };
        let sprites = self.items.iter().filter_map(|item| match item {
            Item::Sprite(sprite) => Some((sprite.id, place(sprite))),
            _ => None,
        });
        sprites.collect()
    }
}

/// The rows and the columns of a board at the origin that touch `window`.
fn spans(size: Size, window: Area) -> (Range<usize>, Range<usize>) {
    let span = |start: f32, length: f32, count: u16| {
        let end = ((start + length).ceil() as usize).min(count.into());
        (start as usize).min(end)..end
    };
    (span(window.y, window.height, size.rows), span(window.x, window.width, size.cols))
}
