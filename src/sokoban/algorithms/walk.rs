//! The worker's shortest walk: breadth-first labels from the destination, then down the labels.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::grid::{Cell, Direction};
use crate::sokoban::{Level, Position};
use crate::trace::{Algorithm, Probe, Progress, Status};

/// South, east, north, west.
pub(crate) const ORDER: [Direction; 4] =
    [Direction::Down, Direction::Right, Direction::Up, Direction::Left];

pseudocode! {
    pub enum Line {
        Seed => "label the destination 1; enqueue it";
        Dequeue => "[[until]] worker is labelled: dequeue or fail";
        Test => "  [[for]] S, E, N, W: [[if]] free, unlabelled";
        Label => "    label it one higher; enqueue it";
        Descend => "[[while]] the worker’s label is not 1";
        Move => "  step to a neighbour one lower";
        Wipe => "wipe the labels";
    }
}

/// What one step of a [`Walk`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkStep {
    /// This square was labelled and joined the queue.
    Label(Cell),
    /// This square left the queue, to have its neighbours labelled.
    Dequeue(Cell),
    /// The worker stepped this way.
    Move(Direction),
    /// The labels were wiped.
    Wipe,
}

/// The worker's shortest walk to a square, pushing no box.
///
/// ```
/// use stepboard::sokoban::{Level, Walk};
/// use stepboard::{grid::Cell, trace::Algorithm};
///
/// let level: Level = "#####\n#@$.#\n#   #\n#####".parse()?;
/// let (_, walk) = Walk::new(&level, level.start(), Cell::new(1, 3)).steps().finish();
/// assert_eq!(walk.lurd(), "drru");
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walk {
    pub(super) board: Rc<(Level, Position)>,
    pub(super) to: Cell,
    pub(super) worker: Cell,
    /// 0 where there is none.
    pub(super) labels: Vec<u16>,
    pub(super) labelled: u32,
    pub(super) queue: VecDeque<Cell>,
    /// The square last dequeued, and how many of its neighbours have been looked at.
    pub(super) current: Option<(Cell, usize)>,
    pub(super) route: Vec<Direction>,
    pub(super) wiped: bool,
}

impl Walk {
    /// The walk from `position` to `to`, which may be any cell: one out of reach is impossible.
    pub fn new(level: &Level, position: &Position, to: Cell) -> Self {
        Self {
            board: Rc::new((level.clone(), position.clone())),
            to,
            worker: position.worker(),
            labels: vec![0; level.size().area()],
            labelled: 0,
            queue: VecDeque::new(),
            current: None,
            route: Vec::new(),
            wiped: false,
        }
    }

    /// The steps that the worker has taken.
    pub fn route(&self) -> &[Direction] {
        &self.route
    }

    /// The same, as LURD.
    pub fn lurd(&self) -> String {
        self.route.iter().map(|direction| direction.letter().to_ascii_lowercase()).collect()
    }

    /// The shortest walk from `position` to `to`, if there is one.
    pub(crate) fn between(level: &Level, position: &Position, to: Cell) -> Option<Vec<Direction>> {
        if position.worker() == to {
            return Some(Vec::new());
        }
        let (status, walk) = Self::new(level, position, to).steps().finish();
        (status == Status::Solved).then_some(walk.route)
    }

    /// The steps that make each of `pushes`, a box's cell and a direction, with shortest walks between.
    pub(crate) fn through(
        level: &Level,
        start: &Position,
        pushes: &[(Cell, Direction)],
    ) -> Option<Vec<Direction>> {
        let (mut position, mut steps) = (start.clone(), Vec::new());
        for &(from, way) in pushes {
            for step in Self::between(level, &position, from.toward(way.opposite()))?
                .into_iter()
                .chain([way])
            {
                position.step(level, step).ok()?;
                steps.push(step);
            }
        }
        Some(steps)
    }

    /// Each square that the worker can walk to, nearest first, with its distance.
    pub(crate) fn reach(level: &Level, position: &Position) -> Vec<(Cell, u16)> {
        // With the worker off the board, the labels spread as far as they can.
        let mut walk = Self::new(level, position, position.worker());
        walk.worker = Cell::new(u16::MAX, u16::MAX);
        let mut steps = walk.steps();
        let mut reach = Vec::new();
        while let Some(step) = steps.next() {
            if let WalkStep::Label(cell) = step {
                reach.push((cell, steps.state().label(cell) - 1));
            }
        }
        reach
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.board.0.is_floor(cell) && !self.board.1.has_box(cell)
    }

    pub(super) fn label(&self, cell: Cell) -> u16 {
        let size = self.board.0.size();
        if size.contains(cell) { self.labels[size.index(cell)] } else { 0 }
    }

    fn enqueue(&mut self, cell: Cell, label: u16) {
        self.labels[self.board.0.size().index(cell)] = label;
        self.labelled += 1;
        self.queue.push_back(cell);
    }

    fn spread(&mut self, probe: &mut impl Probe<Self>) -> Option<WalkStep> {
        while let Some((cell, looked @ 0..4)) = self.current {
            self.current = Some((cell, looked + 1));
            let next = cell.toward(ORDER[looked]);
            probe.at(Line::Test, self);
            if self.is_free(next) && self.label(next) == 0 {
                self.enqueue(next, self.label(cell) + 1);
                probe.at(Line::Label, self);
                return Some(WalkStep::Label(next));
            }
        }
        self.current = self.queue.pop_front().map(|cell| (cell, 0));
        probe.at(Line::Dequeue, self);
        self.current.map(|(cell, _)| WalkStep::Dequeue(cell))
    }

    fn descend(&mut self, probe: &mut impl Probe<Self>) -> Option<WalkStep> {
        self.current = None;
        probe.at(Line::Descend, self);
        let lower = Some(self.label(self.worker) - 1).filter(|&lower| lower > 0)?;
        let way = ORDER.into_iter().find(|&way| self.label(self.worker.toward(way)) == lower)?;
        self.worker = self.worker.toward(way);
        self.route.push(way);
        probe.at(Line::Move, self);
        Some(WalkStep::Move(way))
    }
}

impl Algorithm for Walk {
    type Line = Line;
    type Step = WalkStep;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<WalkStep> {
        if self.wiped || !self.is_free(self.to) {
            let arrived = self.worker == self.to;
            return Progress::Done(if arrived { Status::Solved } else { Status::Impossible });
        }
        if self.labelled == 0 {
            self.enqueue(self.to, 1);
            probe.at(Line::Seed, self);
            return Progress::Step(WalkStep::Label(self.to));
        }
        let is_met = self.label(self.worker) > 0;
        let step = if is_met { self.descend(probe) } else { self.spread(probe) };
        Progress::Step(step.unwrap_or_else(|| {
            self.labels.fill(0);
            self.queue.clear();
            self.wiped = true;
            probe.at(Line::Wipe, self);
            WalkStep::Wipe
        }))
    }

    fn bytes(&self) -> usize {
        2 * self.labels.len() + 4 * self.queue.len() + self.route.len()
    }
}
