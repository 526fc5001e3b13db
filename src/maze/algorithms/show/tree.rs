//! The tree that a search grows: each cell hangs from the one that it was reached from.

use crate::grid::Cell;
use crate::maze::algorithms::backtrack::Backtrack;
use crate::maze::algorithms::ball::Ball;
use crate::maze::algorithms::best_first::{self, BestFirst};
use crate::maze::algorithms::bfs::Bfs;
use crate::maze::algorithms::biastar::BiAStar;
use crate::maze::algorithms::bibfs::BiBfs;
use crate::maze::algorithms::deepening::{self, Deepening, Prospect};
use crate::maze::algorithms::dfs::Dfs;
use crate::maze::algorithms::jps::Jps;
use crate::maze::algorithms::search::Search;
use crate::maze::algorithms::support::estimate::{STRAIGHT, shown};
use crate::maze::algorithms::support::frontier::{Frontier, Priority};
use crate::maze::algorithms::support::heap::Heap;
use crate::maze::algorithms::support::marks::MarkedMaze;
use crate::maze::algorithms::support::steps::{Expansion, Move, Visit};
use crate::maze::rules::moves::Way;
use crate::maze::view;
use crate::scene::{Role, Scene, View};
use crate::text::{Phrase, Text};
use crate::tree::{Grows, Growth, Look, Rank, State, Style};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Note {
    /// `None` for the root that joins the two ends of a bidirectional search.
    cell: Option<Cell>,
    g: Option<u64>,
    h: Option<u64>,
    state: State,
}

type Tree = Growth<Note>;

/// A search that has a tree.
pub(crate) trait SearchTree: Search {
    /// Those of [`State`] that its nodes can have.
    const STATES: &'static [State] = &[State::Waiting, State::Visited, State::Goal];

    const HINT: Phrase = phrase!("g: moves so far");

    fn plant(&self, tree: &mut Tree) {
        wait(tree, None, moves(self.maze().start(), 0), 0);
    }

    fn grow(&self, step: &Self::Step, tree: &mut Tree);

    fn why_dropped(&self) -> Text {
        text!("bettered")
    }
}

impl<S: SearchTree> Grows for S {
    type Note = Note;
    const STYLE: &'static Style = &Style {
        title: phrase!("Search tree"),
        hint: S::HINT,
        states: S::STATES,
        rank: Rank::Folded,
        has_thumbnails: false,
    };

    fn plant(&self, tree: &mut Tree) {
        SearchTree::plant(self, tree);
    }

    fn grow(&self, step: &S::Step, tree: &mut Tree) {
        SearchTree::grow(self, step, tree);
    }

    fn look(&self, &Note { cell, g, h, state }: &Note) -> Look {
        let figure = |letter, cost| format!("{letter} {}", shown(cost, 1));
        let (value, detail) = match (g, h) {
            (Some(g), Some(h)) => {
                (figure('f', g + h), format!("{} {}", figure('g', g), figure('h', h)))
            }
            (Some(g), None) => (figure('g', g), String::new()),
            (None, _) => (h.map(|h| figure('h', h)).unwrap_or_default(), String::new()),
        };
        let detail = if state == State::Dropped { self.why_dropped() } else { Text::of(detail) };
        let name = cell.map_or("↔".into(), |cell| cell.to_string());
        Look { name, value, detail, state, ..Look::default() }
    }

    fn position(&self, path: &[Note], view: &View) -> Option<Scene> {
        let (maze, cells) = (&self.maze().layout, path.iter().filter_map(|note| note.cell));
        let cells: Vec<Cell> = cells.collect();
        let mut scene = view::draw(maze, view::ground(maze, view), &[(&cells, Role::Path)], view);
        view::add_ball(&mut scene, *cells.last()?);
        Some(scene)
    }
}

/// A waiting cell, `g` from where its search began.
fn moves(cell: Cell, g: u64) -> Note {
    Note { cell: Some(cell), g: Some(g), h: None, state: State::Waiting }
}

fn one_further(tree: &Tree, parent: usize, cell: Cell) -> Note {
    moves(cell, tree.note(parent).g.unwrap_or(0) + STRAIGHT)
}

/// The two sides of a bidirectional search may each have a cell.
fn key(cell: Cell, side: usize) -> u32 {
    (side as u32) << 31 | u32::from(cell.row) << 16 | u32::from(cell.col)
}

/// Adds a waiting cell, and drops the dearer way to it if there was one.
fn wait(tree: &mut Tree, parent: Option<usize>, note: Note, side: usize) {
    let node = tree.add(parent, note) as u32;
    if let Some(dearer) = note.cell.and_then(|cell| tree.keys.insert(key(cell, side), node)) {
        tree.change(dearer as usize, |note| note.state = State::Dropped);
    }
}

fn reached(maze: &MarkedMaze, cell: Cell, side: usize) -> State {
    if side == 0 && maze.is_goal(cell) { State::Goal } else { State::Visited }
}

/// Goes to a waiting cell.
fn take(tree: &mut Tree, maze: &MarkedMaze, cell: Cell, side: usize) -> usize {
    let node = tree.keys.remove(&key(cell, side)).expect("only a waiting cell is taken") as usize;
    tree.change(node, |note| note.state = reached(maze, cell, side));
    tree.visit(node);
    node
}

fn join_ends(tree: &mut Tree, maze: &MarkedMaze, note: impl Fn(Cell, usize) -> Note) {
    let root = tree.add(None, Note { cell: None, g: None, h: None, state: State::Visited });
    wait(tree, Some(root), note(maze.start(), 0), 0);
    maze.goals().iter().for_each(|&goal| wait(tree, Some(root), note(goal, 1), 1));
}

fn visit(tree: &mut Tree, maze: &MarkedMaze, visit: &Visit, side: usize) {
    let node = take(tree, maze, visit.cell, side);
    for way in maze.order().iter().filter(|way| way.is_in(visit.added)) {
        wait(tree, Some(node), one_further(tree, node, way.from(visit.cell)), side);
    }
}

impl SearchTree for Bfs {
    fn grow(&self, step: &Visit, tree: &mut Tree) {
        visit(tree, &self.maze, step, 0);
    }
}

impl SearchTree for BiBfs {
    fn plant(&self, tree: &mut Tree) {
        join_ends(tree, &self.maze, |cell, _| moves(cell, 0));
    }

    fn grow(&self, step: &Visit, tree: &mut Tree) {
        visit(tree, &self.maze, step, self.side);
    }
}

const COSTS: Phrase = phrase!("g: cost so far, h: estimate, f = g + h");
const HEAP_STATES: &[State] = &[State::Waiting, State::Visited, State::Dropped, State::Goal];

impl<H: Heap> Frontier<H> {
    fn note(&self, cell: Cell) -> Note {
        let g = (self.order_by != Priority::Estimate).then(|| self.cost(cell));
        let h = (self.order_by != Priority::Cost).then(|| self.estimate.at(cell));
        Note { cell: Some(cell), g, h, state: State::Waiting }
    }

    /// `next` gives the cell that was put in the heap in each way.
    fn grow(&self, step: &Expansion, tree: &mut Tree, side: usize, next: impl Fn(Way) -> Cell) {
        let node = take(tree, &self.maze, step.cell, side);
        let others = Way::all_in(u8::MAX).filter(|way| !self.maze.order().contains(way));
        let ways = self.maze.order().iter().copied().chain(others);
        for way in ways.filter(|way| way.is_in(step.added | step.lowered)) {
            wait(tree, Some(node), self.note(next(way)), side);
        }
    }
}

impl<V: best_first::Variant> SearchTree for BestFirst<V> {
    const STATES: &'static [State] = HEAP_STATES;
    const HINT: Phrase = COSTS;

    fn plant(&self, tree: &mut Tree) {
        wait(tree, None, self.frontier.note(self.maze().start()), 0);
    }

    fn grow(&self, step: &Expansion, tree: &mut Tree) {
        self.frontier.grow(step, tree, 0, |way| way.from(step.cell));
    }
}

impl SearchTree for Jps {
    const STATES: &'static [State] = HEAP_STATES;
    const HINT: Phrase = COSTS;

    fn plant(&self, tree: &mut Tree) {
        wait(tree, None, self.frontier.note(self.maze().start()), 0);
    }

    fn grow(&self, step: &Expansion, tree: &mut Tree) {
        self.frontier.grow(step, tree, 0, |way| way.times(self.jump(step.cell, way).0, step.cell));
    }
}

impl SearchTree for BiAStar {
    const STATES: &'static [State] = HEAP_STATES;
    const HINT: Phrase = COSTS;

    fn plant(&self, tree: &mut Tree) {
        join_ends(tree, self.maze(), |cell, side| self.frontiers[side].note(cell));
    }

    fn grow(&self, step: &Expansion, tree: &mut Tree) {
        self.frontiers[self.side].grow(step, tree, self.side, |way| way.from(step.cell));
    }
}

const STACK_STATES: &[State] = &[State::Visited, State::DeadEnd, State::Goal];

/// Follows a depth-first search down to `note`, or back up.
fn follow(tree: &mut Tree, maze: &MarkedMaze, step: Move, note: Note) {
    let (here, note) = (tree.current(), Note { state: reached(maze, step.cell(), 0), ..note });
    let node = match step {
        Move::Begin(_) if tree.note(here).state == State::Waiting => {
            tree.change(here, |root| *root = note);
            here
        }
        Move::Begin(_) => tree.add(None, note),
        Move::Push(..) => tree.add(Some(here), note),
        Move::Pop(_) => {
            // When every path is counted, the search backs out of those that it has found too.
            let is_dead = |node| matches!(tree.note(node).state, State::DeadEnd | State::Dropped);
            if tree.note(here).state == State::Visited && tree.children(here).all(is_dead) {
                tree.change(here, |note| note.state = State::DeadEnd);
            }
            tree.parent(here).unwrap_or(here)
        }
    };
    tree.visit(node);
}

macro_rules! depth_first {
    ($($search:ty),*) => {$(
        impl SearchTree for $search {
            const STATES: &'static [State] = STACK_STATES;

            fn grow(&self, &step: &Move, tree: &mut Tree) {
                let note = match step {
                    Move::Begin(cell) => moves(cell, 0),
                    _ => one_further(tree, tree.current(), step.cell()),
                };
                follow(tree, &self.maze, step, note);
            }
        }
    )*};
}
depth_first!(Dfs, Ball, Backtrack);

impl<V: deepening::Variant> SearchTree for Deepening<V> {
    const STATES: &'static [State] = &[State::Visited, State::DeadEnd, State::Dropped, State::Goal];
    const HINT: Phrase = COSTS;

    fn grow(&self, &step: &Move, tree: &mut Tree) {
        let note =
            |cell, g| Note { h: self.estimate.as_ref().map(|h| h.at(cell)), ..moves(cell, g) };
        let here = tree.current();
        // The ways that were passed over since its last child, up to the one that is taken now.
        if let (Move::Push(..) | Move::Pop(_), Note { cell: Some(from), g: Some(g), .. }) =
            (step, tree.note(here))
        {
            let last = tree.children(here).last().and_then(|child| tree.note(child).cell);
            let order = self.maze.order();
            let tried =
                order.iter().position(|way| Some(way.from(from)) == last).map_or(0, |it| it + 1);
            for &way in order[tried..].iter().take_while(|way| way.from(from) != step.cell()) {
                if let Prospect::Beyond(f) = self.prospect_from(from, g, way) {
                    let next = way.from(from);
                    tree.add(
                        Some(here),
                        Note { state: State::Dropped, ..note(next, f - self.f(next, 0)) },
                    );
                }
            }
        }
        follow(
            tree,
            &self.maze,
            step,
            note(step.cell(), self.stack.last().map_or(0, |top| top.cost)),
        );
    }

    fn why_dropped(&self) -> Text {
        text!("> bound")
    }
}
