//! The arrays in scope as grids, for a program that is none of the puzzles.

use super::values::Speller;
use crate::program::memory::{Form, Value};
use crate::program::recording::Event;
use crate::scene::{Anchor, Area, Point, Role, Scene, Shape, View};
use crate::text::Text;

const MOST_ARRAYS: usize = 6;
const MOST_ROWS: usize = 30;
const MOST_COLUMNS: usize = 30;
/// The room over a grid for its name and its column numbers, in cells.
const HEADING: f32 = 1.3;

struct Array {
    name: String,
    /// Each cell's words, and whether it has just changed.
    rows: Vec<Vec<(String, bool)>>,
    is_cut: bool,
}

pub(super) fn draw(speller: &Speller, tick: usize, view: &View) -> Scene {
    let arrays = in_scope(*speller, tick);
    let widest = arrays.iter().flat_map(|array| &array.rows).map(Vec::len).max().unwrap_or(0);
    let height: f32 = arrays.iter().map(|array| array.rows.len() as f32 + HEADING + 0.3).sum();
    let area = Area::new(-0.8, 0.0, widest.max(8) as f32 + 1.2, height.max(5.0));
    let title = match arrays.is_empty() {
        true => text!("Arrays are drawn here."),
        false => text!("The arrays {names}", names = Text::list(arrays.iter().map(|it| &it.name))),
    };
    let mut scene = Scene::new(title.clone(), area, view);
    if arrays.is_empty() {
        scene.add(Shape::label(area.centre(), 0.3, title.get(view.lang), Role::Muted));
    }
    let mut top = 0.0;
    for array in &arrays {
        array.draw(&mut scene, top + HEADING);
        top += array.rows.len() as f32 + HEADING + 0.3;
    }
    scene
}

/// Those of the innermost call first, with those that are fields of its records.
fn in_scope(speller: Speller, tick: usize) -> Vec<Array> {
    let Speller { recording, memory } = speller;
    let mut found: Vec<(String, Value)> = Vec::new();
    let frames = memory.frames.iter().rev().take(MOST_ARRAYS).chain(&memory.frames[..1]);
    for &(name, value) in frames.flat_map(|frame| &frame.variables) {
        let name = recording.text(name);
        let record = memory.object(value).filter(|object| object.form == Form::Record);
        let fields = record.iter().flat_map(|record| record.keys.iter().zip(&record.values));
        let fields = fields.map(|(&key, &field)| (format!("{name}.{}", speller.bare(key)), field));
        for (name, value) in fields.chain([(name.to_owned(), value)]) {
            let is_array = memory.list(value).is_some()
                && memory.object(value).is_some_and(|it| recording.text(it.type_name) != "tuple");
            if is_array && found.len() < MOST_ARRAYS && found.iter().all(|known| known.1 != value) {
                found.push((name, value));
            }
        }
    }
    // In the order of their making, so that they keep their places from call to call.
    found.sort_by_key(|&(_, value)| value);
    found.into_iter().map(|(name, value)| Array::read(speller, tick, name, value)).collect()
}

impl Array {
    fn read(speller: Speller, tick: usize, name: String, value: Value) -> Self {
        let elements = |list| speller.memory.list(list).unwrap_or_default();
        let is_table = !elements(value).is_empty()
            && elements(value).iter().all(|&row| speller.memory.list(row).is_some());
        let rows = if is_table { elements(value) } else { &[value][..] };
        let is_fresh = |row: Value, index: usize| {
            speller.recording.events(tick).iter().take(100).any(|event| match *event {
                Event::Set { id, key, .. } => {
                    (Some(id), key.whole()) == (row.id(), Some(index as i64))
                }
                Event::Splice { id, start, ref values, .. } => {
                    Some(id) == row.id() && index >= start && index - start < values.len()
                }
                _ => false,
            })
        };
        let cells = |&row: &Value| {
            let cells = elements(row).iter().take(MOST_COLUMNS).enumerate();
            cells.map(|(index, &cell)| (speller.bare(cell), is_fresh(row, index))).collect()
        };
        Self {
            name,
            rows: rows.iter().take(MOST_ROWS).map(cells).collect(),
            is_cut: rows.len() > MOST_ROWS
                || rows.iter().any(|&row| elements(row).len() > MOST_COLUMNS),
        }
    }

    fn draw(&self, scene: &mut Scene, top: f32) {
        const MOST_LETTERS: usize = 8;
        let name = if self.is_cut { format!("{} …", self.name) } else { self.name.clone() };
        let name = Shape::label(Point::new(0.0, top - 0.8), 0.42, name, Role::Ink);
        scene.add(name.anchor(Anchor::Start).bold());
        let index = |x, y, index: usize| {
            Shape::label(Point::new(x, y), 0.26, index.to_string(), Role::Muted)
        };
        for col in 0..self.rows.iter().map(Vec::len).max().unwrap_or(0) {
            scene.add(index(col as f32 + 0.5, top - 0.22, col));
        }
        for (row, cells) in self.rows.iter().enumerate() {
            let y = top + row as f32 + 0.5;
            if self.rows.len() > 1 {
                scene.add(index(-0.3, y, row));
            }
            for (col, (words, is_fresh)) in cells.iter().enumerate() {
                let centre = Point::new(col as f32 + 0.5, y);
                let (fill, edge) =
                    if *is_fresh { (Role::Frontier, Role::Ink) } else { (Role::Floor, Role::Line) };
                scene.add(
                    Shape::rect(Area::around(centre, 0.94, 0.94), 0.1, fill).stroke(0.03, edge),
                );
                let mut shown: String = words.chars().take(MOST_LETTERS).collect();
                shown.extend((shown.len() < words.len()).then_some('…'));
                let size = (1.45 / shown.chars().count() as f32).min(0.42);
                scene.add(Shape::label(centre, size, shown, Role::Ink));
            }
        }
    }
}
