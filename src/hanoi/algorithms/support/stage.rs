//! What every algorithm has in common: discs on pegs, some way through a solution.

use crate::Result;
use crate::hanoi::format::moves;
use crate::hanoi::view::{Picture, graph, panels};
use crate::hanoi::{Move, Solution, Task, Towers};
use crate::panel::{Counter, Panel};
use crate::text::Text;
use crate::trace::{Form, Question, Record};

#[derive(Clone)]
pub(crate) struct Stage {
    /// Tells the length, the past and the position far ahead. Steps never read their move from it.
    pub solution: Solution,
    pub towers: Towers,
    pub made: u64,
    pub length: u64,
}

impl Stage {
    pub fn new(solution: Solution) -> Result<Self> {
        let length = u64::try_from(solution.length()).map_err(|_| {
            error!(
                "This takes {moves} moves, and the timeline holds {most}. Use fewer discs.",
                moves = solution.length(),
                most = u64::MAX
            )
        })?;
        Ok(Self { towers: solution.task.start, made: 0, length, solution })
    }

    pub fn task(&self) -> &Task {
        &self.solution.task
    }

    pub fn make(&mut self, step: Move) {
        self.towers.make(step);
        self.made += 1;
    }

    #[inline(never)]
    pub fn after(&self, made: u64) -> Self {
        let made = made.min(self.length);
        Self { towers: self.solution.after(made.into()).0, made, ..self.clone() }
    }

    pub fn picture(&self, step: Option<&Move>) -> Picture<'_> {
        Picture { arrow: step.copied(), ..Picture::new(self.task(), self.towers) }
    }

    /// An algorithm's `own` panels, then those that all have.
    #[inline(never)]
    pub fn panels(&self, mut own: Vec<Panel>) -> Vec<Panel> {
        let first = self.made.saturating_sub(panels::LOGGED);
        let recent = self.solution.after(first.into()).1.take((self.made - first) as usize);
        own.push(panels::log(first, &recent.collect::<Vec<_>>(), None));
        own.push(panels::stacks(self.task(), &self.towers));
        own.extend(graph::panel(self.task(), &self.towers, Some(&self.solution), &[]));
        own
    }

    #[inline(never)]
    pub fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("moves made"), self.made),
            Counter::new(phrase!("to go"), self.length - self.made),
        ]
    }

    /// Its row in Compare. The moves are mostly the same; what is kept to find them differs.
    #[inline(never)]
    pub fn summary(&self, memory: Text) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("moves in all"), self.length),
            Counter::new(phrase!("remembers"), memory),
        ]
    }

    #[inline(never)]
    pub fn conclude(&self) -> Text {
        match self.length {
            0 => text!("[[Nothing to move]]: this is the goal."),
            _ => text!("[[Done]] in {verdict}", verdict = self.solution.verdict()),
        }
    }

    #[inline(never)]
    pub fn question(&self, next: Move) -> Question {
        let task = self.task();
        let mut choices = Vec::new();
        for from in task.all_pegs() {
            // On three pegs the illegal moves are offered too; on more they would be a crowd.
            let offered = |&to: &_| {
                from != to && (task.pegs == 3 || task.check(&self.towers, from, to).is_ok())
            };
            for to in task.all_pegs().filter(offered) {
                choices.push((moves::spell(from, to), text!("{from} → {to}", from, to)));
            }
        }
        Question {
            prompt: text!("Which is move {n}?", n = self.made + 1),
            form: Form::Choice(choices),
            answer: moves::spell(next.from, next.to),
        }
    }

    /// Accepts `next` and any other move that is as good. `reason` explains `next`.
    #[inline(never)]
    pub fn judge(&self, next: Move, answer: &str, reason: Text) -> std::result::Result<(), Text> {
        let written = moves::read(answer).ok().filter(|list| list.len() == 1).map(|list| list[0]);
        let written = written.ok_or_else(|| text!("Answer with one move, such as A->C."))?;
        let theirs =
            written.check(self.task(), &self.towers).map_err(|why| why.then(reason.clone()))?;
        let mut towers = self.towers;
        towers.make(theirs);
        let left = u128::from(self.length - self.made);
        let as_good = |rest: Solution| rest.length() < left;
        if theirs == next || Solution::find(&self.task().starting_at(towers)).is_ok_and(as_good) {
            return Ok(());
        }
        let theirs = theirs.phrase();
        Err(text!("Moving {theirs} is legal, but not next.", theirs).then(reason))
    }
}

#[inline(never)]
pub(crate) fn record(step: Move) -> Record {
    let Move { disc, from, to } = step;
    Record::new("move").with("disc", disc).with("from", from.letter()).with("to", to.letter())
}

/// The sentence for `step`, made because of `why`.
pub(crate) fn because(why: Text, step: Move) -> Text {
    text!("{why}: [[move {step}]].", why, step = step.phrase())
}

/// The methods of `Show` that are the same for every algorithm with a field `stage` and a
/// method `memory`.
macro_rules! show_stage {
    () => {
        fn conclude(&self, _: $crate::trace::Status) -> $crate::text::Text {
            self.stage.conclude()
        }

        fn record(&self, step: &Self::Step) -> $crate::trace::Record {
            $crate::hanoi::algorithms::support::stage::record(*step)
        }

        fn counters(&self) -> Vec<$crate::panel::Counter> {
            self.stage.counters()
        }

        fn summary(&self, _: Option<$crate::trace::Status>) -> Vec<$crate::panel::Counter> {
            self.stage.summary(self.memory())
        }

        fn describe(&self, cell: $crate::grid::Cell) -> $crate::text::Text {
            $crate::hanoi::view::describe(self.stage.task(), &self.stage.towers, cell)
        }

        fn question(&self, next: &Self::Step) -> Option<$crate::trace::Question> {
            Some(self.stage.question(*next))
        }

        fn judge(
            &self,
            next: &Self::Step,
            answer: &str,
        ) -> std::result::Result<(), $crate::text::Text> {
            let mut ahead = self.clone();
            ahead.step(&mut $crate::trace::Idle);
            self.stage.judge(*next, answer, ahead.say(next))
        }
    };
}
