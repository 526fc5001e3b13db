//! How the check for five in a row is shown.

use crate::gobang::algorithms::five::{Five, Phase, Step};
use crate::gobang::{Axis, view};
use crate::grid::Cell;
use crate::panel::{Body, Counter, Entry, Panel, Tone};
use crate::puzzle::About;
use crate::scene::{Role, Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "five",
    title: phrase!("Five-in-a-row check"),
    group: phrase!("Rules"),
    note: phrase!(
        "A new five must pass through the stone just played, so only its four lines are counted, outwards both ways. That is a few dozen looks however large the board is. On a board with no move order, every stone has to be checked."
    ),
};

impl Show for Five {
    fn intro(&self) -> Text {
        match self.stones[..] {
            [(cell, _)] if self.position.connect() < 5 => text!(
                "Is {point} one of {count} in a row? Count along its four lines.",
                point = self.position.name(cell),
                count = self.position.connect()
            ),
            [(cell, _)] => text!(
                "Is {point} part of a five? Count along its four lines.",
                point = self.position.name(cell)
            ),
            _ => text!("The last move is not known, so check every stone in reading order."),
        }
    }

    fn say(&self, step: &Step) -> Text {
        let (count, axis, origin) =
            (self.row().len(), self.axis(), self.position.name(self.stone().0));
        let connect = usize::from(self.position.connect());
        match *step {
            Step::Count(cell) => text!(
                "{point} has the same colour: [[the count is {count}]].",
                point = self.position.name(cell),
                count
            ),
            Step::Stop(cell) if self.position.grid().contains(cell) => {
                view::describe(&self.position, cell).then(text!("[[Stop]] this way."))
            }
            Step::Stop(_) => text!("The next point is off the board: [[stop]] this way."),
            Step::Judge if self.wins() => {
                text!("The {axis} through {origin} has [[{count} in a row]].", axis, origin, count)
            }
            Step::Judge if connect < 5 && count > connect => text!(
                "The {axis} through {origin} has {count}, but this rule asks for [[exactly {connect}]].",
                axis,
                origin,
                count,
                connect
            ),
            Step::Judge if count > 5 => text!(
                "The {axis} through {origin} has {count}, but this rule asks for [[exactly five]].",
                axis,
                origin,
                count
            ),
            Step::Judge => {
                text!("The {axis} through {origin} has [[only {count}]].", axis, origin, count)
            }
        }
    }

    fn conclude(&self, status: Status) -> Text {
        match status {
            Status::Solved => text!("[[{side} wins.]]", side = self.stone().1),
            _ if self.position.connect() < 5 => text!("No row wins."),
            _ => text!("There is no five."),
        }
    }

    fn record(&self, step: &Step) -> Record {
        let record = match *step {
            Step::Count(cell) => Record::new("count").with("cell", cell),
            Step::Stop(cell) if self.position.grid().contains(cell) => {
                Record::new("stop").with("cell", cell)
            }
            Step::Stop(_) => Record::new("stop"),
            Step::Judge => Record::new("judge").with("cell", self.stone().0),
        };
        record.with("count", self.row().len() as u16)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let mut scene = view::board(&self.position, view::Labels::Points, view);
        let ((origin, side), row) = (self.stone(), self.row());
        view::band(
            &mut scene,
            &row,
            if self.phase == Phase::Judged && self.wins() { Role::Series3 } else { Role::Series1 },
        );
        view::stones(&mut scene, &self.position);
        let (back, forward) = self.reaches.last().copied().unwrap_or_default();
        for (count, steps) in (1u8..).zip((0..=forward).chain((-back..0).rev())) {
            view::inscribe(&mut scene, self.axis().along(origin, steps), side, count.to_string());
        }
        match moment.step {
            Some(&Step::Count(cell)) => scene
                .mark(phrase!("current" in "key"), |scene| view::ring(scene, cell, Role::Current)),
            Some(&Step::Stop(cell)) if self.position.grid().contains(cell) => scene
                .mark(phrase!("the row ends" in "key"), |scene| {
                    view::tag(scene, cell, "×".into(), Role::Series6)
                }),
            _ => {}
        }
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let row = |(axis, &(back, forward)): (Axis, &(i16, i16))| {
            let tone = if axis == self.axis() { Tone::Current } else { Tone::Plain };
            let figures =
                [forward, back, 1 + back + forward].map(|steps| Text::of(i32::from(steps)));
            [Text::of(axis)]
                .into_iter()
                .chain(figures)
                .map(|label| Entry::new(label).tone(tone))
                .collect()
        };
        let head = vec![text!("line"), text!("forwards"), text!("backwards"), text!("count")];
        let rows = Axis::ALL.into_iter().zip(&self.reaches).map(row).collect();
        let title = text!("Lines through {point}", point = self.position.name(self.stone().0));
        vec![Panel::new("lines", title, Body::Table { head, rows })]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("in a row"), self.row().len()),
            Counter::new(phrase!("points looked at"), self.looks),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.position, cell)
    }

    fn question(&self, next: &Step) -> Option<Question> {
        let (&Step::Count(cell) | &Step::Stop(cell)) = next else { return None };
        // Where a line starts is only a convention, so that is shown and not asked.
        (self.phase != Phase::Judged && self.position.grid().contains(cell))
            .then(|| Question::cell(text!("Which point is looked at next?"), cell))
    }

    fn judge(&self, next: &Step, answer: &str) -> Result<(), Text> {
        let (&Step::Count(cell) | &Step::Stop(cell)) = next else { return Ok(()) };
        let (axis, point) = (self.axis(), self.position.name(cell));
        match self.phase {
            _ if super::answered(&self.position, answer)? == cell => Ok(()),
            Phase::Forwards => Err(text!(
                "Nothing has stopped the count along the {axis} yet, so it goes on to {point}.",
                axis,
                point
            )),
            _ => Err(text!(
                "Forwards has stopped, so the count goes backwards along the {axis}, to {point}.",
                axis,
                point
            )),
        }
    }
}
