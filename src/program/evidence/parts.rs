//! The numbers in a value, wherever in it they lie.

use crate::program::memory::{Form, Memory, Object, Value};
use crate::program::recording::Recording;

const MOST_PARTS: usize = 14;
const DEEPEST: u32 = 3;
/// A longer list is a collection, not the fields of one thing.
const LONGEST_TUPLE: usize = 6;
/// Words are numbered from here, far from any coordinate.
const FIRST_WORD: i32 = 1 << 20;

/// Each number under a key that tells its place, so `(7, (2, 3))` and `(9, (2, 4))` have like keys.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(in crate::program) struct Parts {
    count: usize,
    parts: [(u32, i32); MOST_PARTS],
}

impl Parts {
    pub fn of(recording: &Recording, memory: &Memory, values: &[Value]) -> Self {
        let mut parts = Self::default();
        for (key, &value) in (1..16).zip(values) {
            // A queue of whole paths stands for their last cells.
            let trail = memory.object(value).filter(|list| is_trail(recording, memory, list));
            let last = trail.and_then(|trail| trail.values.last()).filter(|_| values.len() == 1);
            parts.add(recording, memory, *last.unwrap_or(&value), key, 0);
        }
        parts
    }

    pub fn pair(first: i32, second: i32) -> Self {
        let mut parts = Self::default();
        parts.push(1, first);
        parts.push(2, second);
        parts
    }

    pub fn all(&self) -> &[(u32, i32)] {
        &self.parts[..self.count]
    }

    pub fn get(&self, key: u32) -> Option<i32> {
        self.all().iter().find(|part| part.0 == key).map(|part| part.1)
    }

    fn push(&mut self, key: u32, number: i32) {
        if self.count < MOST_PARTS {
            self.parts[self.count] = (key, number.clamp(-2 * FIRST_WORD, 2 * FIRST_WORD));
            self.count += 1;
        }
    }

    fn add(&mut self, recording: &Recording, memory: &Memory, value: Value, key: u32, depth: u32) {
        match value {
            Value::Whole(number) => self.push(key, number as i32),
            Value::Real(bits) => self.push(key, f64::from_bits(bits) as i32),
            Value::Letter(letter) => self.push(key, letter as i32),
            Value::Text(text) => match two_numbers(recording.text(text)) {
                Some(numbers) => {
                    (1..).zip(numbers).for_each(|(at, it)| self.push(key * 16 + at, it))
                }
                None => self.push(key, FIRST_WORD + text as i32),
            },
            Value::Null | Value::Bool(_) => {}
            Value::Ref(_) => {
                let is_one_thing = |object: &&Object| match object.form {
                    Form::Record => true,
                    Form::List => {
                        object.values.len() <= LONGEST_TUPLE && !is_trail(recording, memory, object)
                    }
                    Form::Map => {
                        object.keys.len() <= LONGEST_TUPLE
                            && object
                                .keys
                                .iter()
                                .all(|it| matches!(it, Value::Letter(_) | Value::Text(_)))
                    }
                    Form::Set => false,
                };
                let Some(object) = memory.object(value).filter(is_one_thing) else { return };
                for (at, &field) in (1..16).zip(&object.values).filter(|_| depth < DEEPEST) {
                    let is_link = object.has_keys()
                        && memory.object(field).is_some_and(|other| object.is_like(other));
                    if !is_link {
                        self.add(recording, memory, field, key * 16 + at, depth + 1);
                    }
                }
            }
        }
    }
}

/// Whether it is a list of like objects, such as a path or a grid.
fn is_trail(recording: &Recording, memory: &Memory, list: &Object) -> bool {
    let object = |value: Option<&Value>| memory.object(*value?);
    let is_nested = |object: &Object| object.values.first().is_some_and(|it| it.id().is_some());
    let ends = object(list.values.first()).zip(object(list.values.last()));
    list.form == Form::List
        && ends
            .is_some_and(|(first, last)| first.is_like(last) && is_nested(first) == is_nested(last))
        && recording.text(list.type_name) != "tuple"
}

/// A cell written as a string, such as `3,4`.
fn two_numbers(text: &str) -> Option<[i32; 2]> {
    let text = text.trim_matches(['(', ')', '[', ']']);
    let (at, _) = text.match_indices([',', ' ', '_', ':', '|', '-']).find(|&(at, _)| at > 0)?;
    Some([text[..at].parse().ok()?, text[at + 1..].trim().parse().ok()?])
}
