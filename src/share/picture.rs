//! A board as an SVG document: alone, or as a frame of a film with its sentence under it.

use super::drawing::{Drawing, Words};
use super::reel::frame_number;
use crate::board::Board;
use crate::puzzle::Mode;
use crate::scene::{Legend, Palette, View};
use crate::text::{Lang, Text};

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
    pub(super) has_structure: bool,
}

impl Look {
    /// Pictures in these colours and this language.
    pub fn new(palette: Palette, lang: Lang) -> Self {
        Self { palette, lang, has_structure: false }
    }

    /// Whether the stack, the queue or the list that the algorithm works on stands beside the board.
    #[must_use]
    pub fn with_structure(self, has_structure: bool) -> Self {
        Self { has_structure, ..self }
    }

    /// The board as it is now, with a title and a description. The same board gives the same bytes.
    pub fn svg(&self, board: &Board) -> String {
        let mut legend = Legend::default();
        let drawing = self.draw(board, 720, 560, &mut legend);
        let mut picture = Drawing::blank(drawing.width.max(240), 0);
        picture.append(&drawing);
        picture.append(&self.key(&legend, picture.width - MARGIN));
        picture.height += MARGIN / 2;
        let title = match board.mode() {
            Mode::Compare => title(board),
            _ => board.scene(&View::new(self.lang, 1.0, 1.0)).title,
        };
        self.document(&picture, &title.get(self.lang), &board.sentence().get(self.lang))
    }

    /// The board within this many pixels, and its structure beside that. Its marks join `legend`.
    pub(super) fn draw(
        &self,
        board: &Board,
        width: u32,
        height: u32,
        legend: &mut Legend,
    ) -> Drawing {
        let mut paint = |index: usize, width: u32, height: u32| {
            let scene = board.scene_of(index, &View::new(self.lang, width as f32, height as f32));
            legend.include(&scene);
            self.paint(&scene)
        };
        if board.mode() == Mode::Compare {
            return self.side_by_side(board, width, height, &mut paint);
        }
        let drawing = paint(0, width, height);
        let height = drawing.height.max(160);
        let column = self.has_structure.then(|| self.structure(board, height)).flatten();
        let Some(column) = column else { return drawing };
        let mut both = Drawing::blank(drawing.width + column.width, height);
        both.place(&drawing, 0, 0, drawing.width, height);
        both.place(&column, drawing.width, 0, column.width, height);
        both
    }

    /// Each board of Compare under its name, two to a row.
    fn side_by_side(
        &self,
        board: &Board,
        width: u32,
        height: u32,
        paint: &mut dyn FnMut(usize, u32, u32) -> Drawing,
    ) -> Drawing {
        const NAME: u32 = 24;
        let shown = board.algorithms_shown();
        let (half, most) = (width / 2, height / shown.len().div_ceil(2) as u32);
        let mut all = Drawing::blank(width, 0);
        for (pair, first) in shown.chunks(2).zip((0..).step_by(2)) {
            let mut top = all.height;
            for (about, x) in pair.iter().zip([MARGIN / 2, half + MARGIN / 2]) {
                let name =
                    Words { text: about.title.get(self.lang), size: 13, bold: true, lines: 4 };
                let y = all.height + 4;
                top = top.max(self.write(&mut all, &name, x, y, half - MARGIN));
            }
            for (index, x) in (first..first + pair.len()).zip([0, half]) {
                let drawing = paint(index, half, most - NAME);
                all.place(&drawing, x, top, half, drawing.height);
                all.height = all.height.max(top + drawing.height);
            }
        }
        all
    }

    /// The number of the step or the move, and its sentence.
    pub(super) fn caption(&self, board: &Board, width: u32, size: u32) -> Drawing {
        let number = frame_number(board);
        let number = match board.mode() {
            Mode::Play => text!("Move {number}" in "a picture", number),
            Mode::Edit => Text::default(),
            _ => text!("Step {step}", step = number),
        };
        let mut caption = Drawing::blank(width, 0);
        for (text, bold) in [(number, true), (board.sentence(), false)] {
            let words = Words { text: &text.get(self.lang), size, bold, lines: usize::MAX };
            let y = caption.height;
            caption.height = self.write(&mut caption, &words, 0, y, width);
        }
        caption
    }
}

/// Draws the frames of an [`Animation`](super::Animation), all of the first one's size.
pub struct Film {
    look: Look,
    stage: Option<(u32, u32)>,
    /// Every mark so far, so that the key does not flicker.
    legend: Legend,
}

impl Film {
    /// A film with no frame yet.
    pub fn new(look: Look) -> Self {
        Self { look, stage: None, legend: Legend::default() }
    }

    /// The board as it is now, over the key, its step's number and its sentence.
    pub fn frame(&mut self, board: &Board) -> String {
        const SIZE: u32 = 15;
        const KEY: u32 = 44;
        let drawing = self.look.draw(board, 640, 440, &mut self.legend);
        let (width, height) = *self.stage.get_or_insert((drawing.width.max(520), drawing.height));
        let room = (2 + 2 * board.algorithms_shown().len() as u32) * Words::leading(SIZE);
        let mut frame = Drawing::blank(width + 2 * MARGIN, height + KEY + room + 2 * MARGIN);
        frame.place(&drawing, MARGIN, MARGIN, width, height);
        // A key or a sentence that is too long for its room is shrunk.
        let key = self.look.key(&self.legend, width);
        frame.place(&key, MARGIN, MARGIN + height, key.width, key.height.min(KEY));
        let caption = self.look.caption(board, width, SIZE);
        frame.place(&caption, MARGIN, MARGIN + height + KEY, width, caption.height.min(room));
        self.look.document(&frame, &title(board).get(self.look.lang), "")
    }
}
