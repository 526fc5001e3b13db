//! What goes wrong in a run, whatever the program is for.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::evidence::Evidence;
use super::memory::{Memory, Value};
use super::recording::{Ending, Recording};
use super::show::Speller;
use crate::text::Text;

/// A loop is looked for in this many ticks at the end of a run, and must go round thrice in them.
const TAIL: usize = 30_000;
/// How many turns of a loop its state may take to come back.
const MOST_TURNS: usize = 24;
/// Deeper than this, a recursion that has never come back is taken to have no end.
const RUNAWAY: usize = 200;

/// A place where a run breaks a rule.
#[derive(Clone)]
pub(super) struct Fault {
    /// When it shows.
    pub tick: usize,
    /// The line to blame, which need not be the one that is running.
    pub line: usize,
    pub text: Text,
}

/// A crash, or a compiler's error.
pub(super) fn error(recording: &Recording) -> Option<Fault> {
    let (tick, message) = (recording.last_tick(), recording.error.trim());
    let text = match recording.ending {
        Ending::Crashed => text!("[[The program crashes]]: {message}", message),
        Ending::NotCompiled => text!("[[The program does not compile]]: {message}", message),
        Ending::Finished | Ending::GaveUp => return None,
    };
    Some(Fault { tick, line: recording.error_line.unwrap_or(recording.line(tick)).max(1), text })
}

/// A write to a grid that was made as `[[0] * cols] * rows`.
pub(super) fn shared_rows(evidence: &Evidence) -> Option<Fault> {
    evidence.layers.iter().filter(|layer| layer.has_one_row).find_map(|layer| {
        let tick = layer.writes.iter().find(|write| write.tick > layer.born)?.tick;
        let line = evidence.recording.line(layer.born);
        let text = text!(
            "[[Every row of {name} is the same list]], so marking one cell marks its whole column.",
            name = layer.name
        );
        Some(Fault { tick, line, text })
    })
}

/// A loop that comes back to a state that it has been in, and so can never end.
pub(super) struct EndlessLoop {
    pub fault: Fault,
    /// The ticks in one turn.
    pub period: usize,
}

pub(super) fn endless_loop(recording: &Recording) -> Option<EndlessLoop> {
    if recording.ending == Ending::Finished || recording.ticks.len() < 1000 {
        return None;
    }
    let places: Vec<_> = recording.ticks.iter().map(|tick| (tick.line, tick.depth)).collect();
    let lines = shortest_period(&places[places.len() - TAIL.min(places.len() / 2)..])?;
    // The last tick may be cut short, and so is not compared.
    let last = recording.last_tick() - 1;
    let first = last - lines * MOST_TURNS.min(last / lines / 2);
    let mut memory = Memory::at(recording, first);
    let state = fingerprint(&memory);
    let period = (first + 1..=last).find_map(|tick| {
        memory.run(recording, tick);
        ((tick - first).is_multiple_of(lines) && fingerprint(&memory) == state)
            .then_some(tick - first)
    })?;
    let since =
        (0..first).rfind(|&tick| places[tick] != places[tick + period]).map_or(0, |tick| tick + 1);
    let turn = since + period..(since + 2 * period).min(last);
    // A game whose input has run out goes round too, and is not at fault.
    let reads = |line| {
        ["getch", "scanf", "cin", "input(", "read", "kbhit"]
            .iter()
            .any(|it| recording.code(line).contains(it))
    };
    if turn.clone().any(|tick| reads(places[tick].0)) {
        return None;
    }
    let tick = turn.min_by_key(|&tick| (places[tick].1, places[tick].0))?;
    let text = text!(
        "[[This loop never ends]]: it comes back here with nothing changed that could stop it."
    );
    Some(EndlessLoop { fault: Fault { tick, line: places[tick].0, text }, period })
}

/// By the longest border, as in Knuth, Morris and Pratt.
fn shortest_period<T: PartialEq>(items: &[T]) -> Option<usize> {
    let mut borders = vec![0; items.len()];
    for index in 1..items.len() {
        let mut border = borders[index - 1];
        while border > 0 && items[index] != items[border] {
            border = borders[border - 1];
        }
        borders[index] = border + usize::from(items[index] == items[border]);
    }
    Some(items.len() - borders.last()?).filter(|period| 3 * period <= items.len())
}

/// Of all that the variables lead to, by value. A list that only piles up counts by its first
/// elements, so that it does not hide a loop that is otherwise standing still.
fn fingerprint(memory: &Memory) -> u64 {
    const PILE: usize = 100;
    const MOST_VALUES: usize = 100_000;
    let mut hasher = DefaultHasher::new();
    let variables = memory.frames.iter().flat_map(|frame| &frame.variables);
    let mut waiting: std::collections::VecDeque<Value> = variables.map(|it| it.1).collect();
    for _ in 0..MOST_VALUES {
        let Some(value) = waiting.pop_front() else { break };
        match memory.object(value) {
            Some(object) if waiting.len() < MOST_VALUES => {
                object.values.len().min(PILE).hash(&mut hasher);
                waiting
                    .extend(object.values.iter().take(PILE).chain(object.keys.iter().take(PILE)));
            }
            Some(_) => {}
            None => value.hash(&mut hasher),
        }
    }
    hasher.finish()
}

/// A recursion that went down until it was stopped, repeating its arguments or counting past zero.
pub(super) fn runaway(evidence: &Evidence) -> Option<Fault> {
    let Evidence { recording, calls, .. } = evidence;
    let deepest = calls.iter().rposition(|call| call.returned.is_none() && call.outer.is_some())?;
    let mut chain: Vec<_> =
        std::iter::successors(Some(&calls[deepest]), |call| Some(&calls[call.outer?])).collect();
    chain.reverse();
    // The last may have been stopped before it had its arguments.
    chain.pop();
    if recording.ending == Ending::Finished || chain.len() < RUNAWAY {
        return None;
    }
    let spell = |tick| {
        let memory = Memory::at(recording, tick);
        Some(Speller { recording, memory: &memory }.call(memory.frames.last()?))
    };
    let (last, before) = (chain[chain.len() - 1], chain[chain.len() - 2]);
    let mut seen = std::collections::HashSet::new();
    if let Some(again) =
        chain.iter().find(|call| !call.arguments.is_empty() && !seen.insert(&call.arguments))
        && chain[chain.len() - RUNAWAY..chain.len() - 1]
            .iter()
            .any(|call| call.arguments == last.arguments)
    {
        let text = text!(
            "[[The recursion never ends]]: {call} is called within a call with the same arguments.",
            call = spell(again.tick)?
        );
        return Some(Fault { tick: again.tick, line: recording.line(again.tick), text });
    }
    let is_negative = |value: &Value| value.whole().is_some_and(|number| number < 0);
    let falling = (0..last.arguments.len()).find(|&index| {
        is_negative(&last.arguments[index])
            && before.arguments.get(index) > last.arguments.get(index)
    })?;
    let past = chain.iter().find(|call| call.arguments.get(falling).is_some_and(is_negative))?;
    let text = text!(
        "[[The recursion never ends]]: nothing here stops it at zero, so it goes on to {call}.",
        call = spell(past.tick)?
    );
    Some(Fault { tick: past.tick, line: recording.line(past.tick + 1), text })
}
