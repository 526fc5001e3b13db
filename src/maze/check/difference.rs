//! Where a trace first departs from our run, in a sentence.

use super::printed::{Form, Spelling};
use super::printout::{Agreement, Part, Printout};
use super::variant::Variant;
use super::{Case, Ours, legal};
use crate::Result;
use crate::grid::Cell;
use crate::puzzle::Difference;
use crate::text::Text;

impl Case<'_> {
    /// The first difference from the printout that the trace is most like.
    pub fn difference(
        &self,
        spelling: Spelling,
        variant: Option<&Variant>,
    ) -> Result<Option<Difference>> {
        let (entries, Ours { log, printouts, .. }) = (&self.spellings[spelling.index()], self.ours);
        let is_walk = self.trace.is_walk();
        let rank = |(printout, agreement): &(&Printout, Agreement)| {
            let is_meant = match variant {
                _ if self.trace.form != Form::Cells => printout.part == Part::Path,
                Some(variant) => variant.part == printout.part,
                None => is_walk || !printout.part.is_path(),
            };
            (is_meant, agreement.length)
        };
        let measured = printouts.iter().rev().map(|it| (it, it.agreement(entries, self.ours.maze)));
        let Some((printout, agreement)) = measured.max_by_key(rank) else { return Ok(None) };
        let theirs = entries.get(agreement.length).map(|entry| entry.cell);
        let ours = printout.events.get(agreement.skipped + agreement.length);
        let shown = ours.or(printout.events.last());
        let step = match shown {
            Some(shown) if printout.part.is_path() => {
                let visit = log.events.iter().find(|event| event.cell == shown.cell);
                visit.or(log.events.last()).map_or(0, |event| event.step)
            }
            _ => shown.map_or(0, |event| event.step),
        };
        let (index, our_cell) = (agreement.length as u64 + 1, ours.map(|event| event.cell));
        let mut text = contrast(index, theirs, our_cell, printout.part.is_path());
        if ours.is_some() && !printout.part.is_path() {
            let reason = self.ours.start()?.trace(step).next();
            text = text.then(reason.map(|step| step.text).unwrap_or_default());
        }
        Ok(Some(Difference {
            index,
            step,
            theirs: theirs.map(legal::spell),
            ours: our_cell.map(legal::spell),
            their_cell: theirs.filter(|&cell| self.ours.maze.size().contains(cell)),
            our_cell,
            text,
        }))
    }
}

fn contrast(index: u64, theirs: Option<Cell>, ours: Option<Cell>, is_path: bool) -> Text {
    let whose = if is_path { text!("our path") } else { text!("our run") };
    match (theirs.map(legal::spell), ours) {
        (Some(theirs), Some(ours)) => text!(
            "Entry {index} of your trace is [[{theirs}]], where {whose} has [[{ours}]].",
            index,
            theirs,
            whose,
            ours
        ),
        (Some(theirs), None) => text!(
            "Entry {index} of your trace is [[{theirs}]], but {whose} has ended by then.",
            index,
            theirs,
            whose
        ),
        (None, Some(ours)) => text!(
            "Your trace ends before entry {index}, where {whose} goes on to [[{ours}]].",
            index,
            whose,
            ours
        ),
        (None, None) => text!("Your trace marks other cells than {whose}.", whose),
    }
}
