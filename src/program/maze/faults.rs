//! The rules of a search, and the first place where a run breaks one.
//!
//! Any order and any correct way is allowed. So a cell counts as entered only once it leads on to
//! another, and a rule that depends on what the program is for applies only if the program says so.

use std::collections::{BTreeMap, BTreeSet};

use super::MazeRun;
use super::marks::Marks;
use super::search::{Order, STRAIGHT, Style, Visit, nearness, offset};
use super::show::spell;
use crate::program::evidence::{End, Evidence, Holder, Spot};
use crate::program::fault::{EndlessLoop, Fault};
use crate::program::memory::Memory;
use crate::program::recording::{Ending, Recording};

pub(super) struct Judge<'a> {
    run: &'a MazeRun,
    evidence: &'a Evidence,
    recording: &'a Recording,
    visits: &'a [Visit],
    /// The frame of the search's own loop, as against the helpers that it calls.
    depth: usize,
}

impl<'a> Judge<'a> {
    pub fn new(run: &'a MazeRun, evidence: &'a Evidence) -> Self {
        let (recording, search) = (&evidence.recording, &run.search);
        let last_put = search.visits[search.visits.len() - 1].item.put;
        let depth =
            (search.first_move()..=last_put).map(|tick| recording.depth(tick)).min().unwrap_or(0);
        Self { run, evidence, recording, visits: &search.visits, depth }
    }

    pub fn first_fault(&self, endless: Option<&EndlessLoop>) -> Option<Fault> {
        let search = &self.run.search;
        let is_understood =
            search.strays == 0 && (search.has_takes() || search.holder == Holder::Calls);
        if !is_understood {
            return self.path_never_shortened();
        }
        let steps = [self.trespass(), self.entered_twice(), self.queue_as_stack()];
        (steps.into_iter().flatten().min_by_key(|fault| fault.tick))
            .or_else(|| self.shuttle(endless?))
            .or_else(|| self.crash_off_the_edge())
            .or_else(|| self.mark_left_on())
            .or_else(|| self.wrong_answer())
            .or_else(|| self.path_never_shortened())
    }

    fn is_recursive(&self) -> bool {
        self.run.search.holder == Holder::Calls
    }

    fn has_finished(&self) -> bool {
        self.recording.ending == Ending::Finished
    }

    /// The line of the search itself in `tick`, rather than of a helper such as `push`.
    fn own_line(&self, tick: usize) -> usize {
        match self.is_recursive() {
            true => self.recording.line(tick),
            false => self.recording.line_within(tick, self.depth),
        }
    }

    /// The tick in which the search turns to `visit`.
    fn turned_to(&self, visit: &Visit) -> usize {
        let is_taken_first =
            self.run.search.style == Style::Taken && self.run.search.holder != Holder::Walker;
        visit.item.taken.filter(|_| is_taken_first).unwrap_or(visit.item.put)
    }

    /// The tests that let `visit` in: before it was put, and then before it led on.
    fn tests(&self, visit: &Visit) -> Vec<usize> {
        const LONGEST: usize = 60;
        let Evidence { flow, recording, .. } = self.evidence;
        let (put, turned) = (visit.item.put, self.turned_to(visit));
        let depth = if self.is_recursive() { recording.depth(put) } else { self.depth };
        let is_bound = |tick: &usize| {
            let is_own =
                recording.depth(*tick) <= depth + usize::from(*tick > put && self.is_recursive());
            is_own && flow.is_loop(recording.line(*tick))
        };
        let parent = visit.parent.map_or(put, |parent| self.turned_to(&self.visits[parent]));
        let earlier = self.visits[..self.visits.partition_point(|it| it.item.put < put)].iter();
        let previous = earlier.enumerate().rfind(|(index, it)| it.origin == *index).map(|it| it.1);
        let earliest = previous
            .map_or(0, |it| it.item.taken.filter(|&taken| taken < put).unwrap_or(it.item.put));
        let earliest = earliest.max(parent).max(put.saturating_sub(LONGEST));
        let from = (earliest..put).rfind(is_bound).unwrap_or(earliest);
        let led_on = visit.expanded.unwrap_or(turned).min(turned + LONGEST);
        let to = (turned + 2..led_on).find(is_bound).unwrap_or(led_on);
        let [before, after] = [from + 1..=put, turned + 1..=to.saturating_sub(1)].map(|ticks| {
            let mut tests = flow.tests(recording, ticks);
            tests.retain(|&line| {
                !flow.successors(line).any(|next| self.run.aim.goal_lines.contains(&next))
                    || self.visits.iter().all(|it| Some(it.spot) != self.run.aim.goal)
            });
            tests
        });
        let is_after = before.is_empty()
            || (self.is_recursive() && self.tests_afterwards() && !after.is_empty());
        if is_after { after } else { before }
    }

    /// Whether it puts any neighbour, and looks only then whether that may be entered.
    fn tests_afterwards(&self) -> bool {
        let goes_back = |visit: &Visit| {
            let before = visit.parent.and_then(|parent| self.visits[parent].parent);
            before.is_some_and(|before| self.visits[before].spot == visit.spot)
        };
        let refused = self.visits.iter().filter(|visit| visit.expanded.is_none());
        refused.filter(|visit| !self.run.ground.is_open(visit.spot) || goes_back(visit)).count() > 1
            && (self.is_recursive()
                || self
                    .visits
                    .iter()
                    .any(|it| it.expanded.is_none() && !self.run.ground.is_open(it.spot)))
    }

    /// Of the tests that let `visit` in, the one that reads `name`, or else the last.
    fn test_of(&self, visit: &Visit, name: &str) -> usize {
        let name = name.rsplit('.').next().unwrap_or(name);
        let reads = |line: &&usize| {
            let text = self.recording.code(**line);
            text.contains(&format!("{name}["))
                || text.contains(&format!("in {name}"))
                || text.contains(&format!("{name}.has"))
        };
        let tests = self.tests(visit);
        tests
            .iter()
            .find(reads)
            .or(tests.iter().rfind(|&&line| self.has_refused(line)))
            .or(tests.last())
            .copied()
            .unwrap_or(self.own_line(visit.item.put))
    }

    fn has_refused(&self, test: usize) -> bool {
        self.evidence.flow.successors(test).count() > 1
    }

    /// Whether it may rightly come to a cell again: by a better way, or carrying something else.
    fn may_return(&self) -> bool {
        let has_states = |layer: &crate::program::evidence::Layer| layer.key_length > Some(2);
        self.run.layers.iter().any(Marks::relaxes)
            || self.evidence.has_deep_marks
            || self.evidence.layers.iter().any(has_states)
    }

    /// A step off the edge, or into a wall.
    fn trespass(&self) -> Option<Fault> {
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

    fn off_the_edge(&self, spot: Spot) -> crate::text::Text {
        text!(
            "It goes [[off the edge, to {cell}]]: rows run from 0 to {row} and columns from 0 to {col}, and nothing here keeps it within them.",
            cell = spell(spot),
            row = self.run.ground.rows - 1,
            col = self.run.ground.cols - 1
        )
    }

    /// A crash while the variables name a neighbour that is outside the maze.
    fn crash_off_the_edge(&self) -> Option<Fault> {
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

    fn entered_twice(&self) -> Option<Fault> {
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
        let is_own = |change: &&super::marks::Change| {
            change.tick > first.expanded.unwrap_or(0) && tick - change.tick < 6
        };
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

    fn queue_as_stack(&self) -> Option<Fault> {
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
    fn shuttle(&self, endless: &EndlessLoop) -> Option<Fault> {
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

    fn arrivals(&self) -> impl Iterator<Item = &Visit> {
        let visits = self.visits.iter().enumerate();
        visits
            .filter(|(index, it)| Some(it.spot) == self.run.aim.goal && it.origin == *index)
            .map(|it| it.1)
    }

    /// A search for every path that leaves a cell marked behind it, and so misses some.
    fn mark_left_on(&self) -> Option<Fault> {
        let MazeRun { search, aim, ground, .. } = self.run;
        let (marks, goal) = (self.run.marks()?, aim.goal?);
        let (arrived, emptied) = (self.arrivals().next()?.item.taken?, self.visits[0].item.taken?);
        if search.style != Style::Path
            || !self.has_finished()
            || self.may_return()
            || !marks.is_flag
        {
            return None;
        }
        let goes_on = self.visits.iter().any(|visit| visit.item.put > arrived)
            || (self.is_recursive()
                && (arrived..emptied)
                    .any(|it| self.evidence.flow.is_loop(self.recording.line(it))));
        let is_freed = |visit: &Visit| {
            self.run.layers.iter().any(|it| {
                it.between(visit.spot, visit.item.put, search.end).any(|it| it.value.is_none())
            })
        };
        let is_marked = |visit: &Visit| {
            marks.is_on(visit.spot, visit.expanded.or(visit.item.taken).unwrap_or(0))
        };
        let left = self.visits[1..].iter().filter(|it| it.expanded.is_some() || it.spot == goal);
        let stale = left
            .filter(|it| is_marked(it) && !is_freed(it))
            .min_by_key(|it| (it.expanded.is_none(), it.item.taken))?;

        let noted = aim.noted_arrivals(self.evidence, search);
        let frees_others = self.visits.iter().any(|it| it.expanded > Some(arrived) && is_freed(it));
        let wants_all =
            aim.says_all || aim.says_shortest || noted > 1 || (noted == 1 && frees_others);
        let found = if stale.spot == goal { 1 } else { self.arrivals().count() };
        if !(goes_on
            && wants_all
            && ground.has_more_ways(found, goal, &search.moves(), &search.entered()))
        {
            return None;
        }
        let (tick, marked) = (stale.item.taken?, marks.latest(stale.spot, stale.item.taken?)?.tick);
        let line = match self.is_recursive() {
            true if marked <= stale.item.put => self.recording.line(stale.item.put) + 1,
            true if self.evidence.flow.is_loop(self.recording.line(tick - 1)) => {
                self.last_line_of_calls() + 1
            }
            true => self.recording.line(tick - 1),
            false => self.own_line(tick),
        };
        let text = text!(
            "[[The mark on {cell} is never taken back]], so no later path can use that cell, and some are missed. Take it back here, on the way out.",
            cell = spell(stale.spot)
        );
        Some(Fault { tick, line, text })
    }

    fn last_line_of_calls(&self) -> usize {
        self.visits[1..].iter().map(|visit| self.recording.line(visit.item.put)).max().unwrap_or(0)
    }

    /// A path that should be the shortest and is not, or no path where there is one.
    fn wrong_answer(&self) -> Option<Fault> {
        let MazeRun { search, aim, ground, .. } = self.run;
        let goal = aim.goal.filter(|_| {
            aim.is_sure && self.has_finished() && ground.is_level() && search.is_whole
        })?;
        let mut moves = search.moves();
        let has_costs =
            self.evidence.has_deep_marks || moves.iter().any(|step| !STRAIGHT.contains(step));
        if has_costs || search.holder == Holder::Walker {
            return None;
        }
        // With two directions it may be meant to go only right and down.
        if moves.len() > 2 {
            moves.extend(STRAIGHT);
        }
        let best = ground.shortest(goal, &moves, &search.entered())?;
        let printed = aim
            .printed
            .iter()
            .filter(|path| path.last() == Some(&goal))
            .map(|path| path.len() - 1)
            .min();
        let reached = self.arrivals().min_by_key(|visit| visit.depth);
        let (least, is_spent) =
            (best.len() - 1, self.visits.iter().all(|visit| visit.item.taken.is_some()));
        let Some(found) = printed.or(reached.map(|visit| visit.depth)) else {
            let skipped = self.skipped(&best).filter(|_| aim.says_no_way && is_spent)?;
            let text = text!("[[It finds no path, but there is one]].").then(skipped.text);
            return Some(Fault { text, ..skipped });
        };
        let must_be_least = aim.says_shortest || search.order == Order::Queue;
        if found <= least
            || !must_be_least
            || (printed.is_some()
                && search.order == Order::Stack
                && reached.is_some_and(|it| it.depth == least))
        {
            return None;
        }
        let text = text!(
            "[[The path is not the shortest]]: it has {found} moves, and there is one of {least}.",
            found,
            least
        );
        if let Some(skipped) = self.skipped(&best).filter(|_| search.order == Order::Queue) {
            return Some(Fault { text: text.then(skipped.text), ..skipped });
        }
        let tick = reached.map_or(search.end, |visit| self.turned_to(visit));
        Some(match (search.order, self.overwritten()) {
            (Order::Queue, Some((spot, tick))) => {
                let why = text!(
                    "This line overwrites what was first noted for {cell}.",
                    cell = spell(spot)
                );
                Fault { tick, line: self.recording.line(tick), text: text.then(why) }
            }
            (Order::Stack, _) => {
                let why = text!("Going depth first, the first path found can be any.");
                let line = aim
                    .goal_lines
                    .iter()
                    .copied()
                    .find(|&line| line > self.recording.line(tick + 1));
                Fault { tick, line: line.unwrap_or(self.own_line(tick)), text: text.then(why) }
            }
            _ => Fault {
                tick,
                line: self.own_line(reached.map_or(tick, |visit| visit.item.put)),
                text,
            },
        })
    }

    /// The first step of `path` that the search could have taken and never did.
    fn skipped(&self, path: &[Spot]) -> Option<Fault> {
        let reached: BTreeSet<Spot> = self.visits.iter().map(|visit| visit.spot).collect();
        let &[from, to] = path.array_windows().find(|[_, to]| !reached.contains(to))?;
        let visit =
            self.visits.iter().find(|visit| visit.spot == from && visit.item.taken.is_some())?;
        let is_untried = !self.run.search.moves().contains(&offset(from, to));
        let table =
            self.evidence.directions.filter(|_| is_untried).map(|tick| self.recording.line(tick));
        let example = self.visits[1..].iter().rfind(|visit| visit.expanded.is_some())?;
        let is_sign = self.run.ground.signs.contains(&to);
        let test = self.tests(example).first().copied().filter(|_| !is_sign);
        let line = table.or(test).unwrap_or_else(|| self.test_of(example, &self.run.ground.name));
        let text = text!(
            "It never steps from {from} to {to}, which is open.",
            from = spell(from),
            to = spell(to)
        );
        Some(Fault { tick: self.turned_to(visit), line, text })
    }

    /// The first second write to a cell's parent or distance.
    fn overwritten(&self) -> Option<(Spot, usize)> {
        let changes =
            self.run.layers.iter().filter(|layer| !layer.is_flag).flat_map(|layer| &layer.changes);
        let seconds = changes.filter_map(|(&spot, history)| Some((spot, history.get(1)?.tick)));
        seconds.filter(|second| second.1 <= self.run.search.end).min_by_key(|second| second.1)
    }

    /// A recursion that keeps its path in a list, and backs out of a dead end without shortening it.
    fn path_never_shortened(&self) -> Option<Fault> {
        let search = &self.run.search;
        let is_path = |name: &str| {
            ["path", "route", "lujing"].iter().any(|it| name.to_lowercase().ends_with(it))
        };
        let mut lists =
            self.evidence.tracks.iter().filter(|it| it.holder == Holder::List && is_path(&it.name));
        let path = lists
            .find(|it| it.items.len() > 2)
            .filter(|_| self.is_recursive() && self.has_finished())?;
        let is_only_grown = path.items.iter().all(|item| item.taken.is_none());
        let kept = path.items.iter().map(|item| Some(search.current(item.put)?));
        let kept: Vec<usize> = kept.collect::<Option<_>>().filter(|_| is_only_grown)?;
        let is_jump = |[before, after]: &[usize; 2]| {
            self.visits[*after].parent != Some(*before) && after > before
        };
        let &[dead_end, next] = kept.array_windows().find(|two| is_jump(two))?;
        let is_put_on_entry = path.items.iter().zip(&kept).all(|(item, &visit)| {
            let has_cell = item.parts.all().array_windows().any(|[row, col]| {
                self.run.ground.indexing.apply((row.1, col.1)) == self.visits[visit].spot
            });
            has_cell && self.visits[visit].expanded.is_none_or(|led_on| item.put < led_on)
        });
        let tick = self.visits[dead_end].item.taken.filter(|_| is_put_on_entry)?;
        let text = text!(
            "[[The dead end {cell} stays in {name}]], so the path jumps from there to {next}. Remove it here, on the way out.",
            cell = spell(self.visits[dead_end].spot),
            name = path.name,
            next = spell(self.visits[next].spot)
        );
        Some(Fault { tick, line: self.recording.line(tick - 1), text })
    }
}
