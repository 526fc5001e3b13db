//! What the user's input does to a maze.

use super::{MazePuzzle, reshape};
use crate::Result;
use crate::grid::Size;
use crate::maze::Maze;
use crate::maze::algorithms::generate::Plan;
use crate::maze::algorithms::{generate, search};
use crate::puzzle::{Context, Input, Mode, Next, Options, Reply};

impl MazePuzzle {
    pub(crate) fn act_on(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        let Self { editor, maze, .. } = self;
        let before = self.origin.map(|_| maze.clone());
        let changed = match *input {
            Input::Action { id, value } => return self.use_control(id, value, context),
            Input::Enter => {
                editor.rest();
                false
            }
            _ if context.mode != Mode::Edit => return Ok(Reply::IGNORED),
            Input::Press { cell, at, .. } if maze.size().contains(cell) => {
                editor.press(maze, cell, at)?
            }
            Input::Drag { cell: Some(cell), at } if maze.size().contains(cell) => {
                editor.drag(maze, cell, at)?
            }
            Input::Drag { .. } if editor.is_drawing() => false,
            Input::Release { .. } => {
                editor.release();
                false
            }
            Input::Hover(cell) => {
                editor.hover = cell;
                return Ok(if editor.anchor.is_some() { Reply::SHOWN } else { Reply::IGNORED });
            }
            Input::Key("Escape" | "escape") if editor.anchor.is_some() => {
                editor.rest();
                false
            }
            Input::Key(key) if key.parse().is_ok_and(|n: usize| editor.pick(n.wrapping_sub(1))) => {
                false
            }
            _ => return Ok(Reply::IGNORED),
        };
        if !changed {
            return Ok(Reply::SHOWN);
        }
        if before.is_some_and(|before| before.costs() != self.maze.costs()) {
            self.origin = None;
        }
        self.digits = None;
        self.preview.take();
        Ok(Reply::EDITED)
    }

    fn use_control(&mut self, id: &str, value: &str, context: &Context) -> Result<Reply> {
        let Size { rows, cols } = self.maze.size();
        let side = || {
            let given = Options::default().with(id, value).number(id, 1..=Maze::MAX_SIDE.into())?;
            Ok::<_, crate::Error>(given.unwrap_or(1) as u16)
        };
        let generator = generate::named(context.algorithm);
        match id {
            "rows" => self.replace(reshape::resized(&self.maze, Size::new(side()?, cols))?),
            "cols" => self.replace(reshape::resized(&self.maze, Size::new(rows, side()?))?),
            "clear" => self.replace(reshape::cleared(&self.maze)?),
            "reseed" => self.plan = self.next_plan(),
            "scramble" => {
                self.plan = self.next_plan();
                let size = Size::new((rows - 1).max(4) | 1, (cols - 1).max(4) | 1);
                let plan = Plan::new(size, self.plan.seed(), self.plan.loops())?;
                self.adopt_generated(generator.unwrap_or(generate::all()[0].name), plan)?;
            }
            "solve" => {
                let Some(name) = generator else { return Ok(Reply::IGNORED) };
                self.adopt_generated(name, self.plan)?;
                return Ok(Reply::EDITED.then(Next::Algorithm(search::all()[0].name)));
            }
            _ => {
                return Ok(if self.editor.set(id, value)? { Reply::SHOWN } else { Reply::IGNORED });
            }
        }
        Ok(Reply::EDITED)
    }

    fn next_plan(&self) -> Plan {
        self.plan.seeded(self.plan.seed().wrapping_add(1))
    }

    fn adopt_generated(&mut self, name: &'static str, plan: Plan) -> Result<()> {
        self.replace(generate::maze(name, plan)?);
        self.origin = Some((name, plan));
        Ok(())
    }

    fn replace(&mut self, maze: Maze) {
        (self.maze, self.origin, self.digits) = (maze, None, None);
        self.editor.rest();
        self.preview.take();
    }
}
