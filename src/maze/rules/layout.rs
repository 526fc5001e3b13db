//! A maze: its cells, its walls, its start and its goals.

use std::rc::Rc;

use super::moves::{Derived, Movement};
use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::maze::algorithms::support::jump_table::JumpTable;

/// A rectangle of cells with a start and at least one goal, all of them on open cells.
///
/// A wall is a whole cell. A thin-walled maze also has *fences*, which stand between cells.
/// Clones share the cells until one of them is edited.
///
/// ```
/// use stepboard::grid::{Cell, Size};
/// use stepboard::maze::{Maze, Settings, search};
///
/// let mut maze = Maze::open(Size::new(3, 3))?;
/// maze.set_cost(Cell::new(1, 1), Maze::WALL);
/// assert_eq!(search::solve("bfs", &maze, &Settings::default())?.moves(), 4);
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maze {
    size: Size,
    costs: Rc<Vec<u8>>,
    /// For each cell, a bit for each [`Direction`] in which it is fenced.
    fences: Option<Rc<Vec<u8>>>,
    start: Cell,
    goals: Rc<Vec<Cell>>,
    derived: Rc<Derived>,
}

impl Maze {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u16 = 4096;
    /// The cost that stands for a wall.
    pub const WALL: u8 = 0;
    /// The cost of plain floor.
    pub const FLOOR: u8 = 1;

    /// The size for `rows` and `cols`, if a maze may be that large. Ask before allocating.
    pub(crate) fn checked_size(rows: usize, cols: usize) -> Result<Size> {
        let most = usize::from(Self::MAX_SIDE);
        if (1..=most).contains(&rows) && (1..=most).contains(&cols) {
            return Ok(Size::new(rows as u16, cols as u16));
        }
        Err(error!(
            "A maze cannot be {rows}×{cols}: it has from 1 to {most} rows and columns.",
            rows, cols, most
        ))
    }

    /// A maze from the cost of entering each cell, in reading order, with [`Self::WALL`] for a wall.
    /// It starts on its first open cell and has its last as the goal.
    ///
    /// # Panics
    /// If `costs` does not fill `size`.
    pub fn new(size: Size, costs: Vec<u8>) -> Result<Self> {
        Self::checked_size(size.rows.into(), size.cols.into())?;
        assert_eq!(costs.len(), size.area(), "a cost for each cell");
        let is_open = |&cost: &u8| cost != Self::WALL;
        let (first, last) = (costs.iter().position(is_open).zip(costs.iter().rposition(is_open)))
            .ok_or_else(|| error!("Every cell of this maze is a wall."))?;
        Ok(Self {
            size,
            costs: Rc::new(costs),
            fences: None,
            start: size.cell(first),
            goals: Rc::new(vec![size.cell(last)]),
            derived: Rc::default(),
        })
    }

    /// A maze with no walls.
    pub fn open(size: Size) -> Result<Self> {
        Self::checked_size(size.rows.into(), size.cols.into())?;
        Self::new(size, vec![Self::FLOOR; size.area()])
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cost of entering each cell, in reading order.
    pub fn costs(&self) -> &[u8] {
        &self.costs
    }

    /// The cost of entering `cell`: [`Self::WALL`] for a wall, and off the board.
    pub fn cost(&self, cell: Cell) -> u8 {
        if self.size.contains(cell) { self.costs[self.size.index(cell)] } else { Self::WALL }
    }

    /// Whether `cell` is on the board and no wall.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.cost(cell) != Self::WALL
    }

    /// Whether any cell costs more than plain floor.
    pub fn has_terrain(&self) -> bool {
        self.derived.dearest(self) > Self::FLOOR
    }

    /// Makes `cell` a wall, floor or terrain, and tells whether that changed anything. The start
    /// and the goals cannot be walled over.
    pub fn set_cost(&mut self, cell: Cell, cost: u8) -> bool {
        let buries = cost == Self::WALL && (cell == self.start || self.is_goal(cell));
        let changes = self.size.contains(cell) && self.cost(cell) != cost && !buries;
        if changes {
            Rc::make_mut(&mut self.costs)[self.size.index(cell)] = cost;
            self.forget_derived();
        }
        changes
    }

    /// Whether its walls are fences between cells, drawn as lines.
    pub fn is_thin(&self) -> bool {
        self.fences.is_some()
    }

    /// Makes it thin-walled, with no fences yet if it had none.
    pub fn make_thin(&mut self) {
        self.fences.get_or_insert_with(|| Rc::new(vec![0; self.size.area()]));
    }

    /// For each cell of a thin-walled maze, a bit for each direction in which it is fenced.
    pub(crate) fn fences(&self) -> Option<&[u8]> {
        self.fences.as_deref().map(Vec::as_slice)
    }

    /// Whether a fence stands on that side of `cell`.
    pub fn has_fence(&self, cell: Cell, side: Direction) -> bool {
        let fenced = |fences: &[u8]| fences[self.size.index(cell)] >> side as u8 & 1 == 1;
        self.size.contains(cell) && self.fences().is_some_and(fenced)
    }

    /// Puts up or takes down the fence on that side of `cell`, and tells whether that changed
    /// anything. A fence makes the maze thin-walled.
    pub fn set_fence(&mut self, cell: Cell, side: Direction, fenced: bool) -> bool {
        if !self.size.contains(cell) || self.has_fence(cell, side) == fenced {
            return false;
        }
        self.make_thin();
        if let Some(fences) = self.fences.as_mut().map(Rc::make_mut) {
            fences[self.size.index(cell)] ^= 1 << side as u8;
            if let Some(beyond) = self.size.neighbour(cell, side) {
                fences[self.size.index(beyond)] ^= 1 << side.opposite() as u8;
            }
        }
        self.forget_derived();
        true
    }

    /// Where a search starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Moves the start to an open cell.
    pub fn set_start(&mut self, cell: Cell) -> Result<()> {
        self.require_open(cell)?;
        self.start = cell;
        Ok(())
    }

    /// The goals, in reading order.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether `cell` is a goal.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// Replaces the goals with one or more open cells.
    pub fn set_goals(&mut self, mut goals: Vec<Cell>) -> Result<()> {
        if goals.is_empty() {
            return Err(error!("A maze needs at least one goal."));
        }
        goals.iter().try_for_each(|&goal| self.require_open(goal))?;
        goals.sort_unstable();
        goals.dedup();
        self.goals = Rc::new(goals);
        Ok(())
    }

    /// Whether one move leads from `from` to `to`.
    pub fn allows(&self, from: Cell, to: Cell, movement: Movement) -> bool {
        super::moves::Way::between(from, to).is_some_and(|way| {
            self.size.contains(from) && way.is_in(self.exits(movement)[self.size.index(from)])
        })
    }

    /// Roughly the memory that its cells take.
    pub fn bytes(&self) -> usize {
        self.size.area() * (1 + usize::from(self.is_thin())) + size_of_val(self.goals())
    }

    /// For each cell, a bit for each way out of it.
    pub(crate) fn exits(&self, movement: Movement) -> &Rc<[u8]> {
        self.derived.exits(self, movement)
    }

    /// Its rows and columns, packed for jump point search.
    pub(crate) fn jump_table(&self, movement: Movement) -> &Rc<JumpTable> {
        self.derived.jump_table(self, movement)
    }

    fn forget_derived(&mut self) {
        match Rc::get_mut(&mut self.derived) {
            Some(derived) => *derived = Derived::default(),
            None => self.derived = Rc::default(),
        }
    }

    fn require_open(&self, cell: Cell) -> Result<()> {
        let Size { rows, cols } = self.size;
        match (self.size.contains(cell), self.is_open(cell)) {
            (_, true) => Ok(()),
            (true, _) => {
                Err(error!("{cell} is a wall, so it cannot be the start or a goal.", cell))
            }
            _ => Err(error!(
                "{cell} is outside this {rows}×{cols} maze. Rows and columns count from 0.",
                cell, rows, cols
            )),
        }
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.start, &self.goals) == (other.size, other.start, &other.goals)
            && (&self.costs, &self.fences) == (&other.costs, &other.fences)
    }
}

impl Eq for Maze {}
