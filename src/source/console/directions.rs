//! Moves printed as directions: words, arrows, Chinese, or letters under one of three alphabets.

use super::choice::{self, Fit, Listed};
use super::{Line, words};
use crate::Result;
use crate::grid::Direction;
use crate::text::{Text, excerpt};

/// Each with its name, and its letters for right, down, left and up.
const ALPHABETS: [(&str, &str); 3] = [("LURD", "rdlu"), ("NESW", "eswn"), ("WASD", "dsaw")];
const NAMES: [&str; 8] = ["right", "down", "left", "up", "east", "south", "west", "north"];
const SIGNS: &str = "→↓←↑右下左上东南西北➡⬇⬅⬆";
/// Words and characters that stand beside a direction and add nothing to it.
const FILLERS: [&str; 10] =
    ["move", "push", "go", "walk", "step", "box", "the", "to", "then", "and"];
const CHINESE_FILLERS: &str = "向往朝走推移动箱子第步格一人物玩家工把将再后然边方了";

/// A move whose letter may yet mean one direction or another.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Named(Direction),
    Letter(u8),
}

/// One way to read the moves.
#[derive(Default)]
pub(crate) struct Route {
    pub steps: Vec<Direction>,
    /// The lines that hold them, each with its own among `steps`.
    pub lines: Vec<Listed>,
    alphabet: Option<&'static str>,
}

impl Route {
    pub fn new(steps: Vec<Direction>, lines: Vec<Listed>) -> Self {
        Self { steps, lines, alphabet: None }
    }

    /// The line that holds the step at `index`.
    pub fn line_of(&self, index: usize) -> usize {
        let Some(first) = self.lines.first() else { return 0 };
        let index = index + first.entries.start;
        let place = self.lines.partition_point(|line| line.entries.end <= index);
        self.lines[place.min(self.lines.len() - 1)].index
    }

    fn name(&self) -> Text {
        let place = choice::place(self.lines[0].index, self.lines[self.lines.len() - 1].index);
        match self.alphabet {
            Some(alphabet) => text!("{place} as {alphabet}", place, alphabet),
            None => place,
        }
    }
}

/// The reading of `lines` that `judge` finds best, or `None` if they hold no direction.
pub(crate) fn read(
    lines: &[Line],
    most: usize,
    judge: impl Fn(&[Direction]) -> Fit,
) -> Result<Option<Route>> {
    let (mut steps, mut listed, mut is_headed) = (Vec::new(), Vec::new(), false);
    for line in lines {
        let first = steps.len();
        steps.extend(steps_on(line, most)?);
        if steps.len() > most {
            return Err(error!("There are more than {most} moves, which is the limit.", most));
        } else if steps.len() == first {
            is_headed |= words(&line.text).next().is_some();
            continue;
        }
        let wording = line.wording(|word| is_filler(word) || !steps_in(word).is_empty());
        let is_headed = std::mem::take(&mut is_headed);
        listed.push(Listed { index: line.index, wording, is_headed, entries: first..steps.len() });
    }
    let mut readings = Vec::new();
    for passage in choice::passages(&listed) {
        let written = &steps[choice::entries(passage)];
        let has_letters = written.iter().any(|step| matches!(step, Step::Letter(_)));
        let mut is_lurd = false;
        for (name, letters) in ALPHABETS.into_iter().take(if has_letters { 3 } else { 1 }) {
            let meaning = |step: &Step| match *step {
                Step::Named(way) => Some(way),
                Step::Letter(letter) => Some(Direction::ALL[letters.find(char::from(letter))?]),
            };
            let Some(steps) = written.iter().map(meaning).collect::<Option<Vec<_>>>() else {
                continue;
            };
            let fit = judge(&steps);
            // A run of d is LURD, the usual notation, unless only as keys does it arrive.
            if !is_lurd || fit.is_solution() {
                let alphabet = has_letters.then_some(name);
                readings.push((Route { steps, lines: passage.to_vec(), alphabet }, fit));
            }
            is_lurd |= name == "LURD";
        }
    }
    // With and without a last line that changes nothing, it is one route.
    let differ =
        |one: &Route, other: &Route| one.steps.iter().zip(&other.steps).any(|(a, b)| a != b);
    let best = choice::best(readings, differ, Route::name)?;
    Ok(best.map(|(route, _)| route))
}

fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|it| it.eq_ignore_ascii_case(word))
        || word.chars().all(|letter| CHINESE_FILLERS.contains(letter))
}

fn sign(letter: char) -> Option<Step> {
    Some(Step::Named(Direction::ALL[SIGNS.chars().position(|it| it == letter)? % 4]))
}

/// The moves that a word spells, if it is nothing else.
fn steps_in(word: &str) -> Vec<Step> {
    if !word.is_ascii() {
        let said = word.rsplit(['为', '是']).next().unwrap_or(word);
        let signs = said.chars().filter(|&letter| !CHINESE_FILLERS.contains(letter)).map(sign);
        let is_adverb = ["下一步", "上一步"].contains(&said);
        return signs.collect::<Option<_>>().filter(|_| !is_adverb).unwrap_or_default();
    }
    let lower = word.to_ascii_lowercase();
    let (mut named, mut rest) = (Vec::new(), lower.as_str());
    while let Some(place) = NAMES.iter().position(|name| rest.starts_with(name)) {
        named.push(Step::Named(Direction::ALL[place % 4]));
        rest = &rest[NAMES[place].len()..];
    }
    let spells = |(_, letters): &(_, &str)| lower.chars().all(|it| letters.contains(it));
    match rest {
        "" => named,
        _ if ALPHABETS.iter().any(spells) => lower.bytes().map(Step::Letter).collect(),
        _ => Vec::new(),
    }
}

/// The moves on a line. A word among them that is none is an error, since a move may be lost.
fn steps_on(line: &Line, most: usize) -> Result<Vec<Step>> {
    // A note such as a count may follow the moves as well as lead to them.
    for clause in line.text.rsplit(':').take(4) {
        let steps = steps_in_clause(clause, most).map_err(|word| {
            let cause = error!("“{word}” is not a direction.", word = excerpt(word));
            cause.on_line(line.index + 1)
        })?;
        if steps.iter().any(|step| matches!(step, Step::Named(_)))
            || steps.len() > 3
            || !steps.is_empty() && line.text.ends_with(clause)
        {
            return Ok(steps);
        }
    }
    Ok(Vec::new())
}

fn steps_in_clause(clause: &str, most: usize) -> std::result::Result<Vec<Step>, &str> {
    let (mut named, mut letters, mut spelt) = (Vec::new(), Vec::new(), 0);
    let (mut others, mut pending, mut lost) = (0, None, None);
    for (at, word) in words(clause).take(most + 1).filter(|(_, word)| !is_filler(word)) {
        let steps = steps_in(word);
        // As in "0.004 s".
        let before = &clause[..at];
        let is_unit = word == "s" && {
            let number = before.trim_end().rsplit(' ').next().unwrap_or_default();
            number.ends_with(char::is_numeric) && (number.contains('.') || before.ends_with(number))
        };
        if steps.is_empty() || is_unit {
            if is_misspelt(word) {
                return Err(word);
            }
            others += 1;
            pending = pending.or(Some(word).filter(|_| spelt > 0));
            continue;
        }
        (spelt, lost) = (spelt + 1, lost.or(pending));
        if matches!(steps[0], Step::Named(_)) { &mut named } else { &mut letters }.extend(steps);
    }
    if let Some(word) = lost.filter(|_| spelt > 2 * others) {
        return Err(word);
    }
    // Among other words, "a" or "was" is English.
    let is_prose = others > 0 && letters.len() < 4 && (pending.is_some() || others > 1);
    let is_drawn = clause.contains(['#', '@', '$']);
    Ok(match (named.is_empty(), letters.is_empty() || is_prose || is_drawn) {
        (false, _) => named,
        (true, false) => letters,
        (true, true) if is_drawn || others > 1 => Vec::new(),
        (true, true) => clause.chars().filter(|it| !it.is_alphabetic()).filter_map(sign).collect(),
    })
}

/// Whether a long word is a string of moves but for a letter or two.
fn is_misspelt(word: &str) -> bool {
    let is_near = |(_, letters): &(_, &str)| {
        let strays = word.chars().filter(|it| !letters.contains(it.to_ascii_lowercase()));
        strays.count() * 8 <= word.len()
    };
    word.is_ascii() && word.len() >= 8 && ALPHABETS.iter().any(is_near)
}
