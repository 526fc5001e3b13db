//! Boards drawn in plain text in any symbols, found by their shape alone.

use super::grid::{Grid, LONGEST_SIDE, plain, whole_number};

type Line<'a> = (usize, &'a str);

/// Each run of three or more lines that look like rows.
pub(crate) fn grids(text: &str) -> impl Iterator<Item = Grid> {
    let mut lines = (1..).zip(text.lines()).peekable();
    std::iter::from_fn(move || {
        let mut run = vec![lines.find(|(_, line)| is_row(line))?];
        let more = std::iter::from_fn(|| lines.next_if(|(_, line)| is_row(line)));
        run.extend(more.take(LONGEST_SIDE));
        Some(run)
    })
    .filter(|run| run.len() > 2)
    .map(|run| grid(without_titles(&run)))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', '，', ';']).filter(|field| !field.is_empty())
}

/// Whether a line is neither words, nor a comment, nor a size such as `7 8`.
fn is_row(line: &str) -> bool {
    let line = line.trim();
    let letters = || line.chars().filter(|letter| letter.is_alphabetic() && !letter.is_uppercase());
    let has_word = fields(line).any(|field| {
        let mut letters = field.chars().filter(|letter| letter.is_alphabetic());
        letters.next().is_some_and(|first| letters.any(|other| other != first))
    });
    // A row of letters has a wall at each end.
    let is_walled = line.chars().next() == line.chars().next_back();
    let is_words = has_word && letters().next().is_some() && !is_walled;
    let is_size = line.len() < 8 && fields(line).count() == 2 && !line.contains("  ");
    (3..=4 * LONGEST_SIDE).contains(&line.len())
        && !(is_words || is_size && line.starts_with(|first: char| first.is_ascii_digit()))
        && !line.contains(['=', ':', '：', '/', '`', '{', '}', '[', ']'])
}

/// Drops a first or last line whose symbols are mostly its own, as those of `LEVEL 1` are.
fn without_titles<'a>(mut run: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_title = |line: &str, rest: &[Line]| {
        let mut own: Vec<char> = line.chars().filter(|letter| letter.is_alphabetic()).collect();
        own.sort_unstable();
        own.dedup();
        let is_shared = |letter: &&char| rest.iter().take(8).any(|(_, row)| row.contains(**letter));
        own.len() > 2 && own.iter().take(32).filter(is_shared).count() * 2 < own.len()
    };
    if is_title(run[0].1, &run[1..]) {
        run = &run[1..];
    }
    match run {
        [rest @ .., (_, last)] if is_title(last, rest) => rest,
        _ => run,
    }
}

fn grid(lines: &[Line]) -> Grid {
    let is_cell = |field: &str| field.chars().count() == 1 || whole_number(&plain(field)).is_some();
    let is_spaced = |line: &str| fields(line).count() > 2 && fields(line).all(is_cell);
    let count = fields(lines[lines.len() / 2].1).count();
    // A line of column headings has none above the row numbers.
    let is_even = |line: &str| fields(line).count().abs_diff(count) < 2;
    let has_fields = lines.iter().all(|(_, line)| is_spaced(line) && is_even(line));
    let mut grid = Grid::default();
    for &(number, line) in lines {
        if has_fields {
            let symbols = fields(line).map(|field| grid.symbol(field)).collect();
            grid.push(number, symbols);
        } else {
            grid.push_letters(number, line.trim_end());
        }
    }
    grid.narrow_blanks();
    grid
}
