//! The names that a program gives its pegs, found by where they stand in a move.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::hanoi::format::token::is_peg;
use crate::hanoi::{Peg, Task};
use crate::source::console::Line;

/// Every name has come up in this many lines.
const SAMPLE: usize = 500;
const FILLERS: [&str; 14] = [
    "move", "moved", "moves", "the", "peg", "rod", "pole", "tower", "stack", "pillar", "disc",
    "disk", "top", "of",
];
const CHINESE_FILLERS: &str = "移动挪搬放将把第号个圆盘子柱塔座杆针上步次最面的片层编为";

/// What a name says of its peg: where the tower starts, where it ends, or neither.
const ROLES: [&[&str]; 3] = [
    &["source", "src", "start", "origin", "begin", "起", "源", "初"],
    &["target", "dest", "destination", "dst", "goal", "end", "目", "终"],
    &[
        "aux",
        "auxiliary",
        "helper",
        "spare",
        "temp",
        "tmp",
        "buffer",
        "via",
        "辅",
        "转",
        "临",
        "过",
    ],
];
/// Or its place in the row.
const PLACES: [&[&str]; 3] = [
    &["first", "one", "i", "left", "甲", "左", "一"],
    &["second", "two", "ii", "middle", "乙", "中", "二"],
    &["third", "three", "iii", "right", "丙", "右", "三"],
];

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    From,
    To,
    Filler,
    Name,
}

/// The words, numbers and arrows of `text`. Chinese has no spaces, so its known words part it.
fn pieces(text: &str) -> Vec<(Piece, Range<usize>)> {
    let kind = |letter: char| match letter {
        '>' | '→' | '⇒' | '➡' | '到' | '至' | '向' | '往' => Some((Piece::To, 0)),
        '从' | '由' => Some((Piece::From, 0)),
        'a'..='z' | 'A'..='Z' => Some((Piece::Name, 1)),
        '0'..='9' => Some((Piece::Name, 2)),
        _ if CHINESE_FILLERS.contains(letter) => Some((Piece::Filler, 0)),
        _ => letter.is_alphanumeric().then_some((Piece::Name, 3)),
    };
    let letters: Vec<_> =
        text.char_indices().map(|(at, it)| (at, it.len_utf8(), kind(it))).collect();
    let runs = letters.chunk_by(|one, next| one.2 == next.2).filter_map(|run| {
        let (last, length, kind) = run[run.len() - 1];
        let range = run[0].0..last + length;
        let piece = match text[range.clone()].to_ascii_lowercase().as_str() {
            "from" => Piece::From,
            "to" | "onto" => Piece::To,
            word if FILLERS.contains(&word) => Piece::Filler,
            _ => kind?.0,
        };
        Some((piece, range))
    });
    runs.filter(|(piece, _)| *piece != Piece::Filler).collect()
}

/// The two names in the first move on a line.
fn pair(text: &str) -> Option<[String; 2]> {
    let pieces = pieces(&text[..text.floor_char_boundary(200)]);
    let find = |wanted| pieces.iter().position(|(piece, _)| *piece == wanted);
    let places = match (find(Piece::From), find(Piece::To)) {
        (Some(from), Some(to)) => [from + 1, to + 1],
        (None, Some(to)) => [to.checked_sub(1)?, to + 1],
        (_, None) => [pieces.len().checked_sub(2).filter(|&first| first < 3)?, pieces.len() - 1],
    };
    let [from, to] = places.map(|place| {
        let (_, range) = pieces.get(place).filter(|(piece, _)| *piece == Piece::Name)?;
        Some(text[range.clone()].to_lowercase())
    });
    Some([from?, to?])
}

/// The names of the pegs, unless they are all letters or numbers that any list may use.
pub(super) fn find(lines: &[Line], pegs: u8) -> Option<Vec<String>> {
    let mut counts = BTreeMap::<String, usize>::new();
    let pairs: Vec<_> = lines.iter().take(SAMPLE).filter_map(|line| pair(&line.text)).collect();
    for name in pairs.iter().flatten() {
        *counts.entry(name.clone()).or_default() += 1;
    }
    // The words of a title come once, and beside no name that comes again.
    let least = (*counts.values().max()?).min(2);
    let moves = pairs.iter().filter(|pair| pair.iter().any(|name| counts[name] >= least));
    let mut names: Vec<_> = moves.flatten().map(|name| (name.clone(), counts[name])).collect();
    names.retain(|(name, _)| !name.starts_with(|it: char| it.is_ascii_digit()));
    names.sort_by_key(|(name, count)| (std::cmp::Reverse(*count), !is_peg(name), name.clone()));
    names.dedup();
    let names: Vec<_> = names.into_iter().take(pegs.into()).map(|(name, _)| name).collect();
    (names.len() > 1 && pegs <= 4 && !names.iter().all(|name| is_peg(name))).then_some(names)
}

/// `text` with the first of `names` as `A`, the second as `B`, and so on.
pub(super) fn lettered(text: &str, names: &[String]) -> String {
    let (mut lettered, mut end) = (String::new(), 0);
    for (_, range) in pieces(text) {
        let word = text[range.clone()].to_lowercase();
        let after = text[range.end..].trim_start();
        let is_article = word == "a" && after.starts_with("dis");
        if let Some(place) = names.iter().position(|name| *name == word).filter(|_| !is_article) {
            lettered.extend([&text[end..range.start], " ", &"ABCD"[place..=place], " "]);
            end = range.end;
        }
    }
    lettered + &text[end..]
}

/// The peg that `name` speaks of, if it has a meaning.
pub(super) fn meaning(name: &str, task: &Task) -> Option<Peg> {
    let has = |known: &&[&str]| {
        known.iter().any(|it| if it.is_ascii() { *it == name } else { name.contains(it) })
    };
    let (from, to) = task.textbook()?;
    match ROLES.iter().position(has) {
        Some(role) => Some([from, to, from.third(to)][role]),
        None => PLACES.iter().position(has).map(|place| Peg(place as u8)),
    }
}

/// Each way to give `names` their pegs that their meanings allow; any way, if those clash.
pub(super) fn assignments(names: &[String], task: &Task) -> Vec<Vec<Peg>> {
    let mut all = vec![Vec::new()];
    for _ in names {
        let longer = |pegs: &Vec<Peg>| -> Vec<Vec<Peg>> {
            let free = task.all_pegs().filter(|peg| !pegs.contains(peg));
            free.map(|peg| [&pegs[..], &[peg]].concat()).collect()
        };
        all = all.iter().flat_map(longer).collect();
    }
    let is_meant = |pegs: &Vec<Peg>| {
        names.iter().zip(pegs).all(|(name, &peg)| meaning(name, task).is_none_or(|it| it == peg))
    };
    if all.iter().any(is_meant) {
        all.retain(is_meant);
    }
    all
}
