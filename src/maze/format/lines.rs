//! Plain text with a row a line: a character a cell, or fields as a spreadsheet saves them.

use super::ends::Ends;
use super::{LARGEST_SIDE, check_size, no_maze, table};
use crate::Result;
use crate::source::grid::{BLANK, Grid, whole_number};

/// A line of the file, with its number.
pub(crate) type Line<'a> = (usize, &'a str);

/// No row is longer, even at the 25 characters a cell that NumPy writes.
const LONGEST_ROW: usize = 32 * LARGEST_SIDE;

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Nothing,
    Spaces,
    Mark(char),
}

/// The rows, and what the lines of numbers around them say.
pub(super) struct Plain {
    pub grid: Grid,
    pub ends: Option<Ends>,
    /// The lines that gave the size and the ends.
    pub numbers: Vec<usize>,
}

/// Reads the rows of a maze that starts on `first_line`, past any titles, comments and headings.
pub(super) fn read(text: &str, first_line: usize) -> Result<Plain> {
    let mut lines = without_prose(significant_lines(text, first_line)?);
    let (ends, numbers) = take_size_and_ends(&mut lines).unzip();
    if ends.is_none() {
        drop_size_line(&mut lines);
    }
    let grid = match gap(&mut lines) {
        Gap::Nothing => characters(&lines),
        gap => separated(lines, gap),
    }?;
    if grid.rows.iter().all(|row| row.symbols.trim_ascii().is_empty()) {
        return Err(no_maze());
    }
    Ok(Plain { grid, ends, numbers: numbers.unwrap_or_default() })
}

fn separated(mut lines: Vec<Line>, gap: Gap) -> Result<Grid> {
    let numbered = drop_headings(&mut lines, gap);
    let mut grid = Grid::default();
    for &(number, line) in &lines {
        let cells = fields(line, gap).enumerate().skip(numbered.into());
        let symbols = cells.map(|(index, written)| match table::field(written) {
            Some(BLANK) => Ok(BLANK),
            Some(_) => Ok(grid.symbol(written)),
            None => Err(table::unknown(written).at(number, index + 1)),
        });
        let symbols = symbols.collect::<Result<_>>()?;
        push(&mut grid, number, symbols)?;
    }
    Ok(grid)
}

/// Adds a row, unless the maze would grow past the limit.
fn push(grid: &mut Grid, line: usize, symbols: Vec<u8>) -> Result<()> {
    let width = symbols.trim_ascii_end().len();
    check_size(grid.rows.len() + 1, width).map_err(|error| error.on_line(line))?;
    grid.push(line, symbols);
    Ok(())
}

/// The lines that are not empty, a comment or a Markdown fence. A maze on one line may have `/`
/// between its rows.
fn significant_lines(text: &str, first_line: usize) -> Result<Vec<Line<'_>>> {
    let one_line = !text.trim().contains('\n') && !text.contains("//");
    let mut lines = Vec::new();
    for (number, line) in (first_line..).zip(text.lines()) {
        let is_comment = ["//", "```", "sep="].iter().any(|mark| line.trim().starts_with(mark));
        // No line holds a line feed.
        let rows = line.split(if one_line { '/' } else { '\n' });
        for row in rows.filter(|row| !row.is_empty() && !is_comment) {
            lines.push((number, row));
            // Titles and lines of spaces are not rows, so the exact limit is checked later.
            check_size(lines.len() / 3, row.len() / (LONGEST_ROW / LARGEST_SIDE))
                .map_err(|error| error.on_line(number))?;
        }
    }
    Ok(lines)
}

/// Whether a line holds a word, rather than cells.
pub(crate) fn is_prose(line: &str) -> bool {
    let is_foreign = |letter: char| letter.is_alphabetic() && table::symbol(letter).is_none();
    let is_word = |run: &str| run.len() > 1 && run.contains(is_foreign);
    let line = &line[..line.floor_char_boundary(LONGEST_ROW)];
    // Without a branch, so that a row of digits or signs is passed over many bytes at a time.
    if !line.bytes().fold(false, |found, byte| found | byte.is_ascii_alphabetic() | (byte > 127)) {
        return false;
    }
    let mut runs = line.split(|letter: char| !letter.is_alphabetic());
    runs.any(|run| is_word(run) && table::field(run).is_none())
}

/// Whether most of a line's fields are cells, so that a word among them is a fault, not a title.
fn is_mostly_cells(line: &str) -> bool {
    let fields = || line.split([',', ';', '\t', ' ']).filter(|field| !field.is_empty());
    // The signs in `1 = wall` belong to a legend.
    let is_cell = |field: &&str| table::field(field).is_some() && !["=", "-"].contains(field);
    let cells = fields().filter(is_cell).count();
    cells * 3 >= fields().count() * 2 && cells > 2 && !line.contains(['[', '{', '('])
}

/// Drops titles, captions and comments. A word in the midst of the rows stays, to be reported.
fn without_prose(mut lines: Vec<Line>) -> Vec<Line> {
    let is_blank = |line: &str| line.trim().is_empty();
    let widths = lines.iter().filter(|(_, line)| !is_prose(line) && !is_blank(line));
    let width = widths.map(|(_, line)| line.chars().count()).fold(0, usize::max);
    let is_text = |line: &str| {
        let letters = line.chars().filter(|letter| letter.is_alphabetic()).count();
        is_prose(line)
            && !is_mostly_cells(line)
            && (line.chars().count() != width || letters * 3 > width)
    };
    let is_row = |&(_, line): &Line| !is_text(line) && !is_blank(line);
    let Some(last) = lines.iter().rposition(is_row) else { return Vec::new() };
    let first = lines.iter().position(is_row).unwrap_or(last);
    // A line of spaces as wide as the rest is an open row, even at the top or the bottom.
    let is_open = |at: usize| lines.get(at).is_some_and(|(_, line)| is_blank(line));
    let first = (0..first).rev().take_while(|&at| is_open(at)).last().unwrap_or(first);
    let last = (last + 1..).take_while(|&at| is_open(at)).last().unwrap_or(last);
    lines.truncate(last + 1);
    lines.drain(..first);
    lines.retain(|&(_, line)| !(line.trim_start().starts_with("# ") && is_text(line)));
    drop_underline(&mut lines);
    lines
}

/// Drops the `=====` or `-----` under a title.
fn drop_underline(lines: &mut Vec<Line>) {
    let is_rule = |(_, line): &Line| line.trim().bytes().all(|byte| b"=-".contains(&byte));
    let has_dashes = |(_, line): &Line| line.contains(['=', '-', '|']);
    if let [first, rest @ ..] = &lines[..]
        && is_rule(first)
        && has_dashes(first)
        && !rest.iter().any(has_dashes)
    {
        lines.remove(0);
    }
}

/// Takes off the size, and the four numbers of the start and the goal that stand after it or after
/// the rows, as in the input of a programming exercise. Gives the ends, and the lines taken.
fn take_size_and_ends(lines: &mut Vec<Line>) -> Option<(Ends, Vec<usize>)> {
    let numbers = |lines: &[Line]| -> Option<Vec<usize>> {
        let parts = lines.iter().flat_map(|(_, line)| line.split([' ', '\t', ',', '(', ')']));
        let parts = parts.filter(|part| !part.is_empty()).take(7);
        parts.map(|part| whole_number(part)?.try_into().ok()).collect()
    };
    let filled: Vec<Line> = lines.iter().copied().filter(|it| !it.1.trim().is_empty()).collect();
    let splits = [(1, 1), (1, 2), (2, 0), (3, 0), (1, 0)];
    let fitting = splits.into_iter().rev().filter_map(|(above, below)| {
        let (head, rest) = filled.split_at_checked(above)?;
        let (rows, tail) = rest.split_at_checked(rest.len().checked_sub(below)?)?;
        let taken = [head, tail].concat();
        let all = numbers(&taken)?;
        let (size, &[start_row, start_col, goal_row, goal_col]) = all.split_last_chunk()?;
        let is_wide = |cols: usize| {
            let row = rows[0].1;
            row.chars().count() == cols || row.replace([' ', '\t', ','], "").chars().count() == cols
        };
        let fits = match *size {
            _ if rows.len() < 2 || numbers(&head[..1])?.len() < size.len() => false,
            [side] => side == rows.len() && is_wide(side),
            [first, second] => {
                (first == rows.len() && is_wide(second)) || (second == rows.len() && is_wide(first))
            }
            _ => false,
        };
        fits.then_some((taken, [[start_row, start_col], [goal_row, goal_col]]))
    });
    // In a maze four cells wide a row could pass for the ends, but its numbers are smaller.
    let (taken, ends) = fitting.max_by_key(|(_, ends)| ends.concat().into_iter().max())?;
    lines.retain(|line| !taken.contains(line));
    Some((ends, taken.iter().map(|&(number, _)| number).collect()))
}

/// Drops a first line such as `14 17` or `5`, as the input of a programming exercise has.
fn drop_size_line(lines: &mut Vec<Line>) {
    let [(_, first), rest @ ..] = &lines[..] else { return };
    let parts = first.split([' ', '\t', ',', ';', 'x', '×']).filter(|part| !part.is_empty());
    let numbers: Vec<_> = parts.take(3).map(|part| part.parse::<usize>().ok()).collect();
    let rows = rest.iter().filter(|(_, line)| !line.trim().is_empty()).count();
    let is_size = numbers.len() < 3 && !numbers.contains(&None) && numbers.contains(&Some(rows));
    let is_like_a_row = rest.iter().all(|(_, line)| line.len() == first.len())
        && first.bytes().all(|byte| !matches!(byte, b'2'..=b'9'));
    if is_size && !is_like_a_row {
        lines.remove(0);
    }
}

fn gap(lines: &mut Vec<Line>) -> Gap {
    let rows = || lines.iter().map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
    let mostly =
        |test: &dyn Fn(&str) -> bool| rows().filter(|line| test(line)).count() * 2 > rows().count();
    for mark in ['\t', ';', ',', '，'] {
        if mostly(&|line| line.contains(mark)) {
            return Gap::Mark(mark);
        }
    }
    let is_rule = |line: &str| line.contains("|-") || line.contains("| -") || line.contains("|:");
    if mostly(&|line| line.matches('|').count() > 2 && line.contains(['0', '1', '#', '.'])) {
        lines.retain(|(_, line)| !is_rule(line));
        return Gap::Mark('|');
    }
    // Where a space can be a passage, it is not taken for a gap.
    let has_costs = || {
        let count = |line: &str| line.split_ascii_whitespace().count();
        let width = rows().next().map(count);
        rows().any(|line| line.contains(|letter: char| letter.is_ascii_digit()))
            && rows().all(|line| Some(count(line)) == width)
    };
    let names_floor = rows().any(|line| line.contains(['0', '.', '□', 'O', '_']))
        || has_costs()
        || rows().all(|line| !line.contains(['#', '%', '*', 'X', '█']) && line.contains('1'));
    let is_spaced = |line: &str| {
        let is_cell = |word: &str| table::field(word).is_some();
        let words = line.split_ascii_whitespace().count();
        words > 1 && line.split_ascii_whitespace().filter(|word| !is_cell(word)).count() * 3 < words
    };
    let has_solid_wall = rows().any(|line| ["##", "%%", "██"].iter().any(|run| line.contains(run)));
    if names_floor && !has_solid_wall && mostly(&is_spaced) { Gap::Spaces } else { Gap::Nothing }
}

fn fields(line: &str, gap: Gap) -> Box<dyn Iterator<Item = &str> + '_> {
    // One more than fits, past a column of row numbers, is enough to refuse the row.
    let most = LARGEST_SIDE + 2;
    match gap {
        Gap::Mark(mark) => Box::new(line.split([mark]).take(most)),
        _ => Box::new(line.split_ascii_whitespace().take(most)),
    }
}

/// Drops a row of column numbers or letters, and tells whether each row starts with its number.
fn drop_headings(lines: &mut Vec<Line>, gap: Gap) -> bool {
    let plain = |written: &str| written.trim().trim_matches('"').to_owned();
    let Some(&(_, first)) = lines.first() else { return false };
    let heading: Vec<_> = fields(first, gap).map(plain).filter(|name| !name.is_empty()).collect();
    // The first may be the heading of the row numbers.
    if counts_up(&heading)
        || heading.get(1..).is_some_and(|rest| is_prose(first) && counts_up(rest))
    {
        lines.remove(0);
    }
    let leading = lines.iter().filter_map(|(_, line)| fields(line, gap).next().map(plain));
    counts_up(&leading.filter(|name| !name.is_empty()).collect::<Vec<_>>())
}

/// Whether these are `0 1 2 …`, `1 2 3 …` or `A B C …`.
fn counts_up(names: &[String]) -> bool {
    let from = |first: i32| {
        names.iter().zip(first..).all(|(name, number)| whole_number(name) == Some(number))
    };
    let lettered = names.iter().zip(b'A'..=b'Z').all(|(name, letter)| name.as_bytes() == [letter]);
    names.len() > 2 && (from(0) || from(1) || lettered)
}

fn characters(lines: &[Line]) -> Result<Grid> {
    let mut grid = Grid::default();
    for &(number, line) in lines {
        let mut symbols = Vec::new();
        let body = line.len() - line.trim_start().len()..line.trim_end().len();
        // Emoji may carry a variation selector.
        let letters = line.char_indices().filter(|&(_, letter)| letter != '\u{fe0f}');
        for (index, (at, letter)) in letters.enumerate() {
            let symbol = match table::symbol(letter) {
                Some(_) => grid.letter(letter),
                None if letter == '\t' && !body.contains(&at) => BLANK,
                None => return Err(table::unknown(&letter.to_string()).at(number, index + 1)),
            };
            symbols.push(symbol);
            if symbol != BLANK {
                check_size(1, symbols.len()).map_err(|error| error.on_line(number))?;
            }
        }
        push(&mut grid, number, symbols)?;
    }
    close_up(&mut grid);
    grid.narrow_blanks();
    Ok(grid)
}

/// Halves a maze that is printed `# # #`, with a space after every cell.
fn close_up(grid: &mut Grid) {
    let Some(top) = grid.rows.first().map(|row| &row.symbols[..]) else { return };
    let indent = top.len() - top.trim_ascii_start().len();
    let is_spaced = grid
        .rows
        .iter()
        .all(|row| row.symbols.iter().skip(indent + 1).step_by(2).all(|&symbol| symbol == BLANK));
    let has_spaced_wall = top.windows(5).any(|run| {
        (b"#*".contains(&run[0]) || !run[0].is_ascii())
            && run == [run[0], BLANK, run[0], BLANK, run[0]]
    });
    if is_spaced && has_spaced_wall {
        for row in &mut grid.rows {
            row.symbols = row.symbols.iter().skip(indent % 2).step_by(2).copied().collect();
        }
    }
}
