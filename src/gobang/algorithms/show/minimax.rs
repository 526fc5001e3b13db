//! How minimax is shown on a gobang board.

use super::lookahead::GROUP;
use crate::gobang::algorithms::minimax::Minimax;
use crate::gobang::algorithms::support::gobang_tree::GobangTree;
use crate::gobang::algorithms::support::lookahead::Step;
use crate::gobang::view;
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

impl Show for Minimax<GobangTree> {
    fn intro(&self) -> Text {
        self.search.intro()
    }

    fn say(&self, step: &Step<Cell>) -> Text {
        self.search.say(step)
    }

    fn conclude(&self, status: Status) -> Text {
        self.search.conclude(status)
    }

    fn record(&self, step: &Step<Cell>) -> Record {
        self.search.record(step)
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        self.search.draw(moment.outcome.is_some(), view)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        self.search.panels(false)
    }

    fn counters(&self) -> Vec<Counter> {
        self.search.counters()
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.search.game.position, cell)
    }

    fn question(&self, next: &Step<Cell>) -> Option<Question> {
        self.search.which_value(next)
    }

    fn judge(&self, _: &Step<Cell>, _: &str) -> Result<(), Text> {
        Err(self.search.why_that_value())
    }
}
