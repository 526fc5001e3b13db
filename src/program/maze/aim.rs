//! What a search is for: its goal, and what its names and its output say that it finds.

use std::collections::{BTreeMap, BTreeSet};

use super::ground::Ground;
use super::search::{Search, nearness};
use crate::program::evidence::{Evidence, Parts, Spot};
use crate::program::memory::{Memory, Value};
use crate::program::recording::Event;

/// How long after its last put or take a search may still be seeing that it has arrived.
const AFTERWARDS: usize = 12;

pub(super) struct Aim {
    /// The likeliest, unless nothing points to any.
    pub goal: Option<Spot>,
    /// Whether two things point to it.
    pub is_sure: bool,
    /// The lines that run at the goal and nowhere else.
    pub goal_lines: BTreeSet<usize>,
    /// The runs of neighbouring cells from the start that it prints.
    pub printed: Vec<Vec<Spot>>,
    pub says_queue: bool,
    pub says_shortest: bool,
    pub says_all: bool,
    pub says_no_way: bool,
}

impl Aim {
    /// Its output may speak of another search, unless this one `is_alone`.
    pub fn of(evidence: &Evidence, search: &Search, ground: &Ground, is_alone: bool) -> Self {
        let recording = &evidence.recording;
        let memory = Memory::at(recording, search.first_move());
        let (own_lines, printed) =
            (own_lines(evidence, search), printed_paths(&recording.stdout, search, ground));
        let last_open = ground.cells.keys().copied().rfind(|&spot| ground.is_open(spot));
        let clues: [(BTreeSet<Spot>, u32); 5] = [
            (ground.signs.iter().copied().filter(|_| ground.signs.len() <= 2).collect(), 4),
            (
                named_cells(evidence, &memory, ground)
                    .filter(|&it| nearness(it, search.start()) == 0)
                    .collect(),
                2,
            ),
            (own_lines.keys().copied().collect(), 2),
            (printed.iter().filter_map(|path| path.last().copied()).collect(), 2),
            (last_open.into_iter().collect(), 1),
        ];
        let weight =
            |spot: &Spot| clues.iter().filter(|it| it.0.contains(spot)).map(|it| it.1).sum::<u32>();
        let candidates = clues.iter().flat_map(|clue| &clue.0).copied();
        let candidates = candidates.filter(|&spot| spot != search.start() && ground.is_open(spot));
        let goal =
            candidates.max_by_key(|spot| (weight(spot), own_lines.get(spot).map(BTreeSet::len)));
        let goal = goal.filter(|goal| weight(goal) > 1);

        let functions = memory.frames.iter().filter_map(|frame| frame.function);
        let functions =
            functions.map(|name| recording.text(name)).collect::<Vec<_>>().join(" ").to_lowercase();
        let output = if is_alone { recording.stdout.to_lowercase() } else { String::new() };
        let has = |text: &str, words: &[&str]| words.iter().any(|word| text.contains(word));
        let doubts = ["not ", "n't", "no ", "不", "未", "非"];
        let claims =
            |words: &[&str]| output.lines().any(|line| has(line, words) && !has(line, &doubts));
        let container = search.name.to_lowercase();
        let is_queue =
            has(&container, &["queue", "duilie"]) || ["q", "que"].contains(&container.as_str());
        let counts_ways = output.match_indices("条路").any(|(at, _)| {
            output[..at].trim_end().ends_with(|letter: char| letter.is_ascii_digit())
        });
        Self {
            goal,
            is_sure: goal.is_some_and(|goal| weight(&goal) > 2),
            goal_lines: goal.and_then(|goal| own_lines.get(&goal).cloned()).unwrap_or_default(),
            printed,
            says_queue: (is_queue || functions.contains("bfs"))
                && !has(&functions, &["dfs", "depth"])
                && is_alone,
            says_shortest: claims(&["shortest", "fewest", "minimum", "最短", "最少"])
                || has(&functions, &["shortest", "zuiduan"]),
            says_all: counts_ways
                || claims(&[
                    "paths",
                    "path(s)",
                    " ways",
                    "routes",
                    "solutions",
                    "所有路",
                    "全部路",
                    "方案",
                    "种走法",
                ])
                || has(&functions, &["paths", "allpath", "all_path", "count_way", "countway"]),
            says_no_way: output.trim() == "-1"
                || has(
                    &output,
                    &["no path", "no way", "no route", "no solution", "not found", "unreachable"],
                )
                || has(&output, &["没有", "无解", "不存在", "无法", "找不到", "走不"]),
        }
    }

    /// How many arrivals at the goal leave a trace: a print, or a change outside the running call.
    pub fn noted_arrivals(&self, evidence: &Evidence, search: &Search) -> usize {
        let recording = &evidence.recording;
        let is_noted = |&tick: &usize| {
            self.goal_lines.contains(&recording.line(tick))
                && recording.events(tick).iter().any(|event| match *event {
                    Event::Variable { frame, .. } => frame == 0 || frame < recording.depth(tick),
                    Event::Printed(_) | Event::Set { .. } | Event::Splice { removed: 0, .. } => {
                        true
                    }
                    _ => false,
                })
        };
        let noted = (search.first_move()..search.end).filter(is_noted);
        noted.filter_map(|tick| search.current(tick.checked_sub(1)?)).collect::<BTreeSet<_>>().len()
    }
}

/// For each cell, the lines that run while it is being worked on and at no other time.
fn own_lines(evidence: &Evidence, search: &Search) -> BTreeMap<Spot, BTreeSet<usize>> {
    let mut cell_of: BTreeMap<usize, Option<Spot>> = BTreeMap::new();
    for tick in
        search.visits[0].item.put..(search.end + AFTERWARDS).min(evidence.recording.last_tick())
    {
        let spot = search.current(tick).map(|visit| search.visits[visit].spot);
        let known = cell_of.entry(evidence.recording.line(tick + 1)).or_insert(spot);
        *known = known.filter(|_| *known == spot);
    }
    let mut lines: BTreeMap<Spot, BTreeSet<usize>> = BTreeMap::new();
    for (line, spot) in cell_of {
        spot.into_iter().for_each(|spot| _ = lines.entry(spot).or_default().insert(line));
    }
    lines
}

/// The cells that variables hold, whole or two by two.
fn named_cells(
    evidence: &Evidence,
    memory: &Memory,
    ground: &Ground,
) -> impl Iterator<Item = Spot> {
    let mut cells = Vec::new();
    for frame in memory.frames.iter().take(4) {
        let values: Vec<Value> = frame.variables.iter().map(|variable| variable.1).collect();
        let numbers = values.array_windows().filter_map(|[row, col]| row.whole().zip(col.whole()));
        cells.extend(numbers.map(|(row, col)| (row as i16 as i32, col as i16 as i32)));
        for value in values {
            if let [row, col] = Parts::of(&evidence.recording, memory, &[value]).all() {
                cells.push((row.1, col.1));
            }
        }
    }
    cells.into_iter().map(|spot| ground.indexing.apply(spot))
}

/// Cells in brackets that lead from the start, or back to it, with no jump before the next path.
fn printed_paths(output: &str, search: &Search, ground: &Ground) -> Vec<Vec<Spot>> {
    let cell = |text: &str| {
        let (inside, _) = text.split_once([')', ']', '）'])?;
        let mut numbers = inside.split([',', '，']).map(|number| number.trim().parse::<i16>());
        Some(ground.indexing.apply((numbers.next()?.ok()?.into(), numbers.next()?.ok()?.into())))
    };
    let cells: Vec<Spot> = output.split(['(', '[', '（']).filter_map(cell).collect();
    let runs = cells.chunk_by(|&one, &next| nearness(one, next) == 2).filter(|run| run.len() > 2);
    let from_start = |run: &[Spot]| match run {
        [first, ..] if *first == search.start() => Some(run.to_vec()),
        [.., last] if *last == search.start() => Some(run.iter().rev().copied().collect()),
        _ => None,
    };
    runs.filter_map(from_start).collect()
}
