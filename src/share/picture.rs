//! A board as an SVG document: alone, or as a frame of a film with its sentence under it.

use std::fmt::Write;

use super::caption::wrap;
use crate::board::Board;
use crate::puzzle::Mode;
use crate::scene::{FONT, Palette, Role, View, escape};
use crate::text::{Lang, Text, decimal};

const MARGIN: u32 = 14;

/// A name for a board: its puzzle and, unless it is played by hand, its algorithms.
pub fn title(board: &Board) -> Text {
    let puzzle = board.kind().title;
    if board.mode().is_by_hand() {
        return puzzle.into();
    }
    let algorithms = Text::list(board.algorithms_shown().into_iter().map(|about| about.title));
    text!("{puzzle}: {algorithms}", puzzle, algorithms)
}

/// How pictures are drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub(super) palette: Palette,
    pub(super) lang: Lang,
}

impl Look {
    /// Pictures in these colours and this language.
    pub fn new(palette: Palette, lang: Lang) -> Self {
        Self { palette, lang }
    }

    /// The board as it is now, with a title and a description. The same board gives the same bytes.
    pub fn svg(&self, board: &Board) -> String {
        let drawing = self.draw(board, 720, 560);
        if board.mode() != Mode::Compare {
            return drawing.svg;
        }
        let description = board.sentence().get(self.lang);
        self.document(&drawing, &title(board).get(self.lang), &description)
    }

    /// The board, or in Compare each of its boards under its name, within this many pixels.
    pub(super) fn draw(&self, board: &Board, width: u32, height: u32) -> Drawing {
        let lane = |lane: usize, width: u32, height: u32| {
            let scene = board.scene_of(lane, &View::new(self.lang, width as f32, height as f32));
            let (width, height) = scene.pixel_size();
            Drawing { svg: scene.svg(&self.palette, &board.sentence_of(lane)), width, height }
        };
        if board.mode() != Mode::Compare {
            return lane(0, width, height);
        }
        const NAME: u32 = 24;
        let shown = board.algorithms_shown();
        let (cell_width, most) = (width / 2, height / shown.len().div_ceil(2) as u32);
        let mut all = Drawing::blank(width, 0);
        let mut cell_height = 0;
        for (index, about) in shown.iter().enumerate() {
            let drawing = lane(index, cell_width, most - NAME);
            if index == 0 {
                cell_height = drawing.height;
            }
            let (x, y) = (index as u32 % 2 * cell_width, index as u32 / 2 * (cell_height + NAME));
            let name = Words { text: about.title.get(self.lang), size: 13, bold: true, lines: 1 };
            self.write(&mut all, &name, x + MARGIN, y + 4, cell_width - MARGIN);
            all.place(&drawing, x, y + NAME, cell_width, cell_height);
            all.height = y + NAME + cell_height;
        }
        all
    }

    /// Adds `words` in a column `width` wide, and tells where they end.
    pub(super) fn write(&self, to: &mut Drawing, words: &Words, x: u32, y: u32, width: u32) -> u32 {
        let Words { text, size, bold, lines } = *words;
        let (fill, weight) = (self.palette.css(Role::Ink), if bold { 700 } else { 400 });
        let mut bottom = y;
        for line in wrap(text, width as f32 / size as f32, lines) {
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

    /// Adds the step's number and its sentence, and tells where they end.
    pub(super) fn caption(&self, to: &mut Drawing, board: &Board, at: Column) -> u32 {
        let Column { x, mut y, width, size, lines } = at;
        if !board.mode().is_by_hand() {
            let step = board.position().step;
            let text = &text!("Step {step}", step).get(self.lang);
            y = self.write(to, &Words { text, size, bold: true, lines: 1 }, x, y, width);
        }
        let text = &board.sentence().get(self.lang);
        self.write(to, &Words { text, size, bold: false, lines }, x, y, width)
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

/// SVG content that covers this many pixels.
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
        let fit = |room: u32, size: u32| f64::from(room) / f64::from(size);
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
}

pub(super) struct Words<'a> {
    pub(super) text: &'a str,
    pub(super) size: u32,
    pub(super) bold: bool,
    /// The most that it may take.
    pub(super) lines: usize,
}

impl Words<'_> {
    fn leading(size: u32) -> u32 {
        size * 7 / 5
    }
}

/// Where a caption goes, the size of its type, and the most lines that its sentence may take.
pub(super) struct Column {
    pub(super) x: u32,
    pub(super) y: u32,
    pub(super) width: u32,
    pub(super) size: u32,
    pub(super) lines: usize,
}

/// Draws the frames of an [`Animation`](super::Animation), all of the first one's size.
pub struct Film {
    look: Look,
    stage: Option<(u32, u32)>,
}

impl Film {
    /// A film with no frame yet.
    pub fn new(look: Look) -> Self {
        Self { look, stage: None }
    }

    /// The board as it is now, over its step's number and sentence.
    pub fn frame(&mut self, board: &Board) -> String {
        const SIZE: u32 = 15;
        const LINES: usize = 3;
        let drawing = self.look.draw(board, 640, 440);
        let (width, height) = *self.stage.get_or_insert((drawing.width.max(520), drawing.height));
        let y = height + 2 * MARGIN;
        let bottom = y + (LINES as u32 + 1) * Words::leading(SIZE) + MARGIN / 2;
        let mut frame = Drawing::blank(width + 2 * MARGIN, bottom);
        frame.place(&drawing, MARGIN, MARGIN, width, height);
        self.look.caption(
            &mut frame,
            board,
            Column { x: MARGIN, y, width, size: SIZE, lines: LINES },
        );
        self.look.document(&frame, &title(board).get(self.look.lang), "")
    }
}
