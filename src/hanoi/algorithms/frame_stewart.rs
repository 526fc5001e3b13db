//! A whole tower on any number of pegs, by the method of Frame and Stewart.

use super::support::calls;
use super::support::calls::{Call, CallStack, End, Part, Procedure, Recursion, discs};
use super::support::stage::Stage;
use super::{GROUP, Method};
use crate::hanoi::rules::towers::MOST_PEGS;
use crate::hanoi::{Move, Peg, Solution, Task};
use crate::panel::{Body, Entry, Panel, Tone};
use crate::puzzle::About;
use crate::text::Text;
use crate::trace::Run;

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

pub(crate) const METHOD: Method = Method {
    solve: |task| match task.carry() {
        Some(ends) => Ok(Solution::of(task, FrameStewart::new(task, ends))),
        None => Err(error!(
            "This algorithm carries a whole tower by the classic rules. Start from such a tower, \
             or choose “recursive”, which works from any position."
        )),
    },
    run: calls::run,
};

pseudocode! {
    enum Line {
        Heading => "carry(discs, from, to, pegs)";
        Move => "  [[if]] there is one disc: move it";
        Split => "  [[else]]: k ← the table’s split; via ← a spare";
        Park => "    carry(top k, from, via, pegs)";
        Rest => "    carry(the rest, from, to, pegs − 1)";
        Fetch => "    carry(top k, via, to, pegs)";
        Return => "  [[return]]";
    }
}

/// How many sizes the table of splits shows at once.
const ROWS: u8 = 8;

#[derive(Clone, Copy)]
struct Split {
    parked: u8,
    moves: u128,
}

pub(crate) struct FrameStewart {
    task: Task,
    root: Call,
    /// The best split, by discs and then by pegs.
    table: Vec<[Split; MOST_PEGS as usize + 1]>,
}

impl FrameStewart {
    pub fn new(task: &Task, (from, to): (Peg, Peg)) -> Self {
        let mut table = Vec::from([0, 1].map(|moves| [Split { parked: 0, moves }; _]));
        for discs in 2..=usize::from(task.discs()) {
            let mut row = table[0];
            for pegs in 3..=usize::from(task.pegs) {
                // Two pegs can move only a single disc.
                let fewest = if pegs == 3 { discs - 1 } else { 1 };
                let splits = (fewest..discs).map(|k| Split {
                    parked: k as u8,
                    moves: 2 * table[k][pegs].moves + table[discs - k][pegs - 1].moves,
                });
                row[pegs] = splits.min_by_key(|split| split.moves).unwrap_or(row[pegs]);
            }
            table.push(row);
        }
        Self { task: *task, root: Call::new(task.discs(), End::On(from), End::On(to)), table }
    }

    fn free_pegs(&self, call: Call) -> u8 {
        self.task.pegs - call.blocked.count_ones() as u8
    }

    fn split(&self, discs: u8, pegs: u8) -> Split {
        self.table[usize::from(discs)][usize::from(pegs)]
    }
}

impl Procedure for FrameStewart {
    fn root(&self) -> Call {
        self.root
    }

    fn part(&self, call: Call, index: u8) -> Option<(u8, Part)> {
        let (from, to) = call.pegs(&self.task);
        if call.discs == 1 {
            let step = Move { disc: call.largest(), from, to };
            return (index == 0).then_some((Line::Move as u8, Part::Move(step)));
        }
        let k = self.split(call.discs, self.free_pegs(call)).parked;
        let is_spare = |&peg: &Peg| peg != from && peg != to && call.blocked >> peg.0 & 1 == 0;
        let via = self.task.all_pegs().find(is_spare)?;
        let blocked = call.blocked | 1 << via.0;
        let (line, inner) = match index {
            0 => (Line::Park, Call { discs: k, to: End::On(via), ..call }),
            1 => (
                Line::Rest,
                Call { parked: call.parked + k, discs: call.discs - k, blocked, ..call },
            ),
            2 => (Line::Fetch, Call { discs: k, from: End::On(via), ..call }),
            _ => return None,
        };
        Some((line as u8, Part::Call(inner)))
    }

    fn length(&self, call: Call) -> u128 {
        self.split(call.discs, self.free_pegs(call)).moves
    }

    fn name(&self, call: Call) -> Text {
        let (from, to) = call.pegs(&self.task);
        let least = if call.discs > 1 { format!("{}–", call.parked + 1) } else { String::new() };
        let (from, to, pegs) = (from.letter(), to.letter(), self.free_pegs(call));
        Text::of(format!("carry({least}{}, {from}, {to}, {pegs})", call.largest()))
    }

    fn plan(&self) -> Text {
        match self.split(self.root.discs, self.task.pegs).parked {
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

    fn runner(&self) -> fn(Stage, CallStack) -> Run {
        Recursion::<Line>::run
    }
}
