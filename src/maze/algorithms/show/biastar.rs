//! Bidirectional A* in words, on the board and in panels.

use super::search::{EXPANDED, GROUP, Judgement, side_name};
use crate::grid::Cell;
use crate::maze::algorithms::biastar::{BiAStar, Line};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::estimate::shown;
use crate::maze::algorithms::support::marks::Mark;
use crate::maze::algorithms::support::steps::Expansion;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Role, Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "biastar",
    title: phrase!("Bidirectional A*"),
    group: GROUP,
    note: phrase!(
        "One A* runs from the start and one from the goal, and the side with the smaller heap moves. Their first meeting is often not on the cheapest path, so the search keeps the best meeting so far, and stops only when one side’s least f shows that nothing can beat it."
    ),
};

impl Show for BiAStar {
    fn intro(&self) -> Text {
        self.maze().intro(text!("One heap holds the start, and the other every goal."))
    }

    fn say(&self, step: &Expansion) -> Text {
        let (frontier, side) = (&self.frontiers[self.side], side_name(self.side));
        let said = text!("{side}.", side).then(frontier.say_taken(step.cell));
        said.then(match self.best.filter(|_| self.improved) {
            Some((cell, cost)) => text!(
                "The sides meet at {cell}: [[the best path so far costs {cost}]].",
                cell,
                cost = shown(cost, 2)
            ),
            None => frontier.say_opened(step),
        })
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        matches!(line, Line::Each | Line::Put).then(|| self.frontiers[self.side].say_next())
    }

    fn conclude(&self, status: Status) -> Text {
        let why = self
            .best
            .filter(|_| status == Status::Solved)
            .map(|_| text!("One heap has no f below the best."));
        why.unwrap_or_default().then(self.maze().conclude(status, &self.path()))
    }

    fn record(&self, step: &Expansion) -> Record {
        self.frontiers[self.side].record(step).with("side", ["start", "goal"][self.side])
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let ([forward, backward], moving) = (&self.frontiers, &self.frontiers[self.side]);
        let mut tiles = forward.maze.tiles(view);
        tiles.recolour(|cell, role| match backward.maze.mark(cell) {
            Mark::Expanded => Role::Second,
            Mark::Waiting if role != Role::Visited => Role::Frontier,
            _ => role,
        });
        let (path, role) = match self.best {
            None if !moment.has_failed() => (moving.path(), [Role::Path, Role::Other][self.side]),
            _ => (self.shown_path(moment), Role::Path),
        };
        let ball = moving.current.filter(|_| moment.outcome.is_none());
        let mut scene = forward.maze.draw_on(tiles, &[(&path, role)], ball, view);
        forward.label(&mut scene, ball, &|_| true);
        backward.label(&mut scene, ball, &|cell| forward.maze.mark(cell) == Mark::Unseen);
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![
            self.frontiers[0].panel("heap", text!("Heap from the start")),
            self.frontiers[1].panel("back", text!("Heap from the goal")),
        ]
    }

    fn counters(&self) -> Vec<Counter> {
        let waiting = self.frontiers[0].waiting + self.frontiers[1].waiting;
        let best = self.best.map_or_else(|| "∞".into(), |(_, cost)| shown(cost, 2));
        vec![
            Counter::new(EXPANDED, self.maze().expanded),
            Counter::new(phrase!("in the heaps"), waiting),
            Counter::new(phrase!("best"), best),
        ]
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }

    fn describe(&self, cell: Cell) -> Text {
        let backward = &self.frontiers[1];
        let facts = self.frontiers[0].describe(cell);
        if !backward.maze.size.contains(cell) || backward.maze.mark(cell) == Mark::Unseen {
            return facts;
        }
        let figures = backward.figures(cell);
        Text::list([facts, text!("from the goal {figures}", figures)])
    }

    fn question(&self, next: &Expansion) -> Option<Question> {
        let side = self.side_to_move();
        let mut question = self.frontiers[side].question(next)?;
        question.prompt = text!("{side}.", side = side_name(side)).then(question.prompt);
        Some(question)
    }

    fn judge(&self, next: &Expansion, answer: &str) -> Judgement {
        self.frontiers[self.side_to_move()].judge(next, answer)
    }
}
