//! What users stored with a release means the same today. A snapshot is never recorded again:
//! when a test here fails, mend the code.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod links;
mod observe;
mod storage;

use observe::{Facts, STATE, Sample};

const SNAPSHOTS: [&str; 1] = [include_str!("afcf14d/stored.jsonl")];

/// Counters and panels that differ on purpose, by puzzle. The steps and lines beside them do not.
const REDRAWN: [(&str, &str); 2] = [
    // The release left out the pop of an entry in hand, so the count disagreed with the stack.
    ("maze", "pops"),
    // These are the rows of an outline of the calls, which is a picture now.
    ("hanoi", "#tree"),
];

/// Facts may be added, and a counter or a panel renamed or moved.
fn differences(puzzle: &str, released: &Facts, now: &Facts) -> Vec<String> {
    let is_shown = |value| now.iter().any(|(name, it)| name.starts_with(STATE) && it == value);
    let changed = released.iter().filter(|&(name, value)| match name.strip_prefix(STATE) {
        Some(label) => !is_shown(value) && !REDRAWN.contains(&(puzzle, label)),
        None => now.get(name) != Some(value),
    });
    let tell = |(name, was)| {
        let is = now.get(name).map_or("missing", String::as_str);
        format!("  {name}\n    was {was}\n    is  {is}")
    };
    changed.map(tell).collect()
}

fn replay(puzzle: &str) {
    let start = format!("#v1/{puzzle}?");
    let lines = SNAPSHOTS.iter().flat_map(|snapshot| snapshot.lines());
    let samples: Vec<Sample> = lines
        .filter(|line| line.contains(&start))
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(!samples.is_empty(), "nothing is recorded for {puzzle}");
    let mut failures = Vec::new();
    for Sample { stored, facts } in &samples {
        let found = match stored.observe() {
            Ok(now) => differences(puzzle, facts, &now),
            Err(error) => vec![format!("  is refused: {error}")],
        };
        if !found.is_empty() {
            failures.push(format!("{stored:?}\n{}", found.join("\n")));
        }
    }
    let first = failures[..failures.len().min(12)].join("\n");
    assert!(failures.is_empty(), "{} of {} differ:\n{first}", failures.len(), samples.len());
}

#[test]
fn maze() {
    replay("maze");
}

#[test]
fn sokoban() {
    replay("sokoban");
}

#[test]
fn gobang() {
    replay("gobang");
}

#[test]
fn hanoi() {
    replay("hanoi");
}
