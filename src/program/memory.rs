//! A program's variables and objects at one moment of its run.

use std::rc::Rc;

use super::recording::{Event, Recording};

/// The number of a name or a string in its recording.
pub(super) type Symbol = u32;

/// The number of an object.
pub(super) type Id = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Value {
    #[default]
    Null,
    Bool(bool),
    Whole(i64),
    /// The bits of an `f64`.
    Real(u64),
    /// A string of one letter.
    Letter(char),
    Text(Symbol),
    Ref(Id),
}

impl Value {
    pub fn whole(self) -> Option<i64> {
        if let Self::Whole(number) = self { Some(number) } else { None }
    }

    pub fn id(self) -> Option<Id> {
        if let Self::Ref(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    List,
    Set,
    Map,
    Record,
}

#[derive(Clone)]
pub(super) struct Object {
    pub form: Form,
    pub type_name: Symbol,
    /// A map's keys, or a record's field names.
    pub keys: Vec<Value>,
    pub values: Vec<Value>,
}

impl Object {
    pub fn has_keys(&self) -> bool {
        matches!(self.form, Form::Map | Form::Record)
    }

    /// The index, field name or key of the value at `index`.
    pub fn key(&self, index: usize) -> Value {
        self.keys.get(index).copied().unwrap_or(Value::Whole(index as i64))
    }

    pub fn get(&self, key: Value) -> Option<Value> {
        Some(self.values[self.position(key)?])
    }

    /// Whether the two have one type and as many fields or elements.
    pub fn is_like(&self, other: &Self) -> bool {
        self.type_name == other.type_name && self.values.len() == other.values.len()
    }

    /// Where the value under an index, a field name or a key is.
    fn position(&self, key: Value) -> Option<usize> {
        match self.has_keys() {
            true => self.keys.iter().rposition(|&known| known == key),
            false => usize::try_from(key.whole()?).ok().filter(|&index| index < self.values.len()),
        }
    }

    fn set(&mut self, key: Value, value: Value) {
        match self.position(key) {
            Some(index) => self.values[index] = value,
            None if self.has_keys() => {
                self.keys.push(key);
                self.values.push(value);
            }
            None if key == Value::Whole(self.values.len() as i64) => self.values.push(value),
            None => {}
        }
    }

    fn delete(&mut self, key: Value) {
        if let Some(index) = self.position(key).filter(|_| self.has_keys()) {
            self.keys.remove(index);
            self.values.remove(index);
        }
    }

    fn splice(&mut self, start: usize, removed: usize, values: &[Value]) {
        if !self.has_keys() {
            let end = start.saturating_add(removed).min(self.values.len());
            self.values.splice(start.min(end)..end, values.iter().copied());
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Frame {
    /// Frame 0 has none.
    pub function: Option<Symbol>,
    /// Which call of the run it is, from 1.
    pub call: usize,
    /// The line that it is on; 0 until it has begun.
    pub line: usize,
    pub variables: Vec<(Symbol, Value)>,
    /// How many of the variables are parameters.
    pub parameters: usize,
}

/// Clones share each object until it changes.
#[derive(Clone)]
pub(super) struct Memory {
    pub frames: Vec<Frame>,
    /// The bytes of output so far.
    pub printed: usize,
    objects: Vec<Option<Rc<Object>>>,
    calls: usize,
}

impl Memory {
    pub fn new() -> Self {
        Self { frames: vec![Frame::default()], printed: 0, objects: Vec::new(), calls: 0 }
    }

    /// Once `tick` has run.
    pub fn at(recording: &Recording, tick: usize) -> Self {
        let mut memory = Self::new();
        (0..=tick).for_each(|tick| memory.run(recording, tick));
        memory
    }

    /// Makes the changes of `tick`, which must be the next.
    pub fn run(&mut self, recording: &Recording, tick: usize) {
        self.begin(recording, tick);
        recording.events(tick).iter().for_each(|event| self.apply(event));
    }

    /// What [`Self::run`] does before the changes.
    pub fn begin(&mut self, recording: &Recording, tick: usize) {
        if let Some(tick) = recording.ticks.get(tick) {
            self.frames[tick.depth].line = tick.line;
        }
    }

    /// A change to an object that does not exist, or past a list's end, is passed over.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Call(function) => {
                self.calls += 1;
                let function = Some(function);
                self.frames.push(Frame { function, call: self.calls, ..Frame::default() });
            }
            Event::Return(_) => drop(self.frames.pop()),
            Event::Variable { frame, name, value } => self.frames[frame].assign(name, value),
            Event::New(id, ref object) => {
                self.objects.resize(self.objects.len().max(id as usize + 1), None);
                self.objects[id as usize] = Some(Rc::new(object.clone()));
            }
            Event::Set { id, key, value } => self.change(id, |object| object.set(key, value)),
            Event::Splice { id, start, removed, ref values } => {
                self.change(id, |object| object.splice(start, removed, values));
            }
            Event::Delete { id, key } => self.change(id, |object| object.delete(key)),
            Event::Printed(length) => self.printed = length,
        }
    }

    fn change(&mut self, id: Id, change: impl FnOnce(&mut Object)) {
        if let Some(Some(object)) = self.objects.get_mut(id as usize) {
            change(Rc::make_mut(object));
        }
    }

    /// The object that `value` refers to.
    pub fn object(&self, value: Value) -> Option<&Object> {
        self.objects.get(value.id()? as usize)?.as_deref()
    }

    /// The elements of the list that `value` refers to.
    pub fn list(&self, value: Value) -> Option<&[Value]> {
        self.object(value).filter(|object| object.form == Form::List).map(|list| &list.values[..])
    }

    /// The memory that a clone may come to hold alone.
    pub fn bytes(&self) -> usize {
        let objects = self.objects.iter().flatten().filter(|object| object.values.len() > 8);
        let values: usize = objects.map(|object| object.keys.len() + object.values.len()).sum();
        let variables: usize = self.frames.iter().map(|frame| 3 + frame.variables.len()).sum();
        self.objects.len() * size_of::<usize>() + (values + 2 * variables) * size_of::<Value>()
    }
}

impl Frame {
    fn assign(&mut self, name: Symbol, value: Option<Value>) {
        match (self.variables.iter().position(|&(known, _)| known == name), value) {
            (Some(index), Some(value)) => self.variables[index].1 = value,
            (Some(index), None) => {
                self.variables.remove(index);
                self.parameters -= usize::from(index < self.parameters);
            }
            (None, Some(value)) => {
                self.variables.push((name, value));
                self.parameters += usize::from(self.line == 0 && self.function.is_some());
            }
            (None, None) => {}
        }
    }
}
