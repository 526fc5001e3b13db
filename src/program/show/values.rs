//! Values and their changes, spelt much as the program's language spells them.

use crate::program::memory::{Form, Frame, Id, Memory, Value};
use crate::program::player::Player;
use crate::program::recording::{Event, Recording};
use crate::text::{Text, decimal, excerpt};

/// About how many letters a value may take.
const ROOM: usize = 60;
/// How deep objects are opened, and how far a name is followed to find one.
const DEEPEST: usize = 3;
const MOST_CHANGES: usize = 4;

#[derive(Clone, Copy)]
pub(in crate::program) struct Speller<'a> {
    pub recording: &'a Recording,
    pub memory: &'a Memory,
}

impl Player {
    pub(in crate::program) fn speller(&self) -> Speller<'_> {
        Speller { recording: self.analysis.recording(), memory: &self.memory }
    }
}

impl Speller<'_> {
    pub fn value(self, value: Value) -> String {
        let mut out = String::new();
        self.write(value, DEEPEST, &mut out);
        out
    }

    /// A value with no quotes around it.
    pub fn bare(self, value: Value) -> String {
        match value {
            Value::Text(text) => excerpt(self.recording.text(text)),
            Value::Letter(letter) => letter.escape_debug().collect(),
            _ => self.value(value),
        }
    }

    /// Such as `solve(1, 2)`.
    pub fn call(self, frame: &Frame) -> String {
        let spell = |&(name, value): &(_, Value)| match self.value(value) {
            spelt if spelt.len() > ROOM / 4 => self.recording.text(name).to_owned(),
            spelt => spelt,
        };
        let arguments: Vec<String> =
            frame.variables[..frame.parameters].iter().map(spell).collect();
        let name = frame.function.map_or("", |name| self.recording.text(name));
        format!("{name}({})", arguments.join(", "))
    }

    fn write(self, value: Value, depth: usize, out: &mut String) {
        let is_python = self.recording.language == "python";
        let word = match value {
            Value::Null => if is_python { "None" } else { "null" }.into(),
            Value::Bool(truth) if is_python => if truth { "True" } else { "False" }.into(),
            Value::Bool(truth) => truth.to_string(),
            Value::Whole(number) => number.to_string(),
            Value::Real(bits) => decimal(f64::from_bits(bits), 4),
            Value::Text(text) => format!("\"{}\"", excerpt(self.recording.text(text))),
            Value::Letter(letter) => format!("{letter:?}"),
            Value::Ref(_) => return self.write_object(value, depth, out),
        };
        out.push_str(&word);
    }

    fn write_object(self, value: Value, depth: usize, out: &mut String) {
        let Some(object) = self.memory.object(value).filter(|_| depth > 0) else {
            return out.push('…');
        };
        let (open, close) = match object.form {
            Form::List if self.recording.text(object.type_name) == "tuple" => ('(', ')'),
            Form::List => ('[', ']'),
            Form::Set | Form::Map | Form::Record => ('{', '}'),
        };
        out.push(open);
        for (index, &element) in object.values.iter().enumerate() {
            out.push_str(if index > 0 { ", " } else { "" });
            if out.len() > ROOM {
                out.push('…');
                break;
            }
            if let Some(&key) = object.keys.get(index) {
                match object.form {
                    Form::Record => out.push_str(&self.bare(key)),
                    _ => self.write(key, depth - 1, out),
                }
                out.push_str(": ");
            }
            self.write(element, depth - 1, out);
        }
        out.push(close);
    }

    /// `name` followed by an index, a key or a field of the object `holder`.
    pub fn member(self, name: &str, holder: Id, key: Value) -> String {
        match self.memory.object(Value::Ref(holder)).map(|object| object.form) {
            Some(Form::Record) => format!("{name}.{}", self.bare(key)),
            _ => format!("{name}[{}]", self.value(key)),
        }
    }

    /// The shortest way to reach an object from a variable in scope, such as `maze[2]`.
    fn name(self, id: Id) -> Option<String> {
        let frames = self.memory.frames.last().into_iter().chain(self.memory.frames.first());
        let variables: Vec<_> = frames.flat_map(|frame| &frame.variables).collect();
        (0..DEEPEST).find_map(|depth| {
            variables.iter().find_map(|&&(name, value)| {
                Some(self.recording.text(name).to_owned() + &self.way(value, id, depth)?)
            })
        })
    }

    fn way(self, from: Value, to: Id, depth: usize) -> Option<String> {
        if depth == 0 {
            return (from == Value::Ref(to)).then(String::new);
        }
        let object = self.memory.object(from)?;
        object.values.iter().enumerate().find_map(|(index, &element)| {
            let rest = self.way(element, to, depth - 1)?;
            Some(self.member("", from.id()?, object.key(index)) + &rest)
        })
    }

    /// What `tick`, which has just run, did.
    pub fn changes(self, tick: usize) -> Text {
        let events = self.recording.events(tick);
        let call = events.iter().position(|event| matches!(event, Event::Call(_)));
        // What follows a call is its parameters, which are said with it.
        let events = &events[..call.map_or(events.len(), |call| call + 1)];
        let said = events.iter().take(1000).filter_map(|event| self.change(event));
        Text::list(said.take(MOST_CHANGES))
    }

    fn change(self, event: &Event) -> Option<Text> {
        let assigned = |name: &str, value| Text::of(format!("{name} = {}", self.value(value)));
        Some(match *event {
            Event::Call(_) => text!("calls {call}", call = self.call(self.memory.frames.last()?)),
            Event::Return(None | Some(Value::Null)) => text!("the call returns"),
            Event::Return(Some(value)) => {
                text!("the call returns {value}", value = self.value(value))
            }
            Event::Variable { name, value, .. } => assigned(self.recording.text(name), value?),
            Event::Set { id, key, value } => {
                assigned(&self.member(&self.name(id)?, id, key), value)
            }
            Event::Splice { id, removed: 0, ref values, .. } if values.len() == 1 => {
                text!(
                    "{value} is added to {name}",
                    value = self.value(values[0]),
                    name = self.name(id)?
                )
            }
            Event::Splice { id, .. } | Event::Delete { id, .. } => {
                assigned(&self.name(id)?, Value::Ref(id))
            }
            Event::Printed(end) => {
                let line = self.recording.stdout[..end].lines().next_back()?;
                text!("prints “{line}”", line = excerpt(line))
            }
            Event::New(..) => return None,
        })
    }
}
