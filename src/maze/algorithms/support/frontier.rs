//! What the best-first searches share: a heap of open cells, and the cost of reaching each.

use super::costs::Costs;
use super::estimate::{Estimate, length};
use super::heap::{Heap, HeapEntry, MinHeap};
use super::marks::{Mark, MarkedMaze};
use super::steps::Expansion;
use crate::grid::Cell;
use crate::maze::rules::moves::Way;
use crate::maze::{Settings, Ties};

/// Cells expanded between two looks at how much of the heap is stale.
const SWEEP_EVERY: u64 = 1024;

/// What orders the heap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    /// g, the cost so far.
    Cost,
    /// h, the estimate of the cost left.
    Estimate,
    /// f = g + h.
    Sum,
}

#[derive(Clone)]
pub(crate) struct Frontier<H = MinHeap> {
    pub maze: MarkedMaze,
    /// The cell that left the heap last.
    pub current: Option<Cell>,
    /// The cell being considered from there.
    pub next: Cell,
    /// The open cells. The heap also holds stale entries of cells that were made cheaper.
    pub waiting: usize,
    arrived: bool,
    pub order_by: Priority,
    pub estimate: Estimate,
    pub heap: H,
    costs: Costs,
    ties: Ties,
    /// How many entries have been put in the heap.
    pushed: u32,
}

impl<H: Heap> Frontier<H> {
    /// A search that heads for the nearest of `goals`, with nothing in its heap.
    pub fn new(maze: MarkedMaze, order_by: Priority, goals: &[Cell]) -> Self {
        let unweighted = Settings { weight: Settings::UNWEIGHTED, ..maze.settings };
        let (estimate, ties) = match order_by {
            Priority::Cost => (Estimate::zero(), Ties::Oldest),
            Priority::Estimate => (Estimate::new(goals, &unweighted), maze.settings.ties),
            Priority::Sum => (Estimate::new(goals, &maze.settings), maze.settings.ties),
        };
        Self {
            costs: Costs::new(maze.size),
            maze,
            current: None,
            next: Cell::default(),
            waiting: 0,
            arrived: false,
            order_by,
            estimate,
            heap: H::default(),
            ties,
            pushed: 0,
        }
    }

    /// A search for the maze's goals, with its start in the heap.
    pub fn from_start(maze: MarkedMaze, order_by: Priority) -> Self {
        let layout = maze.layout.clone();
        let mut frontier = Self::new(maze, order_by, layout.goals());
        frontier.seed(layout.start());
        frontier
    }

    pub fn bytes(&self) -> usize {
        self.maze.bytes() + self.heap.bytes() + self.costs.bytes()
    }

    /// Puts `cell` in the heap at no cost.
    pub fn seed(&mut self, cell: Cell) {
        self.put(cell, Way::default(), 0, &mut Expansion::of(cell));
    }

    /// g: the cost of the best way found to a cell that has been reached.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u64 {
        self.costs.get(self.maze.size.index(cell))
    }

    /// The cost of moving `way` into `cell`.
    #[inline]
    pub fn move_cost(&self, way: Way, cell: Cell) -> u64 {
        length(way) * u64::from(self.maze.layout.costs()[self.maze.size.index(cell)])
    }

    /// Whether the cell that left the heap last is a goal.
    #[inline]
    pub fn has_arrived(&self) -> bool {
        self.arrived
    }

    /// Takes the first cell from the heap and closes it.
    #[inline]
    pub fn take(&mut self) -> Option<Cell> {
        self.maze.note_peak(self.waiting);
        if self.maze.expanded.is_multiple_of(SWEEP_EVERY) {
            self.sweep();
        }
        let cell = cell_of(self.pop()?);
        self.maze.expand(cell);
        self.arrived = self.maze.is_goal(cell);
        self.waiting -= 1;
        self.current = Some(cell);
        Some(cell)
    }

    /// The priority of the first cell in the heap.
    pub fn least(&mut self) -> Option<u64> {
        let entry = self.pop()?;
        self.heap.add(entry);
        Some(entry.priority())
    }

    fn pop(&mut self) -> Option<HeapEntry> {
        self.heap.take(|entry| self.maze.mark(cell_of(entry)) == Mark::Waiting)
    }

    /// Whether `entry` is the latest of a cell that is waiting.
    pub fn is_live(&self, entry: HeapEntry) -> bool {
        let cell = cell_of(entry);
        self.maze.mark(cell) == Mark::Waiting && self.priority(cell) == entry.priority()
    }

    fn sweep(&mut self) {
        let mut heap = std::mem::take(&mut self.heap);
        heap.sweep(self.waiting, |entry| self.is_live(entry));
        self.heap = heap;
    }

    /// Whether reaching `cell` at `cost` puts it in the heap, or lowers its priority there.
    #[inline]
    pub fn gains(&self, cell: Cell, cost: u64) -> bool {
        match self.maze.mark(cell) {
            Mark::Unseen => true,
            Mark::Waiting => self.order_by != Priority::Estimate && cost < self.cost(cell),
            _ => false,
        }
    }

    /// Puts `cell` in the heap, as reached by `way` at `cost`, and notes that in `step`.
    #[inline]
    pub fn put(&mut self, cell: Cell, way: Way, cost: u64, step: &mut Expansion) {
        if self.maze.is_unseen(cell) {
            self.waiting += 1;
            step.added |= way.bit();
        } else {
            step.lowered |= way.bit();
        }
        self.next = cell;
        self.maze.reach(cell, way);
        self.costs.set(self.maze.size.index(cell), cost);
        let estimate = self.estimate.at(cell);
        let nearness = estimate.min(u32::MAX.into()) as u32;
        self.pushed += 1;
        let tie = match self.ties {
            Ties::Near => nearness,
            Ties::Far => !nearness,
            Ties::Oldest => self.pushed,
            Ties::Newest => !self.pushed,
        };
        let id = u32::from(cell.row) << 16 | u32::from(cell.col);
        self.heap.add(HeapEntry::new(self.combine(cost, estimate), tie, id));
    }

    #[inline]
    fn combine(&self, cost: u64, estimate: u64) -> u64 {
        if self.order_by == Priority::Estimate { estimate } else { cost + estimate }
    }

    pub fn priority(&self, cell: Cell) -> u64 {
        self.combine(self.cost(cell), self.estimate.at(cell))
    }

    /// The cells from where the search began to `cell`, by the best way found.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let mut path = self.maze.ancestry(cell, |cell| self.cost(cell) == 0);
        path.reverse();
        path
    }

    /// The path to the cell that left the heap last.
    pub fn path(&self) -> Vec<Cell> {
        self.current.map(|cell| self.path_to(cell)).unwrap_or_default()
    }
}

#[inline]
pub(crate) fn cell_of(entry: HeapEntry) -> Cell {
    Cell::new((entry.id() >> 16) as u16, entry.id() as u16)
}
