//! The positions that a stepped search has made, and the tests that each push must pass.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::pruning::{Pruning, Rule};
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::sokoban::algorithms::Task;
use crate::sokoban::algorithms::dead_squares::DeadSquares;
use crate::sokoban::algorithms::walk::Walk;
use crate::sokoban::rules::deadlock::Freeze;
use crate::sokoban::rules::floor::{Course, Floor, Square, State, Table, Way};
use crate::sokoban::{Level, Position, PushDistances, Solution};
use crate::trace::Status;

const MOST_BOXES: usize = 40;
const MOST_SQUARES: usize = 1000;
/// A search gives up when its positions take this much. Counted so as to be the same everywhere.
const MOST_BYTES: usize = 12 << 20;

/// What every state of one search shares.
pub(crate) struct Space {
    pub level: Level,
    pub start: Position,
    pub dead: Vec<Cell>,
    pub pruning: Pruning,
    pub distances: PushDistances,
    /// Whether positions are given an estimate of the pushes left.
    pub informed: bool,
    floor: Floor,
    /// Where the freeze test takes it that a box may go.
    live: Vec<Square>,
    scratch: RefCell<(State, Freeze)>,
}

/// The box on a cell, pushed one square.
pub(crate) type Push = (Cell, Direction);

#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// From 1, in the order in which positions were kept.
    pub number: u32,
    parent: u32,
    key: u64,
    /// The push that led here.
    pub push: Option<Push>,
    pub g: u32,
    pub h: u32,
}

/// What became of a push.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    /// Kept under this number, with this g + h.
    Kept(u32, u32),
    Pruned(Rule),
    /// It leads back to a position on the way here.
    Circular,
    /// Its g + h is this, which is over the bound.
    Cut(u32),
}

#[derive(Clone)]
pub(crate) struct Tree {
    pub space: Rc<Space>,
    pub nodes: Vec<Node>,
    /// The boxes of each node in turn.
    boxes: Vec<Cell>,
    /// The fewest pushes known to each position, by its hash.
    seen: HashMap<u64, u32>,
    /// The slots that `seen` is charged for. Its true size is the library's to change, and where a
    /// search gives up must not depend on that.
    seen_slots: usize,
    /// The position in hand, by its place in `nodes`.
    pub current: usize,
    pub offers: Vec<(Push, Fate)>,
    pub taken: u64,
    pub kept: u32,
    pub pruned: [u64; 4],
    offered: u64,
}

impl Tree {
    pub fn new(Task { level, start, pruning, .. }: Task, informed: bool) -> Result<Self> {
        let floor = Floor::new(level, start.worker(), &[]);
        if start.boxes().len() > MOST_BOXES || floor.squares.len() > MOST_SQUARES {
            return Err(error!(
                "The stepped searches take at most {boxes} boxes and {squares} floor squares. Solve takes any level.",
                boxes = MOST_BOXES,
                squares = MOST_SQUARES
            ));
        }
        let dead = DeadSquares::of(level);
        let is_live = |cell| !pruning.has(Rule::Dead) || dead.binary_search(&cell).is_err();
        let live = floor.squares.iter().copied().filter(|&it| is_live(floor.cell(it))).collect();
        let distances = PushDistances::new(level);
        let h = distances.pairing(start).filter(|_| informed).map_or(0, |pairing| pairing.pushes);
        let scratch = RefCell::new((State::new(&floor), Freeze::new()));
        let (level, start) = (level.clone(), start.clone());
        let space =
            Space { level, start, dead, pruning, distances, informed, floor, live, scratch };
        let key = space.set_up(&space.start).0.position_hash();
        let mut tree = Self {
            nodes: vec![Node { number: 1, parent: 0, key, push: None, g: 0, h }],
            boxes: space.start.boxes().to_vec(),
            space: Rc::new(space),
            seen: HashMap::new(),
            seen_slots: 0,
            current: 0,
            offers: Vec::new(),
            taken: 0,
            kept: 1,
            pruned: [0; 4],
            offered: 0,
        };
        tree.restart();
        Ok(tree)
    }

    /// Forgets every position but the first.
    pub fn restart(&mut self) {
        self.forget_after(0);
        (self.current, self.seen) = (0, HashMap::new());
        self.offers.clear();
        self.remember(self.nodes[0].key, 0);
    }

    fn remember(&mut self, key: u64, pushes: u32) {
        self.seen_slots = (2 * (self.seen.len() + 1)).next_power_of_two().max(64);
        self.seen.insert(key, pushes);
    }

    /// Frees the nodes that were made after `node`.
    pub fn forget_after(&mut self, node: usize) {
        self.nodes.truncate(node + 1);
        self.boxes.truncate((node + 1) * self.space.start.boxes().len());
    }

    pub fn position(&self, node: usize) -> Position {
        let count = self.space.start.boxes().len();
        let worker = self.nodes[node].push.map_or(self.space.start.worker(), |(from, _)| from);
        Position::new(worker, self.boxes[node * count..][..count].iter().copied())
    }

    /// Whether a shorter way to `node` has been found since it was kept.
    pub fn is_outdated(&self, node: usize) -> bool {
        self.seen.get(&self.nodes[node].key).is_some_and(|&g| g < self.nodes[node].g)
    }

    /// Takes `node` in hand, and gives its number.
    pub fn take(&mut self, node: usize) -> u32 {
        self.current = node;
        self.offers.clear();
        self.taken += 1;
        self.nodes[node].number
    }

    pub fn is_solved(&self) -> bool {
        self.taken > 0 && self.position(self.current).is_solved(&self.space.level)
    }

    /// How the search has ended, if it has ended with positions still waiting.
    pub fn ending(&self) -> Option<Status> {
        let is_full = self.bytes() > MOST_BYTES;
        self.is_solved().then_some(Status::Solved).or(is_full.then_some(Status::GaveUp))
    }

    /// The pushes that the position in hand offers: boxes in reading order, then clockwise from right.
    pub fn pushes(&self) -> Vec<Push> {
        let mut pushes = Vec::new();
        let (floor, state) =
            (&self.space.floor, &self.space.set_up(&self.position(self.current)).0);
        for &square in state.boxes().iter().filter(|_| !self.is_solved()) {
            for way in Direction::ALL {
                let (ahead, behind) =
                    (floor.beside(square, way as usize), floor.beside(square, way as usize + 2));
                if state.reaches(behind) && state.is_free(ahead) {
                    pushes.push((floor.cell(square), way));
                }
            }
        }
        pushes
    }

    /// Makes `push` from the position in hand. Gives the new node, or why it was dropped.
    pub fn offer(&mut self, push: Push, bound: u32) -> std::result::Result<usize, Fate> {
        let (from, way) = push;
        let boxes = self.position(self.current).boxes().to_vec();
        let moved =
            boxes.into_iter().map(|cell| if cell == from { from.toward(way) } else { cell });
        let position = Position::new(from, moved);
        let tested = self.test(push, &position, bound);
        self.offered += 1;
        self.offers
            .push((push, tested.map_or_else(|fate| fate, |it| Fate::Kept(it.number, it.g + it.h))));
        if let Err(Fate::Pruned(rule)) = tested {
            self.pruned[rule as usize] += 1;
        }
        let node = tested?;
        if self.space.pruning.has(Rule::Repeats) {
            self.remember(node.key, node.g);
        }
        self.kept += 1;
        self.nodes.push(node);
        self.boxes.extend_from_slice(position.boxes());
        Ok(self.nodes.len() - 1)
    }

    fn test(&self, push: Push, position: &Position, bound: u32) -> std::result::Result<Node, Fate> {
        let (space, parent) = (&*self.space, &self.nodes[self.current]);
        let check = |rule, fails: &mut dyn FnMut() -> bool| match space.pruning.has(rule) && fails()
        {
            true => Err(Fate::Pruned(rule)),
            false => Ok(()),
        };
        let (to, g) = (push.0.toward(push.1), parent.g + 1);
        check(Rule::Dead, &mut || space.dead.binary_search(&to).is_ok())?;
        let (state, freeze) = &mut *space.set_up(position);
        let key = state.position_hash();
        check(Rule::Repeats, &mut || self.seen.get(&key).is_some_and(|&known| known <= g))?;
        if !space.pruning.has(Rule::Repeats) && self.lineage().any(|node| node.key == key) {
            return Err(Fate::Circular);
        }
        check(Rule::Freeze, &mut || {
            let floor = &space.floor;
            let (is_target, is_live) = (Table::of(&floor.goals), Table::of(&space.live));
            let course = Course { floor, way: Way::Push, is_target, is_live };
            let frozen = freeze.find(&course, state, &[floor.square(to)]);
            frozen.iter().any(|&square| !course.is_target[square])
        })?;
        let needs_pairing = space.informed || space.pruning.has(Rule::Matching);
        let estimate = needs_pairing.then(|| space.distances.pairing(position)).flatten();
        check(Rule::Matching, &mut || estimate.is_none())?;
        // A position with no pairing is lost, so no estimate for it can be too high.
        let h = estimate.filter(|_| space.informed).map_or(parent.h, |pairing| pairing.pushes);
        if g + h > bound {
            return Err(Fate::Cut(g + h));
        }
        Ok(Node { number: self.kept + 1, parent: self.current as u32, key, push: Some(push), g, h })
    }

    /// The position in hand, its parent, and so on back to the first.
    fn lineage(&self) -> impl Iterator<Item = &Node> {
        std::iter::successors(self.nodes.get(self.current), |node| {
            node.push.map(|_| &self.nodes[node.parent as usize])
        })
    }

    /// The pushes that led to the position in hand.
    pub fn path(&self) -> Vec<Push> {
        let mut path: Vec<Push> = self.lineage().filter_map(|node| node.push).collect();
        path.reverse();
        path
    }

    /// The path with the walks between its pushes, if the rules agree that it solves the level.
    pub fn solution(&self) -> Option<Solution> {
        let Space { level, start, .. } = &*self.space;
        let steps = self.is_solved().then(|| Walk::through(level, start, &self.path()))??;
        Solution::verify(level, start, &steps).ok()
    }

    pub fn offered(&self) -> u64 {
        self.offered
    }

    pub fn bytes(&self) -> usize {
        32 * self.nodes.len() + 4 * self.boxes.len() + 12 * self.seen_slots
    }
}

impl Space {
    fn set_up(&self, position: &Position) -> std::cell::RefMut<'_, (State, Freeze)> {
        let mut scratch = self.scratch.borrow_mut();
        scratch.0.place(&self.floor.squares_of(position.boxes()));
        scratch.0.walk(&self.floor, self.floor.square(position.worker()));
        scratch
    }
}
