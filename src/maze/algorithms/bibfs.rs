//! Bidirectional breadth-first search: a layer from the start, a layer from the goal, until they meet.

use std::collections::VecDeque;

use super::search::Search;
use super::support::marks::{Mark, MarkedMaze};
use super::support::steps::Visit;
use crate::Result;
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Start => "enqueue the start; apart, the goal";
        Loop => "[[while]] neither queue is empty";
        Layer => "  [[for]] one side’s layer, in turn";
        Dequeue => "    cell ← dequeue";
        Each => "    [[for]] each neighbour next";
        Meet => "      [[if]] the other side has it: done";
        Enqueue => "      [[if]] unmarked: mark it; enqueue it";
    }
}

/// The marks of a waiting and of an expanded cell, from the start and from the goal.
const MARKS: [[Mark; 2]; 2] =
    [[Mark::Waiting, Mark::Expanded], [Mark::WaitingBack, Mark::ExpandedBack]];

#[derive(Clone)]
pub(super) struct BiBfs {
    pub(super) maze: MarkedMaze,
    pub(super) queues: [VecDeque<Cell>; 2],
    /// Whose layer it is: 0 for the start's side, 1 for the goal's.
    pub(super) side: usize,
    pub(super) left_in_layer: usize,
    pub(super) current: Option<Cell>,
    /// The neighbours where the sides met, the start's first; one cell twice if it is both ends.
    pub(super) meeting: Option<[Cell; 2]>,
}

impl Search for BiBfs {
    fn new(mut maze: MarkedMaze) -> Result<Self> {
        let queues = [VecDeque::from([maze.start()]), maze.goals().iter().copied().collect()];
        for (queue, [waiting, _]) in queues.iter().zip(MARKS) {
            queue.iter().for_each(|&cell| maze.set_mark(cell, waiting));
        }
        Ok(Self { maze, queues, side: 1, left_in_layer: 0, current: None, meeting: None })
    }

    fn maze(&self) -> &MarkedMaze {
        &self.maze
    }

    fn path(&self) -> Vec<Cell> {
        let Some([near, far]) = self.meeting else { return Vec::new() };
        let mut path = self.maze.path_to(near);
        path.extend(self.back_to_root(far));
        path.dedup();
        path
    }
}

impl Algorithm for BiBfs {
    type Line = Line;
    type Step = Visit;
    const START: Option<Line> = Some(Line::Start);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Visit> {
        if self.meeting.is_some() {
            return Progress::Done(Status::Solved);
        }
        if self.left_in_layer == 0 {
            probe.at(Line::Loop, self);
            if self.queues.iter().any(VecDeque::is_empty) {
                return Progress::Done(Status::Impossible);
            }
            self.side = 1 - self.side;
            self.left_in_layer = self.queues[self.side].len();
            probe.at(Line::Layer, self);
        }
        let [waiting, expanded] = MARKS[self.side];
        self.maze.note_peak(self.queues[0].len() + self.queues[1].len());
        let cell = self.queues[self.side].pop_front().expect("the layer has a cell left");
        self.left_in_layer -= 1;
        self.current = Some(cell);
        self.maze.expanded += 1;
        self.maze.set_mark(cell, expanded);
        probe.at(Line::Dequeue, self);
        let mut visit = Visit { cell, added: 0 };
        if self.side == 0 && self.maze.is_goal(cell) {
            self.meeting = Some([cell; 2]);
            return Progress::Step(visit);
        }
        for (way, next) in self.maze.neighbours(cell) {
            probe.at(Line::Each, self);
            let mark = self.maze.mark(next);
            if MARKS[1 - self.side].contains(&mark) {
                self.meeting = Some(if self.side == 0 { [cell, next] } else { [next, cell] });
                probe.at(Line::Meet, self);
                break;
            }
            if mark == Mark::Unseen {
                self.maze.reach(next, way);
                self.maze.set_mark(next, waiting);
                self.queues[self.side].push_back(next);
                visit.added |= way.bit();
                probe.at(Line::Enqueue, self);
            }
        }
        Progress::Step(visit)
    }

    fn bytes(&self) -> usize {
        self.maze.bytes() + (self.queues[0].len() + self.queues[1].len()) * size_of::<Cell>()
    }
}

impl BiBfs {
    pub(super) fn is_root(&self, cell: Cell) -> bool {
        cell == self.maze.start() || self.maze.is_goal(cell)
    }

    pub(super) fn back_to_root(&self, cell: Cell) -> Vec<Cell> {
        self.maze.ancestry(cell, |cell| self.is_root(cell))
    }
}
