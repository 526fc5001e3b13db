//! Areas that can never be opened: the corral deadlock.
//!
//! The boxes around cut-off floor are searched on their own, and a box is dropped as soon as it
//! no longer fences anything. Fewer boxes only make things easier, so if even these cannot be
//! cleared away or all put on targets, the whole position is lost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::{Corrals, Freeze};
use crate::sokoban::rules::floor::{Course, SUNK, Square, State, Table, square_key};

/// The low bits of an entry: `DEAD`, `OPEN`, or how often it was asked about without an answer.
const VERDICT: u64 = 0xfff;
const DEAD: u64 = VERDICT;
const OPEN: u64 = VERDICT - 1;

struct Node {
    key: u64,
    boxes: Range<usize>,
    worker: Square,
    parent: usize,
}

pub struct Sealed {
    /// The work that the first search of a fence may take.
    effort: u64,
    /// Earlier verdicts, under the hashes of their positions. A newer one overwrites an older.
    verdicts: Vec<u64>,
    state: State,
    is_kept: Table<bool>,
    kept: Vec<Square>,
    nodes: Vec<Node>,
    boxes: Vec<Square>,
    queue: BinaryHeap<Reverse<u128>>,
    shifts: Vec<(Square, Square, Square)>,
    freeze: Freeze,
    corrals: Corrals,
}

impl Sealed {
    pub fn new(course: &Course, effort: u64, remembered: usize) -> Self {
        Self {
            effort,
            verdicts: vec![0; remembered.next_power_of_two()],
            state: State::new(course.floor),
            is_kept: Table::filled(false),
            kept: Vec::new(),
            nodes: Vec::new(),
            boxes: Vec::new(),
            queue: BinaryHeap::new(),
            shifts: Vec::new(),
            freeze: Freeze::new(),
            corrals: Corrals::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.verdicts.len() * size_of::<u64>()
    }

    /// Whether the fence of one region, or of all that the worker cannot reach, is a deadlock.
    ///
    /// The regions of `state` must have been counted.
    pub fn is_dead(&mut self, course: &Course, state: &State, region: Option<usize>) -> bool {
        let Self { is_kept, kept, .. } = self;
        match region {
            Some(region) => {
                keep_fence(course, state, |it| state.is_in_region(it, region), is_kept, kept)
            }
            None => keep_fence(course, state, |it| state.is_cut_off(it), is_kept, kept),
        }
        self.nodes.clear();
        self.boxes.clear();
        self.queue.clear();
        let key = self.key(state.worker());
        self.add_node(key, state.worker(), usize::MAX, 0);
        match self.verdict(course, key) {
            DEAD => true,
            OPEN => false,
            asked => {
                // A question that keeps coming back is worth more work each time.
                let asked = (asked + 1).min(OPEN - 1);
                self.remember(key, asked);
                let is_due = [1, 4, 16, 64].contains(&asked);
                is_due && self.search(course, self.effort * asked)
            }
        }
    }

    /// The boxes that the last question was about.
    pub fn fence(&self) -> &[Square] {
        &self.boxes[self.nodes[0].boxes.clone()]
    }

    /// Tries the positions with the fewest boxes and the most room first.
    fn search(&mut self, course: &Course, effort: u64) -> bool {
        let deadline = course.floor.work() + effort;
        while let Some(Reverse(entry)) = self.queue.pop() {
            let mut index = entry as u32 as usize;
            if course.floor.work() > deadline {
                return false;
            }
            if self.expand(course, index) {
                while let Some(&Node { key, parent, .. }) = self.nodes.get(index) {
                    self.remember(key, OPEN);
                    index = parent;
                }
                return false;
            }
        }
        (0..self.nodes.len()).for_each(|index| self.remember(self.nodes[index].key, DEAD));
        true
    }

    /// Queues the positions after each shift. True if one of them is a way out.
    fn expand(&mut self, course: &Course, index: usize) -> bool {
        let Node { ref boxes, worker, .. } = self.nodes[index];
        let count = boxes.len();
        self.state.place(&self.boxes[boxes.clone()]);
        self.state.walk(course.floor, worker);
        self.shifts.clear();
        for &from in self.corrals.worth_moving(course, &mut self.state, false) {
            for (to, worker) in (0..4).filter_map(|side| course.shift(&self.state, from, side)) {
                if !self.freeze.is_fatal(course, &self.state, from, to) {
                    self.shifts.push((from, to, worker));
                }
            }
        }
        while let Some((from, to, worker)) = self.shifts.pop() {
            let state = &mut self.state;
            state.move_box(from, to);
            state.walk(course.floor, worker);
            let is_inside = |square| state.is_cut_off(square);
            keep_fence(course, state, is_inside, &mut self.is_kept, &mut self.kept);
            let (worker, room) = (state.worker(), state.reach().len());
            state.move_box(to, from);
            let key = self.key(worker);
            match self.verdict(course, key) {
                DEAD => {}
                OPEN => return true,
                _ if self.nodes.iter().any(|node| node.key == key) => {}
                _ => {
                    self.add_node(key, worker, index, room);
                    if !self.is_kept[to] && self.kept.len() < count {
                        // What is left is part of this position, so it alone needs to be tried.
                        break;
                    }
                }
            }
            course.floor.spend(self.nodes.len() / 8);
        }
        false
    }

    fn key(&self, worker: Square) -> u64 {
        let key = self.kept.iter().fold(square_key(worker | SUNK), |key, &it| key ^ square_key(it));
        key & !VERDICT
    }

    fn add_node(&mut self, key: u64, worker: Square, parent: usize, room: usize) {
        let urgency = (self.kept.len() as u128) << 16 | (0xffff - room as u128);
        self.queue.push(Reverse(urgency << 32 | self.nodes.len() as u128));
        let first = self.boxes.len();
        self.boxes.extend_from_slice(&self.kept);
        self.nodes.push(Node { key, boxes: first..self.boxes.len(), worker, parent });
    }

    fn slot(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.verdicts.len() - 1)
    }

    /// What is known of the kept boxes without a search.
    fn verdict(&self, course: &Course, key: u64) -> u64 {
        if self.kept.iter().all(|&square| course.is_target[square]) {
            return OPEN;
        }
        let entry = self.verdicts[self.slot(key)];
        if entry & !VERDICT == key { entry & VERDICT } else { 0 }
    }

    fn remember(&mut self, key: u64, verdict: u64) {
        let slot = self.slot(key);
        self.verdicts[slot] = key | verdict;
    }
}

/// Lists, in order, the boxes beside a square that `is_inside`, and the boxes that lean on them.
fn keep_fence(
    course: &Course,
    state: &State,
    is_inside: impl Fn(Square) -> bool,
    is_kept: &mut Table<bool>,
    kept: &mut Vec<Square>,
) {
    kept.drain(..).for_each(|square| is_kept[square] = false);
    for &square in state.boxes() {
        if course.floor.borders(square, &is_inside) {
            is_kept[square] = true;
            kept.push(square);
        }
    }
    while let Some(square) = kept.pop() {
        if !course.floor.borders(square, |next| state.has_box(next) & !is_kept[next]) {
            continue;
        }
        for next in course.floor.around(square) {
            if state.has_box(next) && !std::mem::replace(&mut is_kept[next], true) {
                kept.push(next);
            }
        }
    }
    kept.extend(state.boxes().iter().filter(|&&square| is_kept[square]));
    course.floor.spend(3 * state.boxes().len());
}
