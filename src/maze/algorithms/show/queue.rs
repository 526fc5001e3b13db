//! A breadth-first search’s queue in a panel, in a question and on the board.

use std::collections::VecDeque;

use super::search::{Judgement, read_cell};
use crate::grid::Cell;
use crate::maze::algorithms::support::costs::Costs;
use crate::maze::algorithms::support::marks::{Mark, MarkedMaze};
use crate::maze::algorithms::support::steps::Visit;
use crate::maze::view;
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::scene::Scene;
use crate::text::Text;
use crate::trace::Record;

impl Visit {
    pub fn record(self) -> Record {
        Record::new("dequeue").with("cell", self.cell)
    }

    pub fn say_added(self, maze: &MarkedMaze) -> Text {
        match self.added {
            0 => text!("It has no unmarked neighbour."),
            ways => text!("Mark and enqueue {cells}.", cells = maze.list_cells(self.cell, ways)),
        }
    }
}

pub(crate) fn panel(id: &'static str, title: Text, queue: &VecDeque<Cell>) -> Panel {
    let mut entries = queue.iter().enumerate().map(|(ahead, &cell)| {
        let entry = Entry::of_cell(cell);
        if ahead == 0 { entry.tone(Tone::Current).badge(phrase!("front")) } else { entry }
    });
    let body = Body::window(Layout::Queue, queue.len(), &mut entries);
    Panel::new(id, title, body).hint(text!("first in, first out"))
}

/// Why `answer` is not the front of `queue`.
pub(crate) fn judge(maze: &MarkedMaze, queue: &VecDeque<Cell>, answer: &str) -> Judgement {
    let cell = read_cell(maze, answer)?;
    Err(match (queue.iter().position(|&waiting| waiting == cell), maze.mark(cell)) {
        (Some(0), _) => return Ok(()),
        (Some(ahead), _) => text!(
            "{cell} has {ahead} {ahead|cell|cells} ahead of it in the queue, and {front} has waited longest.",
            cell,
            ahead,
            front = queue[0]
        ),
        (None, Mark::Unseen) => {
            text!("{cell} has not been enqueued yet.", cell)
        }
        (None, Mark::Waiting | Mark::WaitingBack) => {
            text!("{cell} is in the other queue, whose turn it is not.", cell)
        }
        (None, _) => text!("{cell} has been dequeued already.", cell),
    })
}

/// Writes on each marked cell how many moves it is from a cell that `is_root`.
pub(crate) fn label(
    maze: &MarkedMaze,
    scene: &mut Scene,
    current: Option<Cell>,
    is_root: &dyn Fn(Cell) -> bool,
) {
    let cells = maze.roomy_cells(scene, 1.4 * view::ROOMY);
    // Distances are not kept, so each is counted back as far as a cell that has been counted.
    let mut counted = Costs::new(maze.size);
    for cell in cells.into_iter().filter(|&cell| maze.mark(cell) != Mark::Unseen) {
        let place = |cell| maze.size.index(cell);
        let line = maze.ancestry(cell, |cell| is_root(cell) || counted.get(place(cell)) > 0);
        let known = counted.get(place(line[line.len() - 1]));
        line.iter().rev().zip(known..).for_each(|(&cell, moves)| counted.set(place(cell), moves));
        maze.write(
            scene,
            cell,
            (counted.get(place(cell)).to_string(), phrase!("distance" in "key")),
            current,
        );
    }
}
