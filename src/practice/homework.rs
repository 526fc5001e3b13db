//! Several exercises marked together: a row for each student, and a column for each part.

use super::hand_in::{HandIn, same_student};
use super::{Exercise, Score, marking};
use crate::Error;
use crate::text::{Lang, Text};

struct Student {
    id: String,
    file: String,
    /// For each part, the hand-in that counts.
    parts: Vec<Option<(HandIn, Score)>>,
    note: Text,
}

/// The hand-ins seen so far for a list of exercises. A damaged one gets a row and stops nothing.
pub struct Homework<'a> {
    parts: Vec<&'a Exercise>,
    students: Vec<Student>,
    /// The file, the student if known, the status and why it was not marked.
    unmarked: Vec<(String, String, &'static str, Text)>,
}

impl<'a> Homework<'a> {
    /// Homework whose parts are `exercises`, with nothing handed in.
    pub fn new(exercises: impl IntoIterator<Item = &'a Exercise>) -> Self {
        Self { parts: exercises.into_iter().collect(), students: Vec::new(), unmarked: Vec::new() }
    }

    /// Marks every code in a file.
    pub fn add(&mut self, file: &str, bytes: &[u8]) {
        for found in marking::hand_ins(bytes) {
            match found {
                Ok(hand_in) => self.add_hand_in(file, hand_in),
                Err(why) => self.add_unreadable(file, &why),
            }
        }
    }

    /// Lists a file that could not be read.
    pub fn add_unreadable(&mut self, file: &str, why: &Error) {
        self.unmarked.push((file.to_owned(), String::new(), "damaged", why.text()));
    }

    fn add_hand_in(&mut self, file: &str, hand_in: HandIn) {
        let part = self.parts.iter().position(|exercise| exercise.id() == hand_in.exercise);
        let replayed = part.map(|part| (part, self.parts[part].replay(&hand_in)));
        let (part, score) = match replayed {
            Some((part, Ok(attempt))) => (part, attempt.score()),
            Some((_, Err(why))) => {
                return self.unmarked.push((file.into(), hand_in.student, "damaged", why.text()));
            }
            None => {
                let why = text!("These answers are to another exercise.");
                return self.unmarked.push((file.into(), hand_in.student, "other-exercise", why));
            }
        };
        let known = self.students.iter().position(|it| same_student(&it.id, &hand_in.student));
        let index = known.unwrap_or_else(|| {
            let (id, parts) = (hand_in.student.clone(), vec![None; self.parts.len()]);
            self.students.push(Student { id, file: file.to_owned(), parts, note: Text::default() });
            self.students.len() - 1
        });
        let student = &mut self.students[index];
        match &student.parts[part] {
            Some((earlier, _)) if earlier.answers == hand_in.answers => {}
            Some((_, earlier)) if !score.outranks(earlier) => {
                student.note =
                    text!("This student gave other answers in {earlier}.", earlier = file);
            }
            _ => student.parts[part] = Some((hand_in, score)),
        }
    }

    /// How many were marked, and how many need a look.
    pub fn summary(&self) -> Text {
        marking::summary(self.students.len(), self.unmarked.len())
    }

    /// The headings, a row for each student, then one for each code that could not be marked.
    pub fn table(&self, lang: Lang) -> Vec<Vec<String>> {
        let numbered = (1..=self.parts.len()).map(|number| format!("part{number}"));
        let head: Vec<String> =
            marking::COLUMNS.map(str::to_owned).into_iter().chain(numbered).collect();
        let total = self.parts.iter().map(|part| part.total()).sum();
        let marked = self.students.iter().map(|student| {
            let scores = || student.parts.iter().map(|part| part.as_ref().map(|&(_, score)| score));
            let sum = |pick: fn(Score) -> u32| scores().flatten().map(pick).sum();
            let score = Score::new(sum(|it| it.right), sum(|it| it.answered), total);
            let parts =
                scores().map(|score| score.map(|it| it.right.to_string()).unwrap_or_default());
            let note = student.note.get(lang);
            marking::cells(&student.id, "marked", Some(score), &student.file, note)
                .chain(parts)
                .collect()
        });
        let unmarked = self.unmarked.iter().map(|(file, student, status, why)| {
            let blanks = self.parts.iter().map(|_| String::new());
            marking::cells(student, status, None, file, why.get(lang)).chain(blanks).collect()
        });
        [head].into_iter().chain(marked).chain(unmarked).collect()
    }

    /// [`Self::table`] as a file for a spreadsheet.
    pub fn csv(&self, lang: Lang) -> String {
        marking::csv(self.table(lang))
    }
}
