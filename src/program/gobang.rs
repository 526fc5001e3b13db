//! A run bound to gobang: a square array on which two kinds of stone appear.

use std::rc::Rc;

use super::evidence::{Evidence, Layer};
use super::maze::tally;
use super::memory::Value;
use super::stage::{Binding, NONE, Stage, allows};
use crate::gobang::{Position, Rule, Stone, view};
use crate::grid::Cell;
use crate::puzzle::Options;
use crate::scene::{Role, Scene, View};
use crate::text::Text;

/// A smaller square with two kinds of piece is more likely another game.
const SMALLEST: i32 = 9;
/// How many more stones one side may have, as in a test of five in a row.
const MOST_AHEAD: usize = 5;

struct GobangRun {
    evidence: Rc<Evidence>,
    layer: usize,
    empty: Position,
    /// Black's value, then White's.
    stones: [Value; 2],
}

pub(super) fn bind(evidence: &Rc<Evidence>, choices: &Options) -> Option<Box<dyn Stage>> {
    let mut grids = evidence
        .layers
        .iter()
        .enumerate()
        .filter(|(_, it)| it.is_grid() && allows(choices, "grid", &it.name));
    grids.find_map(|(index, layer)| {
        let cells = layer.at(usize::MAX);
        let &(last, last_col) = cells.last_key_value()?.0;
        let [(_, blank), (one, more), (other, fewer)] = tally(cells.values().copied())[..] else { return None };
        let is_board = last == last_col && last + 1 >= SMALLEST && blank > more + fewer && more <= fewer + MOST_AHEAD;
        let played = layer.writes.iter().filter(|write| write.tick > layer.born);
        let first = played.filter_map(|write| write.value).find(|value| [one, other].contains(value));
        let stones = if first.unwrap_or(one) == one { [one, other] } else { [other, one] };
        let empty = Position::new(last as u16 + 1, Rule::default()).ok().filter(|_| is_board)?;
        Some(Box::new(GobangRun { evidence: Rc::clone(evidence), layer: index, empty, stones }) as _)
    })
}

impl GobangRun {
    fn layer(&self) -> &Layer {
        &self.evidence.layers[self.layer]
    }

    fn position(&self, tick: usize) -> Position {
        let mut position = self.empty.clone();
        for ((row, col), value) in self.layer().at(tick) {
            let side = self.stones.iter().position(|&stone| stone == value);
            let cell = Cell::new(row as u16, col as u16);
            if position.grid().contains(cell) {
                position.set(cell, side.map(|side| [Stone::Black, Stone::White][side]));
            }
        }
        position
    }
}

impl Stage for GobangRun {
    fn names(&self) -> (&'static str, Option<&'static str>) {
        (crate::gobang::KIND.name, None)
    }

    fn bindings(&self) -> Vec<Binding> {
        let name = self.layer().name.as_str();
        vec![Binding::new("grid", phrase!("Board" in "of a program"), name, [name, NONE])]
    }

    fn changes(&self) -> Vec<usize> {
        let is_stone =
            |value: Option<Value>| value.is_some_and(|value| self.stones.contains(&value));
        self.layer()
            .writes
            .iter()
            .skip_while(|write| !is_stone(write.value))
            .map(|write| write.tick)
            .collect()
    }

    fn draw(&self, tick: usize, view: &View) -> Scene {
        let position = self.position(tick);
        let mut scene = view::board(&position, view::Labels::Indices, view);
        view::stones(&mut scene, &position);
        let last =
            self.layer().writes.iter().rfind(|it| it.tick <= tick && it.tick > self.layer().born);
        let last = last.map(|write| Cell::new(write.spot.0 as u16, write.spot.1 as u16));
        if let Some(cell) = last.filter(|&cell| position.stone(cell).is_some()) {
            view::ring(&mut scene, cell, Role::Current);
        }
        scene
    }

    fn describe(&self, tick: usize, cell: Cell) -> Text {
        view::describe(&self.position(tick), cell)
    }
}
