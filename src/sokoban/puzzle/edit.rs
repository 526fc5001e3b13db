//! The editor: its tools, its live checks and the generator.

use std::rc::Rc;

use super::controls::{CREDITS, SIZE, TOOLS};
use super::draft::Tool;
use super::job::{self, Purpose};
use super::{Document, Draft, Game};
use crate::Result;
use crate::panel::{Body, Counter, Entry, Frame, Layout, Panel, Tone};
use crate::puzzle::{Context, Input, Reply};
use crate::scene::{Role, Scene, Shape, View};
use crate::sokoban::algorithms::dead_squares::DeadSquares;
use crate::sokoban::examples::starter;
use crate::sokoban::{Credits, Deadlock, Level, Tile, view};
use crate::text::{Phrase, Text};

impl Game {
    /// The board as the editor shows it.
    pub(crate) fn drawn(&self) -> Rc<Draft> {
        self.document.draft.clone().unwrap_or_else(|| Rc::new(Draft::of(&self.document.level)))
    }

    /// Makes `draft` the board, as a level of its own.
    pub(crate) fn adopt(&mut self, draft: Draft, credits: Credits) {
        self.set_document(self.document.redrawn(draft, credits));
    }

    fn redraw(&mut self, draft: Draft) -> Reply {
        if draft == *self.drawn() {
            return Reply::SHOWN;
        }
        // A starter level's title names a lesson, which the changed board no longer teaches.
        let credits = self.credits();
        let lesson =
            starter::number_of(&self.document.level).map(|number| &starter::LESSONS[number - 1]);
        let is_lesson = lesson.is_some_and(|lesson| lesson.title.0 == credits.title);
        self.adopt(draft, if is_lesson { Credits::default() } else { credits });
        Reply::EDITED
    }

    pub(super) fn handle_edit(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        let tool = self.tools.tool;
        if let Input::Press { cell, .. } = *input {
            self.tools.draws = tool == Tool::Worker || !self.drawn().has(tool, cell);
        }
        Ok(match (*input, context.stroke) {
            (Input::Press { .. } | Input::Drag { .. }, Some(stroke)) => {
                let (mut draft, mut cells) = (Draft::clone(&self.drawn()), stroke.swept());
                // The worker is carried, and must not knock down what it passes over.
                if tool == Tool::Worker {
                    cells = Vec::from_iter(cells.pop());
                }
                cells.into_iter().for_each(|cell| draft.paint(tool, cell, self.tools.draws));
                self.redraw(draft)
            }
            (Input::Release { .. }, _) => Reply::SHOWN,
            (Input::Action { id, value }, _) => self.edit(id, value, context)?,
            _ => Reply::IGNORED,
        })
    }

    /// Has the solver find out whether what has been drawn can be solved.
    pub(super) fn check_draft(&mut self) {
        let is_asked = self.solver.purpose().is_some_and(Purpose::is_editors);
        if self.document.fault.is_none() && self.solver.finding.is_none() && !is_asked {
            self.solver.begin(Purpose::Check, self.document.level.to_string());
        }
    }

    fn edit(&mut self, id: &str, value: &str, context: &Context) -> Result<Reply> {
        let (draft, mut credits) = (self.drawn(), self.credits());
        let mut size = draft.size();
        match id {
            "clear" => {
                self.adopt(Draft::empty_room(size), credits);
                return Ok(Reply::REPLACED);
            }
            "generate" => {
                // The board before is the seed, so each press gives another level with no clock.
                let (grade, seed) =
                    (self.tools.grade, crc32fast::hash(&Vec::from_iter(draft.codes())));
                if !context.has_worker {
                    return Ok(self.adopt_generated(&job::generate(grade, seed)?));
                }
                self.solver.begin(Purpose::Generate { grade, seed }, String::new());
                return Ok(Reply::SHOWN);
            }
            _ if SIZE.set(&mut size, id, value)? => return Ok(self.redraw(draft.resized(size))),
            _ if CREDITS.set(&mut credits, id, value)? => {
                let Document { moves, helped_from, deadlock, .. } = self.document.clone();
                self.document = Document {
                    moves,
                    helped_from,
                    deadlock,
                    ..self.document.redrawn(Draft::clone(&draft), credits)
                };
            }
            _ if TOOLS.set(&mut self.tools, id, value)? => return Ok(Reply::SHOWN),
            _ => return Ok(Reply::IGNORED),
        }
        Ok(Reply::EDITED)
    }

    pub(super) fn adopt_generated(&mut self, level: &Level) -> Reply {
        self.document.to = None;
        self.adopt(Draft::of(level), Credits::default());
        Reply::REPLACED
    }

    fn deadlock_at_start(&self) -> Option<Deadlock> {
        Deadlock::find(self.level().ok()?, self.document.level.start())
    }

    pub(super) fn draw_draft(&self, view: &View) -> Scene {
        let draft = self.drawn();
        let (size, (is_inside, gap)) = (draft.size(), draft.inside());
        let title = text!(
            "A Sokoban level being edited: {rows} rows and {cols} columns.",
            rows = size.rows,
            cols = size.cols
        );
        let mut scene = Scene::board(title, size, view);
        let tile = |cell| if draft.has(Tool::Wall, cell) { Tile::Wall } else { Tile::Floor };
        let is_outside = |cell| self.document.fault.is_none() && !is_inside[size.index(cell)];
        view::building(&mut scene, size, &tile, &|cell| {
            if is_outside(cell) { Role::Paper } else { Role::Floor }
        });
        for cell in self.level().map(DeadSquares::of).unwrap_or_default() {
            scene.add_mark(
                phrase!("dead square" in "key"),
                Shape::cross(cell.into(), 0.07, Role::Muted).opacity(0.6),
            );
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

    pub(super) fn edit_frame(&self) -> Frame {
        let draft = self.drawn();
        let outlook = match (self.deadlock_at_start(), &self.solver.finding) {
            _ if self.document.fault.is_some() => None,
            (Some(deadlock), _) => Some((false, deadlock.text())),
            (None, finding) => finding.clone(),
        };
        let is_generating = matches!(self.solver.purpose(), Some(Purpose::Generate { .. }));
        let generating = is_generating.then(|| text!("Making a level…"));
        let sentence =
            generating.or(self.document.fault.clone()).or(outlook.clone().map(|(_, text)| text));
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
