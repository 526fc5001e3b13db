//! What is shown and asked alike for every algorithm, since all move the same discs.

use crate::grid::Cell;
use crate::hanoi::algorithms::support::stage::Solver;
use crate::hanoi::format::moves;
use crate::hanoi::view::{self, Picture, graph, panels};
use crate::hanoi::{Move, Solution};
use crate::panel::{Counter, Panel};
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Algorithm, Form, Idle, Moment, Question, Record, Show, Status};

/// What differs between the algorithms.
pub(crate) trait ShowMoves: Algorithm<Step = Move> {
    /// What step 0 says after the aim.
    fn plan(&self) -> Text;

    /// Why `step` has just been made.
    fn say(&self, step: &Move) -> Text;

    /// What `line` has just done. By default the line is quoted.
    fn say_line(&self, _line: Self::Line) -> Option<Text> {
        None
    }

    /// Adds its own marks to the picture of the discs.
    fn decorate<'a>(&self, picture: Picture<'a>) -> Picture<'a> {
        picture
    }

    /// The panels that come before those that all have.
    fn own_panels(&self) -> Vec<Panel>;

    /// What it keeps in order to find the moves, for Compare.
    fn remembers(&self) -> Text;
}

impl<M> Show for Solver<M>
where
    Self: ShowMoves,
{
    fn intro(&self) -> Text {
        self.stage.task().aim().then(self.plan())
    }

    fn say(&self, step: &Move) -> Text {
        ShowMoves::say(self, step)
    }

    fn say_line(&self, line: Self::Line) -> Option<Text> {
        ShowMoves::say_line(self, line)
    }

    fn conclude(&self, _: Status) -> Text {
        match self.stage.length {
            0 => text!("[[Nothing to move]]: this is the goal."),
            _ => text!("[[Done]] in {verdict}", verdict = self.stage.solution.verdict()),
        }
    }

    fn record(&self, &Move { disc, from, to }: &Move) -> Record {
        Record::new("move").with("disc", disc).with("from", from.letter()).with("to", to.letter())
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let discs = Picture::new(self.stage.task(), self.stage.towers);
        self.decorate(Picture { arrow: moment.step.copied(), ..discs }).draw(view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let (stage, mut all) = (&self.stage, self.own_panels());
        let first = stage.made.saturating_sub(panels::LOGGED);
        let recent = stage.solution.after(first.into()).1.take((stage.made - first) as usize);
        all.push(panels::log(first, &recent.collect::<Vec<_>>(), None));
        all.push(panels::stacks(stage.task(), &stage.towers));
        all.extend(graph::panel(stage.task(), &stage.towers, Some(&stage.solution), &[]));
        all
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("moves made"), self.stage.made),
            Counter::new(phrase!("to go"), self.stage.length - self.stage.made),
        ]
    }

    fn summary(&self, _: Option<Status>) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("moves in all"), self.stage.length),
            Counter::new(phrase!("remembers"), self.remembers()),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(self.stage.task(), &self.stage.towers, cell)
    }

    fn question(&self, next: &Move) -> Option<Question> {
        let task = self.stage.task();
        let mut choices = Vec::new();
        for from in task.all_pegs() {
            // On three pegs the illegal moves are offered too; on more they would be a crowd.
            let offered = |&to: &_| {
                from != to && (task.pegs == 3 || task.check(&self.stage.towers, from, to).is_ok())
            };
            for to in task.all_pegs().filter(offered) {
                choices.push((moves::spell(from, to), text!("{from} → {to}", from, to)));
            }
        }
        Some(Question {
            prompt: text!("Which is move {n}?", n = self.stage.made + 1),
            form: Form::Choice(choices),
            answer: moves::spell(next.from, next.to),
        })
    }

    /// Accepts `next` and any other move that is as good.
    fn judge(&self, &next: &Move, answer: &str) -> Result<(), Text> {
        let mut ahead = self.clone();
        ahead.step(&mut Idle);
        let reason = ShowMoves::say(&ahead, &next);
        let written = moves::read(answer).ok().filter(|list| list.len() == 1).map(|list| list[0]);
        let written = written.ok_or_else(|| text!("Answer with one move, such as A->C."))?;
        let theirs = written
            .check(self.stage.task(), &self.stage.towers)
            .map_err(|why| why.then(reason.clone()))?;
        let mut towers = self.stage.towers;
        towers.make(theirs);
        let left = u128::from(self.stage.length - self.stage.made);
        let as_good = |rest: Solution| rest.length() < left;
        if theirs == next
            || Solution::find(&self.stage.task().starting_at(towers)).is_ok_and(as_good)
        {
            return Ok(());
        }
        let theirs = theirs.phrase();
        Err(text!("Moving {theirs} is legal, but not next.", theirs).then(reason))
    }
}

/// The sentence for `step`, made because of `why`.
pub(super) fn because(why: Text, step: Move) -> Text {
    text!("{why}: [[move {step}]].", why, step = step.phrase())
}
