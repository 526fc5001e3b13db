//! A board as it is drawn in the editor, which need not be a level yet.

use crate::grid::{Cell, Direction, Size};
use crate::sokoban::{Level, Tile, view};
use crate::text::Text;

/// By the code that each has in a link.
const SYMBOLS: [u8; 7] = *b" .$*@+#";
const GOAL: u8 = 1;
const BOX: u8 = 2;
const WORKER: u8 = 4;
const WALL: u8 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Wall,
    Box,
    Goal,
    Worker,
    Erase,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Draft {
    size: Size,
    codes: Vec<u8>,
}

impl Draft {
    pub fn of(level: &Level) -> Self {
        let code = |cell| {
            let piece = match level.tile(cell) {
                Tile::Wall => WALL,
                _ if level.start().has_box(cell) => BOX,
                _ if level.start().worker() == cell => WORKER,
                _ => 0,
            };
            piece + u8::from(level.is_goal(cell))
        };
        Self { size: level.size(), codes: level.size().cells().map(code).collect() }
    }

    pub fn from_codes(size: Size, codes: Vec<u8>) -> Option<Self> {
        let workers = codes.iter().filter(|&&code| code & !GOAL == WORKER).count();
        (workers <= 1 && codes.iter().all(|&code| code <= WALL)).then_some(Self { size, codes })
    }

    /// Four walls and nothing else.
    pub fn empty_room(size: Size) -> Self {
        let is_inner = |cell| Direction::ALL.iter().all(|&way| size.neighbour(cell, way).is_some());
        Self {
            size,
            codes: size.cells().map(|cell| if is_inner(cell) { 0 } else { WALL }).collect(),
        }
    }

    pub fn resized(&self, size: Size) -> Self {
        Self { size, codes: size.cells().map(|cell| self.code(cell)).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn codes(&self) -> impl Iterator<Item = u8> {
        self.codes.iter().copied()
    }

    fn code(&self, cell: Cell) -> u8 {
        if self.size.contains(cell) { self.codes[self.size.index(cell)] } else { 0 }
    }

    /// Whether `cell` holds what `tool` draws.
    pub fn has(&self, tool: Tool, cell: Cell) -> bool {
        let code = self.code(cell);
        match tool {
            Tool::Wall => code == WALL,
            Tool::Box => code & !GOAL == BOX,
            Tool::Goal => code & GOAL != 0,
            Tool::Worker => code & !GOAL == WORKER,
            Tool::Erase => false,
        }
    }

    pub fn all(&self, tool: Tool) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.has(tool, cell)).collect()
    }

    /// Draws with `tool` on `cell`, or unless `on` takes away what it draws.
    pub fn paint(&mut self, tool: Tool, cell: Cell, on: bool) {
        if !self.size.contains(cell) || self.has(tool, cell) == on {
            return;
        }
        if tool == Tool::Worker {
            self.all(tool).into_iter().for_each(|old| self.codes[self.size.index(old)] &= GOAL);
        }
        let code = &mut self.codes[self.size.index(cell)];
        *code = match (tool, on) {
            (Tool::Wall, true) => WALL,
            (Tool::Wall | Tool::Erase, _) => 0,
            (Tool::Goal, _) if *code == WALL => GOAL,
            (Tool::Goal, _) => *code ^ GOAL,
            (Tool::Box, true) => *code & GOAL | BOX,
            (Tool::Worker, true) => *code & GOAL | WORKER,
            (Tool::Box | Tool::Worker, false) => *code & GOAL,
        };
    }

    /// The squares that the worker can walk to, and the first where it would walk off the board.
    pub fn inside(&self) -> (Vec<bool>, Option<Cell>) {
        let mut is_inside = vec![false; self.size.area()];
        let (mut found, mut taken, mut gap) = (self.all(Tool::Worker), 0, None);
        while let Some(&cell) = found.get(taken) {
            taken += 1;
            if self.code(cell) != WALL
                && !std::mem::replace(&mut is_inside[self.size.index(cell)], true)
            {
                for way in Direction::ALL {
                    match self.size.neighbour(cell, way) {
                        Some(next) => found.push(next),
                        None => gap = gap.or(Some(cell)),
                    }
                }
            }
        }
        (is_inside, gap)
    }

    /// Each thing that a level needs, and whether the draft has it.
    pub fn checks(&self) -> [(bool, Text); 3] {
        let (boxes, goals) = (self.all(Tool::Box).len(), self.all(Tool::Goal).len());
        let has_worker = !self.all(Tool::Worker).is_empty();
        let counts =
            text!("{boxes} {boxes|box|boxes} and {goals} {goals|goal|goals}.", boxes, goals);
        [
            match has_worker {
                true => (true, text!("There is one.")),
                false => (false, text!("There is no worker.")),
            },
            match self.inside().1 {
                Some(cell) => (false, text!("The walls are open at {cell}.", cell)),
                None if has_worker => (true, text!("The walls are closed.")),
                None => (false, text!("The walls must close around the worker.")),
            },
            match boxes == goals && boxes > 0 {
                true => (true, counts),
                false => (false, counts.then(text!("It needs as many of each, at least one."))),
            },
        ]
    }

    /// The level, or the first check that fails.
    pub fn level(&self) -> Result<Level, Text> {
        if let Some((_, why)) = self.checks().into_iter().find(|(passes, _)| !passes) {
            return Err(text!("The level is not finished. {why}", why));
        }
        let symbols =
            |row: &[u8]| row.iter().map(|&code| char::from(SYMBOLS[usize::from(code)])).collect();
        let rows: Vec<String> = self.codes.chunks(self.size.cols.into()).map(symbols).collect();
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let end = rows.iter().rposition(|row| !row.trim().is_empty()).map_or(0, |last| last + 1);
        Level::from_rows(&rows[..end], 1).map_err(|error| error.text())
    }

    pub fn describe(&self, cell: Cell) -> Text {
        let has = |tool| self.has(tool, cell);
        let tile = if has(Tool::Wall) { Tile::Wall } else { Tile::Floor };
        view::name(cell, tile, has(Tool::Goal), has(Tool::Box), has(Tool::Worker))
    }
}
