//! A depth-first search’s stack in sentences, a panel and a question.

use super::search::read_cell;
use crate::grid::Cell;
use crate::maze::algorithms::support::marks::{Mark, MarkedMaze};
use crate::maze::algorithms::support::steps::Move;
use crate::maze::rules::moves::Way;
use crate::panel::{Body, Counter, Entry, Layout, Tone};
use crate::text::Text;
use crate::trace::{Question, Record};

impl Move {
    pub fn record(self) -> Record {
        let action = if matches!(self, Self::Pop(_)) { "pop" } else { "push" };
        Record::new(action).with("cell", self.cell())
    }

    /// The sentence for a search that marks cells for good; `top` ends the path after the move.
    pub fn say(self, top: Option<Cell>) -> Text {
        match (self, top) {
            (Self::Begin(cell), _) => {
                text!("Mark the start and [[push {cell}]].", cell)
            }
            (Self::Push(cell, way), _) => text!(
                "From {from} the way {way} is open and unmarked: [[push {cell}]].",
                from = way.opposite().from(cell),
                way,
                cell
            ),
            (Self::Pop(cell), Some(top)) => {
                text!("Dead end at {cell}: [[pop it]] and go back to {top}.", cell, top)
            }
            (Self::Pop(cell), None) => {
                text!("Every way from the start has failed: [[pop {cell}]].", cell)
            }
        }
    }

    /// Whether it goes the only way that there is from `top`.
    pub fn is_forced(self, maze: &MarkedMaze, top: Option<Cell>) -> bool {
        matches!(self, Self::Push(..))
            && top.is_some_and(|top| maze.unseen_neighbours(top).count() == 1)
    }

    pub fn question(self) -> Option<Question> {
        let prompt =
            text!("Which cell is pushed next? If none can be, pick the cell that is popped.");
        (!matches!(self, Self::Begin(_))).then(|| Question::cell(prompt, self.cell()))
    }

    /// Why `answer` is not this move, for a path that ends at `top`. `barred` gives a search's own
    /// reason not to take a way that the maze allows.
    pub fn judge(
        self,
        maze: &MarkedMaze,
        top: Option<Cell>,
        answer: &str,
        barred: &dyn Fn(Way) -> Option<Text>,
    ) -> Result<(), Text> {
        let cell = read_cell(maze, answer)?;
        let Some(top) = top.filter(|_| cell != self.cell()) else { return Ok(()) };
        let way = allowed_way(maze, top, cell);
        Err(match (self, way) {
            (Self::Push(next, way), _) if cell == top => text!(
                "{top} is not popped yet: the way {way} to {next} is still to be tried.",
                top,
                way,
                next
            ),
            (_, Err(why)) => why,
            (Self::Pop(_), _) if maze.mark(cell) == Mark::OnPath => text!(
                "{cell} is already on the stack. Nothing can be pushed, so {top} is popped.",
                cell,
                top
            ),
            _ if maze.mark(cell) == Mark::OnPath => {
                text!("{cell} is already on the stack.", cell)
            }
            (_, Ok(way)) => barred(way).unwrap_or_else(|| self.out_of_turn(maze, cell, way)),
        })
    }

    fn out_of_turn(self, maze: &MarkedMaze, cell: Cell, way: Way) -> Text {
        let rank = |way| maze.order().iter().position(|&known| known == way);
        match self {
            _ if maze.mark(cell) == Mark::DeadEnd => {
                text!("{cell} is marked: it was entered before, and was a dead end.", cell)
            }
            Self::Push(_, first) if rank(first) < rank(way) => {
                text!("{cell} is open, but {first} is tried before {way}.", cell, first, way)
            }
            _ => text!("The way {way} to {cell} has been tried already.", way, cell),
        }
    }
}

/// The way from `from` to the open cell `to`, or why there is none.
pub(crate) fn allowed_way(maze: &MarkedMaze, from: Cell, to: Cell) -> Result<Way, Text> {
    match Way::between(from, to).filter(|way| maze.order().contains(way)) {
        Some(way) if way.is_in(maze.exits(from)) => Ok(way),
        Some(_) => Err(text!("A wall is in the way from {from} to {to}.", from, to)),
        None => Err(text!("{to} is not one move from {from}, where the search stands.", from, to)),
    }
}

/// The sentence for step 0.
pub(crate) fn intro(maze: &MarkedMaze) -> Text {
    maze.intro(text!(
        "Start at {start}, and from each cell try {order}.",
        start = maze.start(),
        order = Text::list(maze.order())
    ))
}

/// The counters of a search whose stack is `depth` deep.
pub(crate) fn counters(maze: &MarkedMaze, depth: usize) -> Vec<Counter> {
    vec![
        Counter::new(phrase!("pushes"), maze.expanded),
        Counter::new(phrase!("pops"), maze.expanded - depth as u64),
        Counter::new(phrase!("on the stack"), depth),
    ]
}

/// A stack of `depth` entries, given by their place from the bottom.
pub(crate) fn body(depth: usize, entry: &dyn Fn(usize) -> Entry) -> Body {
    let mut entries = (0..depth).rev().map(|place| match place + 1 == depth {
        true => entry(place).tone(Tone::Current).badge(phrase!("top")),
        false => entry(place),
    });
    Body::window(Layout::Stack, depth, &mut entries)
}

/// A way with its arrow, as a stack shows it.
pub(crate) fn heading(way: Way) -> Text {
    text!("{arrow} {way}", arrow = way.arrow(), way)
}

/// What testing the way from `cell` has found.
pub(crate) fn say_test(maze: &MarkedMaze, cell: Cell, way: Way) -> Text {
    let next = way.from(cell);
    if !way.is_in(maze.exits(cell)) {
        text!("The way {way} from {cell} is blocked.", way, cell)
    } else if maze.mark(next) == Mark::Unseen {
        text!("{next} is open and unmarked.", next)
    } else {
        text!("{next} is marked already.", next)
    }
}
