//! Paints a scene on a canvas.

use std::f64::consts::TAU;

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

use super::bitmap::Bitmap;
use super::shape::Outline;
use super::tiles::Strip;
use super::{
    Anchor, Area, BASELINE, FONT, Item, Palette, Point, Role, SMALL_CELL, Scene, Shape, Tiles,
};

pub(crate) struct Canvas<'a> {
    pub context: &'a Context,
    /// A spare canvas, for tiles painted a pixel a cell.
    pub scratch: &'a HtmlCanvasElement,
    pub palette: &'a Palette,
    /// Device pixels to a CSS pixel.
    pub ratio: f32,
}

/// Works in device pixels, since fonts under a large transform are set badly.
struct Painter<'a> {
    canvas: &'a Canvas<'a>,
    window: Area,
    scale: f32,
}

impl Canvas<'_> {
    /// Paints `scene` with its sprites at `places`, then `overlay` on top.
    pub fn paint(
        &self,
        scene: &Scene,
        places: &[(u32, Point)],
        overlay: &[Shape],
    ) -> Result<(), JsValue> {
        let painter =
            Painter { canvas: self, window: scene.window(), scale: scene.scale() * self.ratio };
        let (width, height) = (scene.view.width * self.ratio, scene.view.height * self.ratio);
        self.context.clear_rect(0.0, 0.0, f64::from(width) + 1.0, f64::from(height) + 1.0);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        let mut places = places.iter();
        for item in &scene.items {
            match item {
                Item::Shape(shape) => painter.shape(shape)?,
                Item::Tiles(tiles) if scene.scale() < SMALL_CELL => painter.bitmap(tiles)?,
                Item::Tiles(tiles) => painter.tiles(tiles)?,
                Item::Sprite(sprite) => {
                    let at = places.next().map_or(sprite.at, |&(_, at)| at);
                    let Area { x, y, .. } = painter.window;
                    let window = Area { x: x - at.x, y: y - at.y, ..painter.window };
                    let moved = Painter { window, ..painter };
                    sprite.shapes.iter().try_for_each(|shape| moved.shape(shape))?;
                }
                Item::Link { .. } => {}
            }
        }
        overlay.iter().try_for_each(|shape| painter.shape(shape))
    }
}

impl Painter<'_> {
    fn length(&self, units: f32) -> f64 {
        f64::from(units * self.scale)
    }

    fn pixel(&self, point: Point) -> (f64, f64) {
        (self.length(point.x - self.window.x), self.length(point.y - self.window.y))
    }

    /// Left, top, right and bottom, on whole pixels so that edges are sharp.
    fn edges(&self, area: Area) -> [f64; 4] {
        let (left, top) = self.pixel(Point::new(area.x, area.y));
        let (right, bottom) = self.pixel(Point::new(area.x + area.width, area.y + area.height));
        let (left, top) = (left.round(), top.round());
        [left, top, right.round().max(left + 1.0), bottom.round().max(top + 1.0)]
    }

    fn trace_strip(&self, Strip { area, radii }: &Strip) -> Result<(), JsValue> {
        let context = self.canvas.context;
        let [left, top, right, bottom] = self.edges(*area);
        if *radii == [0.0; 4] {
            context.rect(left, top, right - left, bottom - top);
            return Ok(());
        }
        if radii.iter().all(|&radius| radius == radii[0]) {
            let (width, height) = (right - left, bottom - top);
            let radius = self.length(radii[0]).min(width.min(height) / 2.0);
            return context.round_rect_with_f64(left, top, width, height, radius);
        }
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        let largest = (right - left).min(bottom - top) / 2.0;
        context.move_to(left, f64::midpoint(top, bottom));
        for (ends, &radius) in corners.windows(2).zip(radii) {
            let radius = self.length(radius).min(largest);
            context.arc_to(ends[0].0, ends[0].1, ends[1].0, ends[1].1, radius)?;
        }
        context.line_to(left, f64::midpoint(top, bottom));
        Ok(())
    }

    fn tiles(&self, tiles: &Tiles) -> Result<(), JsValue> {
        let context = self.canvas.context;
        context.set_global_alpha(1.0);
        for (role, strips) in tiles.layers(self.window, true) {
            context.set_fill_style_str(&self.canvas.palette.css(role));
            // Edges are on whole pixels, so short paths leave no seam, and they fill much faster.
            for batch in strips.chunks(32) {
                context.begin_path();
                batch.iter().try_for_each(|strip| self.trace_strip(strip))?;
                context.fill();
            }
        }
        Ok(())
    }

    fn bitmap(&self, tiles: &Tiles) -> Result<(), JsValue> {
        if tiles.cells.is_empty() {
            return Ok(());
        }
        let Bitmap { pixels, width, height } = tiles.bitmap(self.scale, self.canvas.palette);
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
        let Canvas { context, scratch, .. } = self.canvas;
        if (scratch.width(), scratch.height()) != (width, height) {
            scratch.set_width(width);
            scratch.set_height(height);
        }
        let spare: Context = scratch.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        spare.put_image_data(&image, 0.0, 0.0)?;
        let [left, top, right, bottom] = self.edges(tiles.area());
        context.set_global_alpha(1.0);
        context.set_image_smoothing_enabled(false);
        context.draw_image_with_html_canvas_element_and_dw_and_dh(
            scratch,
            left,
            top,
            right - left,
            bottom - top,
        )
    }

    fn shape(&self, shape: &Shape) -> Result<(), JsValue> {
        let Canvas { context, palette, .. } = self.canvas;
        context.set_global_alpha(shape.opacity.into());
        context.set_fill_style_str(&palette.css(shape.fill));
        context.begin_path();
        match &shape.outline {
            Outline::Rect { area, radius } => {
                self.trace_strip(&Strip { area: *area, radii: [*radius; 4] })?
            }
            Outline::Circle { centre, radius } => {
                let (x, y) = self.pixel(*centre);
                context.arc(x, y, self.length(*radius), 0.0, TAU)?;
            }
            Outline::Path { points, closed } => {
                for &point in points {
                    let (x, y) = self.pixel(point);
                    context.line_to(x, y);
                }
                if *closed {
                    context.close_path();
                }
            }
            Outline::Label { at, size, text, anchor, bold } => {
                let height = crate::text::decimal(self.length(*size), 1);
                context.set_font(&format!("{} {height}px {FONT}", if *bold { 700 } else { 400 }));
                context.set_text_align(match anchor {
                    Anchor::Start => "left",
                    Anchor::Middle => "center",
                    Anchor::End => "right",
                });
                let (x, y) = self.pixel(at.shifted(0.0, size * BASELINE));
                return context.fill_text(text, x, y);
            }
        }
        if shape.fill != Role::Clear {
            context.fill();
        }
        if shape.stroke != Role::Clear {
            let dashes = shape.dashes().into_iter().flatten();
            let dashes: js_sys::Array =
                dashes.map(|dash| JsValue::from(self.length(dash))).collect();
            context.set_line_dash(&dashes)?;
            context.set_line_width(self.length(shape.stroke_width));
            context.set_stroke_style_str(&palette.css(shape.stroke));
            context.stroke();
        }
        Ok(())
    }
}
