//! The recording that a runner writes, as `docs/formats.md` describes it.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::memory::{Form, Id, Object, Symbol, Value};
use crate::source::Source;
use crate::text::excerpt;
use crate::{Error, Result};

const VERSION: u64 = 1;

/// Runners stop at 24 MB.
const LARGEST: usize = 32 << 20;

/// The most bytes of source, and of input.
pub(super) const LONGEST_SOURCE: usize = 1 << 20;

/// How a program's run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// It ran to its end.
    Finished,
    /// An error stopped it.
    Crashed,
    /// It was stopped, by a limit or by its user.
    #[default]
    GaveUp,
    /// It never started.
    NotCompiled,
}

/// One change that a program made.
pub(super) enum Event {
    Call(Symbol),
    Return(Option<Value>),
    /// With no value, the variable goes out of scope.
    Variable {
        frame: usize,
        name: Symbol,
        value: Option<Value>,
    },
    New(Id, Object),
    Set {
        id: Id,
        key: Value,
        value: Value,
    },
    Splice {
        id: Id,
        start: usize,
        removed: usize,
        values: Vec<Value>,
    },
    Delete {
        id: Id,
        key: Value,
    },
    /// The output is now this many bytes long.
    Printed(usize),
}

impl Event {
    /// The object that it makes or changes.
    pub fn object(&self) -> Option<Id> {
        match *self {
            Self::New(id, _)
            | Self::Set { id, .. }
            | Self::Splice { id, .. }
            | Self::Delete { id, .. } => Some(id),
            _ => None,
        }
    }
}

/// One line being run, or being taken up again after a call that it made.
#[derive(Clone)]
pub(super) struct Tick {
    /// From 1. Tick 0 stands for what is there before any line runs, and has line 0.
    pub line: usize,
    /// The frame that it runs in.
    pub depth: usize,
    pub is_resumed: bool,
    events: Range<usize>,
}

/// A program and all that it did.
#[derive(Default)]
pub(super) struct Recording {
    pub language: String,
    pub source: String,
    pub stdin: String,
    pub stdout: String,
    /// Empty if the program has not been run.
    pub ticks: Vec<Tick>,
    pub ending: Ending,
    pub error_line: Option<usize>,
    pub error: String,
    events: Vec<Event>,
    symbols: Vec<String>,
}

#[derive(Deserialize)]
struct Header {
    language: String,
    source: String,
    stdin: Option<String>,
}

pub(super) fn recognises(source: &Source) -> bool {
    let text = source.text.trim_start();
    let head: String = text.chars().take(80).filter(|letter| !letter.is_whitespace()).collect();
    head.starts_with('{') && head.contains(r#""stepboard":"recording""#)
}

impl Recording {
    pub fn unrun(language: &str, source: &str, stdin: &str) -> Self {
        let [language, source, stdin] = [language, source, stdin].map(str::to_owned);
        Self { language, source, stdin, ..Self::default() }
    }

    pub fn read(source: &Source) -> Result<Self> {
        if source.bytes.len() > LARGEST {
            return Err(error!("A recording may be up to {limit} MB.", limit = LARGEST >> 20));
        }
        // The tidied text has lost odd spaces, which the program may have printed.
        let exact = str::from_utf8(source.bytes).ok();
        let text = exact.filter(|text| text.starts_with('{') && text.contains('\n'));
        let text = text.unwrap_or(&source.text).trim_end_matches(['\0', '\x1a']);
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let (number, first) = lines.next().unwrap_or((1, ""));
        let mut reader = Reader::new(read_header(first).map_err(|error| error.on_line(number))?);
        let mut lines = lines.peekable();
        while let Some((number, line)) = lines.next() {
            let fields = serde_json::from_str::<Vec<Json>>(line);
            if fields.as_ref().is_err_and(serde_json::Error::is_eof) && lines.peek().is_none() {
                break;
            }
            fields.ok().and_then(|fields| reader.event(&fields)).ok_or_else(|| {
                error!("“{line}” is not an event of a recording.", line = excerpt(line))
                    .on_line(number)
            })?;
        }
        Ok(reader.recording)
    }

    pub fn has_run(&self) -> bool {
        !self.ticks.is_empty()
    }

    pub fn last_tick(&self) -> usize {
        self.ticks.len().saturating_sub(1)
    }

    /// The changes made in `tick`.
    pub fn events(&self, tick: usize) -> &[Event] {
        self.ticks.get(tick).map_or(&[], |tick| &self.events[tick.events.clone()])
    }

    pub fn line(&self, tick: usize) -> usize {
        self.ticks.get(tick).map_or(0, |tick| tick.line)
    }

    /// A name, or a string's letters.
    pub fn text(&self, symbol: Symbol) -> &str {
        &self.symbols[symbol as usize]
    }
}

fn read_header(line: &str) -> Result<Recording> {
    let refusal = || -> Error {
        error!("This is not a recording: its first line must name the language and the source.")
    };
    let json: Json = serde_json::from_str(line).map_err(|_| refusal())?;
    let version = json["version"].as_u64().filter(|_| json["stepboard"] == "recording");
    if version.ok_or_else(refusal)? > VERSION {
        return Err(error!(
            "The recording was made by a newer version of stepboard. Reload the page, or get a newer copy."
        ));
    }
    let Header { language, source, stdin } = serde_json::from_value(json).map_err(|_| refusal())?;
    let stdin = stdin.unwrap_or_default();
    if source.len().max(stdin.len()) > LONGEST_SOURCE {
        let limit = LONGEST_SOURCE >> 20;
        return Err(error!("A program and its input may each be up to {limit} MB.", limit));
    }
    Ok(Recording::unrun(&language, &source, &stdin))
}

struct Reader {
    recording: Recording,
    symbols: HashMap<String, Symbol>,
    ids: HashMap<Json, Id>,
    /// The line that each frame is on.
    lines: Vec<usize>,
}

impl Reader {
    fn new(recording: Recording) -> Self {
        let mut reader =
            Self { recording, symbols: HashMap::new(), ids: HashMap::new(), lines: vec![0] };
        reader.begin_tick(false);
        reader
    }

    fn begin_tick(&mut self, is_resumed: bool) {
        let (depth, end) = (self.lines.len() - 1, self.recording.events.len());
        let tick = Tick { line: self.lines[depth], depth, is_resumed, events: end..end };
        self.recording.ticks.push(tick);
    }

    /// `None` if the fields are no event.
    fn event(&mut self, fields: &[Json]) -> Option<()> {
        let count = |json: &Json| usize::try_from(json.as_u64()?).ok();
        let event = match (fields.first()?.as_str()?, &fields[1..]) {
            ("line", [line]) => {
                *self.lines.last_mut()? = count(line)?;
                self.begin_tick(false);
                return Some(());
            }
            ("call", [name]) => {
                self.lines.push(0);
                Event::Call(self.symbol(name.as_str()?))
            }
            ("return", value @ ([] | [_])) if self.lines.len() > 1 => {
                self.lines.pop();
                if self.lines.last() != Some(&0) {
                    self.begin_tick(true);
                }
                Event::Return(self.values(value)?.pop())
            }
            ("var", [frame, name, value @ ..]) | ("unset", [frame, name, value @ ..]) => {
                Event::Variable {
                    frame: count(frame).filter(|&frame| frame < self.lines.len())?,
                    name: self.symbol(name.as_str()?),
                    value: self.values(value)?.pop(),
                }
            }
            ("new", [id, form, type_name, contents]) => {
                Event::New(self.id(id), self.object(form.as_str()?, type_name.as_str()?, contents)?)
            }
            ("set", [id, key, value]) => {
                Event::Set { id: self.id(id), key: self.value(key)?, value: self.value(value)? }
            }
            ("splice", [id, start, removed, values]) => Event::Splice {
                id: self.id(id),
                start: count(start)?,
                removed: count(removed)?,
                values: self.values(values.as_array()?)?,
            },
            ("delete", [id, key]) => Event::Delete { id: self.id(id), key: self.value(key)? },
            ("out", [text]) => {
                self.recording.stdout.push_str(text.as_str()?);
                Event::Printed(self.recording.stdout.len())
            }
            ("end", [ending, rest @ ..]) => {
                self.recording.ending = Ending::deserialize(ending).ok()?;
                self.recording.error_line = rest.first().and_then(count).filter(|&line| line > 0);
                self.recording.error = rest.get(1).and_then(Json::as_str).unwrap_or("").into();
                return Some(());
            }
            _ => return None,
        };
        self.recording.events.push(event);
        self.recording.ticks.last_mut()?.events.end += 1;
        Some(())
    }

    fn object(&mut self, form: &str, type_name: &str, contents: &Json) -> Option<Object> {
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        let form = match form {
            "list" | "set" => {
                values = self.values(contents.as_array()?)?;
                if form == "list" { Form::List } else { Form::Set }
            }
            "map" => {
                for pair in contents.as_array()? {
                    keys.push(self.value(pair.get(0)?)?);
                    values.push(self.value(pair.get(1)?)?);
                }
                Form::Map
            }
            "record" => {
                for (name, value) in contents.as_object()? {
                    keys.push(self.string(name));
                    values.push(self.value(value)?);
                }
                Form::Record
            }
            _ => return None,
        };
        Some(Object { form, type_name: self.symbol(type_name), keys, values })
    }

    fn values(&mut self, values: &[Json]) -> Option<Vec<Value>> {
        values.iter().map(|value| self.value(value)).collect()
    }

    fn value(&mut self, json: &Json) -> Option<Value> {
        Some(match json {
            Json::Null => Value::Null,
            Json::Bool(truth) => Value::Bool(*truth),
            Json::Number(number) => match number.as_i64() {
                Some(whole) => Value::Whole(whole),
                None => Value::Real(number.as_f64()?.to_bits()),
            },
            Json::String(text) => self.string(text),
            Json::Object(fields) => Value::Ref(self.id(fields.get("ref")?)),
            Json::Array(_) => return None,
        })
    }

    fn string(&mut self, text: &str) -> Value {
        text.parse().map_or_else(|_| Value::Text(self.symbol(text)), Value::Letter)
    }

    /// Numbers objects from 0, in the order in which they are first named.
    fn id(&mut self, written: &Json) -> Id {
        let next = self.ids.len() as Id;
        *self.ids.entry(written.clone()).or_insert(next)
    }

    fn symbol(&mut self, text: &str) -> Symbol {
        if let Some(&symbol) = self.symbols.get(text) {
            return symbol;
        }
        let symbol = self.recording.symbols.len() as Symbol;
        self.recording.symbols.push(text.to_owned());
        self.symbols.insert(text.to_owned(), symbol);
        symbol
    }
}
