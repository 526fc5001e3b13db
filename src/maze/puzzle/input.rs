//! What the user's input does to a maze.

use super::edit::{SIZE, TOOLS};
use super::{Document, MazePuzzle, reshape};
use crate::Result;
use crate::grid::Size;
use crate::maze::generate::{self, Plan};
use crate::maze::search;
use crate::puzzle::{Context, Input, Mode, Next, Reply};

impl MazePuzzle {
    pub(super) fn act_on(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        if *input == Input::Tick && self.is_searching() {
            self.search_on();
            return Ok(Reply::SHOWN);
        }
        let (editor, mut maze) = (&mut self.editor, self.document.maze.clone());
        let size = maze.size();
        let changed = match (*input, context.stroke) {
            (Input::Action { id, value }, _) => return self.use_control(id, value, context),
            (Input::Enter, _) => {
                editor.is_open = context.mode == Mode::Edit;
                editor.rest();
                false
            }
            _ if context.mode != Mode::Edit => return Ok(Reply::IGNORED),
            (Input::Press { cell, at, .. }, Some(stroke)) if size.contains(cell) => {
                editor.press(&mut maze, &stroke, at)?
            }
            (Input::Drag { cell: Some(cell), at }, Some(stroke)) if size.contains(cell) => {
                editor.drag(&mut maze, &stroke, cell, at)?
            }
            (Input::Drag { .. }, _) => false,
            (Input::Release { .. }, Some(stroke)) => {
                editor.release(&stroke);
                false
            }
            (Input::Hover(cell), _) => {
                editor.hover = cell;
                return Ok(if editor.anchor.is_some() { Reply::SHOWN } else { Reply::IGNORED });
            }
            (Input::Key("Escape" | "escape"), _) if editor.anchor.is_some() => {
                editor.rest();
                false
            }
            _ => return Ok(Reply::IGNORED),
        };
        if !changed {
            return Ok(Reply::SHOWN);
        }
        self.document = self.document.edited(maze);
        self.preview.take();
        Ok(Reply::EDITED)
    }

    fn use_control(&mut self, id: &str, value: &str, context: &Context) -> Result<Reply> {
        let (mut size, generator) = (self.maze().size(), generate::named(context.algorithm));
        let (maze, origin) = match (id, generator) {
            ("reseed", _) => {
                self.plan = self.next_plan();
                return Ok(Reply::CONFIGURED);
            }
            ("clear", _) => (reshape::cleared(self.maze())?, None),
            ("scramble", _) => {
                self.plan = self.next_plan();
                let size = Size::new((size.rows - 1).max(4) | 1, (size.cols - 1).max(4) | 1);
                let plan = Plan::new(size, self.plan.seed(), self.plan.loops())?;
                let name = generator.unwrap_or(generate::all()[0].name);
                (generate::maze(name, plan)?, Some((name, plan)))
            }
            ("solve", Some(_)) => {
                return Ok(Reply::CONFIGURED.then(Next::Algorithm(search::all()[0].name)));
            }
            _ if SIZE.set(&mut size, id, value)? => (reshape::resized(self.maze(), size)?, None),
            _ if TOOLS.set(&mut self.editor, id, value)? => {
                self.editor.rest();
                return Ok(Reply::SHOWN);
            }
            _ => return Ok(Reply::IGNORED),
        };
        self.set_document(Document { origin, ..self.document.edited(maze) });
        Ok(if matches!(id, "clear" | "scramble") { Reply::REPLACED } else { Reply::EDITED })
    }

    fn next_plan(&self) -> Plan {
        self.plan.seeded(self.plan.seed().wrapping_add(1))
    }
}
