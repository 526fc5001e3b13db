//! The window through which a scene is seen: its size, language, zoom and pan.

use super::{Area, Point};
use crate::text::Lang;

/// A tiny board is not blown up past this many pixels a unit, unless the window is very large.
const LARGEST_FIT: f32 = 110.0;

/// What a scene is drawn for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The language of labels.
    pub lang: Lang,
    /// The window's width, in CSS pixels.
    pub width: f32,
    /// The window's height, in CSS pixels.
    pub height: f32,
    /// 1 fits the whole scene.
    zoom: f32,
    /// From the scene's centre to the window's, in board units.
    pan: Point,
}

impl Default for View {
    fn default() -> Self {
        Self::new(Lang::En, 720.0, 560.0)
    }
}

impl View {
    /// A window of this size that fits the whole scene.
    pub fn new(lang: Lang, width: f32, height: f32) -> Self {
        Self {
            lang,
            width: width.max(1.0),
            height: height.max(1.0),
            zoom: 1.0,
            pan: Point::default(),
        }
    }

    /// How many times larger than the fitted scene it is shown.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// The zoom and the pan.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn viewpoint(&self) -> [f32; 3] {
        [self.zoom, self.pan.x, self.pan.y]
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn set_viewpoint(&mut self, [zoom, x, y]: [f32; 3]) {
        (self.zoom, self.pan) = (zoom, Point::new(x, y));
    }

    /// Pixels to a board unit, for a scene that covers `area`.
    pub(crate) fn scale(&self, area: Area) -> f32 {
        let fit = (self.width / area.width).min(self.height / area.height);
        fit.min(LARGEST_FIT.max(self.height / 6.0)) * self.zoom
    }

    /// The part of the board in the window, for a scene that covers `area`.
    pub(crate) fn window(&self, area: Area) -> Area {
        let scale = self.scale(area);
        let (width, height) = (self.width / scale, self.height / scale);
        // A tree's area changes with the zoom, so the pan may be for another.
        let (x, y) =
            (within(self.pan.x, area.width - width), within(self.pan.y, area.height - height));
        Area::around(area.centre().shifted(x, y), width, height)
    }

    /// The point of the board under a pixel.
    pub fn locate(&self, area: Area, pixel: Point) -> Point {
        let (window, scale) = (self.window(area), self.scale(area));
        Point::new(window.x + pixel.x / scale, window.y + pixel.y / scale)
    }

    /// Zooms by `factor`, keeping the board under `pixel` where it is.
    pub fn zoom_about(&mut self, area: Area, pixel: Point, factor: f32) {
        let before = self.locate(area, pixel);
        let closest = (2.0 * LARGEST_FIT * self.zoom / self.scale(area)).max(1.0);
        self.zoom = (self.zoom * factor).min(closest).max(1.0);
        let after = self.locate(area, pixel);
        self.pan_by(area, before.x - after.x, before.y - after.y);
    }

    /// Moves the window by board units, but never off the scene.
    pub fn pan_by(&mut self, area: Area, x: f32, y: f32) {
        let window = self.window(area);
        self.pan.x = within(self.pan.x + x, area.width - window.width);
        self.pan.y = within(self.pan.y + y, area.height - window.height);
    }

    /// Pans just enough to bring `part` into the window.
    pub fn reveal(&mut self, area: Area, part: Area) {
        let window = self.window(area);
        let gap = |start: f32, length: f32, from: f32, span: f32| {
            (start - from).min(0.0) + (start + length - from - span).max(0.0)
        };
        let x = gap(part.x, part.width, window.x, window.width);
        self.pan_by(area, x, gap(part.y, part.height, window.y, window.height));
    }
}

/// `pan`, but no further from the centre than half of `slack`.
fn within(pan: f32, slack: f32) -> f32 {
    pan.min(slack.max(0.0) / 2.0).max(-slack.max(0.0) / 2.0)
}
