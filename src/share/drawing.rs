//! SVG laid out in pixels: parts placed side by side, words, and plates to write them on.

use std::fmt::Write;

use super::Look;
use super::caption::{ems, wrap};
use crate::scene::{FONT, Legend, Role, Scene, escape};
use crate::text::decimal;

/// SVG content that covers this many pixels.
#[derive(Clone)]
pub(super) struct Drawing {
    svg: String,
    pub(super) width: u32,
    pub(super) height: u32,
}

impl Drawing {
    pub(super) fn blank(width: u32, height: u32) -> Self {
        Self { svg: String::new(), width, height }
    }

    /// Adds `part` in the middle of a box, shrunk if it would not fit.
    pub(super) fn place(&mut self, part: &Drawing, x: u32, y: u32, width: u32, height: u32) {
        let fit = |room: u32, size: u32| f64::from(room) / f64::from(size.max(1));
        let scale = fit(width, part.width).min(fit(height, part.height)).min(1.0);
        let centred =
            |room: u32, size: u32| room.saturating_sub((f64::from(size) * scale) as u32) / 2;
        let _ = writeln!(
            self.svg,
            r#"<g transform="translate({} {}) scale({})">{}</g>"#,
            x + centred(width, part.width),
            y + centred(height, part.height),
            decimal(scale, 4),
            part.svg
        );
    }

    /// Adds `part` under the rest, in the middle.
    pub(super) fn append(&mut self, part: &Drawing) {
        self.place(part, 0, self.height, self.width, part.height);
        self.height += part.height;
    }

    /// Says what it shows, for someone who cannot see it.
    pub(super) fn describe(&mut self, description: &str) {
        self.svg.insert_str(0, &format!("<desc>{}</desc>", escape(description)));
    }
}

#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub(super) text: &'a str,
    pub(super) size: u32,
    pub(super) bold: bool,
    /// The most that it may take.
    pub(super) lines: usize,
}

impl Words<'_> {
    pub(super) fn leading(size: u32) -> u32 {
        size * 7 / 5
    }

    /// The pixels to an em. Bold letters are wider.
    fn em(&self) -> f32 {
        self.size as f32 * if self.bold { 1.15 } else { 1.0 }
    }

    /// The pixels that it takes on one line.
    pub(super) fn width(&self) -> u32 {
        (ems(self.text) * self.em()) as u32 + 1
    }
}

impl Look {
    pub(super) fn paint(&self, scene: &Scene) -> Drawing {
        let (width, height) = scene.pixel_size();
        Drawing { svg: scene.svg_part(&self.palette), width, height }
    }

    /// Adds `words` in a column `width` wide, and tells where they end.
    pub(super) fn write(&self, to: &mut Drawing, words: &Words, x: u32, y: u32, width: u32) -> u32 {
        let Words { text, size, bold, lines } = *words;
        let (fill, weight) = (self.palette.css(Role::Ink), if bold { 700 } else { 400 });
        let mut bottom = y;
        for line in wrap(text, width as f32 / words.em(), lines) {
            let _ = writeln!(
                to.svg,
                r#"<text x="{x}" y="{}" font-size="{size}" font-weight="{weight}" fill="{fill}">{}</text>"#,
                bottom + size,
                escape(&line)
            );
            bottom += Words::leading(size);
        }
        bottom
    }

    /// Adds a framed box, given as its left, top, width and height.
    pub(super) fn plate(&self, to: &mut Drawing, [x, y, width, height]: [u32; 4], fill: Role) {
        let _ = writeln!(
            to.svg,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="{}" stroke="{}"/>"#,
            self.palette.css(fill),
            self.palette.css(Role::Muted)
        );
    }

    /// The key to the marks, in as many rows of `width` as it takes.
    pub(super) fn key(&self, legend: &Legend, width: u32) -> Drawing {
        const ROW: u32 = 20;
        const SWATCH: u32 = 16;
        let (mut key, mut x) = (Drawing::blank(0, 0), width);
        for symbol in &legend.0 {
            let text = symbol.meaning.get(self.lang);
            let words = Words { text, size: 12, bold: false, lines: 1 };
            let taken = SWATCH + 4 + words.width() + 8;
            if x + taken > width {
                (x, key.height) = (0, key.height + ROW);
            }
            let y = key.height - SWATCH;
            key.place(&self.paint(&symbol.swatch), x, y, SWATCH, SWATCH);
            self.write(&mut key, &words, x + SWATCH + 4, y, width);
            x += taken;
            key.width = key.width.max(x);
        }
        key
    }

    pub(super) fn document(&self, drawing: &Drawing, title: &str, description: &str) -> String {
        let Drawing { svg, width, height } = drawing;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" xml:lang="{}" font-family="{FONT}"><title>{}</title><desc>{}</desc>
<rect width="{width}" height="{height}" fill="{}"/>
{svg}</svg>
"#,
            self.lang.tag(),
            escape(title),
            escape(description),
            self.palette.css(Role::Paper)
        )
    }
}
