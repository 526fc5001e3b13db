//! The tools that change a maze by pointer or by the keyboard's cursor.

use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::maze::Maze;
use crate::puzzle::stroke::line;
use crate::puzzle::{Control, Menu, Number, Place, SettingTable, Stroke};
use crate::scene::Point;
use crate::text::Text;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Wall,
    Erase,
    Line,
    Terrain,
    Start,
    Goal,
    Goals,
}

/// The digit keys pick them in this order.
pub(super) const TOOL: Menu<Tool> = Menu(&[
    (Tool::Wall, "wall", phrase!("Wall")),
    (Tool::Erase, "erase", phrase!("Erase")),
    (Tool::Line, "line", phrase!("Line")),
    (Tool::Terrain, "terrain", phrase!("Terrain")),
    (Tool::Start, "start", phrase!("Start")),
    (Tool::Goal, "goal", phrase!("Goal")),
    (Tool::Goals, "goals", phrase!("More goals")),
]);

const SIDES: Menu<Direction> = Menu(&[
    (Direction::Right, "right", Direction::Right.label()),
    (Direction::Down, "down", Direction::Down.label()),
    (Direction::Left, "left", Direction::Left.label()),
    (Direction::Up, "up", Direction::Up.label()),
]);

pub(super) const TOOLS: SettingTable<Editor> = SettingTable(&[
    setting!(Editor.tool, "tool", TOOL, phrase!("Tool")),
    setting!(Editor.cost, "cost", Number(2, 9), phrase!("Cost")),
    setting!(Editor.side, "side", SIDES, phrase!("Side")),
    setting!(Editor.brush, "brush", Number(1, 25), phrase!("Brush width")),
]);

pub(super) const SIZE: SettingTable<Size> = SettingTable(&[
    setting!(Size.rows, "rows", Number(1, Maze::MAX_SIDE), phrase!("Rows")),
    setting!(Size.cols, "cols", Number(1, Maze::MAX_SIDE), phrase!("Columns")),
]);

/// What a stroke does to the cells that it comes to, which its press decides.
#[derive(Clone)]
enum Ink {
    Cost(u8),
    Fence(bool),
    /// The line is drawn afresh on this maze at each move.
    Line(Maze),
    Start,
    Goal(Cell),
}

#[derive(Clone)]
pub(super) struct Editor {
    tool: Tool,
    /// The cost that the terrain tool paints.
    cost: u8,
    /// The width of the brush, in cells.
    brush: u16,
    /// The side that a press in the middle of a thin-walled cell means.
    side: Direction,
    ink: Option<Ink>,
    /// The first end of a line that is drawn by two clicks.
    pub anchor: Option<Cell>,
    pub hover: Option<Cell>,
    pub is_open: bool,
}

impl Default for Editor {
    fn default() -> Self {
        let (tool, side) = (Tool::Wall, Direction::Right);
        Self { tool, cost: 5, brush: 1, side, ink: None, anchor: None, hover: None, is_open: false }
    }
}

impl Editor {
    /// Starts a stroke, and tells whether the maze changed.
    pub fn press(&mut self, maze: &mut Maze, stroke: &Stroke, at: Point) -> Result<bool> {
        let cell = stroke.from;
        let grabs = matches!(self.tool, Tool::Wall | Tool::Erase | Tool::Terrain)
            && !(maze.is_thin() && nearest_side(cell, at).is_some());
        self.ink = None;
        self.ink = Some(match self.tool {
            _ if grabs && cell == maze.start() => Ink::Start,
            _ if (grabs || self.tool == Tool::Goal) && maze.is_goal(cell) => Ink::Goal(cell),
            Tool::Start => return self.place(maze, cell, Ink::Start),
            Tool::Goal => return self.place(maze, cell, Ink::Goal(cell)),
            Tool::Goals => return toggle_goal(maze, cell),
            Tool::Line => match self.anchor.take() {
                Some(from) => return Ok(self.draw_line(maze, from, cell)),
                None => Ink::Line(maze.clone()),
            },
            Tool::Wall | Tool::Erase if maze.is_thin() => {
                let side = nearest_side(cell, at);
                if self.tool == Tool::Erase && side.is_none() && maze.set_cost(cell, Maze::FLOOR) {
                    self.ink = Some(Ink::Cost(Maze::FLOOR));
                    return Ok(true);
                }
                let side = side.unwrap_or(self.side);
                let fenced = self.tool == Tool::Wall && !maze.has_fence(cell, side);
                self.ink = Some(Ink::Fence(fenced));
                return Ok(maze.set_fence(cell, side, fenced));
            }
            Tool::Wall if maze.is_open(cell) => Ink::Cost(Maze::WALL),
            Tool::Wall | Tool::Erase => Ink::Cost(Maze::FLOOR),
            Tool::Terrain => Ink::Cost(self.cost),
        });
        self.drag(maze, stroke, cell, at)
    }

    /// Puts the start, or the only goal, on `cell`, clearing a wall there.
    fn place(&mut self, maze: &mut Maze, cell: Cell, ink: Ink) -> Result<bool> {
        let changes = !matches!(ink, Ink::Start if cell == maze.start());
        maze.set_cost(cell, maze.cost(cell).max(Maze::FLOOR));
        match ink {
            Ink::Start => maze.set_start(cell)?,
            _ => maze.set_goals(vec![cell])?,
        }
        self.ink = Some(ink);
        Ok(changes)
    }

    /// Carries the stroke on to `cell`, and tells whether the maze changed.
    pub fn drag(
        &mut self,
        maze: &mut Maze,
        stroke: &Stroke,
        cell: Cell,
        at: Point,
    ) -> Result<bool> {
        Ok(match self.ink.clone() {
            Some(Ink::Cost(cost)) => self.paint(maze, stroke.swept(), cost),
            Some(Ink::Fence(fenced)) => {
                nearest_side(cell, at).is_some_and(|side| maze.set_fence(cell, side, fenced))
            }
            Some(Ink::Line(mut redrawn)) if stroke.has_left => {
                self.draw_line(&mut redrawn, stroke.from, cell);
                std::mem::replace(maze, redrawn) != *maze
            }
            Some(Ink::Start) if maze.is_open(cell) && cell != maze.start() => {
                maze.set_start(cell)?;
                true
            }
            Some(Ink::Goal(held)) if maze.is_open(cell) && !maze.is_goal(cell) => {
                let others = maze.goals().iter().copied().filter(|&goal| goal != held);
                maze.set_goals(others.chain([cell]).collect())?;
                self.ink = Some(Ink::Goal(cell));
                true
            }
            _ => false,
        })
    }

    pub fn release(&mut self, stroke: &Stroke) {
        if matches!(self.ink.take(), Some(Ink::Line(_))) && !stroke.has_left {
            self.anchor = Some(stroke.from);
        }
    }

    /// Forgets a line that was begun.
    pub fn rest(&mut self) {
        self.anchor = None;
    }

    fn draw_line(&self, maze: &mut Maze, from: Cell, to: Cell) -> bool {
        if !maze.is_thin() {
            return self.paint(maze, line(from, to), Maze::WALL);
        }
        let is_upright = from.row.abs_diff(to.row) > from.col.abs_diff(to.col);
        let side = if is_upright { Direction::Right } else { Direction::Down };
        line(from, to).into_iter().filter(|&cell| maze.set_fence(cell, side, true)).count() > 0
    }

    fn paint(&self, maze: &mut Maze, centres: Vec<Cell>, cost: u8) -> bool {
        let (back, mut changed) = ((self.brush - 1) / 2, false);
        for centre in centres {
            for offset in Size::new(self.brush, self.brush).cells() {
                let row = (centre.row + offset.row).wrapping_sub(back);
                let cell = Cell::new(row, (centre.col + offset.col).wrapping_sub(back));
                // Terrain is ground: it does not knock walls down.
                if cost <= Maze::FLOOR || maze.is_open(cell) {
                    changed |= maze.set_cost(cell, cost);
                }
            }
        }
        changed
    }

    pub fn controls(&self, maze: &Maze) -> Vec<Control> {
        let mut controls = vec![TOOLS.control(self, "tool").spread()];
        if self.tool == Tool::Terrain {
            controls.push(TOOLS.control(self, "cost").at(Place::Actions));
        }
        if maze.is_thin() && matches!(self.tool, Tool::Wall | Tool::Erase) {
            controls.push(TOOLS.control(self, "side").at(Place::Actions));
        }
        controls.push(TOOLS.control(self, "brush"));
        controls
    }

    /// How the tool in hand is used.
    pub fn hint(&self, maze: &Maze) -> Text {
        if let Some(from) = self.anchor {
            return text!("The line starts at {from}: pick its other end.", from);
        }
        match self.tool {
            Tool::Wall | Tool::Erase if maze.is_thin() => text!(
                "Click an edge of a cell, or its middle for the chosen side. Drag S or G to move it."
            ),
            Tool::Wall => text!(
                "Click or drag to build walls, or begin on a wall to clear them. Drag S or G to move it."
            ),
            Tool::Erase => {
                text!("Click or drag to clear walls and terrain.")
            }
            Tool::Line => text!("Drag a line of wall, or click its two ends."),
            Tool::Terrain => {
                text!("Click or drag to lay ground that costs {cost} to enter.", cost = self.cost)
            }
            Tool::Start => text!("Pick a cell for the start."),
            Tool::Goal => text!("Pick a cell for the only goal."),
            Tool::Goals => text!("Pick a cell to add a goal, or a goal to remove it."),
        }
    }
}

fn toggle_goal(maze: &mut Maze, cell: Cell) -> Result<bool> {
    let others = maze.goals().iter().copied().filter(|&goal| goal != cell);
    let goals = others.chain((!maze.is_goal(cell)).then_some(cell)).collect();
    maze.set_cost(cell, maze.cost(cell).max(Maze::FLOOR));
    maze.set_goals(goals)?;
    Ok(true)
}

/// The side of `cell` that `at` is close to, unless it is in the middle or too near a corner to tell.
fn nearest_side(cell: Cell, at: Point) -> Option<Direction> {
    let centre = Point::from(cell);
    let (x, y) = (at.x - centre.x, at.y - centre.y);
    let side = match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (x.abs().max(y.abs()) > 0.25 && x.abs().min(y.abs()) < 0.35).then_some(side)
}
