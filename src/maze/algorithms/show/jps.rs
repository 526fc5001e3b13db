//! Jump point search in words, on the board and in panels.

use super::search::{GROUP, Judgement};
use crate::grid::Cell;
use crate::maze::algorithms::jps::{Jps, Line};
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::marks::Mark;
use crate::maze::algorithms::support::steps::Expansion;
use crate::maze::rules::moves::Way;
use crate::maze::view;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Role, Scene, Shape, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "jps",
    title: phrase!("Jump point search"),
    group: GROUP,
    note: phrase!(
        "On plain floor many paths tie, and A* explores them all. This search follows just one of them, running straight on until a wall’s corner opens a new way or the goal is met, and only such jump points enter the heap. The path is as cheap as A*’s, but every open cell must cost the same."
    ),
};

impl Show for Jps {
    fn intro(&self) -> Text {
        self.frontier.intro()
    }

    fn conclude(&self, status: Status) -> Text {
        self.frontier.maze.conclude(status, &self.path())
    }

    fn record(&self, step: &Expansion) -> Record {
        self.frontier.record(step)
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![self.frontier.panel("heap", text!("Heap"))]
    }

    fn counters(&self) -> Vec<Counter> {
        self.frontier.counters()
    }

    fn describe(&self, cell: Cell) -> Text {
        self.frontier.describe(cell)
    }

    fn question(&self, next: &Expansion) -> Option<Question> {
        self.frontier.question(next)
    }

    fn judge(&self, next: &Expansion, answer: &str) -> Judgement {
        self.frontier.judge(next, answer)
    }

    fn summary(&self, outcome: Option<Status>) -> Vec<Counter> {
        self.maze().summary(outcome, &self.path())
    }

    fn say(&self, step: &Expansion) -> Text {
        let (cell, opened) = (step.cell, step.added | step.lowered);
        if self.frontier.has_arrived() {
            return self.frontier.say(step);
        }
        let jumps = Text::list(Way::all_in(opened).map(|way| {
            let to = way.times(self.jump(cell, way).0, cell);
            text!("{way} to {to}", way, to)
        }));
        self.frontier.say_taken(cell).then(match opened {
            0 => text!("No jump finds anything new."),
            _ => text!("Jump {jumps}.", jumps),
        })
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let cell = self.frontier.current?;
        if line != Line::Jump {
            return (line == Line::Put).then(|| self.frontier.say_next());
        }
        let way = Way::new(self.jumped.checked_ilog2()? as u8);
        let (moves, is_jump_point) = self.jump(cell, way);
        let to = way.times(moves, cell);
        Some(match is_jump_point {
            true => {
                text!("Going {way}, {to} is a jump point.", way, to)
            }
            false => text!("Going {way} ends at {to} with nothing found.", way, to),
        })
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let maze = &self.frontier.maze;
        let mut scene = maze.draw(&self.shown_path(moment), None, view);
        let width = 0.06_f32.max(1.5 / scene.scale());
        for cell in maze.roomy_cells(&scene, view::ROOMY / 2.0) {
            let reached = Some(cell).filter(|&cell| maze.mark(cell) != Mark::Unseen);
            if let Some(origin) = reached.and_then(|cell| self.origin(cell)) {
                let jump = Shape::line(vec![origin.into(), cell.into()], width, Role::Path);
                scene.add_mark(phrase!("earlier jump" in "key"), jump.opacity(0.45));
            }
        }
        if let Some(cell) = self.frontier.current {
            for way in Way::all_in(self.jumped) {
                let (moves, is_jump_point) = self.jump(cell, way);
                let (from, to) = (cell.into(), way.times(moves, cell).into());
                let meaning = if is_jump_point {
                    phrase!("to a jump point" in "key")
                } else {
                    phrase!("nothing found" in "key")
                };
                scene.add_mark(
                    meaning,
                    match is_jump_point {
                        true => Shape::arrow(from, to, 1.5 * width, Role::Other),
                        false => Shape::line(vec![from, to], width, Role::Dead).dashed(),
                    },
                );
            }
            view::add_ball(&mut scene, cell);
        }
        self.frontier.label(&mut scene, self.frontier.current, &|_| true);
        scene
    }
}
