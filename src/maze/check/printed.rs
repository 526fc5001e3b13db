//! Reads what a student's program printed: cells in the usual spellings, moves, or a path grid.

use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::maze::format;

/// The most entries that are compared.
const LONGEST: usize = 100_000;
/// The most bytes that they may take.
const LONGEST_TEXT: usize = 16 << 20;

/// What a line says happened to its cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verb {
    Push,
    Pop,
}

/// One cell of a trace. A negative number wraps, to a cell that is off every board.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub cell: Cell,
    pub verb: Option<Verb>,
}

/// What was printed.
pub(crate) enum Printed {
    Cells(Vec<Entry>),
    /// The cells that a string of moves passes, from the start.
    Moves(Vec<Entry>),
    /// The cells that a grid marks, in reading order.
    Grid(Vec<Cell>),
}

pub(crate) fn read(text: &str, size: Size, start: Cell) -> Result<Printed> {
    let printed = match format::marked_cells(text, size) {
        Some(cells) => Printed::Grid(cells),
        None if text.len() > LONGEST_TEXT => {
            return Err(error!(
                "A trace may have up to {limit} entries, in {size} MB.",
                limit = LONGEST,
                size = LONGEST_TEXT >> 20
            ));
        }
        None => moves(text, start)
            .map_or_else(|| Printed::Cells(cells(&plain_numbers(text))), Printed::Moves),
    };
    let length = match &printed {
        Printed::Cells(entries) | Printed::Moves(entries) => entries.len(),
        Printed::Grid(cells) => cells.len(),
    };
    match length {
        0 if !matches!(printed, Printed::Grid(_)) => Err(error!(
            "No trace was found. Give cells such as 1,1 or (1, 1), moves such as DRRD, or a 0/1 grid of {rows} rows and {cols} columns.",
            rows = size.rows,
            cols = size.cols
        )),
        0..=LONGEST => Ok(printed),
        _ => Err(error!("The trace has more than {limit} entries.", limit = LONGEST)),
    }
}

/// `DRRD`, `down right`, `SEES`, arrows or Chinese words, on the lines that hold nothing else.
fn moves(text: &str, start: Cell) -> Option<Vec<Entry>> {
    let mut entries = vec![Entry { cell: start, verb: None }];
    for line in text.lines() {
        // A count of moves may stand beside them, but a cell may not.
        if numbers(line).1.len() > 1 && !is_summary(line) && !names_an_end(line) {
            return None;
        }
        let line = line.rsplit([':', '：']).next().unwrap_or(line);
        let is_gap = |letter: char| !letter.is_alphabetic() && !"→↓←↑".contains(letter);
        let words = line.split(is_gap).filter(|word| !word.is_empty()).take(LONGEST + 1);
        let ways: Option<Vec<_>> = words.map(directions).skip_while(Option::is_none).collect();
        for way in ways.into_iter().flatten().flatten().take(LONGEST + 1) {
            entries.push(Entry { cell: entries[entries.len() - 1].cell.toward(way), verb: None });
        }
        if entries.len() > LONGEST {
            break;
        }
    }
    (entries.len() > 1).then_some(entries)
}

fn directions(word: &str) -> Option<Vec<Direction>> {
    const NAMES: [&str; 8] = ["right", "down", "left", "up", "east", "south", "west", "north"];
    if let Some(index) = NAMES.iter().position(|name| name.eq_ignore_ascii_case(word)) {
        return Some(vec![Direction::ALL[index % 4]]);
    }
    ["RDLUrdlu", "ESWN", "→↓←↑右下左上东南西北"].iter().find_map(|alphabet| {
        let way = |letter| Some(Direction::ALL[alphabet.chars().position(|it| it == letter)? % 4]);
        word.chars().take(LONGEST + 1).map(way).collect()
    })
}

/// A number on a line, and how it is tied to the one before it.
#[derive(Clone, Copy)]
struct Number {
    value: u16,
    bracketed: bool,
    /// Whether it follows the last across nothing but a comma, or within one pair of brackets.
    tied: bool,
}

/// Whether a line starts with a label such as `3.` or `Step 3:`, and its numbers.
fn numbers(line: &str) -> (bool, Vec<Number>) {
    let (mut found, mut labelled) = (Vec::<Number>::new(), false);
    let (mut rest, mut depth) = (line, 0usize);
    while let Some(at) = rest.find(|letter: char| letter.is_ascii_digit()) {
        let (gap, tail) = rest.split_at(at);
        let length = tail.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, after) = tail.split_at(length);
        depth += gap.matches(['(', '[', '{', '（', '<']).count();
        depth = depth.saturating_sub(gap.matches([')', ']', '}', '）']).count());
        let is_broken = gap.contains([')', ']', '}', '）', '(', '[', '{', '（', '>', '→', ';']);
        let follows_single = found.last().is_some_and(|last| !last.tied);
        let tied = !found.is_empty()
            && ((gap == "][" && follows_single)
                || (!is_broken && (depth > 0 || gap.trim() == "," || gap.trim() == "，")));
        let value = digits.parse().unwrap_or(u16::MAX >> 1);
        let is_negative = gap.strip_suffix('-').is_some_and(|before| {
            before.ends_with([' ', ',', '(', '[', '=']) || (before.is_empty() && found.is_empty())
        });
        labelled |=
            found.is_empty() && depth == 0 && after.starts_with([':', '.', ')', '：', '步']);
        let value = if is_negative { value.wrapping_neg() } else { value };
        found.push(Number { value, bracketed: depth > 0, tied });
        rest = after;
        if found.len() > 3 * LONGEST + 3 {
            break;
        }
    }
    (labelled, found)
}

/// The text with full-width digits as plain ones, `3.0` and `3e+00` as `3`, and no dated line.
fn plain_numbers(text: &str) -> String {
    let is_dated = |line: &&str| {
        let shape = |byte: &u8| if byte.is_ascii_digit() { b'0' } else { *byte };
        line.as_bytes().windows(10).any(|run| run.iter().map(shape).eq(*b"0000-00-00"))
    };
    let mut plain = String::with_capacity(text.len());
    for mut rest in text.split_inclusive('\n').filter(|line| !is_dated(line)) {
        while let Some(letter) = rest.chars().next() {
            rest = &rest[letter.len_utf8()..];
            plain.push(match letter {
                '０'..='９' => char::from((u32::from(letter) - 0xfee0) as u8),
                _ => letter,
            });
            if letter.is_ascii_digit() {
                let whole = rest.strip_prefix(".0").map(|zeros| zeros.trim_start_matches('0'));
                rest = whole.unwrap_or(rest);
                rest = rest.strip_prefix("e+00").or(rest.strip_prefix("E+00")).unwrap_or(rest);
            }
        }
    }
    plain
}

/// The cells alone, if the line is JSON as `maze trace` or `maze solve` prints it.
fn data_of(line: &str) -> &str {
    let field = |name, end| Some(line.split_once(name)?.1.split_once(end)?.0);
    field("\"cell\":", "]").or(field("\"path\":", "]]")).unwrap_or(line)
}

fn cells(text: &str) -> Vec<Entry> {
    let is_numbered = is_numbered(text);
    let mut entries = Vec::new();
    for line in text.lines() {
        let (labelled, mut found) = numbers(data_of(line));
        if found.len() > 2 && (labelled || (is_numbered && !found[0].bracketed)) {
            found.remove(0);
            found[0].tied = false;
        }
        let verb = verb(line.split("\"text\":").next().unwrap_or(line));
        let entry = |pair: &[Number]| Entry { cell: Cell::new(pair[0].value, pair[1].value), verb };
        let is_grouped = found.iter().any(|number| number.tied);
        if !is_grouped && is_summary(line) {
            continue;
        }
        let repeats = |last: &Entry| found.len() == 2 && last.cell == entry(&found).cell;
        let is_heading = entries.is_empty() && names_an_end(line) && found.len() <= 4;
        let is_farewell = verb.is_none()
            && entries.last().is_some_and(repeats)
            && mentions(line, &["goal", "exit", "found", "终点", "出口"]);
        if is_heading || is_farewell {
            continue;
        }
        // A sentence names a second cell: the one that a push comes from, or a pop goes back to.
        match (verb, found.len()) {
            (Some(Verb::Push), 4) if mentions(line, &["from ", "从"]) => drop(found.drain(..2)),
            (Some(Verb::Pop), 4) if mentions(line, &["back to", "回到", "退回"]) => {
                found.truncate(2)
            }
            _ => {}
        }
        for group in found.chunk_by(|_, next| next.tied || !is_grouped) {
            // A third number is the direction being tried, or a distance.
            let width = if group.len() == 3 { 3 } else { 2 };
            entries.extend(group.chunks_exact(width).map(entry));
        }
        if entries.len() > LONGEST {
            break;
        }
    }
    entries
}

/// Whether lines of three numbers start with a step number.
fn is_numbered(text: &str) -> bool {
    let triples = text.lines().map(|line| numbers(line).1).filter(|found| found.len() > 2);
    let firsts: Vec<u16> = triples.take(12).map(|found| found[0].value).collect();
    firsts.len() > 2
        && firsts[0] < 2
        && firsts.windows(2).all(|pair| pair[1] == pair[0].wrapping_add(1))
}

fn mentions(line: &str, words: &[&str]) -> bool {
    let line = line.to_ascii_lowercase();
    words.iter().any(|word| line.contains(word))
}

/// Whether a line gives totals or a title, as `43 pushes, 5 pops` and `Maze 14x17` do.
fn is_summary(line: &str) -> bool {
    let words =
        ["pushes", "pops", "length", "total", "maze", "moves", "cells", "共", "长度", "迷宫"];
    mentions(line, &words)
}

/// Whether a line announces the start or the goal.
fn names_an_end(line: &str) -> bool {
    let line = line.trim_start().to_ascii_lowercase();
    let names = ["start", "goal", "entrance", "exit", "end", "起点", "终点", "入口", "出口"];
    names.iter().any(|name| line.starts_with(name))
}

fn verb(line: &str) -> Option<Verb> {
    let pops = mentions(line, &["pop", "dequeue", "出栈", "出队"]);
    match (mentions(line, &["push", "enqueue", "入栈", "进栈", "入队"]), pops) {
        (true, false) => Some(Verb::Push),
        (false, true) => Some(Verb::Pop),
        _ => None,
    }
}
