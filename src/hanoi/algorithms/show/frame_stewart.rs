//! How the method of Frame and Stewart is told, with its table of splits.

use super::calls::ShowCalls;
use super::{GROUP, discs};
use crate::hanoi::Move;
use crate::hanoi::algorithms::frame_stewart::{FrameStewart, Split};
use crate::hanoi::algorithms::support::calls::{Call, Procedure};
use crate::panel::{Body, Entry, Panel, Tone};
use crate::puzzle::About;
use crate::text::Text;

pub(crate) static ABOUT: About = About {
    name: "frame-stewart",
    title: phrase!("Frame–Stewart, for more pegs"),
    group: GROUP,
    note: phrase!(
        "Park the k smallest discs on a spare peg, move the rest without that peg, then bring \
             the k back on top. A table holds the best k for each size. The count is proved least \
             for 4 pegs, and is the best known for 5 and 6."
    ),
};

/// How many sizes the table of splits shows at once.
const ROWS: u8 = 8;

impl ShowCalls for FrameStewart {
    fn name(&self, call: Call) -> Text {
        let (from, to) = call.pegs(&self.task);
        let least = if call.discs > 1 { format!("{}–", call.parked + 1) } else { String::new() };
        let (from, to, pegs) = (from.letter(), to.letter(), self.free_pegs(call));
        Text::of(format!("carry({least}{}, {from}, {to}, {pegs})", call.largest()))
    }

    fn plan(&self) -> Text {
        match self.split(self.root().discs, self.task.pegs).parked {
            0 => Text::default(),
            k => text!(
                "With {pegs} pegs, the table says to park {top} first.",
                pegs = self.task.pegs,
                top = discs(1, k)
            ),
        }
    }

    fn why(&self, call: Call, _: Move) -> Text {
        text!("{call} has just one disc", call = self.name(call))
    }

    fn panel(&self, running: Call) -> Option<Panel> {
        let mut head = vec![text!("discs")];
        head.extend((3..=self.task.pegs).map(|pegs| text!("{pegs} pegs", pegs)));
        let last = running.discs.max(ROWS).min(self.task.discs());
        let rows = (last.saturating_sub(ROWS) + 1..=last).map(|discs| {
            let mut row = vec![Entry::new(discs)];
            row.extend((3..=self.task.pegs).map(|pegs| {
                let Split { parked, moves } = self.split(discs, pegs);
                let is_running = (discs, pegs) == (running.discs, self.free_pegs(running));
                Entry::new(text!("{parked} → {moves}", parked, moves)).tone(if is_running {
                    Tone::Current
                } else {
                    Tone::Plain
                })
            }));
            row
        });
        let body = Body::Table { head, rows: rows.collect() };
        Some(Panel::new("splits", text!("Splits"), body).hint(match self.task.pegs {
            ..=4 => text!("k → moves, proved least"),
            _ => text!("k → moves, best known past 4 pegs"),
        }))
    }
}
