//! Tells the rows of a board from the words around it, and writes out run-length rows.

use super::notes::is_file_comment;
use crate::sokoban::Level;
use crate::{Error, Result};

const SYMBOLS: &str = "#$.*@+ -_bBpP";
const WORKERS: [char; 4] = ['@', '+', 'p', 'P'];
/// More than the symbols of the largest board, with its row breaks.
const LONGEST_BOARD: usize = 130 * 130;

/// A line without a comment after it, or the quotes of source code or a spreadsheet around it.
pub(crate) fn bare(line: &str) -> &str {
    let line = line.split([';']).next().unwrap_or_default().trim_end();
    let quoted = line.trim_start().strip_prefix(['"', '\'']);
    quoted.and_then(|row| row.trim_end_matches(',').strip_suffix(['"', '\''])).unwrap_or(line)
}

/// Whether a line is a row by its own look. A slip or two still counts, so that it is reported.
pub(crate) fn is_row(line: &str) -> bool {
    let is_known = |symbol: char| {
        SYMBOLS.contains(symbol) || symbol.is_ascii_digit() || "|()\t".contains(symbol)
    };
    let walls = line.matches(['#']).count();
    let slips = line.chars().filter(|&symbol| !is_known(symbol)).count();
    let is_heading = walls == 1 && line.ends_with(|last: char| last.is_ascii_digit());
    let has_few_slips = slips <= 2
        && slips * 3 <= walls
        && line.trim_start().starts_with(|first: char| !first.is_alphabetic());
    walls > 0 && has_few_slips && !is_heading && !is_file_comment(line)
}

/// Whether a line is a row, given that it stands between two.
pub(crate) fn is_inner_row(line: &str) -> bool {
    let is_rule = line.len() > 2 && line.chars().all(|symbol| symbol == '-');
    (line.matches('#').count() > 1 && !is_file_comment(line))
        || (!line.is_empty() && !is_rule && line.chars().all(|symbol| SYMBOLS.contains(symbol)))
}

/// Whether a line could hold a whole run-length board.
pub(crate) fn is_whole_board(line: &str) -> bool {
    line.trim_end_matches('|').matches(['|']).count() >= 2 && line.contains(WORKERS)
}

/// Whether a line has run-length rows but no worker, and so is part of the board beside it.
pub(crate) fn is_part(line: &str) -> bool {
    is_row(line) && is_encoded(line) && !line.contains(WORKERS)
}

fn is_encoded(row: &str) -> bool {
    row.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '|')
}

/// Reads a board, plain or run-length, that starts on `first_line` of its file.
pub(crate) fn level(rows: &[&str], first_line: usize) -> Result<Level> {
    if !rows.iter().any(|row| is_encoded(row)) {
        return Level::from_rows(rows, first_line);
    }
    let mut board = String::new();
    for (line, row) in (first_line..).zip(rows) {
        expand(row.trim_end_matches('|'), &mut board).map_err(|error| error.on_line(line))?;
        board.push('|');
    }
    let expanded: Vec<&str> = board.split_terminator('|').collect();
    if expanded.len() == rows.len() {
        return Level::from_rows(&expanded, first_line);
    }
    Level::from_rows(&expanded, 1)
        .map_err(|fault| error!("In the board as written out: {fault}", fault).on_line(first_line))
}

/// Appends `row` with each count, such as `4#` or `2(#-)`, written out.
fn expand(row: &str, board: &mut String) -> Result<()> {
    let mut count = None;
    let mut groups = Vec::new();
    for symbol in row.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some((count.unwrap_or(0) * 10 + digit as usize).min(LONGEST_BOARD + 1));
            continue;
        }
        let here = (board.len(), count.take().unwrap_or(1));
        let (start, times) = match symbol {
            '(' => {
                groups.push(here);
                continue;
            }
            ')' => groups.pop().ok_or_else(malformed)?,
            _ => {
                board.push(symbol);
                here
            }
        };
        let end = board.len();
        if times == 0 || start == end {
            return Err(malformed());
        }
        if start + (end - start) * times > LONGEST_BOARD {
            return Err(too_large());
        }
        (1..times).for_each(|_| board.extend_from_within(start..end));
    }
    if count.is_some() || !groups.is_empty() { Err(malformed()) } else { Ok(()) }
}

pub(crate) fn too_large() -> Error {
    error!(
        "The level is too large: the limit is {most} rows by {most} columns.",
        most = Level::MAX_SIDE
    )
}

fn malformed() -> Error {
    error!(
        "This run-length row has a count of 0, a count with nothing to repeat, or an unmatched bracket."
    )
}
