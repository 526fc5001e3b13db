//! Chosen steps on one sheet, for a handout.

use super::picture::{Column, Drawing, Look, Words};
use crate::board::Board;
use crate::text::Text;

/// The width of A4 or Letter inside a printer's margins, at 96 pixels an inch.
const WIDTH: u32 = 720;
const GAP: u32 = 16;

/// A sheet of boards, each over its step's number and sentence.
pub struct Strip {
    look: Look,
    title: String,
    sheet: Drawing,
    columns: u32,
    steps: Vec<u64>,
    /// Where the row being filled starts.
    top: u32,
}

impl Strip {
    /// More would be too small to read on one page.
    pub const MOST_STEPS: usize = 24;

    /// An empty sheet under `title`, laid out for `count` boards.
    pub fn new(look: Look, title: &str, count: usize) -> Self {
        let columns = match count {
            0 | 1 => 1,
            2 | 4 => 2,
            3..=12 => 3,
            _ => 4,
        };
        let mut sheet = Drawing::blank(WIDTH, 0);
        let heading = Words { text: title, size: 18, bold: true, lines: 2 };
        sheet.height = look.write(&mut sheet, &heading, GAP, GAP, WIDTH - 2 * GAP) + GAP / 2;
        Self { look, title: title.to_owned(), sheet, columns, steps: Vec::new(), top: 0 }
    }

    /// Adds the board as it is now.
    pub fn add(&mut self, board: &Board) {
        let column = self.steps.len() as u32 % self.columns;
        if column == 0 {
            self.top = self.sheet.height;
        }
        let width = (WIDTH - GAP) / self.columns - GAP;
        let x = GAP + column * (width + GAP);
        // Drawn large and shrunk, so that a small board keeps its labels.
        let drawing = self.look.draw(board, width.max(330), width.max(330) * 5 / 6);
        let height = drawing.height * width / drawing.width.max(width);
        self.sheet.place(&drawing, x, self.top, width, height.max(1));
        let size = if self.columns < 4 { 11 } else { 9 };
        let caption = Column { x, y: self.top + height + GAP / 4, width, size, lines: 8 };
        let bottom = self.look.caption(&mut self.sheet, board, caption);
        self.sheet.height = self.sheet.height.max(bottom + GAP);
        self.steps.push(board.position().step);
    }

    /// The sheet as an SVG document.
    pub fn svg(&self) -> String {
        let steps = Text::list(&self.steps);
        let description = text!("The board at steps {steps}.", steps);
        self.look.document(&self.sheet, &self.title, &description.get(self.look.lang))
    }
}
