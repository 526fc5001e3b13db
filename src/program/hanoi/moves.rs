//! The moves that a program makes, read from its stacks or from what it prints.

use std::collections::{BTreeMap, BTreeSet};

use super::recursion::Recursion;
use crate::program::evidence::{Evidence, Holder, Track};
use crate::program::memory::Value;
use crate::program::recording::{Event, Recording};
use crate::program::stage::{OUTPUT, STACKS};

/// A move, legal or not.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub tick: usize,
    pub from: usize,
    pub to: usize,
    /// What the program calls the disc.
    pub label: Option<i64>,
}

/// One account of a run's moves.
#[derive(Clone)]
pub(super) struct Account {
    /// The value of the `moves` option that chooses it.
    pub source: &'static str,
    pub pegs: Vec<String>,
    pub moves: Vec<Made>,
    /// The peg and the height of the tower, where it can be seen.
    pub tower: Option<(usize, usize)>,
}

/// Numbers that pass from one of three containers to another, all starting in one of them.
pub(super) fn of_stacks(evidence: &Evidence) -> Option<Account> {
    let is_of_discs = |track: &&Track| {
        matches!(track.holder, Holder::List | Holder::Array | Holder::Chain)
            && track.items.iter().all(|item| item.parts.all().len() == 1)
    };
    let mut tracks: Vec<&Track> = evidence.tracks.iter().filter(is_of_discs).collect();
    tracks.sort_by_key(|track| (track.order, track.holder != Holder::List));
    tracks.dedup_by_key(|track| (track.order, track.name.clone()));
    let mut acts = Vec::new();
    for (index, track) in tracks.iter().enumerate() {
        for item in &track.items {
            let disc = item.parts.all()[0].1;
            acts.push((item.put, true, index, disc));
            acts.extend(item.taken.map(|taken| (taken, false, index, disc)));
        }
    }
    acts.sort_by_key(|act| (act.0, act.1));
    let (mut moves, mut rest) = (Vec::new(), &acts[..]);
    while let [(_, was_put, first, one), (tick, is_put, second, other), ..] = *rest {
        let is_move = was_put != is_put && first != second && one == other;
        let (from, to) = if is_put { (first, second) } else { (second, first) };
        moves.extend(is_move.then_some(Made { tick, from, to, label: Some(one.into()) }));
        rest = &rest[1 + usize::from(is_move)..];
    }
    let pegs: Vec<usize> =
        moves.iter().flat_map(|it| [it.from, it.to]).collect::<BTreeSet<_>>().into_iter().collect();
    let first = *moves.first().filter(|_| pegs.len() == 3)?;
    let lifted = tracks[first.from].items.iter().filter_map(|item| item.taken).min()?;
    let before = |peg: usize| {
        tracks[peg].items.iter().filter(move |it| it.is_held(lifted.min(first.tick) - 1))
    };
    let tower: Vec<i32> = before(first.from).map(|item| item.parts.all()[0].1).collect();
    let is_tower =
        tower.len() > 1 && tower.array_windows().all(|[below, above]| below.abs_diff(*above) == 1);
    // A disc that comes or goes unexplained means that the stacks were not understood.
    let span = lifted.min(first.tick)..=moves[moves.len() - 1].tick;
    let is_whole = acts.iter().filter(|act| pegs.contains(&act.2) && span.contains(&act.0)).count()
        <= 2 * moves.len();
    let peg = |track: usize| pegs.partition_point(|&peg| peg < track);
    moves.iter_mut().for_each(|made| (made.from, made.to) = (peg(made.from), peg(made.to)));
    (is_tower && is_whole).then(|| Account {
        source: STACKS,
        pegs: ["A", "B", "C"].map(String::from).into(),
        moves,
        tower: Some((peg(first.from), tower.len())),
    })
}

pub(super) fn speaks_of_discs(recording: &Recording) -> bool {
    let output = recording.stdout.to_lowercase();
    let is_word = |word: &str| ["disk", "disks", "disc", "discs", "hanoi"].contains(&word);
    output.split(|letter: char| !letter.is_ascii_alphabetic()).any(is_word)
        || ["盘子", "号盘", "圆盘", "汉诺"].iter().any(|word| output.contains(word))
}

/// A line of output, or a part of one, that names two pegs.
struct Sentence {
    made: Made,
    /// The line without its numbers and pegs.
    wording: String,
    numbers: Vec<i64>,
}

/// The likeliest reading of the output, and then others, in case some lines are not moves.
pub(super) fn of_output(recording: &Recording, recursion: Option<&Recursion>) -> Vec<Account> {
    const USUAL: [&str; 7] =
        ["A B C", "X Y Z", "a b c", "x y z", "left middle right", "1 2 3", "0 1 2"];
    let spell = |name: Value| match name {
        Value::Letter(letter) => Some(letter.to_string()),
        Value::Text(text) => Some(recording.text(text).to_owned()),
        _ => None,
    };
    let own: Option<Vec<String>> =
        recursion.and_then(|it| it.names.into_iter().map(spell).collect());
    let usual = USUAL.map(|names| names.split(' ').map(String::from).collect());
    let is_expected = recursion.is_some() || speaks_of_discs(recording);
    let printed = |tick: usize| {
        recording.events(tick).iter().filter_map(move |event| match *event {
            Event::Printed(end) => Some((end, tick)),
            _ => None,
        })
    };
    let ends: Vec<(usize, usize)> = (0..recording.ticks.len()).flat_map(printed).collect();
    let mut numbered = Vec::new();
    for pegs in own.into_iter().chain(usual) {
        let is_numbered = pegs[0].starts_with(|letter: char| letter.is_ascii_digit());
        let mut sentences = sentences(&recording.stdout, &ends, &pegs, is_numbered);
        if let Some(recursion) =
            recursion.filter(|it| sentences.iter().any(|said| it.covers(said.made.tick)))
        {
            sentences.retain(|sentence| recursion.covers(sentence.made.tick));
        }
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        sentences.iter().for_each(|sentence| *counts.entry(&sentence.wording).or_default() += 1);
        let most = counts.values().copied().max().unwrap_or(0);
        if most < 2 || (is_numbered && !is_expected) {
            continue;
        }
        let account = |is_move: &dyn Fn(&str) -> bool| {
            let moves = labelled(sentences.iter().filter(|it| is_move(&it.wording)).collect());
            Account { source: OUTPUT, pegs: pegs.clone(), moves, tower: None }
        };
        let is_inner = recursion.is_some_and(|it| !it.has_own_stack);
        let mut accounts = vec![account(&|wording| counts[wording] > 1 || is_inner)];
        accounts.extend(counts.keys().take(8).map(|&only| account(&|wording| wording == only)));
        // It may solve several towers, of which the last is the tallest.
        let mut last_run = accounts[0].clone();
        let length = (1 << (last_run.moves.len() + 1).ilog2()) - 1;
        last_run.moves.drain(..last_run.moves.len() - length);
        accounts.extend((recursion.is_none() && length > 1).then_some(last_run));
        let mut backwards = accounts[0].clone();
        backwards.moves.iter_mut().for_each(|made| (made.from, made.to) = (made.to, made.from));
        // “To C from A” is wording; “from C to A” for the same move is a mistake.
        let is_backwards = |wording: &&str| {
            wording.find("to").zip(wording.find("from")).is_some_and(|(to, from)| to < from)
        };
        accounts.extend(
            counts.keys().any(|it| is_backwards(it) || it.contains('<')).then_some(backwards),
        );
        if !is_numbered {
            return accounts;
        }
        numbered.extend(accounts);
    }
    // From 0 or from 1: whichever explains more.
    numbered.sort_by_key(|account| std::cmp::Reverse(account.moves.len()));
    numbered
}

fn sentences(
    output: &str,
    ends: &[(usize, usize)],
    pegs: &[String],
    is_numbered: bool,
) -> Vec<Sentence> {
    let (mut all, mut start) = (Vec::new(), 0);
    for line in output.split_inclusive('\n') {
        let (mut named, mut numbers, mut wording) = (Vec::new(), Vec::new(), String::new());
        let mut rest = line;
        while let Some(letter) = rest.chars().next() {
            let is_like = |next: char| {
                (next.is_ascii_digit() && letter.is_ascii_digit())
                    || (next.is_ascii_alphabetic() && letter.is_ascii_alphabetic())
            };
            let word =
                rest.find(|next| !is_like(next)).unwrap_or(rest.len()).max(letter.len_utf8());
            let peg =
                pegs.iter().position(|peg| rest.starts_with(peg.as_str()) && peg.len() >= word);
            let (word, after) = rest.split_at(peg.map_or(word, |peg| pegs[peg].len()));
            rest = after;
            numbers.extend(word.parse::<i64>());
            match peg {
                Some(peg) => named.push((peg, start + line.len() - rest.len())),
                None if letter.is_ascii_digit() || letter.is_whitespace() => {}
                None => wording.push_str(&word.to_lowercase()),
            }
        }
        start += line.len();
        if is_numbered {
            let is_peg = |number: &i64| pegs.contains(&number.to_string());
            let pair = numbers.split_off(numbers.len().saturating_sub(2));
            let keep = if pair.len() == 2 && pair.iter().all(is_peg) { 2 } else { 0 };
            named.drain(..named.len().saturating_sub(keep));
        }
        // Three are a call or the three pegs, which may follow a move.
        named.truncate(if named.len() == 5 { 2 } else { named.len() * ((named.len() + 1) % 2) });
        for &[(from, _), (to, end)] in named.as_chunks().0 {
            let tick = ends
                .get(ends.partition_point(|printed| printed.0 < end))
                .map_or(0, |printed| printed.1);
            let (wording, numbers) = if named.len() == 2 {
                (wording.clone(), numbers.clone())
            } else {
                Default::default()
            };
            all.push(Sentence { made: Made { tick, from, to, label: None }, wording, numbers });
        }
    }
    all
}

/// The moves, with the disc if one of the numbers in each neither counts them nor stays the same.
fn labelled(sentences: Vec<&Sentence>) -> Vec<Made> {
    let width = sentences.first().map_or(0, |first| first.numbers.len());
    let is_regular = width <= 2 && sentences.iter().all(|sentence| sentence.numbers.len() == width);
    let varies = |&column: &usize| {
        let numbers = || sentences.iter().map(|sentence| sentence.numbers[column]);
        !numbers().is_sorted() && !numbers().rev().is_sorted()
    };
    let column = (0..width).filter(|_| is_regular).rfind(varies);
    sentences
        .iter()
        .map(|it| Made { label: column.map(|column| it.numbers[column]), ..it.made })
        .collect()
}
