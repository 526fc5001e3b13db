//! What was written to each cell of a grid, or of a set or a map whose keys are cells.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::parts::Parts;
use super::survey::{Survey, Touched};
use crate::program::memory::{Form, Id, Memory, Value};
use crate::program::recording::Recording;
use crate::program::show::Speller;

const MOST_GRIDS: usize = 16;
const MOST_KEYED: usize = 8;
const MOST_FIELDS: usize = 8;
const SHORTEST_SIDE: usize = 3;
/// What lies beyond is not looked at.
const LONGEST_SIDE: usize = 256;

/// A row and a column, which may be off the board.
pub(in crate::program) type Spot = (i32, i32);

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(in crate::program) struct Write {
    pub tick: usize,
    pub spot: Spot,
    /// `None` when a key is removed.
    pub value: Option<Value>,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(in crate::program) struct Layer {
    pub name: String,
    pub born: usize,
    /// How many numbers its keys have, if it is a set or a map.
    pub key_length: Option<usize>,
    /// Whether all its rows are one list.
    pub has_one_row: bool,
    /// Its first contents too.
    pub writes: Vec<Write>,
}

impl Layer {
    pub fn is_grid(&self) -> bool {
        self.key_length.is_none()
    }

    /// Its cells once `tick` has run.
    pub fn at(&self, tick: usize) -> BTreeMap<Spot, Value> {
        let mut cells = BTreeMap::new();
        for write in self.writes.iter().take_while(|write| write.tick <= tick) {
            match write.value {
                Some(value) => cells.insert(write.spot, value),
                None => cells.remove(&write.spot),
            };
        }
        cells
    }
}

pub(super) struct Follower {
    pub layer: Layer,
    id: Id,
    /// For a grid of records, the field that is followed.
    field: Option<Value>,
    rows: Vec<Vec<Value>>,
    entries: Vec<(Value, Value)>,
}

pub(super) fn followers(survey: &Survey) -> Vec<Follower> {
    let (recording, memory) = (survey.recording, &survey.memory);
    let follower = |id: Id, field: Option<Value>, key_length| {
        let name = survey.name(id);
        let name = field.map_or(name.clone(), |it| {
            format!("{name}.{}", Speller { recording, memory }.bare(it))
        });
        let rows = memory.list(Value::Ref(id)).unwrap_or_default();
        // A grid that was built up row by row is left alone: its rows may be snapshots.
        let has_one_row = !survey.resizes.contains_key(&id)
            && rows.len() > 1
            && rows.iter().all(|&row| row == rows[0] && row.id().is_some());
        let born = survey.born.get(&id).copied().unwrap_or(0);
        let layer = Layer { name, born, key_length, has_one_row, writes: Vec::new() };
        Follower { layer, id, field, rows: Vec::new(), entries: Vec::new() }
    };
    let is_grid = |&id: &Id| {
        let rows = memory.list(Value::Ref(id)).unwrap_or_default().iter().take(SHORTEST_SIDE + 1);
        let is_row = |&&row: &&Value| cells(recording, memory, row, None).len() >= SHORTEST_SIDE;
        rows.filter(is_row).count() >= SHORTEST_SIDE
    };
    let mut all = Vec::new();
    for id in survey.born.keys().copied().filter(is_grid).take(MOST_GRIDS) {
        let row = memory.list(Value::Ref(id)).and_then(|rows| memory.list(rows[1]));
        let record =
            row.and_then(|row| memory.object(*row.first()?)).filter(|it| it.form == Form::Record);
        let fields = record.iter().flat_map(|record| record.keys.iter().take(MOST_FIELDS));
        all.extend(fields.map(|&field| follower(id, Some(field), None)));
        all.push(follower(id, None, None));
    }
    let form = |id: Id| memory.object(Value::Ref(id)).map(|object| object.form);
    let keyed =
        survey.resizes.iter().filter(|&(&id, _)| matches!(form(id), Some(Form::Set | Form::Map)));
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_by_key(|&(_, &(grown, _))| Reverse(grown));
    all.extend(keyed.into_iter().take(MOST_KEYED).map(|(&id, _)| follower(id, None, Some(0))));
    all
}

/// A row that is a list or a string.
fn cells(recording: &Recording, memory: &Memory, row: Value, field: Option<Value>) -> Vec<Value> {
    if let Value::Text(text) = row {
        let letters = recording.text(text).trim_end_matches(['\n', '\r']).chars();
        return letters.take(LONGEST_SIDE).map(Value::Letter).collect();
    }
    let read =
        |&cell: &Value| field.and_then(|field| memory.object(cell)?.get(field)).unwrap_or(cell);
    memory.list(row).unwrap_or_default().iter().take(LONGEST_SIDE).map(read).collect()
}

impl Follower {
    pub fn follow(
        &mut self,
        recording: &Recording,
        memory: &Memory,
        tick: usize,
        touched: &Touched,
    ) {
        match self.layer.is_grid() {
            _ if !touched.has(self.id) => {}
            true => self.follow_rows(recording, memory, tick, touched),
            false => self.follow_keys(recording, memory, tick),
        }
    }

    fn follow_rows(
        &mut self,
        recording: &Recording,
        memory: &Memory,
        tick: usize,
        touched: &Touched,
    ) {
        let rows = memory.list(Value::Ref(self.id)).unwrap_or_default();
        let has_new_rows = touched.directly.contains(&self.id);
        self.rows.resize(rows.len().min(LONGEST_SIDE), Vec::new());
        for ((row, before), &value) in (0..).zip(&mut self.rows).zip(rows) {
            if has_new_rows || value.id().is_some_and(|id| touched.has(id)) {
                let now = cells(recording, memory, value, self.field);
                let changed =
                    now.iter().enumerate().filter(|&(col, cell)| before.get(col) != Some(cell));
                let write =
                    |(col, &cell)| Write { tick, spot: (row, col as i32), value: Some(cell) };
                self.layer.writes.extend(changed.map(write));
                *before = now;
            }
        }
    }

    fn follow_keys(&mut self, recording: &Recording, memory: &Memory, tick: usize) {
        let Some(object) = memory.object(Value::Ref(self.id)) else { return };
        let now: Vec<(Value, Value)> = match object.has_keys() {
            true => object.keys.iter().copied().zip(object.values.iter().copied()).collect(),
            false => object.values.iter().map(|&key| (key, Value::Bool(true))).collect(),
        };
        let same = now.iter().zip(&self.entries).take_while(|(new, old)| new == old).count();
        // By their numbers, since a runner may give the same key a new identity.
        let read = |&(key, value): &(Value, Value)| (Parts::of(recording, memory, &[key]), value);
        let [old, new] =
            [&self.entries, &now].map(|all| all[same..].iter().map(read).collect::<Vec<_>>());
        let [had, has] = [&old, &new].map(|all| all.iter().copied().collect::<HashMap<_, _>>());
        let removed =
            old.iter().filter(|(key, _)| !has.contains_key(key)).map(|(key, _)| (key, None));
        let written = new.iter().filter(|(key, value)| had.get(key) != Some(value));
        for (key, value) in removed.chain(written.map(|(key, value)| (key, Some(*value)))) {
            let number = |index| key.all().get(index).map_or(0, |part: &(u32, i32)| part.1);
            self.layer.key_length = Some(key.all().len());
            self.layer.writes.push(Write { tick, spot: (number(0), number(1)), value });
        }
        self.entries = now;
    }
}
