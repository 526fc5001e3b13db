//! CSV, by RFC 4180, that a spreadsheet opens with every word still a word.

use csv::{QuoteStyle, Terminator, WriterBuilder};

/// What a file starts with, so that Excel reads it as UTF-8.
pub const START: &str = "\u{feff}";

/// One line of a file, with its ending.
///
/// A cell that a spreadsheet would run as a formula gets an apostrophe before it.
///
/// ```
/// use stepboard::csv;
///
/// assert_eq!(csv::line(&["张伟", "=1+1", "-2", "2,7"]), "张伟,'=1+1,-2,\"2,7\"\r\n");
/// ```
pub fn line(cells: &[&str]) -> String {
    // Some locales split on a semicolon or a tab, which would start a new cell. The writer quotes
    // for one sign more, its comment sign, so a line with a tab has every cell quoted.
    let has_tab = cells.iter().any(|cell| cell.contains('\t'));
    let mut writer = WriterBuilder::new()
        .comment(Some(b';'))
        .quote_style(if has_tab { QuoteStyle::Always } else { QuoteStyle::Necessary })
        .terminator(Terminator::CRLF)
        .from_writer(Vec::new());
    let guarded = |&cell: &&str| if is_formula(cell) { format!("'{cell}") } else { cell.into() };
    writer.write_record(cells.iter().map(guarded)).expect("memory takes any line");
    let line = writer.into_inner().expect("memory takes any line");
    String::from_utf8(line).expect("the cells are text")
}

fn is_formula(cell: &str) -> bool {
    let is_negative_number = cell.strip_prefix('-').is_some_and(|rest| {
        !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    });
    let signs = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    cell.starts_with(['\t', '\r']) || (cell.trim_start().starts_with(signs) && !is_negative_number)
}
