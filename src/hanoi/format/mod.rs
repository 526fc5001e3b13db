//! The text file: settings such as `discs: 4`, then the moves played. Either part may be missing.

pub(crate) mod line;
pub(crate) mod moves;
pub(crate) mod payload;
pub(crate) mod token;

use std::fmt::Write;

use super::rules::towers::MOST_DISCS;
use super::{Hanoi, KIND, Move, Solution, Task, Towers, Variant};
use crate::Result;
use crate::puzzle::{Format, Opened, Options};
use crate::source::{Source, console};
use crate::text::{Text, excerpt};
use moves::{MOST_MOVES, Written};

pub(crate) const FORMATS: &[Format] = &[
    Format { name: "text", title: phrase!("Puzzle and moves played"), file: "hanoi.txt" },
    Format { name: "moves", title: phrase!("The solution’s moves"), file: "hanoi-moves.txt" },
];

/// The name and the value, if `line` is a setting.
fn setting(line: &str) -> Option<(&'static str, &str)> {
    let is_gap =
        |letter: char| letter.is_whitespace() || [':', '：', '=', ',', ';', '"'].contains(&letter);
    let line = line.trim_start_matches(is_gap);
    // A quick look spares a million moves the rest.
    let head = line.as_bytes().get(..3)?;
    KIND.options.iter().find(|option| option.name.as_bytes()[..3].eq_ignore_ascii_case(head))?;
    let line = line.split('#').next()?.trim_matches(is_gap);
    let (word, value) = line.split_once(is_gap).unwrap_or((line, ""));
    let word = if word.eq_ignore_ascii_case("disks") { "discs" } else { word };
    let option = KIND.options.iter().find(|option| option.name.eq_ignore_ascii_case(word))?;
    Some((option.name, value.trim_matches(is_gap)))
}

/// Whether `line` is a setting, rather than a move from a peg called `start`.
pub(crate) fn is_setting(line: &str) -> bool {
    setting(line).is_some_and(|(name, value)| match name {
        "start" | "goal" => value.parse::<Towers>().is_ok(),
        _ => true,
    })
}

/// The name, if `line` looks like a setting whose name is one or two slips from a real one.
/// Read as a title it would be skipped, and the board silently wrong.
fn misspelt_setting(line: &str) -> Option<&str> {
    let (name, value) = line.split_once([':', '='])?;
    let name = name.trim();
    let is_near = |known: &str| {
        let lacking =
            known.chars().filter(|&letter| !name.contains([letter, letter.to_ascii_uppercase()]));
        name.len().abs_diff(known.len()) <= 1 && lacking.count() <= 1
    };
    let is_setting = !value.trim().contains(' ') && KIND.options.iter().any(|it| is_near(it.name));
    (is_setting && !["sep", "step", "steps", "total"].contains(&&*name.to_ascii_lowercase()))
        .then_some(name)
}

/// A start, or a start and a goal, written with nothing else. Two letters would be a move.
fn bare_positions(text: &str) -> Option<Options> {
    let words: Vec<&str> = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(3)
        .collect();
    let is_position = |word: &&str| word.len() > 2 && word.parse::<Towers>().is_ok();
    let named = ["start", "goal"].iter().zip(&words);
    (matches!(words.len(), 1 | 2) && words.iter().all(is_position))
        .then(|| named.fold(Options::default(), |options, (name, word)| options.with(name, word)))
}

/// Whether the text sets up a board, rather than only listing moves.
pub(crate) fn has_task(text: &str) -> bool {
    text.lines().any(|line| setting(line).is_some()) || bare_positions(text).is_some()
}

pub(crate) fn recognises(source: &Source) -> bool {
    let is_ours = |line: &str| {
        matches!(setting(line), Some(("discs" | "pegs", _)))
            || line.contains(['>', '→']) && !line.contains('<') && is_one_move(line)
            || (line.contains("disc") || line.contains("disk") || line.contains('盘'))
                && is_one_move(line)
    };
    source.text.lines().take(20).any(is_ours)
}

fn is_one_move(line: &str) -> bool {
    line.len() < 200 && moves::read(line).is_ok_and(|list| list.len() == 1)
}

pub(crate) fn read(source: &Source) -> Result<Opened> {
    let (task, list) = parse(&source.text)?;
    let mut notes = Vec::new();
    let task = match task {
        Some(task) => task,
        None if list.is_empty() => return Err(nothing_found()),
        None => {
            let task = implied_task(&list)?;
            notes
                .push(text!("The file has only moves, so this task was assumed:").then(task.aim()));
            task
        }
    };
    let (hanoi, report) = Hanoi::replaying(task, &list);
    notes.extend(Some(report).filter(|_| !list.is_empty()));
    Ok(Opened::new(hanoi, notes))
}

pub(crate) fn nothing_found() -> crate::Error {
    error!(
        "There is no Hanoi puzzle or move here. Write settings such as “discs: 4”, or moves such as A->C."
    )
}

/// The task that the text sets, if it sets one, and its moves.
pub(crate) fn parse(text: &str) -> Result<(Option<Task>, Vec<Written>)> {
    if let Some(options) = bare_positions(text) {
        return Ok((Some(Task::default().configured(&options)?), Vec::new()));
    }
    let (mut options, mut last) = (Options::default(), None);
    for (index, line) in text.lines().enumerate() {
        let Some((name, value)) = setting(line) else {
            if let Some(name) = misspelt_setting(line) {
                let error = error!(
                    "There is no setting “{name}”: there are {all}.",
                    name = excerpt(name),
                    all = Text::list(KIND.options.iter().map(|option| option.name))
                );
                return Err(error.on_line(index + 1));
            }
            continue;
        };
        if options.get(name).is_some_and(|earlier| earlier != value) {
            return Err(error!("“{name}” is set twice.", name).on_line(index + 1));
        }
        // A value that is wrong by itself is blamed on its own line; a clash, on the last setting.
        let alone = match name {
            "start" | "goal" => value.parse::<Towers>().err(),
            _ => Task::default().configured(&Options::default().with(name, value)).err(),
        };
        if let Some(error) = alone {
            return Err(error.on_line(index + 1));
        }
        options.set(name, value);
        last = Some(index + 1);
    }
    let task =
        last.map(|line| Task::default().configured(&options).map_err(|error| error.on_line(line)));
    let mut rest = console::lines(text).filter(|line| setting(&line.text).is_none());
    Ok((task.transpose()?, moves::read_lines(&mut rest)?))
}

/// The tower that a bare list of moves was most likely written for.
pub(crate) fn implied_task(list: &[Written]) -> Result<Task> {
    let pegs = list.iter().map(|step| step.from.0.max(step.to.0) + 1).fold(3, u8::max);
    let Some(first) = list.first().map(|step| step.from) else { return Ok(Task::default()) };
    let tall = Task::tower(MOST_DISCS, pegs, Variant::Classic)?;
    let (legal, _) = moves::play(&tall.starting_at(Towers::tower(MOST_DISCS, first)), list);
    let named = list.iter().filter_map(|step| step.disc);
    let mut discs =
        legal.iter().map(|step| step.disc).chain(named).fold(1, u8::max).min(MOST_DISCS);
    if legal.len() < list.len() && pegs == 3 {
        // It breaks off early, so its length says more: 2^n − 1 moves are meant for n discs.
        discs = discs.max((list.len() + 1).ilog2() as u8);
    }
    let start = Towers::tower(discs, first);
    let mut end = start;
    legal.iter().for_each(|&step| end.make(step));
    let usual = super::Peg(if first.0 == pegs - 1 { 0 } else { pegs - 1 });
    let goal = end.whole_on().filter(|&peg| peg != first).unwrap_or(usual);
    Task::new(pegs, Variant::Classic, start, Towers::tower(discs, goal))
}

pub(crate) fn write_game(task: &Task, played: &[Move]) -> String {
    let Task { pegs, variant, start, goal } = task;
    let (discs, variant) = (task.discs(), variant.name());
    let settings =
        format!("discs: {discs}\npegs: {pegs}\nvariant: {variant}\nstart: {start}\ngoal: {goal}\n");
    settings + &write_moves(&mut played.iter().copied())
}

pub(crate) fn write_solution(solution: &Solution) -> Result<String> {
    if solution.length() > MOST_MOVES as u128 {
        let length = text!("This takes {moves} moves.", moves = solution.length());
        return Err(length.then(moves::too_many().text()).into());
    }
    Ok(write_moves(&mut solution.moves()))
}

fn write_moves(moves: &mut dyn Iterator<Item = Move>) -> String {
    moves.fold(String::new(), |mut text, Move { disc, from, to }| {
        let _ = writeln!(text, "move disc {disc} from {} to {}", from.letter(), to.letter());
        text
    })
}
