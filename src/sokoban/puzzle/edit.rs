//! The editor: its tools, its live checks and the generator.

use std::rc::Rc;

use super::draft::Tool;
use super::job::Purpose;
use super::{Draft, Game, Record, Solver};
use crate::Result;
use crate::grid::{Cell, Size};
use crate::panel::{Body, Counter, Entry, Frame, Layout, Panel, Tone};
use crate::puzzle::{Input, Options, Reply};
use crate::scene::{Role, Scene, Shape, View};
use crate::sokoban::algorithms::dead_squares::DeadSquares;
use crate::sokoban::examples::starter;
use crate::sokoban::{Credits, Deadlock, Level, Recipe, Tile, view};
use crate::text::{Phrase, Text};

pub(crate) const TOOLS: [(&str, Phrase); 5] = [
    ("wall", phrase!("Wall")),
    ("box", phrase!("Box")),
    ("goal", phrase!("Goal" in "sokoban")),
    ("worker", phrase!("Worker")),
    ("erase", phrase!("Erase")),
];

pub(crate) const GRADES: [(&str, Phrase); 4] = [
    ("easy", phrase!("Easy: 2 boxes")),
    ("medium", phrase!("Medium: 3 boxes")),
    ("hard", phrase!("Hard: 4 boxes")),
    ("harder", phrase!("Harder: 5 boxes")),
];

const RECIPES: [Recipe; 4] = [
    Recipe { boxes: 2, side: 8, pushes: 8 },
    Recipe { boxes: 3, side: 8, pushes: 16 },
    Recipe { boxes: 4, side: 9, pushes: 24 },
    Recipe { boxes: 5, side: 9, pushes: 32 },
];

pub(crate) const SMALLEST_SIDE: u16 = 3;

#[derive(Clone, Copy, Default)]
pub(crate) struct Editor {
    pub is_open: bool,
    pub tool: Tool,
    pub grade: usize,
    /// While a stroke lasts: where it has got to, and whether it draws or takes away.
    stroke: Option<(Cell, bool)>,
}

impl Game {
    /// The board as the editor shows it.
    pub(crate) fn drawn(&self) -> Rc<Draft> {
        self.draft.clone().unwrap_or_else(|| Rc::new(Draft::of(&self.level)))
    }

    /// Makes `draft` the board, as a level of its own.
    pub(crate) fn adopt(&mut self, draft: Draft, credits: Credits) {
        let (level, fault) = match draft.level() {
            Ok(level) => (level, None),
            Err(fault) => (Level::clone(&self.level), Some(fault)),
        };
        let to = self.to.filter(|&to| fault.is_some() || level.is_floor(to));
        self.turn_to(Self {
            draft: Some(Rc::new(draft)),
            fault,
            to,
            ..Self::single(level, credits)
        });
    }

    fn redraw(&mut self, draft: Draft) -> Reply {
        if draft == *self.drawn() {
            return Reply::SHOWN;
        }
        // A starter level's title names a lesson, which the changed board no longer teaches.
        let is_lesson = starter::number_of(&self.level).is_some();
        self.adopt(draft, if is_lesson { Credits::default() } else { self.credits() });
        Reply::EDITED
    }

    pub(crate) fn handle_edit(&mut self, input: &Input) -> Result<Reply> {
        let reply = match (*input, self.editor.stroke) {
            (Input::Press { cell, .. }, _) => {
                let tool = self.editor.tool;
                self.stroke(cell, cell, tool == Tool::Worker || !self.drawn().has(tool, cell))
            }
            (Input::Drag { cell: Some(cell), .. }, Some((last, on))) => self.stroke(last, cell, on),
            (Input::Release { .. } | Input::Enter, _) => {
                self.editor.stroke = None;
                Reply::SHOWN
            }
            (Input::Key(key @ ("1" | "2" | "3" | "4" | "5")), _) => {
                self.edit("tool", TOOLS[usize::from(key.as_bytes()[0] - b'1')].0)?
            }
            (Input::Action { id, value }, _) => self.edit(id, value)?,
            _ => return Ok(Reply::IGNORED),
        };
        let is_settled = self.editor.stroke.is_none() && self.fault.is_none();
        if is_settled
            && self.solver.finding.is_none()
            && self.solver.purpose() != Some(Purpose::Check)
        {
            self.solver.begin(Purpose::Check, &[], &self.level.to_string());
        }
        Ok(reply)
    }

    /// Paints every cell on the way, since a quick drag skips some.
    fn stroke(&mut self, from: Cell, to: Cell, on: bool) -> Reply {
        let mut draft = Draft::clone(&self.drawn());
        let length = u32::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))).max(1);
        let first = if self.editor.tool == Tool::Worker { length } else { 1 };
        for done in first..=length {
            let mix = |from: u16, to: u16| {
                ((u32::from(from) * (length - done) + u32::from(to) * done + length / 2) / length)
                    as u16
            };
            draft.paint(
                self.editor.tool,
                Cell::new(mix(from.row, to.row), mix(from.col, to.col)),
                on,
            );
        }
        self.editor.stroke = Some((to, on));
        self.redraw(draft)
    }

    fn edit(&mut self, id: &str, value: &str) -> Result<Reply> {
        let (given, size) = (Options::default().with(id, value), self.drawn().size());
        let place = |names: &[&str]| given.choice(id, names).map(Option::unwrap_or_default);
        let side = || {
            given
                .number(id, SMALLEST_SIDE.into()..=Level::MAX_SIDE.into())
                .map(|it| it.unwrap_or(0) as u16)
        };
        match id {
            "tool" => {
                let tools = [Tool::Wall, Tool::Box, Tool::Goal, Tool::Worker, Tool::Erase];
                self.editor.tool = tools[place(&TOOLS.map(|tool| tool.0))?];
            }
            "grade" => self.editor.grade = place(&GRADES.map(|grade| grade.0))?,
            "rows" => return Ok(self.redraw(self.drawn().resized(Size::new(side()?, size.cols)))),
            "cols" => return Ok(self.redraw(self.drawn().resized(Size::new(size.rows, side()?)))),
            "clear" => self.adopt(Draft::empty_room(size), Credits::default()),
            "title" => self.rename(Credits { title: value.trim().into(), ..self.credits() }),
            "author" => self.rename(Credits { author: value.trim().into(), ..self.credits() }),
            "generate" => {
                // The board before is the seed, so each press gives another level with no clock.
                let seed = crc32fast::hash(&self.drawn().codes().collect::<Vec<_>>());
                let made = RECIPES[self.editor.grade].generate(seed.into())?;
                self.to = None;
                self.adopt(Draft::of(&made.level), Credits::default());
            }
            _ => return Ok(Reply::IGNORED),
        }
        Ok(if matches!(id, "tool" | "grade") { Reply::SHOWN } else { Reply::EDITED })
    }

    fn rename(&mut self, credits: Credits) {
        let kept: (Record, Solver) = (self.record.clone(), self.solver.clone());
        self.adopt(Draft::clone(&self.drawn()), credits);
        (self.record, self.solver) = kept;
    }

    fn deadlock_at_start(&self) -> Option<Deadlock> {
        Deadlock::find(self.level().ok()?, self.level.start())
    }

    pub(crate) fn draw_draft(&self, view: &View) -> Scene {
        let draft = self.drawn();
        let (size, (is_inside, gap)) = (draft.size(), draft.inside());
        let title = text!(
            "A Sokoban level being edited: {rows} rows and {cols} columns.",
            rows = size.rows,
            cols = size.cols
        );
        let mut scene = Scene::board(title, size, view);
        let tile = |cell| if draft.has(Tool::Wall, cell) { Tile::Wall } else { Tile::Floor };
        let is_outside = |cell| self.fault.is_none() && !is_inside[size.index(cell)];
        view::building(&mut scene, size, &tile, &|cell| {
            if is_outside(cell) { Role::Paper } else { Role::Floor }
        });
        for cell in self.level().map(DeadSquares::of).unwrap_or_default() {
            scene.add(Shape::cross(cell.into(), 0.07, Role::Muted).opacity(0.6));
        }
        draft.all(Tool::Goal).into_iter().for_each(|cell| view::goal(&mut scene, cell));
        for cell in draft.all(Tool::Box) {
            view::standing_crate(&mut scene, cell, draft.has(Tool::Goal, cell));
        }
        draft
            .all(Tool::Worker)
            .into_iter()
            .for_each(|cell| view::standing_worker(&mut scene, cell));
        let stuck = self.deadlock_at_start();
        for &cell in gap.iter().chain(stuck.iter().flat_map(Deadlock::boxes)) {
            view::alarm(&mut scene, cell);
        }
        scene
    }

    pub(crate) fn edit_frame(&self) -> Frame {
        let draft = self.drawn();
        let outlook = match (self.deadlock_at_start(), &self.solver.finding) {
            _ if self.fault.is_some() => None,
            (Some(deadlock), _) => Some((false, deadlock.text())),
            (None, finding) => finding.clone(),
        };
        let sentence = self.fault.clone().or(outlook.clone().map(|(_, text)| text));
        let names = [phrase!("Worker"), phrase!("Walls"), phrase!("Boxes"), phrase!("Solvable")];
        let entry = |((passes, text), name): ((bool, Text), Phrase)| {
            Entry::new(name).detail(text).tone(if passes { Tone::Good } else { Tone::Bad })
        };
        let mut checks = draft.checks().into_iter().chain(outlook).zip(names).map(entry);
        Frame {
            sentence: sentence.unwrap_or_else(|| text!("Checking whether it can be solved…")),
            panels: vec![
                Panel::new("checks", text!("Checks"), Body::window(Layout::Rows, 0, &mut checks))
                    .hint(text!("× marks a dead square")),
                Panel::new(
                    "xsb",
                    text!("XSB"),
                    Body::Listing { text: self.level().map(Level::to_string).unwrap_or_default() },
                ),
            ],
            counters: vec![
                Counter::new(phrase!("boxes"), draft.all(Tool::Box).len()),
                Counter::new(phrase!("goals"), draft.all(Tool::Goal).len()),
            ],
        }
    }
}
