//! The ways to keep a stack or a queue, and how each is told from what a run did.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::parts::Parts;
use super::survey::{Place, Pointer, Survey, Touched};
use super::track::{Follower, Holder, Track};
use crate::program::memory::{Id, Memory, Value};
use crate::program::recording::{Event, Recording};

/// Only the busiest of each kind are followed.
const MOST_LISTS: usize = 24;
const MOST_COUNTERS: usize = 64;
const MOST_CHAINS: usize = 4;
/// A container is given up once it holds more, since each change reads all of it.
pub(super) const MOST_HELD: usize = 2000;

pub(super) enum Shape {
    /// Part of a list, or of several side by side.
    Array { lists: Vec<Id>, head: Option<Index>, tail: Option<Index>, wraps_at: Option<i64> },
    /// Nodes that lead to each other through `field`.
    Chain { first: Place, field: Value, is_reversed: bool },
}

/// A counter that bounds an array's contents once `shift` is added to it.
#[derive(Clone, Copy)]
pub(super) struct Index {
    place: Place,
    shift: i64,
}

/// A number that moves by ones.
pub(super) struct Counter {
    pub place: Place,
    pub history: Vec<(usize, i64)>,
    rises: Vec<usize>,
    falls: usize,
}

impl Counter {
    pub fn all(survey: &Survey) -> Vec<Self> {
        let busy = survey.histories.iter().filter(|(_, history)| history.len() > 1);
        let counters = busy.map(|(&place, history)| {
            let whole =
                |&(tick, value): &(usize, Value)| Some((tick, i64::from(value.whole()? as i32)));
            let history: Vec<(usize, i64)> = history.iter().filter_map(whole).collect();
            let by = |change| history.windows(2).filter(move |it| it[1].1 - it[0].1 == change);
            let (rises, falls) = (by(1).map(|it| it[1].0).collect(), by(-1).count());
            Self { place, history, rises, falls }
        });
        let mut counters: Vec<Self> = counters
            .filter(|it| 2 * (it.rises.len() + it.falls) + 2 > it.history.len().max(2))
            .collect();
        counters.sort_by_key(|counter| Reverse(counter.history.len()));
        counters.truncate(MOST_COUNTERS);
        counters
    }

    pub fn at(&self, tick: usize) -> Option<i64> {
        let known = self.history.partition_point(|&(changed, _)| changed <= tick);
        Some(self.history[known.checked_sub(1)?].1)
    }

    fn moves_near(&self, tick: usize) -> bool {
        let next = self.rises.partition_point(|&rise| rise + 2 < tick);
        self.rises.get(next).is_some_and(|&rise| rise <= tick + 2)
    }

    /// Those of `writes` that land where it points, or beside that.
    fn steers<'a>(&'a self, writes: &'a [(usize, i64)]) -> impl Iterator<Item = &'a (usize, i64)> {
        writes
            .iter()
            .filter(|&&(tick, index)| self.at(tick).is_some_and(|at| at.abs_diff(index) <= 1))
    }

    /// Whether it points at the last element, rather than past it. A fresh slot is written either
    /// just after the counter has risen to it, or just before the counter rises past it.
    fn is_inclusive(&self, writes: &[(usize, i64)]) -> bool {
        let (mut votes, mut highest) = (0, -1);
        for &(tick, index) in self.steers(writes) {
            if index > highest {
                highest = index;
                let next = self.rises.partition_point(|&rise| rise <= tick);
                let since = next.checked_sub(1).map_or(usize::MAX, |last| tick - self.rises[last]);
                let until = self.rises.get(next).map_or(usize::MAX, |rise| rise - tick);
                let at = self.at(tick).unwrap_or(index);
                votes += if at < index || (at == index && since <= until) { 1 } else { -1 };
            }
        }
        votes > 0
    }

    fn wraps_at(&self) -> Option<i64> {
        let most = self.history.iter().map(|it| it.1).max()?;
        let wraps = self.history.windows(2).any(|it| (it[0].1, it[1].1) == (most, 0));
        (wraps && most > 1 && self.falls == 0).then_some(most + 1)
    }
}

/// The counter that trails the `puts` into a container that never shrinks, as a queue's front does.
fn head_for(counters: &[Counter], puts: &[usize], tail: Option<Place>) -> Option<Index> {
    let put_by = |tick: usize| puts.partition_point(|&put| put <= tick);
    let trails = |counter: &&Counter| {
        let only_rises =
            counter.rises.len() + 2 >= counter.history.len() || counter.wraps_at().is_some();
        Some(counter.place) != tail
            && counter.falls == 0
            && only_rises
            && counter.rises.len() > 1
            && put_by(counter.rises[0]) < puts.len()
            && counter.rises.iter().enumerate().all(|(taken, &tick)| taken <= put_by(tick))
    };
    // One that rises once for each put is more likely a tally.
    let is_own = |it: &Counter| it.rises.windows(2).any(|two| put_by(two[1]) - put_by(two[0]) != 1);
    let head = counters.iter().filter(trails).max_by_key(|it| (is_own(it), it.rises.len()))?;
    let starts_before = head.history.iter().any(|it| it.1 == -1);
    Some(Index { place: head.place, shift: starts_before.into() })
}

pub(super) fn followers(survey: &Survey) -> Vec<Follower> {
    let counters = Counter::all(survey);
    let mut all = libraries(survey, &counters);
    all.extend(arrays(survey, &counters));
    all.extend(chains(survey));
    all
}

fn follower(survey: &Survey, holder: Holder, shape: Shape) -> Follower {
    let (name, order) = match &shape {
        Shape::Array { lists, .. } => {
            (lists.iter().map(|&id| survey.name(id)).collect::<Vec<_>>().join("+"), lists[0])
        }
        Shape::Chain { first: place @ Place::Member { id, .. }, .. } => {
            (survey.place_name(*place), *id)
        }
        Shape::Chain { first, .. } => (survey.place_name(*first), 0),
    };
    Follower::new(Track { name, holder, order, items: Vec::new(), is_cut: false }, shape)
}

/// Lists that grow and shrink by themselves.
fn libraries(survey: &Survey, counters: &[Counter]) -> Vec<Follower> {
    let lists =
        survey.resizes.iter().filter(|&(&id, _)| survey.memory.list(Value::Ref(id)).is_some());
    let mut lists: Vec<_> = lists.collect();
    lists.sort_by_key(|&(_, &(grown, shrunk))| Reverse(grown + 2 * shrunk));
    let follow = |(&id, &(_, shrunk)): (&Id, &(usize, usize))| {
        let puts: Vec<usize> =
            survey.writes.get(&id).into_iter().flatten().map(|it| it.0).collect();
        let head = if shrunk == 0 { head_for(counters, &puts, None) } else { None };
        follower(
            survey,
            Holder::List,
            Shape::Array { lists: vec![id], head, tail: None, wraps_at: None },
        )
    };
    lists.into_iter().take(MOST_LISTS).map(follow).collect()
}

/// Arrays that are written where a counter points. Those of one length are taken side by side.
fn arrays(survey: &Survey, counters: &[Counter]) -> Vec<Follower> {
    let mut written: Vec<_> = survey.writes.iter().collect();
    written.sort_by_key(|(_, writes)| Reverse(writes.len()));
    let mut steered: BTreeMap<(usize, usize), Vec<Id>> = BTreeMap::new();
    for (&id, writes) in written.into_iter().take(8 * MOST_LISTS) {
        let sample = &writes[..writes.len().min(200)];
        let fit = |counter: &Counter| {
            let prompt = counter.steers(sample).filter(|write| counter.moves_near(write.0));
            (counter.steers(sample).count(), prompt.count())
        };
        let fits =
            counters.iter().map(fit).enumerate().filter(|(_, fit)| 2 * fit.0 >= sample.len());
        if let Some((counter, _)) = fits.max_by_key(|&(index, fit)| (fit.0 + fit.1, Reverse(index)))
        {
            let length = survey.memory.list(Value::Ref(id)).map_or(0, <[Value]>::len);
            steered.entry((counter, length)).or_default().push(id);
        }
    }
    // An array of tops, one for each stack, is no stack itself.
    let tops: Vec<Place> = steered.keys().map(|&(counter, _)| counters[counter].place).collect();
    let holds_tops =
        |list: Id| tops.iter().any(|top| matches!(*top, Place::Member { id, .. } if id == list));
    steered.retain(|_, lists| !holds_tops(lists[0]));
    let follow = |((counter, _), mut lists): ((usize, usize), Vec<Id>)| {
        let (tail, busiest) = (&counters[counter], &survey.writes[&lists[0]]);
        let shift = tail.is_inclusive(busiest).into();
        lists.retain(|id| 4 * survey.writes[id].len() >= busiest.len());
        lists.sort_unstable();
        let head = head_for(counters, &tail.rises, Some(tail.place)).filter(|_| tail.falls == 0);
        let (wraps_at, tail) = (tail.wraps_at(), Some(Index { place: tail.place, shift }));
        follower(survey, Holder::Array, Shape::Array { lists, head, tail, wraps_at })
    };
    steered.into_iter().take(MOST_LISTS).map(follow).collect()
}

/// Linked lists, each from a pointer that moves along it.
fn chains(survey: &Survey) -> Vec<Follower> {
    let mut pointers: Vec<_> = survey.pointers.iter().collect();
    pointers.sort_by_key(|(_, pointer)| Reverse(pointer.advances + 2 * pointer.pushes));
    let follow = |(&(first, field), pointer): (&(Place, Value), &Pointer)| {
        follower(
            survey,
            Holder::Chain,
            Shape::Chain { first, field, is_reversed: pointer.pushes > 0 },
        )
    };
    pointers.into_iter().take(MOST_CHAINS).map(follow).collect()
}

impl Place {
    fn read(self, memory: &Memory) -> Option<Value> {
        match self {
            Self::Member { id, key } => memory.object(Value::Ref(id))?.get(key),
            Self::Variable { call, name } => {
                let frame = memory.frames.binary_search_by_key(&call, |frame| frame.call).ok()?;
                let variables = &memory.frames[frame].variables;
                variables.iter().find(|variable| variable.0 == name).map(|variable| variable.1)
            }
        }
    }

    fn may_change(self, events: &[Event], touched: &Touched) -> bool {
        match self {
            Self::Member { id, .. } => touched.has(id),
            Self::Variable { name: own, .. } => events
                .iter()
                .any(|event| matches!(*event, Event::Variable { name, .. } if name == own)),
        }
    }
}

impl Shape {
    pub fn may_change(&self, events: &[Event], touched: &Touched) -> bool {
        match self {
            Self::Array { lists, head, tail, .. } => {
                lists.iter().any(|&id| touched.has(id))
                    || head.iter().chain(tail).any(|index| index.place.may_change(events, touched))
            }
            Self::Chain { first, .. } => {
                first.may_change(events, touched)
                    || events.iter().any(|it| matches!(it, Event::Set { .. }))
            }
        }
    }

    /// What it holds, bottom or front first. `None` while it does not exist.
    pub fn contents(&self, recording: &Recording, memory: &Memory) -> Option<Vec<Parts>> {
        match *self {
            Self::Array { ref lists, head, tail, wraps_at } => {
                let lists: Vec<&[Value]> =
                    lists.iter().map(|&id| memory.list(Value::Ref(id))).collect::<Option<_>>()?;
                let length = lists.iter().map(|list| list.len()).min()? as i64;
                let bound = |index: Index| {
                    Some(index.place.read(memory)?.whole()?.clamp(-1, length) + index.shift)
                };
                let start = head.and_then(bound).unwrap_or(0).max(0);
                let end = tail.map_or(Some(length), bound)?.min(length);
                let lap = wraps_at.filter(|&lap| end < start && lap <= length);
                let mut slot = vec![Value::Null; lists.len()];
                let read = |index: i64| {
                    let index = lap.map_or(index, |lap| index % lap) as usize;
                    slot.iter_mut().zip(&lists).for_each(|(value, list)| *value = list[index]);
                    Parts::of(recording, memory, &slot)
                };
                Some((start..end + lap.unwrap_or(0)).take(MOST_HELD).map(read).collect())
            }
            Self::Chain { first, field, is_reversed } => {
                let next = |&node: &Value| memory.object(node)?.get(field);
                let nodes = std::iter::successors(Some(first.read(memory)?), next).take(MOST_HELD);
                let nodes = nodes.filter(|&node| memory.object(node).is_some());
                let mut all: Vec<_> =
                    nodes.map(|node| Parts::of(recording, memory, &[node])).collect();
                if is_reversed {
                    all.reverse();
                }
                Some(all)
            }
        }
    }
}
