//! A board's stack or queue in a picture: upright or across, as on the page.

use super::Look;
use super::drawing::{Drawing, Words};
use crate::board::Board;
use crate::panel::{Body, Entry, Layout, Tone};
use crate::scene::Role;

/// What it adds to a board's width, whatever it holds, so that frames stay alike.
const COLUMN: u32 = 170;
const GAP: u32 = 8;
const SIZE: u32 = 13;
const ENTRY: u32 = 21;
const ROW: u32 = ENTRY + 3;

impl Look {
    /// The first data structure of `board`, in a column `height` high.
    pub(super) fn structure(&self, board: &Board, height: u32) -> Option<Drawing> {
        let (title, layout, entries, after) =
            board.frame().panels.into_iter().find_map(|panel| match panel.body {
                Body::Entries { layout, entries, after, .. } if layout != Layout::Gallery => {
                    Some((panel.title, layout, entries, after))
                }
                _ => None,
            })?;
        let mut column = Drawing::blank(COLUMN, height);
        let heading = Words { text: &title.get(self.lang), size: SIZE, bold: true, lines: 2 };
        let top = self.write(&mut column, &heading, GAP, 0, COLUMN - GAP) + 4;
        // The last row is kept for the count of what is left out.
        let rows = (height.saturating_sub(top) / ROW).saturating_sub(1);
        let is_across = matches!(layout, Layout::Queue | Layout::Linked);
        let current = entries.iter().position(|entry| entry.tone == Tone::Current).unwrap_or(0);
        let skipped = if is_across { 0 } else { (current + 1).saturating_sub(rows as usize) };

        let (mut x, mut row, mut shown) = (GAP, 0, 0);
        for entry in entries.iter().skip(skipped) {
            let line = self.entry_line(entry, is_across);
            let bold = entry.tone == Tone::Current;
            let label = Words { text: &line, size: SIZE, bold, lines: 1 };
            let whole = COLUMN - GAP - 1;
            let width = if is_across { (label.width() + GAP).min(whole) } else { whole };
            if x + width >= COLUMN {
                (x, row) = (GAP, row + 1);
            }
            if row >= rows {
                break;
            }
            let y = top + row * ROW;
            let fill = if bold { Role::Frontier } else { Role::Paper };
            self.plate(&mut column, [x, y, width, ENTRY], fill);
            // A long entry is set smaller, and not cut.
            let size = (SIZE * (width - GAP) / label.width()).clamp(7, SIZE);
            let inset = (ENTRY - size) / 2 - 2;
            self.write(&mut column, &Words { size, ..label }, x + GAP / 2, y + inset, width);
            (x, shown) = (x + width + 3, shown + 1);
        }
        let rest = match after + (entries.len() - shown) as u64 {
            0 if entries.is_empty() => text!("empty"),
            0 => return Some(column),
            count => text!("{count} more", count),
        };
        let y = top + (row + u32::from(shown > 0)).min(rows) * ROW;
        let rest = Words { text: &rest.get(self.lang), size: SIZE, bold: false, lines: 1 };
        self.write(&mut column, &rest, GAP, y, COLUMN - GAP);
        Some(column)
    }

    fn entry_line(&self, entry: &Entry, is_across: bool) -> String {
        let (label, badge) = (entry.label.get(self.lang), entry.badge.get(self.lang));
        match entry.detail.get(self.lang) {
            _ if !badge.is_empty() => format!("{label} ← {badge}"),
            detail if !detail.is_empty() && !is_across && entry.cell.is_some() => {
                format!("{label} · {detail}")
            }
            _ => label,
        }
    }
}
