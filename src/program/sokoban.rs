//! A run bound to Sokoban: an array in which a worker moves among boxes and goals.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::evidence::{Evidence, Layer, Spot};
use super::maze::tally;
use super::memory::Value;
use super::stage::{Binding, NONE, Stage, allows};
use crate::grid::Cell;
use crate::puzzle::Options;
use crate::scene::{Role, Scene, View};
use crate::sokoban::{Level, view};
use crate::text::Text;

/// The writes of one move lie within this many ticks of each other.
const ONE_MOVE: usize = 8;
const MOST_POSITIONS: usize = 5000;

struct SokobanRun {
    name: String,
    /// Each whole position, from its tick on. In the middle of a move the array holds none.
    levels: Vec<(usize, Level)>,
}

pub(super) fn bind(evidence: &Rc<Evidence>, choices: &Options) -> Option<Box<dyn Stage>> {
    let mut grids =
        evidence.layers.iter().filter(|it| it.is_grid() && allows(choices, "grid", &it.name));
    grids.find_map(|layer| {
        let mut legend = legend(layer)?;
        let (mut cells, mut levels) = (BTreeMap::new(), Vec::new());
        for writes in layer.writes.chunk_by(|one, next| one.tick == next.tick).take(MOST_POSITIONS)
        {
            cells.extend(writes.iter().filter_map(|write| Some((write.spot, write.value?))));
            for write in writes.iter().filter(|_| !levels.is_empty()) {
                // A value that is new during play is something on a goal: the worker, if he is gone.
                let has_worker = || {
                    layer.at(write.tick + ONE_MOVE).values().any(|it| legend.get(it) == Some(&'@'))
                };
                if let Some(value) = write.value.filter(|value| !legend.contains_key(value)) {
                    legend.insert(value, if has_worker() { '*' } else { '+' });
                }
            }
            levels.extend(level(&cells, &legend).map(|level| (writes[0].tick, level)));
        }
        let worker = |(_, level): &(usize, Level)| level.start().worker();
        let has_moved = levels.iter().any(|it| worker(it) != worker(&levels[0]));
        has_moved.then(|| Box::new(SokobanRun { name: layer.name.clone(), levels }) as _)
    })
}

/// The letter in XSB for each value. Numbers are told apart by what becomes of their cells.
fn legend(layer: &Layer) -> Option<BTreeMap<Value, char>> {
    let holds =
        |letter| layer.writes.iter().any(|write| write.value == Some(Value::Letter(letter)));
    if holds('@') && holds('$') {
        return Some("#@+$*. -_".chars().map(|letter| (Value::Letter(letter), letter)).collect());
    }
    let floor = if holds(' ') { Value::Letter(' ') } else { Value::Whole(0) };
    let mut now = BTreeMap::new();
    let mut vacated = layer.writes.iter().filter_map(|write| {
        let old = now.insert(write.spot, write.value?).filter(|&old| old != floor)?;
        Some((write.tick, old))
    });
    let (first_move, _) = vacated.next()?;
    let cells = layer.at(first_move.saturating_sub(ONE_MOVE).max(layer.born));
    let counts = tally(cells.values().copied().filter(|&value| value != floor));
    let [(wall, _), (one, _), (two, _), (three, _)] = counts[..] else { return None };
    let written = |value| {
        layer.writes.iter().filter(|it| it.tick >= first_move && it.value == Some(value)).count()
    };
    let is_cleared = |value| {
        layer.writes.iter().any(|it| {
            it.tick >= first_move && it.value == Some(floor) && cells.get(&it.spot) == Some(&value)
        })
    };
    let mut pieces = [one, two, three];
    pieces.sort_by_key(|&value| (is_cleared(value), written(value), value));
    Some([floor, wall].into_iter().chain(pieces).zip(" #.$@".chars()).collect())
}

fn level(cells: &BTreeMap<Spot, Value>, legend: &BTreeMap<Value, char>) -> Option<Level> {
    let mut rows = vec![String::new(); cells.last_key_value()?.0.0 as usize + 1];
    for (spot, value) in cells {
        rows[spot.0 as usize].push(legend.get(value).copied().unwrap_or(' '));
    }
    Level::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>(), 1).ok()
}

impl SokobanRun {
    fn level(&self, tick: usize) -> &Level {
        &self.levels[self.levels.partition_point(|it| it.0 <= tick).saturating_sub(1)].1
    }
}

impl Stage for SokobanRun {
    fn names(&self) -> (&'static str, Option<&'static str>) {
        (crate::sokoban::KIND.name, None)
    }

    fn bindings(&self) -> Vec<Binding> {
        let name = self.name.as_str();
        vec![Binding::new("grid", phrase!("Board" in "of a program"), name, [name, NONE])]
    }

    fn changes(&self) -> Vec<usize> {
        self.levels.iter().map(|it| it.0).collect()
    }

    fn draw(&self, tick: usize, view: &View) -> Scene {
        let level = self.level(tick);
        let mut scene = view::ground(level, level.start(), &|_| Role::Floor, view);
        view::standing_pieces(&mut scene, level, level.start());
        scene
    }

    fn describe(&self, tick: usize, cell: Cell) -> Text {
        view::describe(self.level(tick), self.level(tick).start(), cell)
    }
}
