//! A class's hand-ins, marked by replay into one table.

use super::hand_in::HandIn;
use super::{Attempt, Exercise, Score};
use crate::source::Source;
use crate::text::{Lang, Text};
use crate::{Error, csv};

/// No hand-in comes near this; it keeps a stray video from being searched for codes.
const LARGEST_FILE: usize = 4 << 20;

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
    /// Each student's first hand-in, with the file it came in.
    first: Vec<(HandIn, String)>,
}

impl Marking {
    /// Marks every code in a file.
    pub fn add(&mut self, exercise: &Exercise, file: &str, bytes: &[u8]) {
        let source = match bytes.len() {
            0..=LARGEST_FILE => Source::from_bytes(bytes),
            _ => Err(error!("The file is too large to be a hand-in.")),
        };
        let found =
            source.map_or_else(|error| vec![Err(error)], |source| HandIn::find_all(&source.text));
        for hand_in in found {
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
        match self
            .first
            .iter()
            .find(|(first, _)| first.student.eq_ignore_ascii_case(&hand_in.student))
        {
            None => self.first.push((hand_in, file.to_owned())),
            Some((first, earlier)) => {
                row.status = "duplicate";
                row.note = if first.answers == hand_in.answers {
                    text!("The same answers as in {earlier}.", earlier)
                } else {
                    text!("This student gave other answers in {earlier}.", earlier)
                };
            }
        }
        self.rows.push(row);
    }

    /// How many were marked, and how many need a look.
    pub fn summary(&self) -> Text {
        text!(
            "[[{marked} marked]]; {other} damaged, repeated or for another exercise.",
            marked = self.first.len(),
            other = self.rows.len() - self.first.len()
        )
    }

    /// The headings, then a row for each hand-in. Headings and statuses are the same in every language.
    pub fn table(&self, lang: Lang) -> Vec<Vec<String>> {
        let questions = self.rows.iter().map(|row| row.marks.len()).max().unwrap_or(0);
        let names = ["student", "status", "score", "total", "percent", "answered", "file", "note"];
        let numbered = (1..=questions).map(|number| format!("q{number}"));
        let mut table = vec![names.into_iter().map(str::to_owned).chain(numbered).collect()];
        for row in &self.rows {
            let figures = row
                .score
                .map(|it| [it.right, it.total, it.percent, it.answered].map(|n| n.to_string()));
            let mut cells = vec![row.student.clone(), row.status.to_owned()];
            cells.extend(figures.unwrap_or_default());
            cells.extend([row.file.clone(), row.note.get(lang)]);
            cells.extend(row.marks.iter().map(|&right| u8::from(right).to_string()));
            cells.resize(names.len() + questions, String::new());
            table.push(cells);
        }
        table
    }

    /// [`Self::table`] as a file for a spreadsheet.
    pub fn csv(&self, lang: Lang) -> String {
        let mut file = csv::START.to_owned();
        for mut row in self.table(lang) {
            if is_mistaken_for_a_number(&row[0]) {
                row[0].insert(0, '\'');
            }
            file.push_str(&csv::line(&row.iter().map(String::as_str).collect::<Vec<_>>()));
        }
        file
    }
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
