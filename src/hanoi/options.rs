//! The options that state a task.

use super::rules::towers::{MOST_DISCS, MOST_PEGS};
use super::{Peg, Task, Towers, Variant};
use crate::Result;
use crate::puzzle::{Control, Menu, Number, Options, Place, SettingTable, Typed};

/// A task as the options have it, where its parts need not yet fit each other.
#[derive(Clone)]
pub(super) struct Stated {
    start: Towers,
    goal: Towers,
    discs: u8,
    pegs: u8,
    variant: Variant,
}

const POSITION: Typed<Towers> = Typed(str::parse, Towers::to_string);

const VARIANTS: Menu<Variant> = Menu(&[
    (Variant::Classic, Variant::NAMES[0], phrase!("Classic: any peg")),
    (Variant::Linear, Variant::NAMES[1], phrase!("Linear: neighbours only")),
    (Variant::Cyclic, Variant::NAMES[2], phrase!("Cyclic: A → B → C → A")),
]);

pub(super) const OPTIONS: SettingTable<Stated> = SettingTable(&[
    setting!(Stated.start, "start", POSITION, phrase!("Start, smallest disc first"))
        .help("POS", "Where the discs start: a peg letter for each, smallest first"),
    setting!(Stated.goal, "goal", POSITION, phrase!("Goal, smallest disc first"))
        .help("POS", "Where they must end, written alike"),
    setting!(Stated.discs, "discs", Number(0, MOST_DISCS), phrase!("Discs"))
        .help("N", "How many discs, from 0 to 64"),
    setting!(Stated.pegs, "pegs", Number(3, MOST_PEGS), phrase!("Pegs"))
        .help("P", "How many pegs, from 3 to 6"),
    setting!(Stated.variant, "variant", VARIANTS, phrase!("Rules"))
        .help("V", "The rules: classic, linear or cyclic"),
]);

impl Task {
    fn stated(&self) -> Stated {
        let Self { pegs, variant, start, goal } = *self;
        Stated { start, goal, discs: self.discs(), pegs, variant }
    }

    /// This task with the options that are given. A start or a goal that is not given is kept if it
    /// still fits, and a tower on the last peg stays on the last.
    pub(super) fn configured(&self, options: &Options) -> Result<Self> {
        let Stated { start, goal, discs, pegs, variant } = OPTIONS.read(&self.stated(), options)?;
        let (start, goal) =
            (options.get("start").and(Some(start)), options.get("goal").and(Some(goal)));
        let written = start.or(goal).map_or(discs, |towers| towers.discs());
        if options.get("discs").is_some() && discs != written {
            return Err(error!(
                "“discs” is {asked}, but the position has {written} {written|letter|letters}: it needs one for each disc.",
                asked = discs,
                written
            ));
        }
        let kept = |old: Towers, usual: Peg| match old.whole_on() {
            _ if old.pegs_needed() > pegs => Towers::tower(written, usual),
            Some(peg) => Towers::tower(written, peg),
            // Each disc stays where it was, and larger ones join on the usual peg.
            None => Towers::from_pegs(
                &mut old.pegs().chain(std::iter::repeat(usual)).take(written.into()),
            ),
        };
        let last = Peg(pegs - 1);
        let goal = goal.unwrap_or_else(|| match self.goal.whole_on() {
            Some(peg) if peg == self.last_peg() => Towers::tower(written, last),
            _ => kept(self.goal, last),
        });
        Self::new(pegs, variant, start.unwrap_or_else(|| kept(self.start, Peg(0))), goal)
    }

    /// The options that turn the default task into this one.
    pub(super) fn options(&self) -> Options {
        let [start, goal] = [Peg(0), self.last_peg()].map(|peg| Towers::tower(self.discs(), peg));
        let mut usual = Stated { start, goal, ..Self::default().stated() };
        // A position that is written out tells the number of discs.
        if (start, goal) != (self.start, self.goal) {
            usual.discs = self.discs();
        }
        OPTIONS.write(&self.stated(), &usual)
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        let control = |name| OPTIONS.control(&self.stated(), name);
        vec![
            control("discs").at(Place::Toolbar),
            control("pegs").enabled(self.variant == Variant::Classic),
            control("variant").enabled(self.pegs == 3),
            control("start"),
            control("goal"),
        ]
    }
}
