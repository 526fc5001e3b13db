//! Printouts that show the stacks after each move, and the moves that lead from one to the next.

use super::names;
use super::printed::{Printed, fit};
use crate::Result;
use crate::hanoi::format::moves::{MOST_MOVES, Written, too_many};
use crate::hanoi::format::token::is_peg;
use crate::hanoi::{Peg, Solution, Task};
use crate::source::console::{Line, choice, has_word, words};

type Stack = Vec<u8>;

/// Every peg's discs at one moment.
pub(super) struct State {
    stacks: Vec<Stack>,
    /// The lines that show it.
    pub lines: Vec<usize>,
}

/// The states that `lines` show, from the first that has each disc once.
pub(super) fn states(lines: &[Line], task: &Task) -> Result<Vec<State>> {
    let (pegs, upright) = (usize::from(task.pegs), upright(lines, task));
    if !upright.is_empty() {
        return Ok(upright);
    }
    let (mut states, mut state) = (Vec::new(), State { stacks: Vec::new(), lines: Vec::new() });
    for line in lines {
        let mut stacks = stacks_on(&line.text, task);
        if stacks.len() >= pegs {
            let stacks = stacks.split_off(stacks.len() - pegs);
            state = State { stacks, lines: vec![line.index] };
        } else if let [_] = stacks[..] {
            state.stacks.append(&mut stacks);
            state.lines.push(line.index);
        } else {
            (state.stacks, state.lines) = Default::default();
        }
        if state.stacks.len() < pegs {
            continue;
        }
        let is_state = state.is_possible();
        let (stacks, lines) = (std::mem::take(&mut state.stacks), std::mem::take(&mut state.lines));
        if is_state || !states.is_empty() {
            states.push(State { stacks, lines });
        }
        if states.len() > MOST_MOVES + 1 {
            return Err(too_many().on_line(line.index + 1));
        }
    }
    Ok(states)
}

impl State {
    fn is_possible(&self) -> bool {
        let mut discs = self.stacks.concat();
        discs.retain(|&disc| disc > 0);
        discs.sort_unstable();
        discs.windows(2).all(|pair| pair[0] + 1 == pair[1]) && !discs.is_empty()
    }
}

/// States drawn as the towers stand: a line for each height, with a number or a bare pole a peg.
fn upright(lines: &[Line], task: &Task) -> Vec<State> {
    let (pegs, height) = (usize::from(task.pegs), usize::from(task.discs()).max(2));
    let level = |line: &Line| {
        let disc = |field: &str| if "|.-".contains(field) { Some(0) } else { field.parse().ok() };
        let row: Stack =
            line.text.split_whitespace().take(pegs + 1).map(disc).collect::<Option<_>>()?;
        (row.len() == pegs).then_some((line.index, row))
    };
    let levels: Vec<_> = lines.iter().filter_map(level).collect();
    let state = |levels: &[(usize, Stack)]| State {
        stacks: (0..pegs)
            .map(|peg| levels.iter().rev().map(|(_, row)| row[peg]).collect())
            .collect(),
        lines: levels.iter().map(|(line, _)| *line).collect(),
    };
    let states: Vec<_> = levels.chunks_exact(height).map(state).collect();
    let is_whole =
        |state: &State| state.is_possible() && state.stacks.concat().contains(&task.discs());
    if states.first().is_some_and(is_whole) { states } else { Vec::new() }
}

/// The stacks on a line: in brackets, after the names of their pegs, or between bars.
fn stacks_on(text: &str, task: &Task) -> Vec<Stack> {
    const MOST: usize = 16;
    let is_bare = |part: &str| {
        !part.contains(['>', '→'])
            && words(part).all(|(_, word)| has_word(word, &["empty", "none", "空", "无"]))
    };
    let discs = |part: &str| -> Stack {
        let numbers = part.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        match numbers.take(128).collect::<Vec<_>>()[..] {
            [run] if task.discs() < 10 => run.bytes().take(128).map(|it| it - b'0').collect(),
            ref numbers => numbers.iter().map(|it| it.parse().unwrap_or(u8::MAX - 1)).collect(),
        }
    };
    let opened = text.split(['[', '{', '(']).skip(1).take(MOST);
    let bracketed = opened.filter_map(|part| Some(part.split_once([']', '}', ')'])?.0));
    let stacks: Vec<_> = bracketed.filter(|part| is_bare(part)).map(discs).collect();
    let is_label = |label: &str| {
        has_word(label, &["peg", "rod", "tower", "pole", "stack", "柱", "塔", "杆"])
            || words(label).last().is_some_and(|(_, word)| {
                is_peg(word) || names::meaning(&word.to_lowercase(), task).is_some()
            })
    };
    if stacks.len() > 1 || stacks.len() == 1 && (is_bare(text) || is_label(text)) {
        return stacks;
    }
    let parts: Vec<&str> = text.split([':', '=']).take(MOST).collect();
    let is_number = |label: &str| label.trim().parse().is_ok_and(|peg: u8| peg <= task.pegs);
    let (label, rest) =
        text.split_at(text.find(|it: char| !it.is_alphabetic()).unwrap_or(text.len()));
    match parts[..] {
        [label, rest] if is_number(label) && is_bare(rest) => return vec![discs(rest)],
        [_] if is_label(label) && is_bare(rest) => return vec![discs(rest)],
        _ => {}
    }
    let labelled = parts.windows(2).filter(|pair| is_label(pair[0]) && !pair[0].contains('>'));
    let stacks: Vec<_> = labelled
        .filter(|pair| is_bare(pair[1]) || parts.len() > 3)
        .map(|pair| discs(pair[1].split(char::is_alphabetic).next().unwrap_or_default()))
        .collect();
    let barred = parts[parts.len() - 1];
    let bars = barred.matches('|').count();
    match stacks.is_empty() && is_bare(barred) && bars + 1 == usize::from(task.pegs) {
        true => barred.split('|').map(discs).collect(),
        false => stacks,
    }
}

/// The moves between `states`, from whichever end and number their discs are best counted.
pub(super) fn read(states: &[State], solution: &Solution) -> Result<Option<Printed>> {
    let task = &solution.task;
    let shown = states[0].stacks.concat();
    let (zeros, discs) = (shown.iter().filter(|&&disc| disc == 0).count(), task.discs());
    // One 0 is the smallest disc. More are the unused places of an array.
    let is_from_zero = zeros == 1 && shown.len() == usize::from(discs);
    let count = if is_from_zero { shown.len() } else { shown.len() - zeros };
    if count != usize::from(discs) {
        let cause =
            error!("These stacks hold {count} discs, but the board has {discs}.", count, discs);
        return Err(cause.on_line(states[0].lines[0] + 1));
    }
    let mut readings = Vec::new();
    for (top_first, largest_first) in [(false, false), (true, false), (false, true), (true, true)] {
        let ours = |stack: &Stack| {
            let numbers = stack.iter().map(|it| it.saturating_add(is_from_zero.into()));
            let turn = |disc| if largest_first { (discs + 1).wrapping_sub(disc) } else { disc };
            let mut stack: Stack = numbers.filter(|&disc| disc > 0).map(turn).collect();
            if top_first {
                stack.reverse();
            }
            stack
        };
        let printed = follow(states, task, ours);
        let mut fit = fit(printed.list.iter().copied(), solution);
        fit.length = fit.length.max(if printed.fault.is_some() { states.len() } else { 0 });
        readings.push((printed, fit));
    }
    // The four tell the same moves wherever they are legal, so they are never rivals.
    Ok(choice::best(readings, |_, _| false, |_| Default::default())?.map(|(printed, _)| printed))
}

fn follow(states: &[State], task: &Task, ours: impl Fn(&Stack) -> Stack) -> Printed {
    let mut before: Vec<Stack> = task.all_pegs().map(|peg| task.start.stack(peg)).collect();
    let lines = states.iter().flat_map(|state| state.lines.iter().copied()).collect();
    let mut printed = Printed { list: Vec::new(), lines, fault: None };
    for state in states {
        let after: Vec<Stack> = state.stacks.iter().map(&ours).collect();
        if after == before {
            continue;
        }
        let changed =
            |order| (0..after.len()).find(|&at| after[at].len().cmp(&before[at].len()) == order);
        let ends = changed(std::cmp::Ordering::Less).zip(changed(std::cmp::Ordering::Greater));
        let line = state.lines[ends.map_or(0, |(_, to)| to).min(state.lines.len() - 1)];
        if let Some((from, to)) = ends {
            let disc = before[from].pop();
            before[to].extend(disc);
            if before == after {
                let [from, to] = [from, to].map(|peg| Peg(peg as u8));
                printed.list.push(Written { from, to, disc, line: line as u32 + 1 });
                continue;
            }
        }
        let why = text!(
            "No single move of a top disc leads to the stacks on line {line}.",
            line = line + 1
        );
        printed.fault = Some((line, why));
        break;
    }
    printed
}
