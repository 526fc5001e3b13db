//! What the best-first searches share: a heap of open cells, and the cost of reaching each.

use super::costs::Costs;
use super::estimate::{Estimate, length};
use super::heap::{Heap, Ticket};
use super::survey::{Mark, Survey};
use crate::grid::Cell;
use crate::maze::rules::moves::Way;
use crate::maze::{Settings, Ties};

/// What orders the heap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    /// g, the cost so far.
    Cost,
    /// h, the estimate of the cost left.
    Estimate,
    /// f = g + h.
    Sum,
}

/// A cell has left the heap, and the cells in these ways from it were put in or made cheaper.
#[derive(Clone, Copy)]
pub(crate) struct Expansion {
    pub cell: Cell,
    pub added: u8,
    pub lowered: u8,
}

impl Expansion {
    pub fn of(cell: Cell) -> Self {
        Self { cell, added: 0, lowered: 0 }
    }
}

#[derive(Clone)]
pub(crate) struct Front {
    pub survey: Survey,
    /// The cell that left the heap last.
    pub current: Option<Cell>,
    /// The cell being considered from there.
    pub next: Cell,
    /// The open cells. The heap also holds old tickets of cells that were made cheaper.
    pub waiting: usize,
    arrived: bool,
    has_terrain: bool,
    pub(crate) key: Key,
    pub(crate) estimate: Estimate,
    pub(crate) heap: Heap,
    costs: Costs,
    ties: Ties,
    tickets: u32,
}

impl Front {
    /// A search that heads for the nearest of `goals`, with nothing in its heap.
    pub fn new(survey: Survey, key: Key, goals: &[Cell]) -> Self {
        let unweighted = Settings { weight: Settings::UNWEIGHTED, ..survey.settings };
        let (estimate, ties) = match key {
            Key::Cost => (Estimate::zero(), Ties::Oldest),
            Key::Estimate => (Estimate::new(goals, &unweighted), survey.settings.ties),
            Key::Sum => (Estimate::new(goals, &survey.settings), survey.settings.ties),
        };
        Self {
            costs: Costs::new(survey.size),
            has_terrain: survey.maze.has_terrain(),
            survey,
            current: None,
            next: Cell::default(),
            waiting: 0,
            arrived: false,
            key,
            estimate,
            heap: Heap::default(),
            ties,
            tickets: 0,
        }
    }

    /// A search for the maze's goals, with its start in the heap.
    pub fn from_start(survey: Survey, key: Key) -> Self {
        let maze = survey.maze.clone();
        let mut front = Self::new(survey, key, maze.goals());
        front.seed(maze.start());
        front
    }

    pub fn bytes(&self) -> usize {
        self.survey.bytes() + self.heap.bytes() + self.costs.bytes()
    }

    /// Puts `cell` in the heap at no cost.
    #[inline(never)]
    pub fn seed(&mut self, cell: Cell) {
        self.offer(cell, Way::default(), 0, &mut Expansion::of(cell));
    }

    /// g: the cost of the best way found to a cell that has been reached.
    #[inline(always)]
    pub fn cost(&self, cell: Cell) -> u64 {
        self.costs.get(self.survey.size.index(cell))
    }

    /// The cost of moving `way` into `cell`.
    #[inline(always)]
    pub fn toll(&self, way: Way, cell: Cell) -> u64 {
        self.toll_at(way, self.survey.size.index(cell))
    }

    #[inline(always)]
    fn toll_at(&self, way: Way, place: usize) -> u64 {
        length(way) * if self.has_terrain { self.survey.maze.costs()[place].into() } else { 1 }
    }

    /// Whether the cell that left the heap last is a goal.
    #[inline(always)]
    pub fn has_arrived(&self) -> bool {
        self.arrived
    }

    /// Takes the first cell from the heap and closes it.
    #[inline(always)]
    pub fn take(&mut self) -> Option<Cell> {
        self.survey.hold(self.waiting);
        let cell = cell_of(self.pop()?);
        let note = self.survey.note_mut(cell);
        note.set(Mark::Expanded);
        self.arrived = note.is_goal();
        self.waiting -= 1;
        self.survey.expanded += 1;
        self.current = Some(cell);
        Some(cell)
    }

    /// The priority of the first cell in the heap.
    pub fn least(&mut self) -> Option<u64> {
        let ticket = self.pop()?;
        self.heap.push(ticket);
        Some(ticket.priority())
    }

    #[inline(never)]
    fn pop(&mut self) -> Option<Ticket> {
        self.heap.pop(|ticket| self.survey.mark(cell_of(ticket)) == Mark::Waiting)
    }

    /// The ways from `cell` that reach a neighbour for the first time, or an open one more cheaply.
    /// Which they are is too irregular to predict, so they are found without branching.
    #[inline(never)]
    pub fn improving(&self, cell: Cell) -> u8 {
        let (survey, place) = (&self.survey, self.survey.size.index(cell));
        let (so_far, mut ways) = (self.costs.get(place), 0);
        for way in Way::all_in(survey.exits[place]) {
            let next = survey.beside(place, way);
            let cost = so_far + self.toll_at(way, next);
            ways |= u8::from(self.is_improved(next, cost)) << way.index();
        }
        ways
    }

    #[inline(always)]
    fn is_improved(&self, place: usize, cost: u64) -> bool {
        let mark = self.survey.notes[place].mark();
        (mark == Mark::Unseen) | ((mark == Mark::Waiting) & (cost < self.costs.get(place)))
    }

    /// Puts the neighbour in one of the [`Self::improving`] ways in the heap.
    #[inline(always)]
    pub fn improve(&mut self, way: Way, step: &mut Expansion) {
        let next = way.from(step.cell);
        self.open(next, way, self.cost(step.cell) + self.toll(way, next), step);
    }

    /// Opens `cell`, reached by `way` at `cost`, unless it is closed or was reached as cheaply.
    #[inline(always)]
    pub fn offer(&mut self, cell: Cell, way: Way, cost: u64, step: &mut Expansion) -> bool {
        let is_improved = self.is_improved(self.survey.size.index(cell), cost);
        if is_improved {
            self.open(cell, way, cost, step);
        }
        is_improved
    }

    #[inline(always)]
    fn open(&mut self, cell: Cell, way: Way, cost: u64, step: &mut Expansion) {
        let place = self.survey.size.index(cell);
        let note = &mut self.survey.notes[place];
        let is_new = note.mark() == Mark::Unseen;
        note.reach(Mark::Waiting, way);
        self.next = cell;
        self.waiting += usize::from(is_new);
        step.added |= u8::from(is_new) << way.index();
        step.lowered |= u8::from(!is_new) << way.index();
        self.costs.set(place, cost);
        let estimate = self.estimate.at(cell);
        let nearness = estimate.min(u32::MAX.into()) as u32;
        self.tickets += 1;
        let tie = match self.ties {
            Ties::Near => nearness,
            Ties::Far => !nearness,
            Ties::Oldest => self.tickets,
            Ties::Newest => !self.tickets,
        };
        let item = u32::from(cell.row) << 16 | u32::from(cell.col);
        self.heap.push(Ticket::new(self.combine(cost, estimate), tie, item));
    }

    #[inline(always)]
    fn combine(&self, cost: u64, estimate: u64) -> u64 {
        if self.key == Key::Estimate { estimate } else { cost + estimate }
    }

    pub(crate) fn priority(&self, cell: Cell) -> u64 {
        self.combine(self.cost(cell), self.estimate.at(cell))
    }

    /// The cells from where the search began to `cell`, by the best way found.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let mut path = self.survey.ancestry(cell, |cell| self.cost(cell) == 0);
        path.reverse();
        path
    }

    /// The path to the cell that left the heap last.
    pub fn path(&self) -> Vec<Cell> {
        self.current.map(|cell| self.path_to(cell)).unwrap_or_default()
    }
}

#[inline(always)]
pub(crate) fn cell_of(ticket: Ticket) -> Cell {
    Cell::new((ticket.item() >> 16) as u16, ticket.item() as u16)
}
