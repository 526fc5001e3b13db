//! The rules that each step of a search must keep.

use std::collections::BTreeMap;

use super::Judge;
use crate::program::evidence::{End, Holder, Spot};
use crate::program::fault::{EndlessLoop, Fault};
use crate::program::maze::marks::{Change, Marks};
use crate::program::maze::search::{Order, Visit, nearness};
use crate::program::maze::show::spell;
use crate::program::memory::Memory;
use crate::program::recording::Ending;
use crate::text::Text;

impl Judge<'_> {
    /// A step off the edge, or into a wall.
    pub(super) fn trespass(&self) -> Option<Fault> {
        let ground = &self.run.ground;
        let is_choosy =
            self.visits.iter().all(|visit| !ground.is_wall(visit.spot)) && !self.tests_afterwards();
        // Python takes an index below zero from the other end, and so the cell seems to be there.
        let wraps = |spot: Spot| {
            spot.0.min(spot.1) < 0
                && is_choosy
                && self.run.marks().is_some()
                && self.recording.language == "python"
        };
        let has_walls =
            ground.is_plain && !self.may_return() && self.run.search.order != Order::Priority;
        self.visits.iter().find_map(|visit| {
            let (tick, cell) = (visit.item.put, spell(visit.spot));
            if !ground.contains(visit.spot) && (visit.expanded.is_some() || wraps(visit.spot)) {
                let line = self.tests(visit).first().copied().unwrap_or(self.own_line(tick));
                return Some(Fault { tick, line, text: self.off_the_edge(visit.spot) });
            }
            (has_walls && ground.is_wall(visit.spot) && visit.expanded.is_some()).then(|| Fault {
                tick,
                line: self.test_of(visit, &ground.name),
                text: text!(
                    "It goes [[through the wall at {cell}]]: the test here lets a wall pass.",
                    cell
                ),
            })
        })
    }

    fn off_the_edge(&self, spot: Spot) -> Text {
        text!(
            "It goes [[off the edge, to {cell}]]: rows run from 0 to {row} and columns from 0 to {col}, and nothing here keeps it within them.",
            cell = spell(spot),
            row = self.run.ground.rows - 1,
            col = self.run.ground.cols - 1
        )
    }

    /// A crash while the variables name a neighbour that is outside the maze.
    pub(super) fn crash_off_the_edge(&self) -> Option<Fault> {
        let (recording, ground, tick) =
            (self.recording, &self.run.ground, self.recording.last_tick());
        let current = self.visits[self.run.search.current(tick)?].spot;
        let message = recording.error.to_lowercase();
        let is_of_index =
            ["index", "bounds", "undefined"].iter().any(|word| message.contains(word));
        if recording.ending != Ending::Crashed || !is_of_index || tick > self.run.search.end + 200 {
            return None;
        }
        let memory = Memory::at(recording, tick);
        let pairs = memory.frames.last()?.variables.array_windows();
        let pairs =
            pairs.filter_map(|[row, col]| Some((row.1.whole()? as i16, col.1.whole()? as i16)));
        let spots = pairs.map(|(row, col)| ground.indexing.apply((row.into(), col.into())));
        let is_tried = |spot: Spot| spot == current || nearness(spot, current) == 2;
        let outside = spots.rev().find(|&spot| !ground.contains(spot) && is_tried(spot))?;
        let is_start = |at: &usize| {
            recording.depth(*at) < recording.depth(tick)
                || self.evidence.flow.is_loop(recording.line(*at))
        };
        let from = (0..tick).rfind(is_start)?;
        let line = self.evidence.flow.tests(recording, from + 1..=tick).first().copied();
        Some(Fault {
            tick,
            line: line.unwrap_or(recording.line(tick)),
            text: self.off_the_edge(outside),
        })
    }

    pub(super) fn entered_twice(&self) -> Option<Fault> {
        let (search, marks) = (&self.run.search, self.run.marks());
        let is_unsure = search.order == Order::Priority || (marks.is_none() && !search.is_whole);
        if search.holder == Holder::Walker
            || !self.run.ground.is_level()
            || self.may_return()
            || (is_unsure && self.has_finished())
        {
            return None;
        }
        let next_search = self
            .evidence
            .layers
            .iter()
            .filter(|it| marks.is_some_and(|own| it.name == own.name && it.born > own.born));
        let until = next_search.map(|it| it.born).min().unwrap_or(usize::MAX);
        let mut entered: Vec<usize> = (0..self.visits.len()).collect();
        entered.retain(|&visit| self.visits[visit].expanded.is_some_and(|tick| tick < until));
        entered.sort_by_key(|&visit| self.visits[visit].expanded);
        let mut latest = BTreeMap::new();
        entered.into_iter().find_map(|again| {
            let visit = &self.visits[again];
            let earlier = &self.visits[latest.insert(visit.spot, again)?];
            let own_past =
                search.lineage(again).skip(1).find(|&it| self.visits[it].spot == visit.spot);
            let is_freed = |layer: &Marks| {
                layer
                    .between(visit.spot, earlier.item.put, self.turned_to(visit))
                    .any(|it| it.value.is_none())
            };
            let is_wrong =
                own_past.is_some() || (marks.is_some() && !self.run.layers.iter().any(is_freed));
            is_wrong.then(|| self.explain_twice(earlier, visit))
        })
    }

    fn explain_twice(&self, first: &Visit, again: &Visit) -> Fault {
        let (spot, tick, cell) =
            (again.spot, again.item.put.max(first.item.put), spell(again.spot));
        let marks = self.run.marks().filter(|marks| marks.covered > 1);
        let history = marks.map_or(&[][..], |marks| marks.history(spot));
        let (before, after) =
            history.split_at(history.partition_point(|change| change.tick < tick));
        // A search that marks just before it puts has marked this very entry.
        let is_own =
            |change: &&Change| change.tick > first.expanded.unwrap_or(0) && tick - change.tick < 6;
        let before = before.iter().rfind(|change| change.value.is_none() || !is_own(change));
        let (line, text) = match (before, after.first(), marks) {
            (.., Some(marks))
                if first.parent.is_none()
                    && !marks.is_on(spot, self.run.search.first_move())
                    && !self.marks_late(marks) =>
            {
                (
                    self.own_line(first.item.put),
                    text!(
                        "[[{cell} is entered twice]]: the start has no mark. Mark it here.",
                        cell
                    ),
                )
            }
            (Some(change), ..) if change.value.is_none() => (
                self.recording.line(change.tick),
                text!(
                    "[[{cell} is entered twice]] on one path: its mark is taken back here too early.",
                    cell
                ),
            ),
            (Some(_), _, Some(marks)) => (
                self.test_of(again, &marks.name),
                text!(
                    "[[{cell} is entered twice]]: it has a mark, but the test here lets it in again.",
                    cell
                ),
            ),

            (None, Some(late), _) => (
                self.recording.line(late.tick),
                text!(
                    "[[{cell} is marked too late]]: line {line} adds it again before this line marks it, so it is entered twice. Mark a cell as it is added.",
                    cell,
                    line = self.own_line(tick)
                ),
            ),
            _ => (
                self.where_marks_belong(again),
                text!(
                    "[[{cell} is entered twice]]: nothing has marked it as visited. Mark it here.",
                    cell
                ),
            ),
        };
        Fault { tick, line, text }
    }

    /// Whether even its second cell has led on before it is marked.
    fn marks_late(&self, marks: &Marks) -> bool {
        let second = self.visits[1..].iter().find_map(|visit| Some((visit.spot, visit.expanded?)));
        second.is_some_and(|(spot, led_on)| marks.latest(spot, led_on).is_none())
    }

    /// In a recursion, after the tests that refuse a cell or else before it leads on. Otherwise,
    /// where a cell is put.
    fn where_marks_belong(&self, visit: &Visit) -> usize {
        let (put, recording) = (visit.item.put, self.recording);
        let Some(led_on) = visit.expanded.filter(|_| self.is_recursive()) else {
            return self.own_line(put);
        };
        let own =
            (put + 1..=led_on).filter(|&tick| recording.depth(tick) == recording.depth(led_on));
        let mut lines = own.map(|tick| recording.line(tick));
        let refusals = if self.tests_afterwards() { self.tests(visit) } else { Vec::new() };
        let is_onward =
            |line: usize| self.visits.iter().take(50).any(|it| recording.line(it.item.put) == line);
        let refusal = lines
            .clone()
            .take_while(|&line| !is_onward(line))
            .filter(|&line| refusals.contains(&line) && self.has_refused(line))
            .last();
        let place = lines.find(|&line| match refusal {
            Some(refusal) => line > refusal,
            None => self.evidence.flow.is_loop(line) || is_onward(line),
        });
        place.unwrap_or(recording.line(led_on))
    }

    pub(super) fn queue_as_stack(&self) -> Option<Fault> {
        if self.run.search.order != Order::Stack || !self.run.is_meant_as_queue() {
            return None;
        }
        let jumps = self
            .visits
            .iter()
            .filter(|it| it.item.taken.is_some() && it.item.taken_at != End::Either);
        let newest = jumps.min_by_key(|visit| visit.item.taken)?;
        let tick = newest.item.taken?;
        let oldest = self.visits.iter().find(|visit| visit.item.is_held(tick))?;
        let is_put_wrongly = newest.item.taken_at == End::Front;
        let text = text!(
            "[[The queue is used as a stack]]: {newest} comes out first, though {oldest} has waited longer. So the first path found need not be the shortest.",
            newest = spell(newest.spot),
            oldest = spell(oldest.spot)
        );
        Some(Fault {
            tick,
            line: self.recording.line(if is_put_wrongly { newest.item.put } else { tick }),
            text,
        })
    }

    /// An endless loop that backs out of a cell, frees it and goes into it again.
    pub(super) fn shuttle(&self, endless: &EndlessLoop) -> Option<Fault> {
        let (from, marks) = (endless.fault.tick, self.run.marks()?);
        let freed = marks.changes.keys().find_map(|&spot| {
            Some((
                spot,
                marks.between(spot, from, from + endless.period).find(|it| it.value.is_none())?,
            ))
        });
        let (spot, change) = freed?;
        let text = text!(
            "[[The loop never ends]]: the mark on {cell} is taken back here, and then the same way is tried again.",
            cell = spell(spot)
        );
        Some(Fault { tick: change.tick, line: self.recording.line(change.tick), text })
    }
}
