//! Paints a scene as SVG. The same scene always gives the same bytes.

use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::shape::Outline;
use super::tiles::Strip;
use super::{Anchor, Area, FONT, Item, Palette, Point, Role, SMALL_CELL, Scene, Shape, Tiles};
use crate::text::{Text, decimal};

/// Lengths are written in hundredths of a unit, since browsers mis-set very small fonts.
const MAGNIFY: f32 = 100.0;

/// More tiles than this are written as pixels: as outlines they take some 25 bytes each.
const MOST_OUTLINED: usize = 200 * 200;

/// `text` made safe inside an XML or HTML element or quoted attribute.
pub fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\'' => safe.push_str("&#39;"),
            '\t' | '\n' => safe.push(letter),
            // XML 1.0 has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => {}
            _ => safe.push(letter),
        }
    }
    safe
}

impl Scene {
    /// The width and height in pixels of [`Self::svg`].
    pub fn pixel_size(&self) -> (u32, u32) {
        let pixels = |length: f32| ((length * self.scale()).round() as u32).max(1);
        (pixels(self.area.width), pixels(self.area.height))
    }

    /// A whole SVG document on the palette's paper, with the scene's title and `description`.
    pub fn svg(&self, palette: &Palette, description: &Text) -> String {
        Painter { out: String::new(), palette: Some(palette), scene: self }.paint(Some(description))
    }

    /// The scene at its [size](Self::pixel_size), to go inside another SVG.
    pub(crate) fn svg_part(&self, palette: &Palette) -> String {
        let (width, height) = self.pixel_size();
        let svg = Painter { out: String::new(), palette: Some(palette), scene: self }.paint(None);
        format!(r#"<svg width="{width}" height="{height}">{svg}</svg>"#)
    }
}

/// A scene in a panel crosses to the page as SVG that takes its colours from custom properties.
impl serde::Serialize for Scene {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut scene = self.clone();
        scene.view.lang = crate::text::spoken();
        let painter = Painter { out: String::new(), palette: None, scene: &scene };
        serializer.serialize_str(&painter.paint(None))
    }
}

struct Painter<'a> {
    out: String,
    palette: Option<&'a Palette>,
    scene: &'a Scene,
}

fn number(length: f32) -> String {
    decimal(f64::from(length * MAGNIFY), 1)
}

fn pair(point: Point) -> String {
    format!("{} {}", number(point.x), number(point.y))
}

impl Painter<'_> {
    fn paint(mut self, description: Option<&Text>) -> String {
        let scene = self.scene;
        let Area { x, y, width, height } = scene.area;
        let title = escape(&scene.title.get(scene.lang()));
        let has_links = scene.items.iter().any(|item| matches!(item, Item::Link { .. }));
        self.out.push_str(r#"<svg xmlns="http://www.w3.org/2000/svg""#);
        self.attribute("viewBox", &[x, y, width, height].map(number).join(" "));
        self.attribute("role", if has_links { "group" } else { "img" });
        self.attribute("font-family", FONT);
        self.out.push_str(r#" stroke-linecap="round" stroke-linejoin="round""#);
        if let Some(description) = description {
            let (width, height) = scene.pixel_size();
            let description = escape(&description.get(scene.lang()));
            let _ = write!(self.out, r#" width="{width}" height="{height}">"#);
            let _ = writeln!(self.out, "<title>{title}</title><desc>{description}</desc>");
            self.shape(&Shape::rect(scene.area.grown(1.0), 0.0, Role::Paper));
        } else {
            let _ = write!(self.out, r#" aria-label="{title}">"#);
        }
        scene.items.iter().for_each(|item| self.item(item));
        self.out + "</svg>\n"
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Shape(shape) => self.shape(shape),
            // A first core exports no pictures, and does without the encoder.
            Item::Tiles(tiles) if !cfg!(first_core) && tiles.cells.len() > MOST_OUTLINED => {
                self.bitmap(tiles)
            }
            Item::Tiles(tiles) => {
                for (role, strips) in
                    tiles.layers(self.scene.area, self.scene.scale() >= SMALL_CELL)
                {
                    self.out.push_str(r#"<path d=""#);
                    strips.iter().for_each(|strip| self.strip(strip));
                    self.out.push('"');
                    self.colour("fill", role);
                    self.out.push_str("/>\n");
                }
            }
            Item::Sprite(sprite) => {
                let _ = writeln!(self.out, r#"<g transform="translate({})">"#, pair(sprite.at));
                sprite.shapes.iter().for_each(|shape| self.shape(shape));
                self.out.push_str("</g>\n");
            }
            Item::Link { area, id, value, label } if self.palette.is_none() => {
                self.rect(*area);
                self.attribute("data-action", id);
                self.attribute("data-value", &escape(value));
                let label = escape(&label.get(self.scene.lang()));
                let _ = writeln!(self.out, r#" fill="transparent"><title>{label}</title></rect>"#);
            }
            Item::Link { .. } => {}
        }
    }

    fn bitmap(&mut self, tiles: &Tiles) {
        let Area { x, y, width, height } = tiles.area();
        let png = tiles.bitmap(self.scene.scale(), self.palette.unwrap_or(&Palette::LIGHT)).png();
        self.out.push_str("<image");
        self.lengths(&[("x", x), ("y", y), ("width", width), ("height", height)]);
        // Older viewers know only `xlink:href`, and only the first word for square pixels.
        let _ = writeln!(
            self.out,
            r#" preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="data:image/png;base64,{}"/>"#,
            STANDARD.encode(png)
        );
    }

    fn strip(&mut self, Strip { area, radii }: &Strip) {
        let (right, bottom) = (area.x + area.width, area.y + area.height);
        let corners = [(area.x, area.y), (right, area.y), (right, bottom), (area.x, bottom)];
        let headings = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
        for (index, &radius) in radii.iter().enumerate() {
            let corner = Point::new(corners[index].0, corners[index].1);
            let along = |(x, y): (f32, f32), length: f32| corner.shifted(x * length, y * length);
            self.out.push(if index == 0 { 'M' } else { 'L' });
            self.out.push_str(&pair(along(headings[index], -radius)));
            if radius > 0.0 {
                let end = along(headings[index + 1], radius);
                let _ = write!(self.out, "Q{} {}", pair(corner), pair(end));
            }
        }
        self.out.push('Z');
    }

    fn shape(&mut self, shape: &Shape) {
        match &shape.outline {
            Outline::Rect { area, radius } => {
                self.rect(*area);
                self.lengths(&[("rx", *radius)]);
            }
            Outline::Circle { centre, radius } => {
                self.out.push_str("<circle");
                self.lengths(&[("cx", centre.x), ("cy", centre.y), ("r", *radius)]);
            }
            Outline::Path { points, closed } => {
                self.out.push_str(if *closed { "<polygon" } else { "<polyline" });
                let points: Vec<String> = points.iter().copied().map(pair).collect();
                self.attribute("points", &points.join(" "));
            }
            Outline::Label { at, size, anchor, bold, .. } => {
                self.out.push_str("<text");
                self.lengths(&[
                    ("x", at.x),
                    ("y", at.y + size * super::BASELINE),
                    ("font-size", *size),
                ]);
                match anchor {
                    Anchor::Start => {}
                    Anchor::Middle => self.attribute("text-anchor", "middle"),
                    Anchor::End => self.attribute("text-anchor", "end"),
                }
                if *bold {
                    self.attribute("font-weight", "700");
                }
            }
        }
        self.colour("fill", shape.fill);
        if shape.stroke != Role::Clear {
            self.colour("stroke", shape.stroke);
            self.lengths(&[("stroke-width", shape.stroke_width)]);
        }
        if let Some(dashes) = shape.dashes() {
            self.attribute("stroke-dasharray", &dashes.map(number).join(" "));
        }
        if shape.opacity < 1.0 {
            self.attribute("opacity", &decimal(shape.opacity.into(), 2));
        }
        let _ = match &shape.outline {
            Outline::Label { text, .. } => writeln!(self.out, ">{}</text>", escape(text)),
            _ => writeln!(self.out, "/>"),
        };
    }

    fn rect(&mut self, Area { x, y, width, height }: Area) {
        self.out.push_str("<rect");
        self.lengths(&[("x", x), ("y", y), ("width", width), ("height", height)]);
    }

    fn lengths(&mut self, lengths: &[(&str, f32)]) {
        lengths.iter().for_each(|&(name, length)| self.attribute(name, &number(length)));
    }

    fn colour(&mut self, name: &str, role: Role) {
        match self.palette.map(|palette| palette.rgba(role)) {
            _ if role == Role::Clear => self.attribute(name, "none"),
            None => self.attribute(name, &format!("var(--role-{})", role.name())),
            // Office programs and older viewers do not read an alpha inside a colour.
            Some(rgba) => {
                self.attribute(name, &format!("#{:06x}", rgba >> 8));
                if rgba & 0xff < 0xff {
                    let alpha = decimal(f64::from(rgba & 0xff) / 255.0, 2);
                    self.attribute(&format!("{name}-opacity"), &alpha);
                }
            }
        }
    }

    fn attribute(&mut self, name: &str, value: &str) {
        let _ = write!(self.out, r#" {name}="{value}""#);
    }
}
