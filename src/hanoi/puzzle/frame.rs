//! What stands beside the board in Play and Edit.

use super::Hanoi;
use super::job::Appraisal;
use crate::hanoi::algorithms::Route;
use crate::hanoi::view::{graph, panels};
use crate::hanoi::{Move, Solution, Towers};
use crate::panel::{Counter, Frame, Panel};
use crate::puzzle::{Context, Mode};
use crate::text::Text;

impl Hanoi {
    pub(super) fn hint(&self, context: &Context) -> Option<Move> {
        self.wants_hint.then(|| self.game.appraisal(context)?.outlook?.next())?
    }

    /// Whether the best solution from the start is known to be the shortest.
    fn is_fewest_proved(&self) -> bool {
        self.game.task.pegs <= 4 || self.game.task.needs_search()
    }

    /// How the game stands.
    fn standing(&self, appraisal: &Appraisal) -> Text {
        let made = self.game.moves.made().len();
        if !self.game.is_solved() {
            let limit = Route::discs_involved(&self.task()).err().map(|limit| limit.text());
            return match appraisal.outlook {
                Some(outlook) => text!("{left} {left|move|moves} to go.", left = outlook.left),
                None => text!("The moves to go are not known.").then(limit.unwrap_or_default()),
            };
        }
        text!("[[Solved]] in {made} {made|move|moves}.", made).then(match appraisal.fewest {
            Some(n) if n < made as u128 => text!("It can be done in {n}.", n),
            Some(_) if self.is_fewest_proved() => text!("No way is shorter."),
            Some(_) => text!("No shorter way is known."),
            None => Text::default(),
        })
    }

    /// What there is to say of the last input, which comes before anything else.
    fn reaction(&self) -> Option<Text> {
        let holding = |(disc, _)| text!("Holding [[disc {disc}]]: choose a peg for it.", disc);
        self.hand.held().map(holding).or_else(|| self.remark.clone())
    }

    fn play_sentence(&self, context: &Context) -> Text {
        let (game, appraisal) = (&self.game, self.game.appraisal(context));
        match (self.hint(context), game.moves.made().last()) {
            (Some(step), _) => text!("Hint: [[move {step}]].", step = step.phrase()),
            _ if game.moves.next_tick().is_some() => text!("Replaying the list…"),
            _ if self.wants_hint && appraisal.is_none() => text!("Looking for a hint…"),
            (_, Some(step)) => {
                let is_wasted = appraisal.is_some_and(|known| known.is_last_wasted);
                let waste = is_wasted.then(|| text!("[[That move was wasted.]]"));
                text!("Moved {step}.", step = step.phrase())
                    .then(waste.unwrap_or_default())
                    .then(appraisal.map(|known| self.standing(known)).unwrap_or_default())
            }
            _ if game.is_solved() => text!("The start is already the goal."),
            _ => game.task.aim().then(text!("Drag a disc, or choose two pegs.")),
        }
    }

    /// A figure of the appraisal: `…` until there is one, and `?` if it cannot tell.
    fn figure(&self, context: &Context, pick: fn(&Appraisal) -> Option<u128>) -> Text {
        let known = self.game.appraisal(context).map(pick);
        known.map_or(Text::of('…'), |figure| figure.map_or(Text::of('?'), Text::of))
    }

    fn fewest(&self, context: &Context) -> Counter {
        let is_proved = self.is_fewest_proved();
        let label = if is_proved { phrase!("fewest moves") } else { phrase!("best known") };
        Counter::new(label, self.figure(context, |known| known.fewest))
    }

    fn graph(&self, now: &Towers, played: &[Move]) -> Option<Panel> {
        let task = Some(&self.game.task).filter(|task| task.pegs == 3)?;
        graph::panel(task, now, Solution::find(task).ok().as_ref(), played)
    }

    pub(super) fn play_frame(&self, context: &Context) -> Frame {
        let (moves, now) = self.game.moves.shown();
        let earlier = moves.len().saturating_sub(panels::LOGGED as usize);
        let wasted = self.game.appraisal(context).and_then(|known| known.first_wasted);
        let mut panels = Vec::from_iter(self.graph(now, moves));
        panels.push(panels::log(earlier as u64, &moves[earlier..], wasted.map(|it| it.0 as u64)));
        // The graph needs the room, and the board shows the same.
        let stacks = panels::stacks(&self.game.task, now);
        panels.push(if panels.len() > 1 { stacks.folded() } else { stacks });
        let counters = vec![
            Counter::new(phrase!("moves made"), self.game.moves.made().len()),
            Counter::new(phrase!("to go"), self.figure(context, |known| Some(known.outlook?.left))),
            self.fewest(context),
        ];
        let sentence = self.reaction().unwrap_or_else(|| self.play_sentence(context));
        Frame { sentence, panels, counters }
    }

    pub(super) fn edit_frame(&self, context: &Context) -> Frame {
        let (task, shown) = (&self.game.task, self.shown(Mode::Edit));
        let end = if self.tools.edits_goal { phrase!("goal" in "hanoi") } else { phrase!("start") };
        let help =
            text!("This is the [[{end}]]. Move any disc to any peg: it slips in by size.", end);
        let mut panels = Vec::from_iter(self.graph(&shown, &[]));
        panels.push(panels::stacks(task, &shown));
        let counters = vec![Counter::new(phrase!("discs"), task.discs()), self.fewest(context)];
        Frame { sentence: self.reaction().unwrap_or(help), panels, counters }
    }
}
