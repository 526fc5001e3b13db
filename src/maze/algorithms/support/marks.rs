//! What every search keeps: the maze, the moves that it allows, and a mark on each cell.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::grid::{Cell, Size};
use crate::maze::algorithms::search::Method;
use crate::maze::rules::moves::Way;
use crate::maze::{Maze, Settings};

/// What a search knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Mark {
    Unseen,
    /// In a queue or a heap.
    Waiting,
    Expanded,
    OnPath,
    DeadEnd,
    /// As `Waiting`, in a search from the goal.
    WaitingBack,
    /// As `Expanded`, in a search from the goal.
    ExpandedBack,
    Filled,
}

impl Mark {
    pub const ALL: [Self; 8] = [
        Self::Unseen,
        Self::Waiting,
        Self::Expanded,
        Self::OnPath,
        Self::DeadEnd,
        Self::WaitingBack,
        Self::ExpandedBack,
        Self::Filled,
    ];

    #[inline]
    fn of(byte: u8) -> Self {
        Self::ALL[usize::from(byte & MARK)]
    }
}

// A cell takes one byte, so that a checkpoint of a large maze is quick to copy.
const MARK: u8 = 0b0000_0111;
const WAY: u8 = 0b0011_1000;
const GOAL: u8 = 0b1000_0000;

/// A maze as one search sees it.
#[derive(Clone)]
pub(crate) struct MarkedMaze {
    pub method: &'static Method,
    pub layout: Maze,
    pub settings: Settings,
    pub size: Size,
    /// For each cell: its mark, the way by which it was reached, and whether it is a goal.
    cells: Vec<u8>,
    pub expanded: u64,
    /// The most entries that the search's stack, queue or heap has held.
    pub peak: usize,
    /// The least cost of any path, worked out once for all the clones.
    pub least: Rc<OnceCell<f64>>,
    /// For each cell, a bit for each way out of it.
    exits: Rc<[u8]>,
    order: [Way; 8],
    /// For each set of straight ways, the set of their places in `order`.
    ranks: [u8; 16],
}

impl MarkedMaze {
    pub fn new(method: &'static Method, maze: &Maze, settings: &Settings) -> Self {
        let size = maze.size();
        let mut cells = vec![0; size.area()];
        for &goal in maze.goals() {
            cells[size.index(goal)] = GOAL;
        }
        let straight = settings.order.filter(|_| method.uses("order")).unwrap_or(method.order);
        let order: [Way; 8] =
            std::array::from_fn(|rank| Way::new(straight[rank % 4] as u8 + (rank as u8 & 4)));
        let ranks = std::array::from_fn(|ways| {
            (0..4).map(|rank| u8::from(order[rank].is_in(ways as u8)) << rank).sum()
        });
        Self {
            method,
            layout: maze.clone(),
            settings: *settings,
            size,
            cells,
            expanded: 0,
            peak: 0,
            least: Rc::default(),
            exits: Rc::clone(maze.exits(settings.movement())),
            order,
            ranks,
        }
    }

    pub fn bytes(&self) -> usize {
        self.cells.len()
    }

    pub fn start(&self) -> Cell {
        self.layout.start()
    }

    pub fn goals(&self) -> &[Cell] {
        self.layout.goals()
    }

    /// The ways that there are, in the order in which they are tried.
    pub fn order(&self) -> &[Way] {
        &self.order[..if self.settings.diagonal { 8 } else { 4 }]
    }

    /// A bit for each way out of `cell`.
    #[inline]
    pub fn exits(&self, cell: Cell) -> u8 {
        self.exits[self.size.index(cell)]
    }

    /// The cells one move from `cell`, in order, each with the way to it.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Way, Cell)> + use<> {
        self.in_order(cell, self.exits(cell))
    }

    /// Those of them that bear no mark.
    #[inline]
    pub fn unseen_neighbours(&self, cell: Cell) -> impl Iterator<Item = (Way, Cell)> + use<> {
        let place = self.size.index(cell);
        let bit_if_unseen = |way: Way| {
            let (down, right) = way.offset();
            let shift = isize::from(down) * self.size.cols as isize + isize::from(right);
            let beside = self.cells.get(place.wrapping_add_signed(shift));
            u8::from(beside.is_some_and(|byte| byte & MARK == Mark::Unseen as u8)) << way.index()
        };
        // Looking every way and then masking the walls is quicker than testing each for a wall.
        let mut unseen: u8 = (0..4).map(Way::new).map(bit_if_unseen).sum();
        if self.settings.diagonal {
            unseen |= (4..8).map(Way::new).map(bit_if_unseen).sum::<u8>();
        }
        self.in_order(cell, self.exits[place] & unseen)
    }

    #[inline]
    fn in_order(&self, cell: Cell, ways: u8) -> impl Iterator<Item = (Way, Cell)> + use<> {
        let (ways, order) = (usize::from(ways), self.order);
        let ranks = self.ranks[ways % 16] | self.ranks[ways / 16] << 4;
        Way::all_in(ranks).map(move |rank| {
            let way = order[rank.index()];
            (way, way.from(cell))
        })
    }

    /// The cell that `way` leads to from `cell`, if the move is allowed and that cell is unmarked.
    #[inline]
    pub fn unseen_beside(&self, cell: Cell, way: Way) -> Option<Cell> {
        let next = way.from(cell);
        (way.is_in(self.exits(cell)) && self.is_unseen(next)).then_some(next)
    }

    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.cells[self.size.index(cell)] & GOAL != 0
    }

    #[inline]
    pub fn is_unseen(&self, cell: Cell) -> bool {
        self.mark(cell) == Mark::Unseen
    }

    #[inline]
    pub fn mark(&self, cell: Cell) -> Mark {
        Mark::of(self.cells[self.size.index(cell)])
    }

    /// The mark of the cell at this place in reading order.
    #[inline]
    pub fn mark_at(&self, place: usize) -> Mark {
        Mark::of(self.cells[place])
    }

    #[inline]
    pub fn set_mark(&mut self, cell: Cell, mark: Mark) {
        let byte = &mut self.cells[self.size.index(cell)];
        *byte = *byte & !MARK | mark as u8;
    }

    /// Marks `cell` as waiting, and remembers that it was reached by going `way`.
    #[inline]
    pub fn reach(&mut self, cell: Cell, way: Way) {
        let byte = &mut self.cells[self.size.index(cell)];
        *byte = *byte & GOAL | (way.index() as u8) << WAY.trailing_zeros() | Mark::Waiting as u8;
    }

    /// Marks and counts `cell` as expanded.
    #[inline]
    pub fn expand(&mut self, cell: Cell) {
        self.set_mark(cell, Mark::Expanded);
        self.expanded += 1;
    }

    /// The way by which `cell` was reached.
    #[inline]
    pub fn way_into(&self, cell: Cell) -> Way {
        Way::new((self.cells[self.size.index(cell)] & WAY) >> WAY.trailing_zeros())
    }

    /// The cell from which `cell` was reached.
    #[inline]
    pub fn parent(&self, cell: Cell) -> Cell {
        self.way_into(cell).opposite().from(cell)
    }

    /// `cell`, its parent, and so on, as far as the first that `is_root`.
    pub fn ancestry(&self, mut cell: Cell, is_root: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let mut cells = vec![cell];
        while !is_root(cell) {
            cell = self.parent(cell);
            cells.push(cell);
        }
        cells
    }

    /// The cells from the start to `cell`, by the way that it was reached.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let mut path = self.ancestry(cell, |cell| cell == self.start());
        path.reverse();
        path
    }

    /// Records that the search's structure now holds `entries`.
    #[inline]
    pub fn note_peak(&mut self, entries: usize) {
        self.peak = self.peak.max(entries);
    }

    /// Marks `cell` as the end of a path that is now `depth` cells long.
    #[inline]
    pub fn enter(&mut self, cell: Cell, depth: usize) {
        self.set_mark(cell, Mark::OnPath);
        self.expanded += 1;
        self.note_peak(depth);
    }
}
