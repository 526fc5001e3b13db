//! A line that never lights is not what the algorithm does, or lacks an example that shows it.

use std::collections::{BTreeMap, BTreeSet};

use stepboard::board::{Board, kind};
use stepboard::panel::Body;
use stepboard::puzzle::Options;
use stepboard::text::Text;
use stepboard::trace::Timeline;

use crate::boards;

/// How many lines are stepped through at the start of a run, and in the steps that end it.
const LINES: usize = 400;
const LAST_STEPS: u64 = 3;

/// A run that is longer is not followed to its end, unless it can jump there.
const LONGEST: u64 = 20_000;

/// For each listing met, an example that shows it and the lines that have not been lit.
#[derive(Default)]
struct Unlit(BTreeMap<Vec<String>, (String, BTreeSet<usize>)>);

impl Unlit {
    /// Takes note of the line that is lit, and tells whether any of its listing is left.
    fn look(&mut self, name: &str, timeline: &Timeline) -> bool {
        let Body::Code { lines, lit } = timeline.frame().panels[0].body else {
            panic!("{name}: the first panel is not the pseudocode");
        };
        let listing = lines.iter().map(|&line| Text::from(line).to_string()).collect();
        let all = || (name.to_owned(), (0..lines.len()).collect());
        let (_, unlit) = self.0.entry(listing).or_insert_with(all);
        unlit.retain(|&line| Some(line) != lit);
        !unlit.is_empty()
    }

    fn step_by_line(&mut self, name: &str, timeline: &mut Timeline) {
        for _ in 0..LINES {
            if !self.look(name, timeline) || timeline.outcome().is_some() {
                return;
            }
            timeline.seek(timeline.next_line());
        }
    }

    fn watch(&mut self, name: &str, board: &Board) {
        let mut timeline = Timeline::new(board.run().unwrap());
        self.step_by_line(name, &mut timeline);
        if self.look(name, &timeline) {
            timeline.seek(LONGEST);
            if let Some(length) = timeline.length() {
                timeline.seek(length.saturating_sub(LAST_STEPS));
                self.step_by_line(name, &mut timeline);
            }
        }
    }

    fn report(&self) -> Vec<String> {
        let lines = self.0.iter().flat_map(|(listing, (name, unlit))| {
            unlit.iter().map(move |&line| format!("{name}: {}", listing[line].trim()))
        });
        lines.collect()
    }
}

#[test]
fn every_line_is_lit_in_some_example() {
    let mut unlit = Unlit::default();
    for (name, board) in boards() {
        unlit.watch(&name, &board);
    }
    assert!(unlit.report().is_empty(), "never lit:\n{}", unlit.report().join("\n"));
}

#[test]
fn a_line_that_does_not_run_is_reported() {
    let mut board = Board::new(kind("hanoi").unwrap());
    board.configure(&Options::default().with("discs", "1")).unwrap();
    let mut unlit = Unlit::default();
    unlit.watch("one disc", &board);
    let calls = [
        "one disc: [[if]] n > 1: hanoi(n−1, from, spare, to)",
        "one disc: [[if]] n > 1: hanoi(n−1, spare, to, from)",
    ];
    assert_eq!(unlit.report(), calls);
}
