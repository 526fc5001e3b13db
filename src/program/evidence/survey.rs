//! The first pass over a run: who holds what, and how each number and pointer moves.

use std::collections::BTreeMap;

use super::parts::Parts;
use crate::program::memory::{Form, Id, Memory, Symbol, Value};
use crate::program::recording::{Event, Recording};
use crate::program::show::Speller;

/// Members of lists and maps up to this long may be counters, as in `top[3]`.
const MOST_COUNTERS: usize = 6;
/// How far up a change is followed, as from `stack[2].seat.x` to `stack`.
const MOST_OWNERS: usize = 3;

/// Somewhere that holds a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Variable { call: usize, name: Symbol },
    Member { id: Id, key: Value },
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(in crate::program) struct Call {
    pub function: Symbol,
    pub arguments: Vec<Value>,
    pub parts: Parts,
    /// The nearest call of the same function that it is within.
    pub outer: Option<usize>,
    pub tick: usize,
    /// The tick that its return is in.
    pub returned: Option<usize>,
}

/// How a pointer has moved along a chain of nodes.
#[derive(Clone, Copy, Default)]
pub(super) struct Pointer {
    pub advances: usize,
    /// How often it moved to a node that leads to where it was, as the top of a stack does.
    pub pushes: usize,
}

pub(super) struct Survey<'a> {
    pub recording: &'a Recording,
    /// At the end. No object is ever dropped from it.
    pub memory: Memory,
    pub calls: Vec<Call>,
    pub born: BTreeMap<Id, usize>,
    /// Each value that a place has had, with its tick.
    pub histories: BTreeMap<Place, Vec<(usize, Value)>>,
    /// For each list, the tick and the index of each write to an element or within one.
    pub writes: BTreeMap<Id, Vec<(usize, i64)>>,
    /// How often each container has grown or been written to, and how often shrunk.
    pub resizes: BTreeMap<Id, (usize, usize)>,
    /// By the pointer and the field that links its nodes.
    pub pointers: BTreeMap<(Place, Value), Pointer>,
    pub has_deep_marks: bool,
    /// The first place to hold each object, which names it.
    holders: BTreeMap<Id, Place>,
    /// The first object to hold each object, and under which key.
    owners: BTreeMap<Id, (Id, Value)>,
    open_calls: BTreeMap<Symbol, Vec<usize>>,
}

impl<'a> Survey<'a> {
    pub fn of(recording: &'a Recording) -> Self {
        let mut survey = Self {
            recording,
            memory: Memory::new(),
            calls: Vec::new(),
            born: BTreeMap::new(),
            histories: BTreeMap::new(),
            writes: BTreeMap::new(),
            resizes: BTreeMap::new(),
            pointers: BTreeMap::new(),
            has_deep_marks: false,
            holders: BTreeMap::new(),
            owners: BTreeMap::new(),
            open_calls: BTreeMap::new(),
        };
        for tick in 0..recording.ticks.len() {
            survey.memory.begin(recording, tick);
            let mut moved = Vec::new();
            for event in recording.events(tick) {
                survey.note(tick, event, &mut moved);
                survey.memory.apply(event);
            }
            // Only now is every object that the tick has named sure to exist.
            moved.into_iter().for_each(|(place, old, new)| survey.note_pointer(place, old, new));
            survey.note_arguments(tick);
        }
        survey
    }

    fn note(&mut self, tick: usize, event: &Event, moved: &mut Vec<(Place, Value, Value)>) {
        let mut store = |survey: &mut Self, place, value| {
            let history = survey.histories.entry(place).or_default();
            let old = history.last().map(|&(_, old)| old).filter(|&old| old != value);
            moved.extend(old.filter(|old| old.id().is_some()).map(|old| (place, old, value)));
            if history.is_empty() || old.is_some() {
                history.push((tick, value));
            }
        };
        match *event {
            Event::Call(function) => {
                let open = self.open_calls.entry(function).or_default();
                let (outer, arguments, parts) =
                    (open.last().copied(), Vec::new(), Parts::default());
                open.push(self.calls.len());
                self.calls.push(Call { function, arguments, parts, outer, tick, returned: None });
            }
            Event::Return(_) => {
                let function = self.memory.frames.last().and_then(|frame| frame.function);
                if let Some(call) = function.and_then(|it| self.open_calls.get_mut(&it)?.pop()) {
                    self.calls[call].returned = Some(tick);
                }
            }
            Event::Variable { frame, name, value: Some(value) } => {
                let place = Place::Variable { call: self.memory.frames[frame].call, name };
                self.hold(place, value);
                store(self, place, value);
            }
            Event::New(id, ref object) => {
                if *self.born.entry(id).or_insert(tick) != tick {
                    self.resizes.entry(id).or_default().0 += 1;
                    self.note_write(tick, id, None);
                }
                let may_count = object.form == Form::Record || object.values.len() <= MOST_COUNTERS;
                for (index, &value) in object.values.iter().enumerate() {
                    let place = Place::Member { id, key: object.key(index) };
                    self.hold(place, value);
                    if may_count {
                        store(self, place, value);
                    }
                }
            }
            Event::Set { id, key, value } => {
                let Some(object) = self.memory.object(Value::Ref(id)) else { return };
                let (form, length) = (object.form, object.values.len());
                self.hold(Place::Member { id, key }, value);
                if form == Form::Record || length <= MOST_COUNTERS {
                    store(self, Place::Member { id, key }, value);
                }
                if form == Form::Map {
                    self.resizes.entry(id).or_default().0 += 1;
                }
                self.note_write(tick, id, key.whole().filter(|_| form == Form::List));
                let indices = self.lineage(id).take_while(|(_, key)| key.whole().is_some()).count();
                self.has_deep_marks |=
                    value == Value::Bool(true) && indices > 1 && form == Form::List;
            }
            Event::Splice { id, start, removed, ref values } => {
                let (grown, shrunk) = self.resizes.entry(id).or_default();
                *if values.len() < removed { shrunk } else { grown } += 1;
                for (index, &value) in (start.min(1 << 30) as i64..).zip(values) {
                    self.hold(Place::Member { id, key: Value::Whole(index) }, value);
                    self.writes.entry(id).or_default().push((tick, index));
                }
            }
            Event::Variable { .. } | Event::Delete { .. } | Event::Printed(_) => {}
        }
    }

    fn hold(&mut self, place: Place, value: Value) {
        let Some(held) = value.id() else { return };
        self.holders.entry(held).or_insert(place);
        if let Place::Member { id, key } = place {
            self.owners.entry(held).or_insert((id, key));
        }
    }

    fn note_write(&mut self, tick: usize, id: Id, index: Option<i64>) {
        let above = self.lineage(id).filter_map(|(owner, key)| Some((owner, key.whole()?)));
        for (list, index) in
            index.map(|index| (id, index)).into_iter().chain(above).collect::<Vec<_>>()
        {
            self.writes.entry(list).or_default().push((tick, index));
        }
    }

    fn note_pointer(&mut self, place: Place, old: Value, new: Value) {
        let (Some(from), Some(to)) = (self.memory.object(old), self.memory.object(new)) else {
            return;
        };
        if from.form != Form::Record || to.form != Form::Record {
            return;
        }
        for (node, target, is_push) in [(from, new, false), (to, old, true)] {
            if let Some(index) = node.values.iter().position(|&link| link == target) {
                let field = node.key(index);
                let pointer = self.pointers.entry((place, field)).or_default();
                *if is_push { &mut pointer.pushes } else { &mut pointer.advances } += 1;
            }
        }
    }

    fn note_arguments(&mut self, tick: usize) {
        let Some(frame) = self.memory.frames.last().filter(|frame| frame.call > 0) else { return };
        let call = &mut self.calls[frame.call - 1];
        if call.tick == tick {
            call.arguments = frame.variables[..frame.parameters].iter().map(|it| it.1).collect();
            call.parts = Parts::of(self.recording, &self.memory, &call.arguments);
        }
    }

    /// The objects that `id` lies within, the nearest first, each with the key that leads to it.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = (Id, Value)> {
        let owner = |id: Id| self.owners.get(&id).copied();
        std::iter::successors(owner(id), move |&(id, _)| owner(id)).take(MOST_OWNERS)
    }

    /// The objects that `tick` changes, and those that they lie within.
    pub fn touched(&self, tick: usize) -> Touched {
        let mut touched = Touched::default();
        for id in self.recording.events(tick).iter().filter_map(Event::object) {
            touched.directly.push(id);
            touched.within.extend(self.lineage(id).map(|(owner, _)| owner));
        }
        for ids in [&mut touched.directly, &mut touched.within] {
            ids.sort_unstable();
            ids.dedup();
        }
        touched
    }

    /// What the program calls an object, such as `solver.stack`.
    pub fn name(&self, id: Id) -> String {
        self.holders.get(&id).map_or_else(String::new, |&place| self.name_of(place, MOST_OWNERS))
    }

    pub fn place_name(&self, place: Place) -> String {
        self.name_of(place, MOST_OWNERS)
    }

    fn name_of(&self, place: Place, depth: usize) -> String {
        match place {
            Place::Variable { name, .. } => self.recording.text(name).to_owned(),
            Place::Member { id, key } => {
                let holder = self.holders.get(&id).filter(|_| depth > 0);
                let holder = holder.map_or_else(String::new, |&it| self.name_of(it, depth - 1));
                Speller { recording: self.recording, memory: &self.memory }.member(&holder, id, key)
            }
        }
    }

    /// The tick that made the first list of four or eight steps, or of their rows or columns.
    pub fn directions(&self) -> Option<usize> {
        let is_step = |&step: &Value| {
            let parts = Parts::of(self.recording, &self.memory, &[step]);
            let numbers = parts.all().iter().take(2);
            numbers.map(|part| part.1).reduce(i32::min).filter(|least| least.abs() <= 1)
        };
        let is_table = |id: Id| {
            let steps = self.memory.list(Value::Ref(id)).filter(|it| (3..=8).contains(&it.len()));
            let steps: Option<Vec<i32>> =
                steps.and_then(|steps| steps.iter().map(is_step).collect());
            steps.is_some_and(|it| it.contains(&-1) && it.contains(&0))
                && !self.writes.contains_key(&id)
        };
        self.born.iter().find(|&(&id, _)| is_table(id)).map(|(_, &tick)| tick)
    }
}

/// Both are sorted.
#[derive(Default)]
pub(super) struct Touched {
    pub directly: Vec<Id>,
    pub within: Vec<Id>,
}

impl Touched {
    pub fn has(&self, id: Id) -> bool {
        self.directly.binary_search(&id).is_ok() || self.within.binary_search(&id).is_ok()
    }
}
