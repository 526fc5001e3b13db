//! One scene drawn small inside another.

use super::shape::Outline;
use super::{Area, Item, Point, Scene, Shape};

/// The most cells of a board that is still worth drawing small.
const MOST_CELLS: usize = 128 * 128;

impl Scene {
    pub(crate) fn is_small(&self) -> bool {
        self.lattice.is_none_or(|lattice| lattice.size.area() <= MOST_CELLS)
    }

    /// Adds `other` on top, as large as fits in `area`.
    pub(crate) fn inset(&mut self, other: &Scene, area: Area) {
        let scale = (area.width / other.area.width).min(area.height / other.area.height);
        let (from, to) = (other.area.centre(), area.centre());
        let origin = to.shifted(-from.x * scale, -from.y * scale);
        for item in &other.items {
            match item {
                Item::Shape(shape) => self.add(shape.clone().placed(origin, scale)),
                Item::Sprite(sprite) => {
                    let origin = origin.shifted(sprite.at.x * scale, sprite.at.y * scale);
                    sprite
                        .shapes
                        .iter()
                        .for_each(|shape| self.add(shape.clone().placed(origin, scale)));
                }
                Item::Tiles(tiles) => {
                    for (role, strips) in tiles.layers(other.area, false) {
                        // Strips overlap a little, or seams would show between them.
                        let plates = strips
                            .iter()
                            .map(|strip| Shape::rect(strip.area.grown(0.02), 0.0, role));
                        plates.for_each(|plate| self.add(plate.placed(origin, scale)));
                    }
                }
                Item::Link { .. } => {}
            }
        }
    }
}

impl Shape {
    /// Scaled about the origin, which is then moved to `origin`.
    fn placed(mut self, origin: Point, scale: f32) -> Self {
        let place = |point: &mut Point| *point = origin.shifted(point.x * scale, point.y * scale);
        match &mut self.outline {
            Outline::Rect { area, radius } => {
                let mut centre = area.centre();
                place(&mut centre);
                *area = Area::around(centre, area.width * scale, area.height * scale);
                *radius *= scale;
            }
            Outline::Circle { centre: at, radius: size } | Outline::Label { at, size, .. } => {
                place(at);
                *size *= scale;
            }
            Outline::Path { points, .. } => points.iter_mut().for_each(place),
        }
        self.stroke_width *= scale;
        self
    }
}
