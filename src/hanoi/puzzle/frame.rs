//! What stands beside the board in Play and Edit.

use super::Hanoi;
use crate::hanoi::view::{graph, panels};
use crate::panel::{Counter, Frame};
use crate::puzzle::Mode;
use crate::text::{Phrase, Text};

const FEWEST: Phrase = phrase!("fewest moves");
const BEST_KNOWN: Phrase = phrase!("best known");

impl Hanoi {
    /// How the game stands.
    pub(crate) fn standing(&self) -> Text {
        let made = self.history.moves().len();
        if !self.history.is_solved() {
            return match self.history.outlook() {
                Ok(outlook) => text!("{left} {left|move|moves} to go.", left = outlook.left()),
                Err(limit) => text!("The moves to go are not known.").then(limit.text()),
            };
        }
        let solved = text!("[[Solved]] in {made} {made|move|moves}.", made);
        solved.then(match self.history.best() {
            Ok(best) if best.length() < made as u128 => {
                text!("It can be done in {n}.", n = best.length())
            }
            Ok(best) if best.is_proved_least() => text!("No way is shorter."),
            Ok(_) => text!("No shorter way is known."),
            Err(_) => Text::default(),
        })
    }

    fn holding(&self) -> Option<Text> {
        let (disc, _) = self.hand.held()?;
        Some(text!("Holding [[disc {disc}]]: choose a peg for it.", disc))
    }

    fn fewest(&self) -> Counter {
        match self.history.best() {
            Ok(best) => Counter::new(
                if best.is_proved_least() { FEWEST } else { BEST_KNOWN },
                best.length(),
            ),
            Err(_) => Counter::new(FEWEST, '?'),
        }
    }

    pub(crate) fn play_frame(&self) -> Frame {
        let (task, moves, now) = (&self.history.task, self.shown_moves(), self.shown(Mode::Play));
        let sentence =
            self.holding().or_else(|| self.remark.clone()).unwrap_or_else(|| match moves.last() {
                _ if self.unshown > 0 => text!("Replaying the list…"),
                Some(step) => text!("Moved {step}.", step = step.phrase()).then(self.standing()),
                None if self.history.is_solved() => {
                    text!("The start is already the goal.")
                }
                None => task.aim().then(text!("Drag a disc, or choose two pegs.")),
            });
        let earlier = moves.len().saturating_sub(panels::LOGGED as usize);
        let wasted = self.history.first_wasted().map(|number| number as u64);
        let mut panels = Vec::from_iter(graph::panel(task, &now, self.history.best().ok(), moves));
        panels.push(panels::log(earlier as u64, &moves[earlier..], wasted));
        // The graph needs the room, and the board shows the same.
        let stacks = panels::stacks(task, &now);
        panels.push(if panels.len() > 1 { stacks.folded() } else { stacks });
        let left = self.history.outlook().map_or(Text::of('?'), |outlook| Text::of(outlook.left()));
        let counters = vec![
            Counter::new(phrase!("moves made"), self.history.moves().len()),
            Counter::new(phrase!("to go"), left),
            self.fewest(),
        ];
        Frame { sentence, panels, counters }
    }

    pub(crate) fn edit_frame(&self) -> Frame {
        let (task, shown) = (&self.history.task, self.shown(Mode::Edit));
        let sentence = self.holding().or_else(|| self.remark.clone()).unwrap_or_else(|| {
            text!(
                "This is the [[{end}]]. Move any disc to any peg: it slips in by size.",
                end = if self.edits_goal { phrase!("goal" in "hanoi") } else { phrase!("start") }
            )
        });
        let mut panels = Vec::from_iter(graph::panel(task, &shown, self.history.best().ok(), &[]));
        panels.push(panels::stacks(task, &shown));
        Frame {
            sentence,
            panels,
            counters: vec![Counter::new(phrase!("discs"), task.discs()), self.fewest()],
        }
    }
}
