//! The short code that a student hands in: `SB1-<sealed answers>.`

use crate::Result;
use crate::link::{is_sealed_letter, seal, unseal};
use crate::pack::{Packer, Unpacker};

const MOST_IN_A_FILE: usize = 10_000;
const PREFIX: &str = "SB1-";
const LABEL: &str = "hand-in";
const LONGEST_STUDENT: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct HandIn {
    pub exercise: u32,
    pub student: String,
    /// Each prediction, or for a puzzle solved by hand its moves as one answer.
    pub answers: Vec<String>,
}

/// A student's id without the stray spaces that would make it another student's.
pub(crate) fn student_id(written: &str) -> Result<String> {
    let words: Vec<&str> = written
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    let student = words.join(" ");
    if !(1..=LONGEST_STUDENT).contains(&student.chars().count()) {
        return Err(error!(
            "Give a student id or a name, of at most {longest} characters.",
            longest = LONGEST_STUDENT
        ));
    }
    Ok(student)
}

/// Whether two ids differ at most in case, in any script.
pub(super) fn same_student(one: &str, other: &str) -> bool {
    one.to_uppercase() == other.to_uppercase()
}

impl HandIn {
    pub fn code(&self) -> String {
        let mut packer = Packer::default();
        packer.number(0u8).number(self.exercise).text(&self.student).count(self.answers.len());
        for answer in &self.answers {
            packer.text(answer);
        }
        // The full stop ends a code that a mail program has wrapped.
        format!("{PREFIX}{}.", seal(LABEL, &packer.finish()))
    }

    /// Every code in `text`, which may be a whole message. With none, one error.
    pub fn find_all(text: &str) -> Vec<Result<Self>> {
        // Quoted-printable mail ends a line that it has broken with `=`, and writes a last space `=20`.
        let text = &text.replace("=\n", "").replace("=20", " ")[..];
        if text.matches(PREFIX).nth(MOST_IN_A_FILE).is_some() {
            return vec![Err(error!(
                "A file may hold up to {most} hand-in codes.",
                most = MOST_IN_A_FILE
            ))];
        }
        let mut found = Vec::new();
        let mut rest = text;
        while let Some((_, tail)) = rest.split_once(PREFIX) {
            let unbroken = tail.find(|c| !is_sealed_letter(c)).unwrap_or(tail.len());
            let mut hand_in = Self::read(&tail[..unbroken]);
            rest = &tail[unbroken..];
            if hand_in.is_err() {
                let wrapped = rest.split(PREFIX).next().unwrap_or_default();
                let letters = tail[..unbroken + wrapped.len()]
                    .chars()
                    .filter(|&c| !c.is_whitespace() && c != '>');
                hand_in =
                    Self::read(&letters.take_while(|&c| is_sealed_letter(c)).collect::<String>());
            }
            found.push(hand_in);
        }
        if found.is_empty() {
            found.push(Err(error!("There is no hand-in code here. A code starts with SB1-.")));
        }
        found
    }

    fn read(sealed: &str) -> Result<Self> {
        let unpacked = || {
            let bytes = unseal(LABEL, sealed)?;
            let mut unpacker = Unpacker(&bytes);
            unpacker.form(0)?;
            let exercise = unpacker.number(0..=u32::MAX.into())? as u32;
            let student = student_id(unpacker.text()?)?;
            let answers = (0..unpacker.count(super::exercise::MOST_QUESTIONS)?)
                .map(|_| Ok(unpacker.text()?.to_owned()));
            let answers = answers.collect::<Result<_>>()?;
            unpacker.finish().map(|()| Self { exercise, student, answers })
        };
        unpacked().map_err(|_| error!("The code is damaged, cut short or from a newer version."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::practice::exercise::MOST_QUESTIONS;
    use crate::practice::quiz::LONGEST_ANSWER;
    use crate::rng::Rng;

    #[test]
    fn the_longest_set_of_predictions_fits_scorms_suspend_data() {
        let mut rng = Rng::new(1);
        let mut noise = |length, first: u32, span| -> String {
            (0..length).map(|_| char::from_u32(first + rng.below(span)).unwrap()).collect()
        };
        let student = noise(LONGEST_STUDENT, 0x2_0000, 0xa000);
        let answers =
            (0..MOST_QUESTIONS).map(|_| noise(LONGEST_ANSWER / 3, 0x4e00, 0x5000)).collect();
        let hand_in = HandIn { exercise: u32::MAX, student, answers };
        assert!(hand_in.code().len() <= 4096);
        assert_eq!(HandIn::find_all(&hand_in.code()), [Ok(hand_in)]);
    }
}
