//! The tools that change a maze by pointer or by the keyboard's cursor.

use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::maze::Maze;
use crate::puzzle::{Control, Options, Place};
use crate::scene::Point;
use crate::text::{Phrase, Text};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Wall,
    Erase,
    Line,
    Terrain,
    Start,
    Goal,
    Goals,
}

/// Each tool with its name, which the digit keys pick in this order.
const TOOLS: [(Tool, &str, Phrase); 7] = [
    (Tool::Wall, "wall", phrase!("Wall")),
    (Tool::Erase, "erase", phrase!("Erase")),
    (Tool::Line, "line", phrase!("Line")),
    (Tool::Terrain, "terrain", phrase!("Terrain")),
    (Tool::Start, "start", phrase!("Start")),
    (Tool::Goal, "goal", phrase!("Goal")),
    (Tool::Goals, "goals", phrase!("More goals")),
];
const SIDES: [&str; 4] = ["right", "down", "left", "up"];
const WIDEST_BRUSH: u16 = 25;

/// What the pointer is doing while it is down.
#[derive(Clone)]
enum Stroke {
    Paint {
        cost: u8,
        last: Cell,
    },
    Fence {
        fenced: bool,
    },
    /// The line is drawn afresh on `before` at each move.
    Line {
        from: Cell,
        before: Maze,
        moved: bool,
    },
    Start,
    Goal(Cell),
}

#[derive(Clone)]
pub(crate) struct Editor {
    tool: Tool,
    /// The cost that the terrain tool paints.
    cost: u8,
    /// The width of the brush, in cells.
    brush: u16,
    /// The side that a press in the middle of a thin-walled cell means.
    side: Direction,
    stroke: Option<Stroke>,
    /// The first end of a line that is drawn by two clicks.
    pub anchor: Option<Cell>,
    pub hover: Option<Cell>,
}

impl Default for Editor {
    fn default() -> Self {
        let (tool, side) = (Tool::Wall, Direction::Right);
        Self { tool, cost: 5, brush: 1, side, stroke: None, anchor: None, hover: None }
    }
}

impl Editor {
    /// Starts a stroke, and tells whether the maze changed.
    pub fn press(&mut self, maze: &mut Maze, cell: Cell, at: Point) -> Result<bool> {
        let grabs = matches!(self.tool, Tool::Wall | Tool::Erase | Tool::Terrain)
            && !(maze.is_thin() && nearest_side(cell, at).is_some());
        self.stroke = Some(match self.tool {
            _ if grabs && cell == maze.start() => Stroke::Start,
            _ if (grabs || self.tool == Tool::Goal) && maze.is_goal(cell) => Stroke::Goal(cell),
            Tool::Start => return self.place(maze, cell, Stroke::Start),
            Tool::Goal => return self.place(maze, cell, Stroke::Goal(cell)),
            Tool::Goals => return toggle_goal(maze, cell),
            Tool::Line => match self.anchor.take() {
                Some(from) => return Ok(self.draw_line(maze, from, cell)),
                None => Stroke::Line { from: cell, before: maze.clone(), moved: false },
            },
            Tool::Wall | Tool::Erase if maze.is_thin() => {
                let side = nearest_side(cell, at);
                if self.tool == Tool::Erase && side.is_none() && maze.set_cost(cell, Maze::FLOOR) {
                    self.stroke = Some(Stroke::Paint { cost: Maze::FLOOR, last: cell });
                    return Ok(true);
                }
                let side = side.unwrap_or(self.side);
                let fenced = self.tool == Tool::Wall && !maze.has_fence(cell, side);
                self.stroke = Some(Stroke::Fence { fenced });
                return Ok(maze.set_fence(cell, side, fenced));
            }
            Tool::Wall if maze.is_open(cell) => Stroke::Paint { cost: Maze::WALL, last: cell },
            Tool::Wall | Tool::Erase => Stroke::Paint { cost: Maze::FLOOR, last: cell },
            Tool::Terrain => Stroke::Paint { cost: self.cost, last: cell },
        });
        self.drag(maze, cell, at)
    }

    /// Puts the start, or the only goal, on `cell`, clearing a wall there.
    fn place(&mut self, maze: &mut Maze, cell: Cell, stroke: Stroke) -> Result<bool> {
        let changes = !matches!(stroke, Stroke::Start if cell == maze.start());
        maze.set_cost(cell, maze.cost(cell).max(Maze::FLOOR));
        match stroke {
            Stroke::Start => maze.set_start(cell)?,
            _ => maze.set_goals(vec![cell])?,
        }
        self.stroke = Some(stroke);
        Ok(changes)
    }

    /// Carries the stroke on to `cell`, and tells whether the maze changed.
    pub fn drag(&mut self, maze: &mut Maze, cell: Cell, at: Point) -> Result<bool> {
        let Some(mut stroke) = self.stroke.take() else { return Ok(false) };
        let changed = match &mut stroke {
            Stroke::Paint { cost, last } => {
                self.paint(maze, std::mem::replace(last, cell), cell, *cost)
            }
            Stroke::Fence { fenced } => {
                nearest_side(cell, at).is_some_and(|side| maze.set_fence(cell, side, *fenced))
            }
            Stroke::Line { from, before, moved } if *moved || cell != *from => {
                let mut redrawn = before.clone();
                self.draw_line(&mut redrawn, *from, cell);
                *moved = true;
                std::mem::replace(maze, redrawn) != *maze
            }
            Stroke::Start if maze.is_open(cell) && cell != maze.start() => {
                maze.set_start(cell)?;
                true
            }
            Stroke::Goal(held) if maze.is_open(cell) && !maze.is_goal(cell) => {
                let others = maze.goals().iter().copied().filter(|goal| goal != held);
                maze.set_goals(others.chain([cell]).collect())?;
                *held = cell;
                true
            }
            _ => false,
        };
        self.stroke = Some(stroke);
        Ok(changed)
    }

    pub fn release(&mut self) {
        if let Some(Stroke::Line { from, moved: false, .. }) = self.stroke.take() {
            self.anchor = Some(from);
        }
    }

    /// Whether the pointer is down and changing the maze.
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// Forgets a stroke or a line that was begun.
    pub fn rest(&mut self) {
        (self.stroke, self.anchor) = (None, None);
    }

    fn draw_line(&self, maze: &mut Maze, from: Cell, to: Cell) -> bool {
        if !maze.is_thin() {
            return self.paint(maze, from, to, Maze::WALL);
        }
        let is_upright = from.row.abs_diff(to.row) > from.col.abs_diff(to.col);
        let side = if is_upright { Direction::Right } else { Direction::Down };
        line(from, to).into_iter().filter(|&cell| maze.set_fence(cell, side, true)).count() > 0
    }

    fn paint(&self, maze: &mut Maze, from: Cell, to: Cell, cost: u8) -> bool {
        let (back, mut changed) = ((self.brush - 1) / 2, false);
        for centre in line(from, to) {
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

    /// Applies one of its controls, and tells whether `id` was one.
    pub fn set(&mut self, id: &str, value: &str) -> Result<bool> {
        let given = Options::default().with(id, value);
        if let Some(index) = given.choice("tool", &TOOLS.map(|(_, name, _)| name))? {
            self.pick(index);
        } else if let Some(index) = given.choice("side", &SIDES)? {
            self.side = Direction::ALL[index];
        } else if let Some(cost) = given.number("cost", 2..=9)? {
            self.cost = cost as u8;
        } else if let Some(brush) = given.number("brush", 1..=WIDEST_BRUSH.into())? {
            self.brush = brush as u16;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Picks the tool at `index`, and tells whether there is one.
    pub fn pick(&mut self, index: usize) -> bool {
        let Some(&(tool, ..)) = TOOLS.get(index) else { return false };
        self.rest();
        self.tool = tool;
        true
    }

    pub fn controls(&self, maze: &Maze) -> Vec<Control> {
        let tools = TOOLS.map(|(_, name, label)| (name, label));
        let tool = Control::choice("tool", text!("Tool"), TOOLS[self.tool as usize].1, &tools);
        let mut controls = vec![tool.spread()];
        if self.tool == Tool::Terrain {
            let cost = Control::number("cost", text!("Cost"), self.cost.into(), 2, 9);
            controls.push(cost.at(Place::Actions));
        }
        if maze.is_thin() && matches!(self.tool, Tool::Wall | Tool::Erase) {
            let sides = Direction::ALL.map(|side| (SIDES[side as usize], side));
            let side = Control::choice("side", text!("Side"), SIDES[self.side as usize], &sides);
            controls.push(side.at(Place::Actions));
        }
        let (label, widest) = (text!("Brush width"), WIDEST_BRUSH.into());
        controls.push(Control::number("brush", label, self.brush.into(), 1, widest));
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

/// The cells from one to another, each beside the last, so that no diagonal move slips through.
pub(crate) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let [rows, cols] = [from.row.abs_diff(to.row), from.col.abs_diff(to.col)].map(u32::from);
    let down = if to.row > from.row { Direction::Down } else { Direction::Up };
    let across = if to.col > from.col { Direction::Right } else { Direction::Left };
    let next = |&cell: &Cell| {
        let [row, col] = [cell.row.abs_diff(from.row), cell.col.abs_diff(from.col)].map(u32::from);
        let is_behind_across = (2 * col + 1) * rows < (2 * row + 1) * cols;
        (cell != to).then(|| cell.toward(if is_behind_across { across } else { down }))
    };
    std::iter::successors(Some(from), next).collect()
}
