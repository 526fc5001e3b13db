//! The cells that a printout lists, in the usual spellings.

use super::printed::{Entry, LONGEST, Verb, too_long};
use crate::Result;
use crate::grid::Cell;
use crate::source::console::{self, Line, Role, choice, has_word};

/// A line that lists cells.
pub(super) struct Row {
    pub entries: Vec<Entry>,
    pub wording: Option<u64>,
    /// Whether no other line of cells is worded so, as a title or a total is not.
    pub is_singular: bool,
    /// Whether words stand between it and the cells before.
    pub is_headed: bool,
}

pub(super) fn read(lines: &[Line]) -> Result<Vec<Row>> {
    let mut found: Vec<_> = lines.iter().map(|line| numbers(data_of(&line.text))).collect();
    drop_tables(&mut found);
    let has_pair = |numbers: &[Number]| numbers.len() > 1;
    let wording = |line: &Line| line.wording(|_| false);
    let paired = lines.iter().zip(&found).filter(|(_, (_, numbers))| has_pair(numbers));
    let counts = choice::tally(paired.map(|(line, _)| wording(line)));
    let is_numbered = is_numbered(&found);
    let (mut rows, mut is_headed, mut total) = (Vec::new(), false, 0);
    for (line, (labelled, mut numbers)) in lines.iter().zip(found) {
        refuse_hole(line)?;
        let wording = wording(line);
        let is_singular = wording.is_some() && counts.get(&wording) == Some(&1);
        if numbers.len() > 2 && (labelled || is_numbered && !numbers[0].bracketed) {
            numbers.remove(0);
            numbers[0].tied = false;
        }
        let mut entries = entries(line, numbers, is_singular);
        // A move a line, as in "(1,1) -> (1,2)", says each cell twice.
        let before = rows.last().filter(|row: &&Row| row.entries.len() < 3);
        if let ([from, _], Some(last)) = (&entries[..], before.and_then(|row| row.entries.last()))
            && (from.cell, from.verb) == (last.cell, last.verb)
        {
            entries.remove(0);
        }
        total += entries.len();
        if total > LONGEST {
            return Err(too_long());
        } else if entries.is_empty() {
            is_headed |= wording.is_some();
        } else {
            let is_headed = std::mem::take(&mut is_headed);
            rows.push(Row { entries, wording, is_singular, is_headed });
        }
    }
    Ok(rows)
}

fn entries(line: &Line, mut found: Vec<Number>, is_singular: bool) -> Vec<Entry> {
    let said = line.text.split("\"text\":").next().unwrap_or_default();
    let verb = verb(said);
    let is_grouped = found.iter().any(|number| number.tied);
    let is_prose = is_singular && verb.is_none() && found.len() < 6;
    let names_axes = || has_word(said, &["row", "col", "r", "x", "行"]);
    let is_total = line.role == Role::Summary && found.len() < 6 && !names_axes();
    if !is_grouped && (is_total || is_prose && (line.role == Role::Summary || !names_axes())) {
        return Vec::new();
    }
    // A sentence names a second cell: the one that a step comes from, or a pop goes back to.
    if found.len() == 4 && !(is_singular && verb.is_none()) {
        let says = |words: &[&str]| has_word(said, words);
        let is_from_first = || said.to_ascii_lowercase().rfind("from") < said.find(',');
        match verb {
            Some(Verb::Pop) if says(&["back", "回到", "退回"]) => found.truncate(2),
            _ if says(&["parent", "prev", "前驱", "父", "来自"]) => found.truncate(2),
            _ if says(&["from"]) && !is_from_first() => found.truncate(2),
            _ if says(&["from", "从"]) => drop(found.drain(..2)),
            _ => {}
        }
    }
    let entry = |pair: &[Number]| Entry {
        cell: Cell::new(pair[0].value, pair[1].value),
        verb,
        line: line.index,
    };
    // Numbers after a cell are the direction being tried, a distance or a priority.
    let is_annotated = !is_grouped && !is_singular && has_word(said, &["g", "h", "f"]);
    let groups = found.chunk_by(|_, next| next.tied || !is_grouped);
    let width = |group: &[Number]| if group.len() == 3 || is_annotated { group.len() } else { 2 };
    groups.flat_map(|group| group.chunks_exact(width(group).max(2)).map(entry)).collect()
}

/// A null may stand for the direction of a path's last cell, but not for a row or a column.
fn refuse_hole(line: &Line) -> Result<()> {
    let Some((at, error)) = line.hole() else { return Ok(()) };
    let group = line.text[..at].rsplit(['(', '[']).next().unwrap_or_default();
    let is_last = line.text[at..].trim_start_matches(char::is_alphabetic).starts_with([')', ']']);
    if is_last && numbers(group).1.len() == 2 { Ok(()) } else { Err(error) }
}

/// Forgets the rows of an array of small numbers, such as the maze echoed in another size.
fn drop_tables(found: &mut [(bool, Vec<Number>)]) {
    let is_row = |(_, row): &(bool, Vec<Number>)| {
        let is_paired = || row[1].tied && !row[2].tied;
        row.len() > 3
            && !is_paired()
            && row.iter().filter(|it| it.value < 2).count() * 3 > row.len() * 2
    };
    for run in found.chunk_by_mut(|one, next| one.1.len() == next.1.len()) {
        if run.len() > 2 && run.iter().all(is_row) {
            run.iter_mut().for_each(|(_, row)| row.clear());
        }
    }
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
        if gap == "." && !found.is_empty() {
            // The fraction of a timing or a cost.
            rest = after;
            continue;
        }
        depth += gap.matches(['(', '[', '{', '<']).count() - gap.matches("<-").count();
        depth = depth.saturating_sub(gap.matches([')', ']', '}']).count());
        let is_broken = gap.contains([')', ']', '}', '(', '[', '{', '>', '→', '←', ';']);
        let is_broken = is_broken || gap.contains("<-");
        let follows_single = found.last().is_some_and(|last| !last.tied);
        let tied = !found.is_empty()
            && ((gap == "][" && follows_single)
                || (!is_broken && (depth > 0 || gap.trim() == ",")));
        let value = digits.parse().unwrap_or(u16::MAX >> 1);
        let is_negative = gap.strip_suffix('-').is_some_and(|before| {
            before.ends_with([' ', ',', '(', '[', '=']) || (before.is_empty() && found.is_empty())
        });
        labelled |= found.is_empty()
            && depth == 0
            && after_whole(after).starts_with([':', '.', ')', '步', '、']);
        let value = if is_negative { value.wrapping_neg() } else { value };
        found.push(Number { value, bracketed: depth > 0, tied });
        rest = after_whole(after);
        if found.len() > 3 * LONGEST + 3 {
            break;
        }
    }
    (labelled, found)
}

/// What follows the `.0` or `.00e+00` with which NumPy and spreadsheets end a whole number.
fn after_whole(text: &str) -> &str {
    let text = text.strip_prefix(".0").map_or(text, |zeros| zeros.trim_start_matches('0'));
    text.strip_prefix("e+00").or(text.strip_prefix("E+00")).unwrap_or(text)
}

/// The cells alone, if the line is JSON as `maze trace` or `maze solve` prints it.
fn data_of(line: &str) -> &str {
    let field = |name, end| Some(line.split_once(name)?.1.split_once(end)?.0);
    field("\"cell\":", "]").or(field("\"path\":", "]]")).unwrap_or(line)
}

/// Whether lines of three numbers start with a step number.
fn is_numbered(found: &[(bool, Vec<Number>)]) -> bool {
    let triples = found.iter().filter(|(_, numbers)| numbers.len() > 2);
    let firsts: Vec<u16> = triples.take(12).map(|(_, numbers)| numbers[0].value).collect();
    firsts.len() > 2
        && firsts[0] < 2
        && firsts.windows(2).all(|pair| pair[1] == pair[0].wrapping_add(1))
}

fn verb(line: &str) -> Option<Verb> {
    let says = |stems: &[&str]| {
        console::words(line).any(|(_, word)| {
            let word = word.to_ascii_lowercase();
            stems.iter().any(|stem| word.contains(stem))
        })
    };
    let pops = says(&["pop", "dequeue", "backtrack", "出栈", "出队", "回溯", "回退"]);
    // "Backtracking: (1,1) (1,2) …" names the method.
    let is_list = line.matches(',').count() > 3 && says(&["backtrack", "回溯"]);
    match (says(&["push", "enqueue", "入栈", "进栈", "入队"]), pops && !is_list) {
        (true, false) => Some(Verb::Push),
        (false, true) => Some(Verb::Pop),
        _ => None,
    }
}
