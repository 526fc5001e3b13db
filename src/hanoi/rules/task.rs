//! The rules, and what is to be done under them.

use super::towers::{MOST_DISCS, MOST_PEGS, Move, Peg, Towers, too_many_discs};
use crate::Result;
use crate::text::Text;

/// Between which pegs a disc may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// From any peg to any other.
    Classic,
    /// Between neighbours only.
    Linear,
    /// From A to B, from B to C and from C to A only.
    Cyclic,
}

impl Variant {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Linear, Self::Cyclic];
    pub(crate) const NAMES: [&str; 3] = ["classic", "linear", "cyclic"];

    /// Its name in links, attributes and commands.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn allows(self, from: Peg, to: Peg) -> bool {
        match self {
            Self::Classic => from != to,
            Self::Linear => from.0.abs_diff(to.0) == 1,
            Self::Cyclic => (from.0 + 1) % 3 == to.0,
        }
    }

    pub(crate) fn rule(self) -> Text {
        match self {
            Self::Classic => {
                text!("A disc may never lie on a smaller one.")
            }
            Self::Linear => {
                text!("A disc may move only to a neighbouring peg.")
            }
            Self::Cyclic => {
                text!("A disc may move only A→B, B→C or C→A.")
            }
        }
    }
}

/// A start, a goal and the rules. Every task can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub(crate) pegs: u8,
    pub(crate) variant: Variant,
    pub(crate) start: Towers,
    pub(crate) goal: Towers,
}

impl Default for Task {
    /// Three discs from A to C.
    fn default() -> Self {
        let [start, goal] = [0, 2].map(|peg| Towers::tower(3, Peg(peg)));
        Self { pegs: 3, variant: Variant::Classic, start, goal }
    }
}

impl Task {
    /// From `start` to `goal`, or why they do not fit each other or the pegs.
    pub fn new(pegs: u8, variant: Variant, start: Towers, goal: Towers) -> Result<Self> {
        let needed = start.pegs_needed().max(goal.pegs_needed());
        if !(3..=MOST_PEGS).contains(&pegs) {
            Err(error!("There can be 3 to 6 pegs, not {pegs}.", pegs))
        } else if pegs > 3 && variant != Variant::Classic {
            Err(error!(
                "The {variant} variant is played on 3 pegs, not {pegs}.",
                variant = variant.name(),
                pegs
            ))
        } else if start.discs() != goal.discs() {
            Err(error!(
                "The start has {start} {start|disc|discs}, but the goal has {goal}.",
                start = start.discs(),
                goal = goal.discs()
            ))
        } else if needed > pegs {
            Err(error!(
                "The position uses peg {peg}, but there are only {pegs} pegs: set “pegs” to {needed}.",
                peg = Peg(needed - 1),
                pegs,
                needed
            ))
        } else {
            Ok(Self { pegs, variant, start, goal })
        }
    }

    /// A whole tower, from the first peg to the last.
    pub fn tower(discs: u8, pegs: u8, variant: Variant) -> Result<Self> {
        if discs > MOST_DISCS {
            return Err(too_many_discs());
        }
        let last = Peg(pegs.clamp(1, MOST_PEGS) - 1);
        Self::new(pegs, variant, Towers::tower(discs, Peg(0)), Towers::tower(discs, last))
    }

    /// How many discs there are.
    pub fn discs(&self) -> u8 {
        self.start.discs()
    }

    /// Where the discs start.
    pub fn start(&self) -> Towers {
        self.start
    }

    /// Where they must end.
    pub fn goal(&self) -> Towers {
        self.goal
    }

    pub(crate) fn starting_at(&self, start: Towers) -> Self {
        Self { start, ..*self }
    }

    /// Its pegs, from A.
    pub fn all_pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        (0..self.pegs).map(Peg)
    }

    pub(crate) fn last_peg(&self) -> Peg {
        Peg(self.pegs - 1)
    }

    /// The two pegs, if the task is to carry a whole tower from one to another by classic moves.
    #[inline(never)]
    pub(crate) fn carry(&self) -> Option<(Peg, Peg)> {
        let ends = match self.discs() {
            0 => Some((Peg(0), self.last_peg())),
            _ => self.start.whole_on().zip(self.goal.whole_on()),
        };
        ends.filter(|(from, to)| from != to && self.variant == Variant::Classic)
    }

    /// The same, on three pegs: the task of the textbooks.
    pub(crate) fn textbook(&self) -> Option<(Peg, Peg)> {
        self.carry().filter(|_| self.pegs == 3)
    }

    /// Whether no rule gives its shortest solution, which then takes a search.
    pub(crate) fn needs_search(&self) -> bool {
        self.pegs > 3 && self.carry().is_none()
    }

    /// The move of the top disc of `from` to `to`, or why the rules forbid it.
    pub(crate) fn check(
        &self,
        towers: &Towers,
        from: Peg,
        to: Peg,
    ) -> std::result::Result<Move, Text> {
        if let Some(peg) = [from, to].into_iter().find(|peg| peg.0 >= self.pegs) {
            return Err(text!("There is no peg {peg}.", peg));
        }
        let disc = towers.top(from).ok_or_else(|| empty(from))?;
        if from == to {
            return Err(text!("Disc {disc} is already on {to}.", disc, to));
        }
        if !self.variant.allows(from, to) {
            return Err(self.variant.rule());
        }
        match towers.top(to) {
            Some(under) if under < disc => Err(text!(
                "Disc {disc} cannot go on {to}: it is larger than disc {under}.",
                disc,
                to,
                under
            )),
            _ => Ok(Move { disc, from, to }),
        }
    }

    /// What is to be done, in a sentence or two.
    #[inline(never)]
    pub(crate) fn aim(&self) -> Text {
        let discs = self.discs();
        let aim = match (self.start.whole_on(), self.goal.whole_on()) {
            _ if discs == 0 => return text!("There are no discs."),
            (Some(from), Some(to)) if from != to => {
                text!("Move {discs} {discs|disc|discs} from {from} to {to}.", discs, from, to)
            }
            (_, Some(to)) => text!("Bring every disc to {to}.", to),
            _ => text!("Bring each disc to the peg with its outline."),
        };
        if self.variant == Variant::Classic { aim } else { aim.then(self.variant.rule()) }
    }
}

pub(crate) fn empty(peg: Peg) -> Text {
    text!("Peg {peg} is empty.", peg)
}
