//! A start and a goal that a file gives as numbers: `from (1,1) to (5,6)`, or `int sx = 1`.

use super::Sketch;
use crate::grid::{Cell, Size};
use crate::source::clues::pair;
use crate::source::code::Code;
use crate::source::grid::plain;

/// The start and the goal, each as the two numbers written.
pub(super) type Ends = [[usize; 2]; 2];

const WORDS: [&str; 2] = [
    "start from enter entr begin src source 起 入口 从 始",
    "goal end to exit leave dest target finish 终 出口 到 至 目标",
];
/// The names of variables, before their `x` and `y` or their `row` and `col`.
const STEMS: [&str; 2] = ["start s begin entry in", "end e goal g t f exit dest target out"];
const MOST_LINES: usize = 5000;

/// The ends, if `text` gives both.
pub(super) fn stated(text: &str, code: &Code) -> Option<Ends> {
    let mut ends = [None; 2];
    let lines = text.lines().take(MOST_LINES).filter(|line| line.len() < 300);
    for line in lines.filter(|line| line.contains(char::is_alphabetic)) {
        let line = plain(line).to_lowercase();
        let (mut words_start, mut at) = (0, 0);
        while let Some(letter) = line[at..].chars().next() {
            let Some((numbers, length)) = pair(&line[at..], false) else {
                at += letter.len_utf8();
                continue;
            };
            if let Some(end) = last_named(&line[words_start..at]) {
                ends[end].get_or_insert(numbers);
            }
            at += length;
            words_start = at;
        }
    }
    let [start, goal] = [0, 1].map(|end| ends[end].or_else(|| in_variables(code, STEMS[end])));
    Some([start?, goal?])
}

/// Which end is named by the last few words before a pair of numbers.
fn last_named(before: &str) -> Option<usize> {
    let words = before.rsplit(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).take(3).find_map(|word| {
        let place = |own: &str| match own.is_ascii() {
            true => (word == own || (own.len() > 2 && word.starts_with(own))).then_some(0),
            false => word.rfind(own),
        };
        let last = |end: usize| Some((WORDS[end].split(' ').filter_map(place).max()?, end));
        last(0).max(last(1)).map(|(_, end)| end)
    })
}

fn in_variables(code: &Code, stems: &str) -> Option<[usize; 2]> {
    let value = |stem: &str, axis: &str| {
        let wanted = [stem, axis].concat();
        let is_it = |name: &str| name.replace(['_', '.'], "").eq_ignore_ascii_case(&wanted);
        code.values.iter().find(|(name, ..)| is_it(name))?.1.parse().ok()
    };
    let axes = [["x", "y"], ["row", "col"], ["r", "c"], ["i", "j"]];
    let mut names = stems.split(' ').flat_map(|stem| axes.map(|axes| (stem, axes)));
    names.find_map(|(stem, [row, col])| Some([value(stem, row)?, value(stem, col)?]))
}

/// One way to count the ends.
pub(super) struct Counted {
    pub cells: [Cell; 2],
    first: usize,
}

/// The ways to count the ends that put both on the board, the usual way first: from 0 or from 1,
/// and row or column first.
pub(super) fn counted(ends: Ends, size: Size) -> impl Iterator<Item = Counted> {
    [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().filter_map(move |(first, row)| {
        let [start, goal] = ends.map(|end| {
            let place = |axis: usize| u16::try_from(end[axis].checked_sub(first)?).ok();
            Some(Cell::new(place(row)?, place(1 - row)?)).filter(|&cell| size.contains(cell))
        });
        Some(Counted { cells: [start?, goal?], first }).filter(|_| start != goal)
    })
}

impl Sketch {
    /// Takes the ends, counted in the first way that puts both on open cells.
    pub(super) fn take_ends(&mut self, ends: Ends) {
        let is_open = |cell: &Cell| self.costs[self.size.index(*cell)] > 0;
        let way = counted(ends, self.size).find(|way| way.cells.iter().all(is_open));
        let Some(Counted { cells: [start, goal], first }) = way else {
            let note = text!("The start and the goal that the file gives are not both open cells.");
            return self.notes.push(note);
        };
        (self.start, self.goals) = (Some(start), vec![goal]);
        self.notes.push(text!(
            "The file gives the ends as numbers. They were taken to count from {first}, so the start is {start} and the goal {goal}.",
            first, start, goal
        ));
    }
}
