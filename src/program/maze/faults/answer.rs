//! What a search that has finished must have found.

use std::collections::BTreeSet;

use super::Judge;
use crate::program::evidence::{Holder, Spot};
use crate::program::fault::Fault;
use crate::program::maze::MazeRun;
use crate::program::maze::search::{Order, STRAIGHT, Style, Visit, offset};
use crate::program::maze::show::spell;

impl Judge<'_> {
    fn arrivals(&self) -> impl Iterator<Item = &Visit> {
        let visits = self.visits.iter().enumerate();
        visits
            .filter(|(index, it)| Some(it.spot) == self.run.aim.goal && it.origin == *index)
            .map(|it| it.1)
    }

    /// A search for every path that leaves a cell marked behind it, and so misses some.
    pub(super) fn mark_left_on(&self) -> Option<Fault> {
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
    pub(super) fn wrong_answer(&self) -> Option<Fault> {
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
    pub(super) fn path_never_shortened(&self) -> Option<Fault> {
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
        let kept = path.items.iter().map(|item| search.current(item.put));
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
