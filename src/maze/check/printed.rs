//! Finds the traces in what a student's program printed: lists of cells, moves and marked grids.

use hashbrown::HashSet;

use super::cells::{self, Row};
use super::legal::{self, Tie};
use super::{Ours, picture};
use crate::grid::{Cell, Direction};
use crate::maze::Maze;
use crate::maze::rules::moves::Way;
use crate::source::console::choice::Fit;
use crate::source::console::{self, Line, directions};
use crate::text::Text;
use crate::{Error, Result};

/// The most entries that are compared.
pub(super) const LONGEST: usize = 100_000;
/// The most bytes that they may take, and that a grid may for each of its cells.
const LONGEST_TEXT: usize = 16 << 20;
const BYTES_A_CELL: usize = 4;

/// What a line says happened to its cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verb {
    Push,
    Pop,
}

/// One cell of a trace. A negative number wraps, to a cell that is off every board.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub cell: Cell,
    pub verb: Option<Verb>,
    /// The line that it is on, from 0.
    pub line: usize,
}

/// How a trace was printed.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Form {
    #[default]
    Cells,
    /// Directions, which pass these cells from the start.
    Moves,
    /// A grid that numbers its cells.
    Numbered,
    /// A grid that marks its cells, in no order.
    Marked,
}

/// One path, or one run of a search.
#[derive(Default)]
pub(super) struct Trace {
    pub form: Form,
    /// As they were printed.
    pub entries: Vec<Entry>,
    /// How they are most likely meant.
    pub spelling: Spelling,
    /// The lines that it takes up.
    pub lines: Vec<usize>,
    /// What is wrong with it that its cells do not show, and the line.
    pub flaw: Option<(usize, Text)>,
}

impl Trace {
    fn of(form: Form, entries: Vec<Entry>, spelling: Spelling) -> Self {
        let mut lines: Vec<usize> = entries.iter().map(|entry| entry.line).collect();
        lines.dedup();
        Self { form, entries, spelling, lines, flaw: None }
    }

    pub fn is_walk(&self) -> bool {
        self.entries.windows(2).all(|pair| Way::between(pair[0].cell, pair[1].cell).is_some())
    }

    /// Whether it has a goal, and begins at one or by the start.
    pub fn spans(&self, maze: &Maze) -> bool {
        let mut cells = self.entries.iter().map(|entry| self.spelling.cell(entry.cell)).peekable();
        cells.peek().is_some_and(|&first| is_by_an_end(maze, first))
            && cells.any(|cell| maze.is_goal(cell))
    }
}

/// How a program spells a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Spelling {
    pub swapped: bool,
    pub from_one: bool,
}

impl Spelling {
    pub const ALL: [Self; 4] = [
        Self { swapped: false, from_one: false },
        Self { swapped: false, from_one: true },
        Self { swapped: true, from_one: false },
        Self { swapped: true, from_one: true },
    ];

    pub fn index(self) -> usize {
        2 * usize::from(self.swapped) + usize::from(self.from_one)
    }

    fn cell(self, cell: Cell) -> Cell {
        let [row, col] = [cell.row, cell.col].map(|n| n.wrapping_sub(self.from_one.into()));
        if self.swapped { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    /// The entries as we would spell them.
    pub fn undo(self, entries: &[Entry]) -> Vec<Entry> {
        entries.iter().map(|&entry| Entry { cell: self.cell(entry.cell), ..entry }).collect()
    }
}

/// All that a printout shows.
pub(super) struct Printed {
    pub traces: Vec<Trace>,
    /// If there are several lists, their cells as one: a search may start over and over.
    pub joined: Option<Trace>,
}

pub(super) fn too_long() -> Error {
    error!("The trace has more than {limit} entries.", limit = LONGEST)
}

pub(super) fn read(text: &str, ours: &Ours) -> Result<Printed> {
    let size = ours.maze.size();
    if text.len() > LONGEST_TEXT.max(BYTES_A_CELL * size.area()) {
        return Err(error!(
            "A trace may have up to {limit} entries, in {size} MB.",
            limit = LONGEST,
            size = LONGEST_TEXT >> 20
        ));
    }
    let (mut traces, lines) = picture::read(console::lines(text).collect(), ours)?;
    let rows = cells::read(&lines)?;
    let mut lists = lists(&rows, ours);
    let joined = (lists.len() > 1).then(|| {
        let entries = lists.iter().flat_map(|list| list.entries.iter().copied()).collect();
        Trace::of(Form::Cells, entries, lists[0].spelling)
    });
    if lists.is_empty() {
        let moves = moves(&lines, ours)?;
        lists.extend(moves.filter(|moves| traces.is_empty() || moves.entries.len() > 5));
    }
    traces.extend(lists);
    if traces.iter().any(|trace| trace.spans(ours.maze)) {
        traces.retain(|it| it.form != Form::Cells || it.entries.len() > 3 || it.spans(ours.maze));
    }
    traces.sort_by_key(|trace| trace.lines.first().copied());
    if traces.is_empty() && !rows.is_empty() {
        let entries = rows.iter().flat_map(|row| row.entries.iter().copied()).collect();
        traces.push(Trace::of(Form::Cells, entries, Spelling::default()));
    }
    if traces.is_empty() {
        return Err(error!(
            "No trace was found. Give cells such as 1,1 or (1, 1), moves such as DRRD, or a grid of {rows} rows and {cols} columns with the path marked.",
            rows = size.rows,
            cols = size.cols
        ));
    }
    Ok(Printed { traces, joined })
}

fn moves(lines: &[Line], ours: &Ours) -> Result<Option<Trace>> {
    let walk = |steps: &[Direction], line_of: &dyn Fn(usize) -> usize| {
        let mut entries = vec![Entry { cell: ours.maze.start(), verb: None, line: line_of(0) }];
        for (index, &way) in steps.iter().enumerate() {
            let cell = entries[index].cell.toward(way);
            entries.push(Entry { cell, verb: None, line: line_of(index) });
        }
        entries
    };
    let judge = |steps: &[Direction]| {
        let entries = walk(steps, &|_| 0);
        let fault = legal::first_fault(&entries, ours.maze, ours.settings.movement(), Tie::ToLast);
        let legal = fault.map_or(steps.len(), |(index, _)| index.saturating_sub(1));
        let agreed = entries.iter().zip(&ours.log.path).take_while(|(it, own)| it.cell == **own);
        Fit {
            length: steps.len(),
            legal,
            agreed: agreed.count().saturating_sub(1),
            arrives: ours.maze.is_goal(entries[legal].cell),
        }
    };
    Ok(directions::read(lines, LONGEST, judge)?.map(|route| {
        let entries = walk(&route.steps, &|index| route.line_of(index));
        Trace::of(Form::Moves, entries, Spelling::default())
    }))
}

/// The lists in `rows`, under the spelling that the maze bears out. Another than ours must at
/// least lead from end to end: almost any scrap is legal under one of the four.
fn lists(rows: &[Row], ours: &Ours) -> Vec<Trace> {
    let mut best: Option<(usize, Vec<Trace>)> = None;
    for spelling in Spelling::ALL {
        let lists = split(rows, ours.maze, spelling);
        let spans = lists.iter().any(|list| list.spans(ours.maze));
        let fault = lists.iter().find_map(|list| ours.fault(list));
        let reach = match (spans, &fault) {
            (false, _) if best.is_some() => continue,
            (true, None) => return lists,
            (false, None) if lists.is_empty() => return lists,
            (false, None) => usize::MAX - 1,
            (false, Some(_)) => 0,
            (true, Some((index, _))) => index + 1,
        };
        if best.as_ref().is_none_or(|(furthest, _)| reach > *furthest) {
            best = Some((reach, lists));
        }
    }
    best.map(|(_, lists)| lists).unwrap_or_default()
}

fn is_by_an_end(maze: &Maze, cell: Cell) -> bool {
    cell == maze.start() || maze.is_goal(cell) || Way::between(maze.start(), cell).is_some()
}

/// Parts `rows` where a new list begins, and leaves out titles and totals: short lines that are
/// worded like no other or only tell the size and the ends, and that join nothing around them.
fn split(rows: &[Row], maze: &Maze, spelling: Spelling) -> Vec<Trace> {
    let is_end = |cell| maze.start() == spelling.cell(cell) || maze.is_goal(spelling.cell(cell));
    let is_size = |cell: Cell| {
        let (rows, cols) = (maze.size().rows, maze.size().cols);
        [(rows, cols), (cols, rows), (rows.wrapping_sub(2), cols.wrapping_sub(2))]
            .contains(&(cell.row, cell.col))
    };
    let is_given = |entries: &[Entry]| {
        entries.len() <= 3 && entries.iter().all(|it| is_end(it.cell) || is_size(it.cell))
    };
    let (mut lists, mut seen) = (Vec::<Vec<Entry>>::new(), HashSet::new());
    let mut wording = None;
    for (place, row) in rows.iter().enumerate() {
        let (entry, is_single) = (row.entries[0], row.entries.len() == 1);
        let adjoins = |other: &Entry| Way::between(entry.cell, other.cell).is_some();
        let leads_on = is_single && rows.get(place + 1).is_some_and(|it| adjoins(&it.entries[0]))
            || row.entries.get(1).is_some_and(adjoins);
        let is_next = match is_given(&row.entries) {
            true => {
                is_single && !lists.is_empty() && !seen.contains(&entry.cell) && is_end(entry.cell)
            }
            false => lists.last().and_then(|list| list.last()).is_some_and(adjoins),
        };
        let may_be_aside = match row.is_singular && entry.verb.is_none() {
            true => row.entries.len() <= 3,
            false => {
                lists.is_empty() && is_given(&row.entries) && (!is_single || is_size(entry.cell))
            }
        };
        if may_be_aside && !leads_on && !is_next {
            continue;
        }
        let is_reworded = std::mem::replace(&mut wording, row.wording) != row.wording;
        let begins = lists.last().is_none_or(|list| {
            let (first, last) = (list[0], list[list.len() - 1]);
            let is_headed = row.is_headed || !is_single && (is_reworded || row.wording.is_some());
            let repeats = is_single && !is_headed && entry.cell == last.cell;
            let starts_over = entry.cell == first.cell || !is_end(first.cell);
            is_end(entry.cell)
                && (entry.verb.is_none() || last.verb.is_none())
                && (is_end(last.cell) && !repeats || is_headed && starts_over)
        });
        if begins {
            lists.push(Vec::new());
        }
        seen.extend(row.entries.iter().map(|entry| entry.cell));
        lists.last_mut().into_iter().for_each(|list| list.extend(&row.entries));
    }
    lists.retain(|list| !is_given(list));
    // Beside a list that joins the ends, one that has to do with neither is of walls or offsets.
    let is_anchored = |list: &Vec<Entry>| {
        is_by_an_end(maze, spelling.cell(list[0].cell)) || is_end(list[list.len() - 1].cell)
    };
    if lists.iter().any(is_anchored) {
        lists.retain(is_anchored);
    }
    lists.into_iter().map(|list| Trace::of(Form::Cells, list, spelling)).collect()
}
