//! What a file says that its symbols mean: in a legend, in comments, and in the names of constants.

use super::code::Code;
use super::grid::{Grid, plain};
use super::{Legend, Meaning, Reading};

/// How many lines of words are looked at, and the most bytes in one.
const MOST_LINES: usize = 2000;
const LONGEST_LINE: usize = 600;

/// What joins a symbol to its meaning.
const LINKS: &str = "= : is are means mean for as represents represent denotes indicates marks \
    stands 表示 代表 为 是 即 指";
/// What may stand between the two, or beside a meaning in a constant's name.
const FILLERS: &str = "- > ( ) ' \" ` “ ” ‘ ’ — → _ a an the on in at of with and cell cells tile \
    tiles square type map img image pic stone chess piece color colour char symbol id point \
    position draw 的 在 上 用 了";
const NEGATIONS: &str = "not no non 不是 非 没";
/// Words that only seem to hold a meaning, and those that make the next number a count.
const OTHERS: &str = "推箱子 思路 回路";
const COUNTERS: &str = "level step row column line exercise 第";

const UNKNOWN: Meaning = Meaning { name: "?", title: phrase!("Not known") };

/// The words for what a puzzle's symbols can mean.
pub(crate) struct Vocabulary {
    pub meanings: &'static [Meaning],
    /// For each meaning, the words for it, with spaces between them.
    pub words: &'static [&'static str],
    /// Two meanings that make a third when they are named together, by their places in `meanings`.
    pub blends: &'static [([usize; 2], usize)],
}

/// For each symbol as it is written, the place of its meaning in a [`Vocabulary`].
#[derive(Clone, Default)]
pub(crate) struct Clues(Vec<(String, usize)>);

impl Clues {
    pub fn get(&self, symbol: &str) -> Option<usize> {
        self.0.iter().find(|(own, _)| own == symbol).map(|&(_, meaning)| meaning)
    }

    /// The first clue to a symbol stands.
    fn add(&mut self, symbol: &str, meaning: Option<usize>) {
        if self.get(symbol).is_none() {
            self.0.extend(meaning.map(|meaning| (symbol.to_owned(), meaning)));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Term<'a> {
    Symbol(&'a str),
    Meaning(usize),
    Link,
    Negation,
    /// The end of a clause.
    Stop,
    Other,
}

impl Vocabulary {
    /// What the user has said of `symbols`.
    pub fn told(&self, legend: &Legend, symbols: &[String]) -> Clues {
        let mut clues = Clues::default();
        for symbol in symbols {
            let place = |name| self.meanings.iter().position(|meaning| meaning.name == name);
            clues.add(symbol, legend.get(symbol).and_then(place));
        }
        clues
    }

    /// What `code` and the lines of `prose` say of `symbols`, the plainest evidence first.
    pub fn clues(&self, symbols: &[String], code: &Code, prose: &[&str]) -> Clues {
        let mut clues = Clues::default();
        let known = |symbol: &str| symbols.iter().any(|own| own == symbol);
        for (name, value, _) in code.values.iter().filter(|(.., is_fixed)| *is_fixed) {
            let value = plain(if value.trim().is_empty() { " " } else { value.trim() });
            clues.add(&value, self.named(name).filter(|_| known(&value)));
        }
        for line in prose {
            let line = plain(line);
            let terms = self.terms(&line, symbols);
            for clause in terms.split(|&term| term == Term::Stop) {
                self.pair_up(clause, &mut clues);
            }
        }
        symbols.iter().for_each(|symbol| clues.add(symbol, self.named(symbol)));
        for (value, words) in code.branches.iter().filter(|(value, _)| known(value)) {
            clues.add(value, self.named(words));
        }
        clues
    }

    /// `reading` with a legend, in which some symbols may have no meaning yet.
    pub fn shown(
        &self,
        reading: Reading,
        legend: impl Iterator<Item = (String, Option<usize>)>,
    ) -> Reading {
        let meaning = |place: Option<usize>| place.map_or(UNKNOWN, |place| self.meanings[place]);
        let legend = legend.map(|(symbol, place)| (symbol, meaning(place))).collect();
        Reading { legend, meanings: self.meanings, ..reading }
    }

    /// The meaning of a name that says nothing else, as `BOX_ON_GOAL` does and `BOX_SIZE` does not.
    fn named(&self, name: &str) -> Option<usize> {
        let mut spaced = String::new();
        for letter in plain(&name[..name.floor_char_boundary(64)]).chars() {
            if letter == '.' || (letter.is_uppercase() && spaced.ends_with(char::is_lowercase)) {
                spaced.push(' ');
            }
            spaced.extend((letter != '.').then_some(letter));
        }
        let terms = self.terms(&spaced, &[]);
        let says_more = terms.iter().any(|term| matches!(term, Term::Other | Term::Negation));
        self.meaning(&terms).filter(|_| !says_more)
    }

    /// The first meaning among `terms`, or its blend with a later one.
    fn meaning(&self, terms: &[Term]) -> Option<usize> {
        let affirmed = terms.iter().take_while(|&&term| term != Term::Negation);
        let named = affirmed.filter_map(|term| match term {
            Term::Meaning(meaning) => Some(*meaning),
            _ => None,
        });
        named.reduce(|first, next| {
            let blend =
                self.blends.iter().find(|(two, _)| [[first, next], [next, first]].contains(two));
            blend.map_or(first, |&(_, blend)| blend)
        })
    }

    /// Reads `0 floor 1 wall`, or `floor = 0 wall = 1`.
    fn pair_up(&self, clause: &[Term], clues: &mut Clues) {
        let is_symbol = |term: &Term| matches!(term, Term::Symbol(_));
        let is_meaning = |term: &Term| matches!(term, Term::Meaning(_));
        let mut telling = clause.iter().filter(|term| is_symbol(term) || is_meaning(term));
        let meanings_lead =
            telling.next().is_some_and(is_meaning) && telling.next_back().is_some_and(is_symbol);
        for (at, term) in clause.iter().enumerate() {
            let Term::Symbol(symbol) = term else { continue };
            let mut beside: Vec<Term> = match meanings_lead {
                true => {
                    clause[..at].iter().rev().copied().take_while(|it| !is_symbol(it)).collect()
                }
                false => clause[at + 1..].iter().copied().take_while(|it| !is_symbol(it)).collect(),
            };
            let gap = &beside[..beside.iter().take_while(|term| !is_meaning(term)).count()];
            let others = gap.iter().filter(|&&term| term == Term::Other).count();
            if others <= if gap.first() == Some(&Term::Link) { 4 } else { 0 } {
                if meanings_lead {
                    beside.reverse();
                }
                clues.add(symbol, self.meaning(&beside));
            }
        }
    }

    fn terms<'a>(&self, line: &'a str, symbols: &[String]) -> Vec<Term<'a>> {
        let (mut terms, mut rest, mut is_count) = (Vec::new(), line.trim(), false);
        while let Some(first) = rest.chars().next() {
            let is_in_word = |letter: char| match first {
                '0'..='9' | '-' => letter.is_ascii_digit(),
                _ => first.is_ascii_alphabetic() && letter.is_ascii_alphabetic(),
            };
            let tail = rest[first.len_utf8()..].trim_start_matches(is_in_word);
            let word = &rest[..rest.len() - tail.len()];
            // The length of the longest of `words` that stands here. Chinese has no spaces.
            let found = |words: &str| {
                let is_here = |own: &&str| match own.is_ascii() {
                    true => own.eq_ignore_ascii_case(word) || word.strip_suffix('s') == Some(own),
                    false => rest.starts_with(own),
                };
                let length = |own: &str| if own.is_ascii() { word.len() } else { own.len() };
                words.split(' ').filter(is_here).map(length).max()
            };
            let meanings =
                (0..).zip(self.words).map(|(at, words)| (*words, Some(Term::Meaning(at))));
            let common = [
                (FILLERS, None),
                (LINKS, Some(Term::Link)),
                (NEGATIONS, Some(Term::Negation)),
                (OTHERS, Some(Term::Other)),
            ];
            let listed = common.into_iter().chain(meanings);
            let listed = listed.filter_map(|(words, term)| Some((found(words)?, term)));
            let before = line[..line.trim_end().len() - rest.len()].chars().next_back();
            // A full stop after a word, and the `#` that opens a comment, are only punctuation.
            let is_sign = !first.is_alphanumeric() && word.len() == 1;
            let is_punctuation = is_sign
                && (before.is_some_and(|before| before.is_ascii_alphanumeric())
                    || (before.is_none() && "#*-".contains(first) && !self.is_defined(tail)));
            let is_symbol = first != ' ' && symbols.iter().any(|symbol| symbol == word);
            let (length, term) = match listed.max_by_key(|&(length, _)| length) {
                _ if let Some((_, length)) = pair(rest, true) => (length, Some(Term::Other)),
                _ if is_symbol && !is_punctuation && !is_count => {
                    (word.len(), Some(Term::Symbol(word)))
                }
                Some(listed) => listed,
                None if ",;、。|".contains(first) => (word.len(), Some(Term::Stop)),
                None if first == ' ' || is_punctuation => (word.len(), None),
                // A value that the board does not use still ends the meaning before it.
                None if word.parse::<i32>().is_ok() => (word.len(), Some(Term::Symbol(""))),
                None => (word.len(), Some(Term::Other)),
            };
            is_count = found(COUNTERS).is_some() || (is_count && first == ' ');
            terms.extend(term);
            rest = &rest[length..];
        }
        terms
    }

    /// Whether a line goes on as `= wall` does, or as `wall`, the first of the meanings.
    fn is_defined(&self, rest: &str) -> bool {
        let rest = rest.trim_start_matches(['#', '*', '-', ' ']);
        matches!(self.terms(rest, &[]).first(), Some(Term::Link | Term::Meaning(0)))
    }
}

/// The lines of a file that are written for people: its comments, and any line that `reading`
/// skipped and that is not a statement.
pub(crate) fn prose<'a>(text: &'a str, code: &Code<'a>, reading: &Reading) -> Vec<&'a str> {
    let is_statement = |line: &str| {
        let name = line.split_once('=').map_or("", |(name, _)| name.trim());
        let assigns = name.len() > 1 && name.is_ascii() && !name.starts_with(char::is_numeric);
        line.starts_with([' ', '\t']) || line.contains([';', '{', '[']) || assigns
    };
    let skipped = text.lines().enumerate().filter(|&(index, _)| !reading.uses(index));
    let is_drawn = code.arrays.iter().all(|array| array.rows.len() < 2) && code.declared.is_empty();
    let skipped = skipped.map(|(_, line)| line).take(MOST_LINES);
    let skipped = skipped.filter(|line| is_drawn || !is_statement(line));
    let lines = code.remarks.iter().flat_map(|remark| remark.lines()).chain(skipped);
    let has_words = |line: &&str| line.len() <= LONGEST_LINE && line.contains(char::is_alphabetic);
    lines.filter(has_words).take(MOST_LINES).collect()
}

/// Each symbol of `grid` as it is written.
pub(crate) fn symbols(grid: &Grid) -> Vec<String> {
    grid.census().symbols().into_iter().map(|symbol| grid.written(symbol)).collect()
}

/// The two numbers that `text` starts with, as in `(1, 2)` or `1 2`, and their length.
pub(crate) fn pair(text: &str, needs_brackets: bool) -> Option<([usize; 2], usize)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit());
        Some((text[..text.len() - rest.len()].trim_start().parse().ok()?, rest))
    }
    let inside = text.strip_prefix(['(', '[', '{']);
    let (first, rest) = number(inside.or((!needs_brackets).then_some(text))?)?;
    let (second, rest) = number(rest.strip_prefix("][").or(rest.strip_prefix([',', ' ']))?)?;
    let rest =
        if inside.is_some() { rest.trim_start().strip_prefix([')', ']', '}'])? } else { rest };
    Some(([first, second], text.len() - rest.len()))
}
