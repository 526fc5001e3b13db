//! Simple statements: constants and enums, arrays that are made empty, and `chess[1][2] = 1`.

use std::collections::HashMap;

use super::tokens::Token::{self, Comment, Mark, Quoted, Word};
use super::{Code, Declared, MOST_CLUES};
use crate::source::grid::LONGEST_SIDE;

/// No simple statement has more tokens.
const LONGEST: usize = 96;
const MOST_DECLARED: usize = 64;
/// What a loop clears a board with.
const CLEARINGS: [&str; 8] = ["0", "false", "False", " ", ".", "+", "┼", "十"];

#[derive(Default)]
pub(super) struct Statements<'a> {
    tokens: Vec<Token<'a>>,
    line: usize,
    /// How many round and square brackets are open.
    depth: usize,
    /// The variable that was last given a value, and the width that it was declared with.
    subject: (&'a str, Option<usize>),
    /// Each variable's first value, and whether it is declared never to change.
    values: HashMap<&'a str, (String, bool)>,
    /// The variables of the last few loops, and the limits that any count up to.
    counters: Vec<&'a str>,
    limits: HashMap<&'a str, usize>,
    /// Inside an enum, the value of its next name.
    next_in_enum: Option<i64>,
    /// The value that was last tested for, and on which line.
    branch: Option<(usize, String)>,
}

impl<'a> Statements<'a> {
    pub fn subject(&self) -> &str {
        self.subject.0
    }

    pub fn declared_width(&self) -> Option<usize> {
        self.subject.1
    }

    pub fn constant(&self, name: &str) -> Option<&str> {
        self.values.get(name).filter(|(_, is_fixed)| *is_fixed).map(|(value, _)| value.as_str())
    }

    pub fn take(&mut self, line: usize, token: Token<'a>, code: &mut Code<'a>) {
        if self.branch.is_some() {
            self.describe_branch(line, token, code);
        }
        match token {
            Comment(_) => {}
            Mark('\n') if self.next_in_enum.is_some() || self.tokens.contains(&Word("enum")) => {}
            Mark('{' | '}') if self.depth > 0 => {}
            Mark('{') if self.tokens.contains(&Word("enum")) => {
                self.tokens.clear();
                self.next_in_enum = Some(0);
            }
            Mark(',') if self.next_in_enum.is_some() && self.depth == 0 => self.end(code),
            Mark('\n' | ';' | '{' | '}') => {
                self.end(code);
                self.next_in_enum = None;
                if token == Mark(';') {
                    self.subject = ("", None);
                }
            }
            _ if self.tokens.len() == LONGEST => {}
            _ => self.push(line, token),
        }
    }

    fn push(&mut self, line: usize, token: Token<'a>) {
        if self.tokens.is_empty() {
            self.line = line;
        }
        match (&self.tokens[..], token) {
            ([.., Word("case"), value], Mark(':'))
            | ([.., Mark(']'), Mark('='), Mark('='), value], Mark(')' | ':')) => {
                self.branch = self.value(&[*value], false).map(|value| (line, value));
            }
            (before, Mark('=' | ':')) if self.depth == 0 => {
                let (name, indices) = indexed(before).unwrap_or_default();
                let width = indices.last().filter(|_| indices.len() > 1);
                self.subject = (name, width.and_then(|width| self.side(width)));
            }
            _ => {}
        }
        self.depth = depth_after(self.depth, &token);
        self.tokens.push(token);
    }

    /// Keeps the words on the line of a test and on the next, which may say what its value means.
    fn describe_branch(&mut self, line: usize, token: Token<'a>, code: &mut Code<'a>) {
        let is_over = matches!(token, Word("case" | "default" | "if" | "elif" | "else"));
        self.branch.take_if(|(start, _)| is_over || line > *start + 1);
        if let (Some((_, value)), Comment(words) | Quoted(words) | Word(words)) =
            (&self.branch, token)
            && code.branches.len() < MOST_CLUES
        {
            code.branches.push((value.clone(), words));
        }
    }

    /// Ends a statement, and takes in what it says.
    pub fn end(&mut self, code: &mut Code<'a>) {
        let mut tokens = std::mem::take(&mut self.tokens);
        if tokens.len() < LONGEST {
            self.statement(&tokens, code);
        }
        tokens.clear();
        (self.tokens, self.depth) = (tokens, 0);
    }

    fn statement(&mut self, tokens: &[Token<'a>], code: &mut Code<'a>) {
        if let [Word("for" | "while"), rest @ ..] = tokens {
            let head =
                rest.iter().take_while(|it| !matches!(it, Mark('=' | ':' | '<') | Word("in")));
            let names =
                head.filter_map(|token| if let Word(name) = token { Some(*name) } else { None });
            self.counters.extend(names);
            self.counters.drain(..self.counters.len().saturating_sub(16));
        }
        match (tokens, self.next_in_enum) {
            ([Word("#define"), Word(name), value @ ..], _) => self.define(name, value, true, code),
            ([Word(name), rest @ ..], Some(next)) => {
                let value = match rest {
                    [Mark('='), value @ ..] | [Mark('('), value @ .., Mark(')')] => {
                        self.value(value, false)
                    }
                    _ => None,
                };
                let value = value.unwrap_or(next.to_string());
                self.next_in_enum = Some(value.parse().unwrap_or(next).saturating_add(1));
                self.keep(name, value, true, code);
            }
            ([Word(counter), Mark('<'), limit @ ..], _) if self.counters.contains(counter) => {
                self.limits.extend(self.side(limit).map(|limit| (*counter, limit)));
            }
            // Go puts the type last.
            ([Word("var"), .., Mark(']'), Word(_)], _) => {
                self.assignments(&tokens[..tokens.len() - 1], code)
            }
            _ => self.assignments(tokens, code),
        }
    }

    fn assignments(&mut self, tokens: &[Token<'a>], code: &mut Code<'a>) {
        let is_fixed = tokens.iter().any(|it| matches!(it, Word("const" | "constexpr" | "final")));
        let sides = split(tokens, '=');
        if let [names, values] = sides[..]
            && let names = split(names, ',')
            && names.len() > 1
            && names.iter().all(|name| matches!(name, [Word(_)]))
        {
            // Python's `WALL, BOX = 1, 2`.
            let is_range = matches!(values, [Word("range"), Mark('('), _, Mark(')')]);
            let values = split(values, ',');
            for (index, name) in names.iter().enumerate() {
                match (name, values.get(index)) {
                    ([Word(name)], _) if is_range => self.keep(name, index.to_string(), true, code),
                    ([Word(name)], Some(value)) => self.define(name, value, false, code),
                    _ => {}
                }
            }
            return;
        }
        let is_typed = matches!(tokens, [Word(_), Word(_), ..]);
        for (index, part) in split(tokens, ',').into_iter().enumerate() {
            let sides = split(part, '=');
            let (value, targets) = match (&sides[..], part) {
                ([_], [Word(name) | Quoted(name), Mark(':'), value @ ..]) => {
                    self.define(name, value, true, code);
                    continue;
                }
                ([_], _) => (&part[..0], &sides[..]),
                ([targets @ .., value], _) if targets.iter().all(|side| !side.is_empty()) => {
                    (*value, targets)
                }
                _ => continue,
            };
            for target in targets {
                let Some((name, indices)) = indexed(target) else {
                    self.declare_vector(target, code);
                    continue;
                };
                let start = target.iter().rposition(|token| *token == Word(name));
                let before = start.and_then(|start| target.get(start.checked_sub(1)?));
                let is_new =
                    matches!(before, Some(Word(kind)) if !["else", "return"].contains(kind));
                match indices[..] {
                    [rows, cols] if is_new || (is_typed && index > 0) => {
                        self.declare(name, [self.side(rows), self.side(cols)], "0".into(), code);
                    }
                    [row, col] if !value.is_empty() => self.assign(name, [row, col], value, code),
                    [] if !value.is_empty() => {
                        self.declare_made(name, value, code);
                        self.define(name, value, is_fixed, code);
                    }
                    _ => {}
                }
            }
        }
    }

    fn define(&mut self, name: &'a str, value: &[Token], is_fixed: bool, code: &mut Code<'a>) {
        if let Some(value) = self.value(value, false) {
            self.keep(name, value, is_fixed || name.starts_with(char::is_uppercase), code);
        }
    }

    fn keep(&mut self, name: &'a str, value: String, is_fixed: bool, code: &mut Code<'a>) {
        let is_name = !name.starts_with(|first: char| first.is_ascii_digit());
        if is_name && self.values.len() < MOST_CLUES && !self.values.contains_key(name) {
            code.values.push((name, value.clone(), is_fixed));
            self.values.insert(name, (value, is_fixed));
        }
    }

    /// C++'s `vector<vector<int>> board(15, vector<int>(15))`.
    fn declare_vector(&self, tokens: &[Token<'a>], code: &mut Code<'a>) {
        let named = |three: &[Token]| matches!(three, [Mark('>'), Word(_), Mark('(')]);
        if let Some(at) = tokens.windows(3).position(named)
            && let Word(name) = tokens[at + 1]
        {
            self.declare_made(name, &tokens[at + 2..], code);
        }
    }

    /// An array that an expression makes, such as `new int[8][7]` or `[[0] * 7 for _ in range(8)]`.
    /// In any of them the two numbers above 1 are the sides, and another value is the fill.
    fn declare_made(&self, name: &'a str, tokens: &[Token], code: &mut Code<'a>) {
        const MAKERS: [&str; 8] =
            ["new", "for", "zeros", "ones", "full", "Array", "fill", "vector"];
        let has =
            |end: &str| tokens.iter().any(|it| matches!(it, Word(word) if word.ends_with(end)));
        let repeats = tokens.windows(2).any(|pair| pair == [Mark(']'), Mark('*')]);
        if !repeats && !MAKERS.into_iter().any(has) {
            return;
        }
        let terms = tokens
            .split(|it| matches!(it, Mark('[' | ']' | '(' | ')' | ',' | ':' | '*') | Word("for")));
        let (mut sides, mut fill) = (Vec::new(), has("ones").then(|| "1".to_owned()));
        for term in terms {
            match self.side(term) {
                Some(side) => sides.push(Some(side)),
                None => fill = fill.or_else(|| self.value(term, true)),
            }
        }
        if tokens.first() == Some(&Mark('[')) {
            sides.reverse();
        }
        if let [rows, cols] = sides[..] {
            self.declare(name, [rows, cols], fill.unwrap_or("0".into()), code);
        }
    }

    fn declare(&self, name: &'a str, sides: [Option<usize>; 2], fill: String, code: &mut Code<'a>) {
        if let [Some(rows), Some(cols)] = sides
            && code.declared.len() < MOST_DECLARED
        {
            code.declared.push(Declared::new(unqualified(name), self.line, [rows, cols], fill));
        }
    }

    fn assign(
        &self,
        name: &'a str,
        place: [&[Token<'a>]; 2],
        value: &[Token],
        code: &mut Code<'a>,
    ) {
        let (name, Some(value)) = (unqualified(name), self.value(value, true)) else { return };
        if code.declared.iter().all(|array| array.name != name) {
            // JavaScript's arrays grow as a loop clears them.
            let limit = |index: &[Token<'a>]| match index {
                [Word(counter)] if CLEARINGS.contains(&value.as_str()) => {
                    self.limits.get(counter).copied()
                }
                _ => None,
            };
            let sides = limit(place[0]).zip(limit(place[1])).unwrap_or_default();
            self.declare(name, [Some(sides.0), Some(sides.1)], "0".into(), code);
        }
        let Some(array) = code.declared.iter_mut().rfind(|array| array.name == name) else {
            return;
        };
        let is_counted = |token: &Token| match token {
            Word(name) => self.counters.contains(name),
            other => *other == Mark(':'),
        };
        if let [Some(row), Some(col)] = place.map(|index| self.number(index, true)) {
            array.assigned.push((self.line, row, col, value));
        } else if place.concat().iter().any(is_counted) && value != array.fill {
            let is_first = array.fill == "0" && !array.is_set();
            match is_first && CLEARINGS.contains(&value.as_str()) {
                true => array.fill = value,
                false => array.looped = array.looped.or(Some(self.line)),
            }
        }
    }

    fn side(&self, tokens: &[Token]) -> Option<usize> {
        let side = self.number(tokens, false)?.try_into().ok()?;
        (2..=LONGEST_SIDE).contains(&side).then_some(side)
    }

    /// The value of a number, a character or a name. With `only_fixed`, variables have none.
    fn value(&self, tokens: &[Token], only_fixed: bool) -> Option<String> {
        match tokens {
            [Quoted(body)] if body.chars().count() < 3 => Some((*body).into()),
            [Word(word @ ("true" | "false" | "True" | "False"))] => Some((*word).into()),
            [Word(word)] if word.parse::<i32>().is_ok() => Some((*word).into()),
            [Word(name)] | [Word(_), Mark('∷'), Word(name)] => {
                let (value, is_fixed) = self.values.get(unqualified(name))?;
                (*is_fixed || !only_fixed).then(|| value.clone())
            }
            [Mark('('), inner @ .., Mark(')')] => self.value(inner, only_fixed),
            [_, _, ..] => self.number(tokens, only_fixed).map(|number| number.to_string()),
            _ => None,
        }
    }

    /// The value of a sum such as `N + 2` or `SIZE / 2`.
    fn number(&self, mut tokens: &[Token], only_fixed: bool) -> Option<i64> {
        let term = |token: &Token| {
            Some(i64::from(self.value(&[*token], only_fixed)?.parse::<i32>().ok()?))
        };
        let mut sum = term(tokens.split_off_first()?)?;
        loop {
            (sum, tokens) = match tokens {
                [] => return Some(sum),
                [Mark('+'), next, rest @ ..] => (sum + term(next)?, rest),
                [Mark('-'), next, rest @ ..] => (sum - term(next)?, rest),
                [Mark('/'), next] => (sum.checked_div(term(next)?)?, &[][..]),
                [next @ Word(word), rest @ ..] if word.starts_with('-') => {
                    (sum + term(next)?, rest)
                }
                _ => return None,
            };
        }
    }
}

/// `board`, for `self.board`.
fn unqualified(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

fn depth_after(depth: usize, token: &Token) -> usize {
    match token {
        Mark('(' | '[') => depth + 1,
        Mark(')' | ']') => depth.saturating_sub(1),
        _ => depth,
    }
}

/// The parts between each `mark` that is outside all brackets.
fn split<'t, 'a>(tokens: &'t [Token<'a>], mark: char) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth = depth_after(depth, token);
        depth == 0 && *token == Mark(mark)
    });
    parts.collect()
}

/// The name and the indices that the tokens end with: `a`, `a[1][2]` or `a[1, 2]`.
fn indexed<'t, 'a>(mut tokens: &'t [Token<'a>]) -> Option<(&'a str, Vec<&'t [Token<'a>]>)> {
    let mut indices = Vec::new();
    while let [rest @ .., Mark(']')] = tokens {
        let mut depth = 1;
        let start = rest.iter().rposition(|token| {
            depth += i32::from(*token == Mark(']')) - i32::from(*token == Mark('['));
            depth == 0
        })?;
        indices.splice(..0, split(&rest[start + 1..], ',').into_iter().filter(|it| !it.is_empty()));
        tokens = &rest[..start];
    }
    match tokens.last()? {
        Word(name) | Quoted(name) => Some((name, indices)),
        _ => None,
    }
}
