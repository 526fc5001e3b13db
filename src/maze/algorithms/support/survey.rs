//! What every search keeps: the maze, the moves that it allows, and a mark on each cell.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::grid::{Cell, Size};
use crate::maze::algorithms::search::Listing;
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

/// One byte a cell: its [`Mark`], the way by which it was reached, and whether it is a goal.
#[derive(Clone, Copy)]
pub(crate) struct Note(u8);

impl Note {
    const GOAL: u8 = 0x80;

    pub fn mark(self) -> Mark {
        match self.0 & 7 {
            0 => Mark::Unseen,
            1 => Mark::Waiting,
            2 => Mark::Expanded,
            3 => Mark::OnPath,
            4 => Mark::DeadEnd,
            5 => Mark::WaitingBack,
            6 => Mark::ExpandedBack,
            _ => Mark::Filled,
        }
    }

    pub fn way(self) -> Way {
        Way::new(self.0 >> 3)
    }

    pub fn is_goal(self) -> bool {
        self.0 & Self::GOAL != 0
    }

    pub fn set(&mut self, mark: Mark) {
        self.0 = self.0 & !7 | mark as u8;
    }

    /// Tells whether the cell was unseen, and does not branch on it.
    #[inline(always)]
    pub fn reach_if_unseen(&mut self, mark: Mark, way: Way) -> bool {
        let (is_unseen, mut reached) = (self.mark() == Mark::Unseen, *self);
        reached.reach(mark, way);
        self.0 = std::hint::select_unpredictable(is_unseen, reached.0, self.0);
        is_unseen
    }

    pub fn reach(&mut self, mark: Mark, way: Way) {
        self.0 = self.0 & Self::GOAL | (way.index() as u8) << 3 | mark as u8;
    }
}

#[derive(Clone)]
pub(crate) struct Survey {
    pub search: &'static Listing,
    pub maze: Maze,
    pub settings: Settings,
    pub size: Size,
    pub notes: Vec<Note>,
    pub expanded: u64,
    /// The most entries that the search's stack, queue or heap has held.
    pub peak: usize,
    /// The least cost of any path, worked out once for all the clones.
    pub least: Rc<OnceCell<f64>>,
    /// For each cell, a bit for each way out of it.
    pub exits: Rc<[u8]>,
    pub order: [Way; 8],
    /// How far each way moves in reading order.
    shifts: [isize; 8],
    /// For each set of straight ways, the set of their places in `order`.
    ranks: [u8; 16],
}

impl Survey {
    pub fn new(search: &'static Listing, maze: &Maze, settings: &Settings) -> Self {
        let size = maze.size();
        let mut notes: Vec<Note> = vec![0; size.area()].into_iter().map(Note).collect();
        for &goal in maze.goals() {
            notes[size.index(goal)] = Note(Note::GOAL);
        }
        let straight = settings.order.filter(|_| search.uses("order")).unwrap_or(search.order);
        let order: [Way; 8] =
            std::array::from_fn(|rank| Way::new(straight[rank % 4] as u8 + (rank as u8 & 4)));
        let ranks = std::array::from_fn(|ways| {
            (0..4).map(|rank| u8::from(order[rank].is_in(ways as u8)) << rank).sum()
        });
        let shifts = std::array::from_fn(|way| {
            let (down, right) = Way::new(way as u8).offset();
            isize::from(down) * size.cols as isize + isize::from(right)
        });
        Self {
            shifts,
            search,
            maze: maze.clone(),
            settings: *settings,
            size,
            notes,
            expanded: 0,
            peak: 0,
            least: Rc::default(),
            exits: Rc::clone(maze.exits(settings.movement())),
            order,
            ranks,
        }
    }

    pub fn bytes(&self) -> usize {
        self.notes.len()
    }

    /// The ways that there are, in the order in which they are tried.
    pub fn order(&self) -> &[Way] {
        &self.order[..if self.settings.diagonal { 8 } else { 4 }]
    }

    /// A bit for each way out of `cell`.
    #[inline(always)]
    pub fn exits(&self, cell: Cell) -> u8 {
        self.exits[self.size.index(cell)]
    }

    /// The ways out of `cell`, in order.
    #[inline(always)]
    pub fn ways(&self, cell: Cell) -> Ways {
        self.in_order(self.exits(cell))
    }

    /// A set of ways, in order.
    #[inline(always)]
    pub fn in_order(&self, ways: u8) -> Ways {
        let ranks = self.ranks[usize::from(ways & 15)] | self.ranks[usize::from(ways >> 4)] << 4;
        Ways { order: u64::from_le_bytes(self.order.map(|way| way.index() as u8)), ranks }
    }

    /// The place in reading order that `way` leads to from `place`.
    #[inline(always)]
    pub fn beside(&self, place: usize, way: Way) -> usize {
        place.wrapping_add_signed(self.shifts[way.index()])
    }

    /// The cell that `way` leads to from `cell`, if the move is allowed and that cell is unmarked.
    #[inline(always)]
    pub fn fresh(&self, cell: Cell, way: Way) -> Option<Cell> {
        let next = way.from(cell);
        (way.is_in(self.exits(cell)) && self.mark(next) == Mark::Unseen).then_some(next)
    }

    #[inline(always)]
    pub fn note(&self, cell: Cell) -> Note {
        self.notes[self.size.index(cell)]
    }

    #[inline(always)]
    pub fn note_mut(&mut self, cell: Cell) -> &mut Note {
        &mut self.notes[self.size.index(cell)]
    }

    #[inline(always)]
    pub fn mark(&self, cell: Cell) -> Mark {
        self.note(cell).mark()
    }

    #[inline(always)]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.note(cell).is_goal()
    }

    /// The cell from which `cell` was reached.
    #[inline(always)]
    pub fn parent(&self, cell: Cell) -> Cell {
        self.note(cell).way().opposite().from(cell)
    }

    /// `cell`, its parent, and so on, as far as the first that `is_root`.
    pub fn ancestry(&self, mut cell: Cell, is_root: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let (mut cells, mut place) = (vec![cell], self.size.index(cell));
        while !is_root(cell) {
            let back = self.notes[place].way().opposite();
            (cell, place) = (back.from(cell), self.beside(place, back));
            cells.push(cell);
        }
        cells
    }

    /// The cells from the start to `cell`, by the way that it was reached.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let mut path = self.ancestry(cell, |cell| cell == self.maze.start());
        path.reverse();
        path
    }

    /// Records that the search's structure now holds `entries`.
    #[inline(always)]
    pub fn hold(&mut self, entries: usize) {
        self.peak = self.peak.max(entries);
    }

    /// Marks `cell` as the end of a path that is now `depth` cells long.
    #[inline(always)]
    pub fn enter(&mut self, cell: Cell, depth: usize) {
        self.note_mut(cell).set(Mark::OnPath);
        self.expanded += 1;
        self.hold(depth);
    }
}

/// The ways out of a cell that are still to be tried.
#[derive(Clone, Copy)]
pub(crate) struct Ways {
    /// A byte for each way, which keeps the order in a register.
    order: u64,
    ranks: u8,
}

impl Iterator for Ways {
    type Item = Way;

    #[inline(always)]
    fn next(&mut self) -> Option<Way> {
        let rank = (self.ranks != 0).then(|| self.ranks.trailing_zeros())?;
        self.ranks &= self.ranks - 1;
        Some(Way::new((self.order >> (8 * rank)) as u8))
    }
}
