//! How minimax is shown.

use super::game::ShownGame;
use super::lookahead::GROUP;
use crate::gobang::algorithms::minimax::Minimax;
use crate::gobang::algorithms::support::lookahead::Step;
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "minimax",
    title: phrase!("Minimax"),
    group: GROUP,
    note: phrase!(
        "Try each move, each reply and so on to a fixed depth, then score the position by its shapes. On the way back one side keeps the highest value and the other the lowest. With b moves a position and depth d it scores b to the power d positions."
    ),
};

impl<G: ShownGame> Show for Minimax<G> {
    fn intro(&self) -> Text {
        self.search.game.intro(self.search.depth)
    }

    fn say(&self, step: &Step<G::Move>) -> Text {
        self.search.say(step)
    }

    fn conclude(&self, status: Status) -> Text {
        self.search.conclude(status)
    }

    fn record(&self, step: &Step<G::Move>) -> Record {
        self.search.record(step)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        G::draw(&self.search, moment.outcome.is_some(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        self.search.game.panels()
    }

    fn counters(&self) -> Vec<Counter> {
        self.search.counters()
    }

    fn describe(&self, cell: Cell) -> Text {
        self.search.game.describe(cell)
    }

    fn question(&self, next: &Step<G::Move>) -> Option<Question> {
        G::question(&self.search, next, false).unwrap_or_else(|| self.search.which_value(next))
    }

    fn judge(&self, next: &Step<G::Move>, answer: &str) -> Result<(), Text> {
        G::judge(&self.search, next, false, answer)
            .unwrap_or_else(|| Err(self.search.why_that_value()))
    }
}
