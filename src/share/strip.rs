//! Chosen steps on one sheet, for a handout.

use super::drawing::{Drawing, Words};
use super::picture::Look;
use super::reel::frame_number;
use crate::board::Board;
use crate::puzzle::Mode;
use crate::scene::{Legend, escape};
use crate::text::Text;

/// The width of A4 or Letter inside a printer's margins, at 96 pixels an inch.
const WIDTH: u32 = 720;
const GAP: u32 = 16;

/// A sheet of boards, each over its step's number and sentence.
pub struct Strip {
    look: Look,
    title: String,
    rows: Vec<Drawing>,
    legend: Legend,
    columns: u32,
    steps: Vec<u64>,
}

impl Strip {
    /// More would be too small to read on one page.
    pub const MOST_STEPS: usize = 24;

    /// An empty sheet under `title`, laid out for `count` boards.
    pub fn new(look: Look, title: &str, count: usize) -> Self {
        let columns = match count {
            0 | 1 => 1,
            _ if look.has_structure => 2,
            2 | 4 => 2,
            3..=12 => 3,
            _ => 4,
        };
        let (title, legend) = (title.to_owned(), Legend::default());
        Self { look, title, rows: Vec::new(), legend, columns, steps: Vec::new() }
    }

    /// Adds the board as it is now.
    pub fn add(&mut self, board: &Board) {
        if board.mode() == Mode::Compare && self.steps.is_empty() {
            self.columns = self.columns.min(2);
        }
        let width = (WIDTH - GAP) / self.columns - GAP;
        // Drawn large and shrunk, so that a small board keeps its labels.
        let large = width.max(330);
        let drawing = self.look.draw(board, large, large * 5 / 6, &mut self.legend);
        let height = (drawing.height * width / drawing.width.max(width)).max(1);
        let mut frame = Drawing::blank(width, height + GAP / 4);
        frame.place(&drawing, 0, 0, width, height);
        let size = if self.columns < 4 { 11 } else { 9 };
        frame.append(&self.look.caption(board, width, size));
        frame.describe(&board.sentence().get(self.look.lang));

        let column = self.steps.len() as u32 % self.columns;
        if column == 0 {
            self.rows.push(Drawing::blank(WIDTH, 0));
        }
        if let Some(row) = self.rows.last_mut() {
            row.place(&frame, GAP + column * (width + GAP), 0, width, frame.height);
            row.height = row.height.max(frame.height + GAP);
        }
        self.steps.push(frame_number(board));
    }

    /// The title and the key to the marks.
    fn heading(&self) -> Drawing {
        let mut heading = Drawing::blank(WIDTH, 0);
        let title = Words { text: &self.title, size: 18, bold: true, lines: usize::MAX };
        let bottom = self.look.write(&mut heading, &title, GAP, GAP, WIDTH - 2 * GAP);
        let key = self.look.key(&self.legend, WIDTH - 2 * GAP);
        heading.place(&key, GAP, bottom, key.width, key.height);
        heading.height = bottom + key.height + GAP * 3 / 4;
        heading
    }

    /// The sheet as an SVG document.
    pub fn svg(&self) -> String {
        let mut sheet = self.heading();
        self.rows.iter().for_each(|row| sheet.append(row));
        let steps = Text::list(&self.steps);
        let description = text!("The board at steps {steps}.", steps);
        self.look.document(&sheet, &self.title, &description.get(self.look.lang))
    }

    /// The sheet as an HTML document, which a printer breaks between rows, on paper of any size.
    pub fn html(&self) -> String {
        let heading = self.heading();
        let rows = std::iter::once(&heading).chain(&self.rows);
        let body: String = rows.map(|row| self.look.document(row, &self.title, "")).collect();
        format!(
            r#"<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<title>{}</title>
<style>body > svg {{ display: block; max-width: 100%; height: auto; margin: auto; break-inside: avoid }}</style>
{body}</html>
"#,
            self.look.lang.tag(),
            escape(&self.title)
        )
    }
}
