use stepboard::board::KINDS;
use stepboard::csv;
use stepboard::share::{TraceFormat, TraceLines};
use stepboard::text::{Lang, Text};
use stepboard::trace::{Record, TraceStep};

use crate::common;

#[test]
fn a_formula_stays_text_and_a_number_a_number() {
    for (cell, written) in [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("+x", "'+x"),
        ("-2+3", "'-2+3"),
        ("-2.5", "-2.5"),
        ("a;=1", "\"a;=1\""),
        ("a\t=1", "\"a\t=1\""),
        ("=\"a\"\nb", "\"'=\"\"a\"\"\nb\""),
    ] {
        assert_eq!(csv::line(&[cell]), format!("{written}\r\n"));
    }
}

#[test]
fn a_table_gives_a_cell_two_columns() {
    let table = common::stdout(&["maze", "trace", "--format", "csv", "--limit", "2"], "");
    let steps = common::json(&["maze", "trace", "--limit", "2"], "");
    assert!(table.starts_with("\u{feff}step,action,cell_row,cell_col,"), "{table}");
    for (line, step) in table.lines().skip(1).zip(&steps) {
        let (number, cell) = (step["step"].as_str().unwrap(), &step["cell"]);
        assert!(line.starts_with(&format!("{number},push,{},{},", cell[0], cell[1])), "{line}");
    }
}

#[test]
fn a_field_that_first_comes_late_is_not_lost() {
    let steps = (1..=3000).map(|step| {
        let record = Record::new("try");
        let record = if step == 3000 { record.with("bound", 7) } else { record };
        TraceStep { step, record, text: Text::of("said") }
    });
    let last = TraceLines::new(Box::new(steps), TraceFormat::Csv, Lang::En).last();
    assert_eq!(last.unwrap(), "3000,try,bound=7,said\r\n");
}

#[test]
fn every_format_has_the_same_steps() {
    for kind in KINDS {
        let lines =
            |format| common::stdout(&[kind.name, "trace", "--limit", "5", "--format", format], "");
        let (text, table, objects) = (lines("text"), lines("csv"), lines("jsonl"));
        assert_eq!(objects, common::stdout(&[kind.name, "trace", "--limit", "5", "--json"], ""));
        assert_eq!((text.lines().count(), table.lines().count()), (5, 6), "{}", kind.name);
        for (line, row) in text.lines().zip(table.lines().skip(1)) {
            let (step, sentence) = line.split_once('\t').unwrap();
            assert!(row.starts_with(&format!("{step},")), "{row}");
            assert!(row.ends_with(csv::line(&[sentence]).trim_end()), "{row}");
        }
    }
}
