//! The rules of a search, and the first place where a run breaks one.
//!
//! Any order and any correct way is allowed. So a cell counts as entered only once it leads on to
//! another, and a rule that depends on what the program is for applies only if the program says so.

mod answer;
mod steps;

use super::MazeRun;
use super::marks::Marks;
use super::search::{Style, Visit};
use crate::program::evidence::{Evidence, Holder, Layer};
use crate::program::fault::{EndlessLoop, Fault};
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
        let is_understood = search.strays == 0
            && (search.has_takes()
                || search.holder == Holder::Calls
                || (search.style == Style::Path
                    && search.holder != Holder::Writes
                    && !self.has_finished()));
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
        let has_states = |layer: &Layer| layer.key_length > Some(2);
        self.run.layers.iter().any(Marks::relaxes)
            || self.evidence.has_deep_marks
            || self.evidence.layers.iter().any(has_states)
    }
}
