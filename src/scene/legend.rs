//! The key to a scene's marks. A mark is in it only if it was drawn, and is shown by its own shapes.

use serde::Serialize;

use super::shape::Outline;
use super::{Area, Item, Point, Role, Scene, Shape, View};
use crate::text::{Phrase, Text};

/// A mark that spans more cells than this, such as a path, is shown by a short piece of its kind.
const LONG: f32 = 1.4;
/// In pixels. On a large board a marker covers many cells, and is still shown whole.
const LARGEST_MARKER: f32 = 24.0;
/// The least that a swatch covers, so that a dot still looks like a dot.
const LEAST_SIDE: f32 = 0.55;

/// One line of a key.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Symbol {
    pub meaning: Phrase,
    pub swatch: Box<Scene>,
}

/// The key to one scene or several, with each meaning once.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Legend(pub(crate) Vec<Symbol>);

/// What a scene has been told of its marks.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Meanings {
    tints: Vec<(Role, Phrase)>,
    marks: Vec<(Phrase, Vec<Shape>)>,
}

impl Scene {
    /// Adds a shape on top, and puts it in the key.
    pub(crate) fn add_mark(&mut self, meaning: Phrase, shape: Shape) {
        self.mark(meaning, |scene| scene.add(shape));
    }

    /// Puts whatever `draw` adds in the key.
    pub(crate) fn mark(&mut self, meaning: Phrase, draw: impl FnOnce(&mut Self)) {
        let first = self.items.len();
        draw(self);
        if self.meanings.marks.iter().any(|(known, _)| *known == meaning) {
            return;
        }
        let shapes = self.items[first..].iter().flat_map(|item| match item {
            Item::Shape(shape) => std::slice::from_ref(shape),
            Item::Sprite(sprite) => &sprite.shapes,
            _ => &[],
        });
        let shapes: Vec<Shape> = shapes.cloned().collect();
        if bounds(&shapes).is_some() {
            self.meanings.marks.push((meaning, shapes));
        }
    }

    /// Says what tiles of these colours mean, in place of what was said of them before.
    pub(crate) fn name_tints(&mut self, tints: &[(Role, Phrase)]) {
        self.meanings.tints.retain(|(role, _)| tints.iter().all(|(named, _)| named != role));
        self.meanings.tints.extend(tints);
    }

    /// For each role, whether anything is filled with it.
    fn colours(&self) -> [bool; 256] {
        let mut present = [false; 256];
        for item in &self.items {
            match item {
                Item::Tiles(tiles) => tiles.note_roles(&mut present),
                Item::Shape(shape) => present[shape.fill as usize] = true,
                _ => {}
            }
        }
        present
    }
}

impl Legend {
    /// Adds those marks of `scene` that it lacks.
    pub(crate) fn include(&mut self, scene: &Scene) {
        let Meanings { tints, marks } = &scene.meanings;
        let colours = scene.colours();
        for &(role, meaning) in tints.iter().filter(|(role, _)| colours[*role as usize]) {
            self.add(meaning, swatch(Vec::new(), role, scene));
        }
        for (meaning, shapes) in marks {
            self.add(*meaning, swatch(shapes.clone(), Role::Floor, scene));
        }
    }

    fn add(&mut self, meaning: Phrase, swatch: Scene) {
        if self.0.iter().all(|known| known.meaning != meaning) {
            self.0.push(Symbol { meaning, swatch: Box::new(swatch) });
        }
    }
}

/// A square of `ground` with `shapes` on it.
fn swatch(mut shapes: Vec<Shape>, ground: Role, of: &Scene) -> Scene {
    let side = |area: Area| area.width.max(area.height);
    let long = LONG.max(LARGEST_MARKER / of.scale());
    if shapes.iter().filter_map(extent).any(|area| side(area) > long) {
        shapes = shapes.into_iter().filter_map(short_piece).collect();
    }
    let covered = bounds(&shapes).unwrap_or_default();
    let pen = shapes.iter().map(|shape| shape.stroke_width).fold(0.0, f32::max);
    let side = (1.15 * (side(covered) + pen)).max(LEAST_SIDE);
    let area = Area::around(covered.centre(), side, side);
    let mut scene = Scene::new(Text::default(), area, &View::new(of.lang(), 16.0, 16.0));
    let edge = side / 16.0;
    scene.add(Shape::rect(area.grown(-edge / 2.0), 3.0 * edge, ground).stroke(edge, Role::Line));
    shapes.into_iter().for_each(|shape| scene.add(shape));
    scene
}

/// A line or a box of one cell, in the style of `shape`. Whatever stood along it is dropped.
fn short_piece(shape: Shape) -> Option<Shape> {
    let outline = match shape.outline {
        Outline::Path { closed: false, .. } => Outline::Path {
            points: vec![Point::new(-0.4, 0.0), Point::new(0.4, 0.0)],
            closed: false,
        },
        Outline::Path { .. } | Outline::Rect { .. } => {
            Outline::Rect { area: Area::around(Point::default(), 0.8, 0.6), radius: 0.15 }
        }
        Outline::Circle { .. } | Outline::Label { .. } => return None,
    };
    Some(Shape { outline, stroke_width: shape.stroke_width.clamp(0.08, 0.5), ..shape })
}

fn extent(shape: &Shape) -> Option<Area> {
    match &shape.outline {
        Outline::Rect { area, .. } => Some(*area),
        Outline::Circle { centre, radius } => Some(Area::around(*centre, 0.0, 0.0).grown(*radius)),
        Outline::Path { points, .. } => {
            points.iter().map(|&point| Area::around(point, 0.0, 0.0)).reduce(union)
        }
        Outline::Label { at, size, .. } => Some(Area::around(*at, *size, *size)),
    }
}

fn bounds(shapes: &[Shape]) -> Option<Area> {
    shapes.iter().filter_map(extent).reduce(union)
}

fn union(one: Area, other: Area) -> Area {
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    let right = (one.x + one.width).max(other.x + other.width);
    let bottom = (one.y + one.height).max(other.y + other.height);
    Area::new(x, y, right - x, bottom - y)
}
