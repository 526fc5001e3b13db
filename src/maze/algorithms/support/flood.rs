//! What the breadth-first searches share: a queue in a panel, in a question and on the board.

use super::prelude::*;
use super::queue::Queue;
use crate::maze::algorithms::show::search::read_cell;
use crate::maze::view;

/// A cell has left a queue, and the cells in these ways from it have joined.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub place: u32,
    pub added: u8,
}

impl Visit {
    pub fn cell(self, survey: &Survey) -> Cell {
        survey.size.cell(self.place as usize)
    }

    pub fn record(self, survey: &Survey) -> Record {
        Record::new("dequeue").with("cell", self.cell(survey))
    }

    pub fn say_added(self, survey: &Survey) -> Text {
        match self.added {
            0 => text!("It has no unmarked neighbour."),
            ways => text!(
                "Mark and enqueue {cells}.",
                cells = survey.neighbours(self.cell(survey), ways)
            ),
        }
    }
}

pub(crate) fn panel(id: &'static str, title: Text, survey: &Survey, queue: &Queue) -> Panel {
    let mut entries = queue.cells().iter().enumerate().map(|(ahead, &place)| {
        let entry = Entry::of_cell(survey.size.cell(place as usize));
        if ahead == 0 { entry.tone(Tone::Current).badge(phrase!("front")) } else { entry }
    });
    let body = Body::window(Layout::Queue, queue.len(), &mut entries);
    Panel::new(id, title, body).hint(text!("first in, first out"))
}

/// Why `answer` is not the front of `queue`.
pub(crate) fn judge(survey: &Survey, queue: &Queue, answer: &str) -> Judgement {
    let cell = read_cell(survey, answer)?;
    let place = survey.size.index(cell) as u32;
    Err(match (queue.cells().iter().position(|&waiting| waiting == place), survey.mark(cell)) {
        (Some(0), _) => return Ok(()),
        (Some(ahead), _) => text!(
            "{cell} has {ahead} {ahead|cell|cells} ahead of it in the queue, and {front} has waited longest.",
            cell,
            ahead,
            front = survey.size.cell(queue.cells()[0] as usize)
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
    survey: &Survey,
    scene: &mut Scene,
    current: Option<Cell>,
    is_root: &dyn Fn(Cell) -> bool,
) {
    let cells = survey.roomy_cells(scene, 1.4 * view::ROOMY);
    // Distances are not kept, so each is counted back as far as a cell that has been counted.
    let mut counted = super::costs::Costs::new(survey.size);
    for cell in cells.into_iter().filter(|&cell| survey.mark(cell) != Mark::Unseen) {
        let place = |cell| survey.size.index(cell);
        let line = survey.ancestry(cell, |cell| is_root(cell) || counted.get(place(cell)) > 0);
        let known = counted.get(place(line[line.len() - 1]));
        line.iter().rev().zip(known..).for_each(|(&cell, moves)| counted.set(place(cell), moves));
        survey.write(scene, cell, counted.get(place(cell)).to_string(), current);
    }
}
