//! The words around a board: titles, authors, comments and solutions.

use super::Credits;

const KEYS: [&str; 7] = ["title", "set", "collection", "name", "author", "copyright", "comment"];

/// Whether a line is one of .sok's own comments, which belong to no level.
pub(crate) fn is_file_comment(line: &str) -> bool {
    line.trim_start().starts_with("::")
}

/// A line without the marks that make it a comment.
pub(crate) fn unmarked(line: &str) -> &str {
    line.trim_start().trim_start_matches([';', '/']).trim()
}

/// The key in lower case and the value, if a line is one that we understand, such as `Title: X`.
pub(crate) fn keyed(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = unmarked(line).split_once([':', '：'])?;
    Some((KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()))?, value.trim()))
}

fn starts_with(line: &str, word: &str) -> bool {
    unmarked(line).get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

pub(crate) fn opens_comment(line: &str) -> bool {
    keyed(line) == Some(("comment", ""))
}

pub(crate) fn closes_comment(line: &str) -> bool {
    starts_with(line, "comment-end") || starts_with(line, "comment_end")
}

/// Whether `line` heads a solution, and is not a title that starts with the word. Moves follow it,
/// after a colon or among the `next` lines.
pub(crate) fn opens_solution(line: &str, next: &[&str]) -> bool {
    let mut next = next.iter().map(|line| unmarked(line)).filter(|words| !words.is_empty());
    (starts_with(line, "solution") || starts_with(line, "best solution"))
        && (line.rsplit_once(':').is_some_and(|(_, rest)| is_moves(rest))
            || next.next().is_some_and(is_moves))
}

fn is_moves(line: &str) -> bool {
    let is_step = |letter| "lurdLURD".contains(letter);
    line.contains(is_step)
        && line.chars().all(|letter| is_step(letter) || "0123456789() ".contains(letter))
}

/// Reads the `heading` lines that stand before a board, and the `rest` that belong to it.
pub(crate) fn read(heading: &[&str], rest: &[&str]) -> (Credits, Option<String>) {
    let mut credits = Credits::default();
    let (mut name, mut copyright) = ("", "");
    let mut solutions: Vec<String> = Vec::new();
    let (mut in_comment, mut in_solution) = (false, false);
    let last_close = rest.iter().rposition(|line| closes_comment(line));
    let lines = [heading, rest].concat();
    for (index, &line) in lines.iter().enumerate() {
        let words = unmarked(line);
        in_solution &= words.is_empty() || is_moves(words);
        match keyed(line) {
            _ if closes_comment(line) => in_comment = false,
            _ if in_comment => credits.note(line.trim_end()),
            _ if is_file_comment(line) => {}
            Some(("comment", "")) => {
                in_comment = last_close.is_some_and(|close| index < heading.len() + close);
            }
            Some(("comment", value)) => credits.note(value),
            Some(("author", value)) if credits.author.is_empty() => credits.author = value.into(),
            Some(("title" | "set" | "collection" | "name", value)) if credits.title.is_empty() => {
                credits.title = value.into();
            }
            Some(("copyright", value)) => {
                copyright = value;
                credits.note(words);
            }
            _ if opens_solution(line, &lines[index + 1..]) => {
                let moves = words.rsplit_once(':').map(|(_, moves)| moves.trim());
                solutions.push(moves.filter(|moves| is_moves(moves)).unwrap_or_default().into());
                in_solution = true;
            }
            _ if in_solution => {
                solutions.last_mut().into_iter().for_each(|all| all.push_str(words))
            }
            _ if !words.contains(char::is_alphanumeric) => {}
            None if index < heading.len() && is_number(name) => name = words,
            _ => credits.note(words),
        }
    }
    if credits.title.is_empty() {
        credits.title = quoted(name).unwrap_or(name).into();
    }
    if credits.author.is_empty() {
        credits.author = copyright.trim_start_matches(['©', ' ']).into();
    }
    (credits, solutions.into_iter().find(|moves| !moves.is_empty()))
}

/// The name in a heading such as `44 'Duh!'`.
fn quoted(heading: &str) -> Option<&str> {
    let rest = heading.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    rest.strip_prefix(['\'', '"'])?.strip_suffix(['\'', '"'])
}

/// Reads the words before a file's first level. With no title, a short first line serves as one.
pub(crate) fn read_header(lines: &[&str]) -> Credits {
    let mut credits = read(&[], lines).0;
    let first = credits.notes.split(['\n', '(']).next().unwrap_or_default().trim();
    if credits.title.is_empty() && first.len() <= 40 && !first.contains(':') {
        credits.title = first.into();
    }
    credits
}

/// Whether a heading is at most a number, as `12` and `Level 12` are.
pub(crate) fn is_number(heading: &str) -> bool {
    let words = unmarked(heading);
    let rest = if starts_with(words, "level") { &words[5..] } else { words };
    rest.chars().all(|letter| letter.is_ascii_digit() || " #:.".contains(letter))
}

/// The lines that [`read`] reads back as `credits`.
pub(crate) fn write(credits: &Credits) -> String {
    let mut lines = String::new();
    for (key, value) in [("Title", &credits.title), ("Author", &credits.author)] {
        if !value.is_empty() {
            lines.push_str(&format!("{key}: {}\n", value.replace('\n', " ")));
        }
    }
    if !credits.notes.is_empty() {
        lines.push_str(&format!("Comment:\n{}\nComment-End:\n", credits.notes));
    }
    lines
}

impl Credits {
    pub(crate) fn note(&mut self, line: &str) {
        if !line.is_empty() {
            self.notes.push_str(if self.notes.is_empty() { "" } else { "\n" });
            self.notes.push_str(line);
        }
    }
}
