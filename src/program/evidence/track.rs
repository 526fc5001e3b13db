//! What went into and out of one container, however it is kept.

use std::collections::{BTreeMap, HashMap};

use super::layer::Layer;
use super::parts::Parts;
use super::shape::{Counter, MOST_HELD, Shape};
use super::survey::{Place, Survey, Touched};
use crate::program::memory::{Id, Memory};
use crate::program::recording::Recording;

/// What keeps the items.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(in crate::program) enum Holder {
    /// A library's list, deque, stack, queue or heap.
    List,
    /// An array with a top, or with a front and a rear.
    Array,
    Chain,
    /// The call stack.
    Calls,
    /// Two variables, which hold one cell at a time.
    Walker,
    /// Nothing: the items are the cells that one line writes to.
    Writes,
}

/// Where in its container an item went in or came out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(in crate::program) enum End {
    Front,
    Back,
    /// It was alone there, or among its equals.
    #[default]
    Either,
    /// The others were rearranged, or it lay between them, as in a heap.
    Within,
}

#[derive(Clone, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(in crate::program) struct Item {
    pub parts: Parts,
    pub put: usize,
    pub put_at: End,
    pub taken: Option<usize>,
    pub taken_at: End,
    /// When it was put: the items at the two ends, and the one taken last.
    pub back: Option<usize>,
    pub front: Option<usize>,
    pub last_taken: Option<usize>,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(in crate::program) struct Track {
    pub name: String,
    pub holder: Holder,
    /// Tracks that the program made earlier have less.
    pub order: Id,
    /// In the order in which they were put.
    pub items: Vec<Item>,
    /// Whether it grew too large to follow to the end.
    pub is_cut: bool,
}

impl Item {
    pub fn is_held(&self, tick: usize) -> bool {
        self.put <= tick && self.taken.is_none_or(|taken| tick < taken)
    }
}

/// Builds a track by comparing a container's contents with what they were.
pub(super) struct Follower {
    pub track: Track,
    shape: Shape,
    held: Vec<usize>,
    contents: Vec<Parts>,
    last_taken: Option<usize>,
    /// The newest item, whose fields may yet be filled in, as after `top++`.
    unsettled: Option<usize>,
}

impl Follower {
    pub fn new(track: Track, shape: Shape) -> Self {
        Self {
            track,
            shape,
            held: Vec::new(),
            contents: Vec::new(),
            last_taken: None,
            unsettled: None,
        }
    }

    pub fn follow(
        &mut self,
        recording: &Recording,
        memory: &Memory,
        tick: usize,
        touched: &Touched,
    ) {
        if self.track.is_cut || !self.shape.may_change(recording.events(tick), touched) {
            return;
        }
        let Some(now) = self.shape.contents(recording, memory) else { return };
        let before = std::mem::take(&mut self.contents);
        self.track.is_cut = now.len() == MOST_HELD;
        match now.len().checked_sub(before.len()) {
            _ if self.track.is_cut => {}
            Some(0) if self.unsettled.is_some() && self.settle(&before, &now) => {}
            Some(0) if self.track.holder != Holder::List => {}
            Some(0) if before.iter().zip(&now).filter(|(old, new)| old != new).count() < 2 => {}
            Some(1..) if now.starts_with(&before) => {
                let end = if now.ends_with(&before) { End::Either } else { End::Back };
                for &parts in &now[before.len()..] {
                    let item = self.put(tick, parts, end);
                    self.held.push(item);
                }
            }
            Some(1) if now.ends_with(&before) => {
                let item = self.put(tick, now[0], End::Front);
                self.held.insert(0, item);
            }
            None if before.starts_with(&now) || before.ends_with(&now) => {
                let (end, gone) = match (before.starts_with(&now), before.ends_with(&now)) {
                    (true, true) => (End::Either, self.held.split_off(now.len())),
                    (true, false) => (End::Back, self.held.split_off(now.len())),
                    _ => (End::Front, self.held.drain(..before.len() - now.len()).collect()),
                };
                gone.into_iter().for_each(|item| self.take(tick, item, end));
            }
            _ => self.rearrange(tick, &before, &now),
        }
        self.contents = now;
    }

    /// Takes up a change to the newest item alone.
    fn settle(&mut self, before: &[Parts], now: &[Parts]) -> bool {
        let mut changed = (0..now.len()).filter(|&index| before[index] != now[index]);
        match (changed.next(), changed.next()) {
            (Some(index), None) if Some(self.held[index]) == self.unsettled => {
                self.track.items[self.held[index]].parts = now[index];
                true
            }
            _ => false,
        }
    }

    fn rearrange(&mut self, tick: usize, before: &[Parts], now: &[Parts]) {
        let mut unclaimed: HashMap<Parts, Vec<usize>> = HashMap::new();
        before
            .iter()
            .zip(&self.held)
            .for_each(|(&parts, &item)| unclaimed.entry(parts).or_default().push(item));
        let kept: Vec<Option<usize>> =
            now.iter().map(|parts| unclaimed.get_mut(parts)?.pop()).collect();
        let mut gone: Vec<usize> = unclaimed.into_values().flatten().collect();
        gone.sort_unstable();
        gone.into_iter().for_each(|item| self.take(tick, item, End::Within));
        let place = |(kept, &parts): (Option<usize>, _)| {
            kept.unwrap_or_else(|| self.put(tick, parts, End::Within))
        };
        self.held = kept.into_iter().zip(now).map(place).collect();
    }

    fn put(&mut self, put: usize, parts: Parts, put_at: End) -> usize {
        let (back, front, last_taken) =
            (self.held.last().copied(), self.held.first().copied(), self.last_taken);
        self.unsettled = Some(self.track.items.len());
        self.track.items.push(Item {
            parts,
            put,
            put_at,
            back,
            front,
            last_taken,
            ..Item::default()
        });
        self.track.items.len() - 1
    }

    fn take(&mut self, tick: usize, index: usize, end: End) {
        let item = &mut self.track.items[index];
        (item.taken, item.taken_at) = (Some(tick), end);
        (self.last_taken, self.unsettled) = (Some(index), None);
    }
}

impl Track {
    fn of(name: String, holder: Holder, items: Vec<Item>) -> Self {
        Self { name, holder, order: 0, items, is_cut: false }
    }
}

/// A track for each function that calls itself.
pub(super) fn of_recursions(survey: &Survey) -> Vec<Track> {
    let recursive = survey.calls.iter().filter(|call| call.outer.is_some());
    let mut tracks: BTreeMap<_, Vec<Item>> =
        recursive.map(|call| (call.function, Vec::new())).collect();
    let mut item_of = vec![0; survey.calls.len()];
    for (index, call) in survey.calls.iter().enumerate() {
        let Some(items) = tracks.get_mut(&call.function) else { continue };
        item_of[index] = items.len();
        items.push(Item {
            parts: call.parts,
            put: call.tick,
            taken: call.returned,
            taken_at: End::Back,
            back: call.outer.map(|outer| item_of[outer]),
            ..Item::default()
        });
    }
    let name = |function| format!("{}()", survey.recording.text(function));
    tracks
        .into_iter()
        .map(|(function, items)| Track::of(name(function), Holder::Calls, items))
        .collect()
}

/// A track for each two counters that stand side by side and never move at once.
pub(super) fn of_walkers(survey: &Survey) -> Vec<Track> {
    let mut counters = Counter::all(survey);
    counters.sort_by_key(|counter| counter.place);
    let are_fellows = |one: Place, other: Place| match (one, other) {
        (Place::Variable { call, .. }, Place::Variable { call: its, .. }) => call == its,
        (Place::Member { id, .. }, Place::Member { id: its, .. }) => id == its,
        _ => false,
    };
    let follow = |[rows, cols]: &[Counter; 2]| {
        let mut ticks: Vec<usize> =
            rows.history.iter().chain(&cols.history).map(|it| it.0).collect();
        ticks.sort_unstable();
        ticks.dedup();
        let mut items: Vec<Item> = Vec::new();
        for put in ticks {
            let Some((row, col)) = rows.at(put).zip(cols.at(put)) else { continue };
            items.last_mut().into_iter().for_each(|last| last.taken = Some(put));
            let (parts, last_taken) =
                (Parts::pair(row as i32, col as i32), items.len().checked_sub(1));
            items.push(Item { parts, put, last_taken, ..Item::default() });
        }
        let name = format!("{}+{}", survey.place_name(rows.place), survey.place_name(cols.place));
        Track::of(name, Holder::Walker, items)
    };
    counters
        .array_windows()
        .filter(|[one, other]| are_fellows(one.place, other.place))
        .map(follow)
        .collect()
}

/// A track for each line that writes to `layer` a cell at a time. A search's start is marked by
/// another line, so each begins with the write before its own first.
pub(super) fn of_writes(recording: &Recording, layer: &Layer) -> Vec<Track> {
    let (mut lines, mut before) = (BTreeMap::new(), None);
    for alone in layer.writes.chunk_by(|one, next| one.tick == next.tick) {
        if let [write] = alone {
            let item = Item {
                parts: Parts::pair(write.spot.0, write.spot.1),
                put: write.tick,
                ..Item::default()
            };
            let items = lines
                .entry(recording.line(write.tick))
                .or_insert_with(|| Vec::from_iter(before.take()));
            items.push(item.clone());
            before = Some(item);
        }
    }
    lines.into_values().map(|items| Track::of(layer.name.clone(), Holder::Writes, items)).collect()
}
