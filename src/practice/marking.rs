//! A class's hand-ins, marked by replay into one table.

use super::hand_in::{HandIn, same_student};
use super::{Attempt, Exercise, Progress, Score};
use crate::source::Source;
use crate::text::{Lang, Text};
use crate::{Error, Result};

/// No hand-in comes near this; it keeps a stray video from being searched for codes.
const LARGEST_FILE: usize = 4 << 20;

pub(super) const COLUMNS: [&str; 8] =
    ["student", "status", "score", "total", "percent", "answered", "file", "note"];

struct Row {
    file: String,
    student: String,
    status: &'static str,
    score: Option<Score>,
    /// For each question answered, whether it was right.
    marks: Vec<bool>,
    note: Text,
}

/// The hand-ins seen so far. A damaged or repeated one gets its row and stops nothing.
#[derive(Default)]
pub struct Marking {
    rows: Vec<Row>,
    /// The hand-in that counts for each student, with its place among the rows.
    counted: Vec<(HandIn, usize)>,
}

impl Marking {
    /// Marks every code in a file.
    pub fn add(&mut self, exercise: &Exercise, file: &str, bytes: &[u8]) {
        self.add_telling(exercise, file, bytes, &|_| {});
    }

    pub(crate) fn add_telling(
        &mut self,
        exercise: &Exercise,
        file: &str,
        bytes: &[u8],
        progress: Progress,
    ) {
        let found = hand_ins(bytes);
        let count = found.len() as f32;
        for (done, hand_in) in found.into_iter().enumerate() {
            progress(done as f32 / count);
            match hand_in {
                Ok(hand_in) => self.add_hand_in(exercise, file, hand_in),
                Err(error) => self.add_unreadable(file, &error),
            }
        }
    }

    /// Lists a file that could not be read.
    pub fn add_unreadable(&mut self, file: &str, why: &Error) {
        self.rows.push(Row::unmarked(file, "", "damaged", why));
    }

    fn add_hand_in(&mut self, exercise: &Exercise, file: &str, hand_in: HandIn) {
        let mut row = match exercise.replay(&hand_in) {
            Ok(attempt) => Row::marked(file, &attempt),
            Err(error) => {
                let status =
                    if hand_in.exercise == exercise.id() { "damaged" } else { "other-exercise" };
                return self.rows.push(Row::unmarked(file, &hand_in.student, status, &error));
            }
        };
        let place = self.rows.len();
        match self.counted.iter_mut().find(|(it, _)| same_student(&it.student, &hand_in.student)) {
            None => self.counted.push((hand_in, place)),
            Some(counted) => {
                let first = &mut self.rows[counted.1];
                let earlier = first.file.clone();
                if row.score.zip(first.score).is_some_and(|(now, first)| now.outranks(&first)) {
                    (first.status, first.note) =
                        ("duplicate", text!("This student finished it in {file}.", file));
                    *counted = (hand_in, place);
                } else if counted.0.answers == hand_in.answers {
                    (row.status, row.note) =
                        ("duplicate", text!("The same answers as in {earlier}.", earlier));
                } else {
                    (row.status, row.note) = (
                        "duplicate",
                        text!("This student gave other answers in {earlier}.", earlier),
                    );
                }
            }
        }
        self.rows.push(row);
    }

    /// How many were marked, and how many need a look.
    pub fn summary(&self) -> Text {
        summary(self.counted.len(), self.rows.len() - self.counted.len())
    }

    /// The headings, then a row for each hand-in. Headings and statuses are the same in every language.
    pub fn table(&self, lang: Lang) -> Vec<Vec<String>> {
        let questions = self.rows.iter().map(|row| row.marks.len()).max().unwrap_or(0);
        let numbered = (1..=questions).map(|number| format!("q{number}"));
        let head = COLUMNS.into_iter().map(str::to_owned).chain(numbered).collect();
        let rows = self.rows.iter().map(|row| {
            let mark = |index| row.marks.get(index).map(|&right| u8::from(right).to_string());
            let marks = (0..questions).map(|index| mark(index).unwrap_or_default());
            cells(&row.student, row.status, row.score, &row.file, row.note.get(lang))
                .chain(marks)
                .collect()
        });
        [head].into_iter().chain(rows).collect()
    }

    /// [`Self::table`] as a file for a spreadsheet.
    pub fn csv(&self, lang: Lang) -> String {
        csv(self.table(lang))
    }
}

/// Every code in a file or, if it has none, why not.
pub(super) fn hand_ins(bytes: &[u8]) -> Vec<Result<HandIn>> {
    let source = match bytes.len() {
        0..=LARGEST_FILE => Source::from_bytes(bytes),
        _ => Err(error!("The file is too large to be a hand-in.")),
    };
    source.map_or_else(|error| vec![Err(error)], |source| HandIn::find_all(&source.text))
}

pub(super) fn summary(marked: usize, other: usize) -> Text {
    text!("[[{marked} marked]]; {other} damaged, repeated or for another exercise.", marked, other)
}

/// A row's cells under [`COLUMNS`].
pub(super) fn cells(
    student: &str,
    status: &str,
    score: Option<Score>,
    file: &str,
    note: String,
) -> impl Iterator<Item = String> + use<> {
    let figures =
        score.map(|it| [it.right, it.total, it.percent, it.answered].map(|n| n.to_string()));
    let start = [student.to_owned(), status.to_owned()];
    start.into_iter().chain(figures.unwrap_or_default()).chain([file.to_owned(), note])
}

pub(super) fn csv(table: Vec<Vec<String>>) -> String {
    let mut file = crate::csv::START.to_owned();
    for mut row in table {
        if is_mistaken_for_a_number(&row[0]) {
            row[0].insert(0, '\'');
        }
        file.push_str(&crate::csv::line(&row.iter().map(String::as_str).collect::<Vec<_>>()));
    }
    file
}

/// Whether a spreadsheet would change `id`, by taking it for a number or a date: `007`, `1e5`,
/// `3-4`, or more digits than it shows.
fn is_mistaken_for_a_number(id: &str) -> bool {
    let is_numeric = id.contains(|c: char| c.is_ascii_digit())
        && id.chars().all(|c| c.is_ascii_digit() || "eE.,-/:% ".contains(c));
    let is_plain =
        id.bytes().all(|byte| byte.is_ascii_digit()) && !id.starts_with('0') && id.len() <= 11;
    is_numeric && !is_plain && !id.starts_with('-')
}

impl Row {
    fn unmarked(file: &str, student: &str, status: &'static str, why: &Error) -> Self {
        let (file, student) = (file.to_owned(), student.to_owned());
        Self { file, student, status, score: None, marks: Vec::new(), note: why.text() }
    }

    fn marked(file: &str, attempt: &Attempt) -> Self {
        let marks = attempt
            .quiz()
            .map(|quiz| quiz.marks().iter().map(|mark| mark.fault.is_none()).collect());
        Self {
            file: file.to_owned(),
            student: attempt.student().to_owned(),
            status: "marked",
            score: Some(attempt.score()),
            marks: marks.unwrap_or_default(),
            note: Text::default(),
        }
    }
}
