//! The function that moves a tower by calling itself, and the first call that is not as it must be.

use std::collections::{BTreeMap, BTreeSet};

use super::moves::Made;
use crate::program::evidence::{Call, Evidence, Holder, Track};
use crate::program::memory::{Symbol, Value};
use crate::text::Text;

/// One call, or one task taken from a stack of them.
struct Task {
    arguments: Vec<Value>,
    /// The line that made it.
    line: usize,
    /// The last line that it runs.
    last_line: usize,
    /// The ticks in which it begins and ends.
    start: usize,
    end: usize,
    outer: Option<usize>,
    inner: Vec<usize>,
}

pub(super) struct Recursion {
    /// The outermost first.
    tasks: Vec<Task>,
    /// Which argument counts the discs.
    count: usize,
    /// Which three are pegs.
    pegs: [usize; 3],
    /// The values of those, in the order of the pegs.
    pub names: [Value; 3],
    pub has_own_stack: bool,
}

/// Which of the three arguments are from, to and by way of.
type Roles = [usize; 3];

const ROLES: [Roles; 6] = [[0, 2, 1], [0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// What a line does that the recursion does not allow.
enum Slip {
    Call { discs: i64, from: usize, to: usize },
    Move { from: usize, to: usize },
    Order,
    NoMove,
}

impl Recursion {
    pub fn find(evidence: &Evidence) -> Option<Self> {
        let functions: BTreeSet<_> =
            evidence.calls.iter().filter(|it| it.outer.is_some()).map(|it| it.function).collect();
        let calls = functions.into_iter().map(|function| (of_calls(evidence, function), false));
        let stacks = evidence
            .tracks
            .iter()
            .filter(|it| matches!(it.holder, Holder::List | Holder::Array | Holder::Chain));
        let takes_first =
            |track: &&Track| matches!(&track.items[..], [_, second, ..] if second.back.is_none());
        let stacks = stacks.filter(takes_first).map(|track| (of_stack(evidence, track), true));
        calls
            .chain(stacks)
            .find_map(|(tasks, has_own_stack)| Self::of(largest_tree(tasks), has_own_stack))
    }

    fn of(tasks: Vec<Task>, has_own_stack: bool) -> Option<Self> {
        let root = &tasks.first()?.arguments;
        let column =
            |index: usize| tasks.iter().map(move |task| task.arguments.get(index).copied());
        let falls = |&index: &usize| {
            let number = |task: &Task| task.arguments.get(index)?.whole();
            let less = |task: &&Task| {
                task.outer.and_then(|it| number(&tasks[it])?.checked_sub(1)) == number(task)
            };
            tasks[1..].iter().filter(|task| number(task).is_some()).filter(less).count()
        };
        let count = (0..root.len())
            .rev()
            .filter(|&index| root[index].whole().is_some())
            .max_by_key(falls)?;
        let others = || (0..root.len()).filter(|&index| index != count);
        let is_named = |value: Option<Value>| others().any(|index| Some(root[index]) == value);
        // A task that is a single move may leave its spare peg blank.
        let mut pegs: Vec<usize> = others().collect();
        pegs.retain(|&index| {
            2 * column(index).filter(|&value| is_named(value)).count() > tasks.len()
        });
        if pegs.len() > 3 {
            let varied: BTreeSet<_> = pegs
                .iter()
                .map(|&index| column(index).collect::<BTreeSet<_>>())
                .filter(|values| {
                    values.len() > 1 && values.iter().filter(|&&it| is_named(it)).count() > 1
                })
                .flatten()
                .collect();
            pegs.retain(|&index| varied.contains(&Some(root[index])));
            pegs.truncate(if has_own_stack { 3 } else { 4 });
        }
        let pegs: [usize; 3] = pegs.try_into().ok()?;
        let mut names = pegs.map(|index| root[index]);
        let is_word = matches!(names[0], Value::Text(_));
        if !is_word {
            names.sort_unstable();
        }
        let is_lettered = is_word || matches!(names[0], Value::Letter(_));
        let is_shuffled =
            pegs.iter().any(|&index| column(index).any(|value| value != Some(root[index])));
        let is_tower =
            is_shuffled && (falls(&count) > 0 || is_lettered) && BTreeSet::from(names).len() == 3;
        is_tower.then_some(Self { tasks, count, pegs, names, has_own_stack })
    }

    pub fn discs(&self) -> i64 {
        self.discs_of(&self.tasks[0])
    }

    /// The peg that its first peg argument names.
    pub fn first_peg(&self) -> usize {
        self.pegs_of(&self.tasks[0], ROLES[0])[0].unwrap_or(0)
    }

    pub fn covers(&self, tick: usize) -> bool {
        (self.tasks[0].start..=self.tasks[0].end).contains(&tick)
    }

    fn discs_of(&self, task: &Task) -> i64 {
        task.arguments
            .get(self.count)
            .and_then(|it| it.whole())
            .map_or(0, |it| i64::from(it as i32))
    }

    fn pegs_of(&self, task: &Task, roles: Roles) -> [Option<usize>; 3] {
        let peg = |role: usize| {
            self.names.iter().position(|name| Some(name) == task.arguments.get(self.pegs[role]))
        };
        roles.map(peg)
    }

    /// The moves that the calls stand for, for a program that shows none.
    pub fn implied_moves(&self) -> Vec<Made> {
        let roles = self.roles(&[]);
        let made = |task: &Task| {
            let [from, to, _] = self.pegs_of(task, roles);
            let tick = task.inner.first().map_or(task.start, |&first| self.tasks[first].end);
            Some(Made { tick, from: from?, to: to?, label: None })
                .filter(|_| self.discs_of(task) > 0)
        };
        let mut moves: Vec<Made> =
            self.tasks.iter().filter(|it| it.end < usize::MAX).filter_map(made).collect();
        moves.sort_by_key(|made| made.tick);
        moves
    }

    /// Those under which the fewest lines are wrong, or else the usual ones.
    fn roles(&self, moves: &[(Made, usize)]) -> Roles {
        let merit = |&roles: &Roles| {
            let lines: BTreeSet<usize> =
                self.slips(roles, moves).into_iter().map(|slip| slip.1).collect();
            (lines.len(), roles[0], self.pegs_of(&self.tasks[0], roles)[1] != Some(2))
        };
        ROLES.into_iter().min_by_key(merit).unwrap_or(ROLES[0])
    }

    /// The line to blame for `moves` going wrong, and why.
    pub fn blame(
        &self,
        evidence: &Evidence,
        moves: &[Made],
        names: &[String],
    ) -> Option<(usize, Text)> {
        let recording = &evidence.recording;
        let own_line = |made: &Made| match self.has_own_stack {
            true => recording.line(made.tick),
            false => recording.line_within(
                made.tick,
                recording.depth(self.tasks[self.running(made.tick)].start + 1),
            ),
        };
        let within = moves.iter().filter(|made| self.covers(made.tick)).take(500);
        let moves: Vec<(Made, usize)> = within.map(|made| (*made, own_line(made))).collect();
        let (_, line, slip) =
            self.slips(self.roles(&moves), &moves).into_iter().min_by_key(|slip| slip.0)?;
        let name = |peg: usize| names.get(peg).cloned().unwrap_or_default();
        let why = match slip {
            Slip::Call { discs, from, to } => text!(
                "Here {discs} {discs|disc|discs} should be sent from {from} to {to}, by way of the third peg.",
                discs,
                from = name(from),
                to = name(to)
            ),
            Slip::Move { from, to } => {
                text!(
                    "Here the disc should go from {from} to {to}.",
                    from = name(from),
                    to = name(to)
                )
            }
            Slip::Order => text!(
                "The largest disc must move after the smaller ones have left it, and before they follow."
            ),
            Slip::NoMove => text!("A move is missing here."),
        };
        Some((line, why))
    }

    /// The innermost task under way in `tick`.
    fn running(&self, tick: usize) -> usize {
        let begun = self.tasks.partition_point(|task| task.start < tick).saturating_sub(1);
        let mut outwards = std::iter::successors(Some(begun), |&task| self.tasks[task].outer);
        outwards.find(|&task| tick < self.tasks[task].end).unwrap_or(0)
    }

    /// Each with its tick and its line.
    fn slips(&self, roles: Roles, moves: &[(Made, usize)]) -> Vec<(usize, usize, Slip)> {
        let mut own_moves: BTreeMap<usize, Vec<&(Made, usize)>> = BTreeMap::new();
        moves
            .iter()
            .for_each(|made| own_moves.entry(self.running(made.0.tick)).or_default().push(made));
        let seen_until = moves.last().map_or(0, |made| made.0.tick);
        let mut slips = Vec::new();
        for (index, task) in self.tasks.iter().enumerate().take(2000) {
            let ([Some(from), Some(to), Some(via)], discs) =
                (self.pegs_of(task, roles), self.discs_of(task))
            else {
                continue;
            };
            let halves = [
                (task.inner.first(), from, via, to),
                (task.inner[1.min(task.inner.len())..].last(), via, to, from),
            ];
            for (inner, from, to, via) in halves {
                let Some(inner) = inner.map(|&inner| &self.tasks[inner]) else { continue };
                if self.pegs_of(inner, roles) != [from, to, via].map(Some)
                    || self.discs_of(inner) != discs - 1
                {
                    slips.push((
                        inner.start,
                        inner.line,
                        Slip::Call { discs: discs - 1, from, to },
                    ));
                }
            }
            if let [_, middle, _] = task.inner[..] {
                let middle = &self.tasks[middle];
                if self.pegs_of(middle, roles)[..2] != [Some(from), Some(to)] {
                    slips.push((middle.start, middle.line, Slip::Move { from, to }));
                }
            }
            let own = own_moves.get(&index).map_or(&[][..], Vec::as_slice);
            for &&(made, line) in own {
                if (made.from, made.to) != (from, to) {
                    slips.push((made.tick, line, Slip::Move { from, to }));
                } else if let [first, second] = task.inner[..]
                    && !(self.tasks[first].end..=self.tasks[second].start).contains(&made.tick)
                {
                    slips.push((made.tick, line, Slip::Order));
                }
            }
            if own.is_empty()
                && discs > 0
                && task.inner.len() < 3
                && task.end < seen_until
                && !self.has_own_stack
            {
                let line =
                    task.inner.last().map_or(task.last_line, |&second| self.tasks[second].line);
                slips.push((task.end, line, Slip::NoMove));
            }
        }
        slips
    }
}

fn of_calls(evidence: &Evidence, function: Symbol) -> Vec<Task> {
    let mut task_of = BTreeMap::new();
    let calls = evidence.calls.iter().enumerate().filter(|(_, call)| call.function == function);
    let task = |(index, call): (usize, &Call)| {
        task_of.insert(index, task_of.len());
        Task {
            arguments: call.arguments.clone(),
            line: evidence.recording.line(call.tick),
            last_line: call
                .returned
                .map_or(0, |tick| evidence.recording.line(tick.saturating_sub(1))),
            start: call.tick,
            end: call.returned.unwrap_or(usize::MAX),
            outer: call.outer.map(|outer| task_of[&outer]),
            inner: Vec::new(),
        }
    };
    calls.map(task).collect()
}

/// The items of a stack on which each task that is taken is replaced by smaller ones.
fn of_stack(evidence: &Evidence, track: &Track) -> Vec<Task> {
    let recording = &evidence.recording;
    let mut taken: Vec<(usize, usize)> =
        (0..).zip(&track.items).filter_map(|(index, it)| Some((it.taken?, index))).collect();
    taken.sort_unstable();
    let span = taken.first().map_or(0, |it| it.0)..taken.last().map_or(0, |it| it.0);
    let depth = span.map(|tick| recording.depth(tick)).min().unwrap_or(0);
    let task_of: BTreeMap<usize, usize> =
        taken.iter().enumerate().map(|(task, it)| (it.1, task)).collect();
    let task = |&(start, index): &(usize, usize)| {
        let item = &track.items[index];
        Task {
            arguments: item.parts.all().iter().map(|part| Value::Whole(part.1.into())).collect(),
            line: recording.line_within(item.put, depth),
            last_line: 0,
            start,
            end: usize::MAX,
            outer: item.last_taken.map(|outer| task_of[&outer]),
            inner: Vec::new(),
        }
    };
    taken.iter().map(task).collect()
}

/// The outermost task that has most within it, and those, each knowing its inner ones.
fn largest_tree(mut tasks: Vec<Task>) -> Vec<Task> {
    let mut roots: Vec<usize> =
        (0..tasks.len()).filter(|&task| tasks[task].outer.is_none()).collect();
    roots.push(tasks.len());
    let Some(&[first, end]) = roots.array_windows().rev().max_by_key(|[first, end]| end - first)
    else {
        return Vec::new();
    };
    let mut tree: Vec<Task> = tasks.drain(first..end).collect();
    for index in 1..tree.len() {
        let outer = tree[index].outer.map_or(0, |outer| outer.saturating_sub(first));
        tree[index].outer = Some(outer);
        tree[outer].inner.push(index);
    }
    tree
}
