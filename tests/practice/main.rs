//! Predict, exercises and marking.

#[path = "../common/mod.rs"]
mod common;
mod exercises;
mod fairness;
mod lessons;
mod marking;
mod personal;
mod printouts;

use stepboard::board::{Board, kind};
use stepboard::practice::Exercise;
use stepboard::puzzle::Options;

fn options(pairs: &[(&str, &str)]) -> Options {
    pairs.iter().fold(Options::default(), |options, (name, value)| options.with(name, value))
}

fn exercise(puzzle: &str, settings: &[(&str, &str)]) -> Exercise {
    Board::new(kind(puzzle).unwrap()).set_exercise(&options(settings)).unwrap()
}

/// The code of a student who gets the first `slips` questions about cells wrong, and the rest right.
fn hand_in(exercise: &Exercise, student: &str, slips: usize) -> String {
    let mut attempt = exercise.attempt(student).unwrap();
    while let Some(question) = attempt.quiz().unwrap().question() {
        let slip = attempt.quiz().unwrap().marks().len() < slips;
        attempt.answer(&if slip { "0,0".to_owned() } else { question.answer.clone() }).unwrap();
    }
    attempt.code()
}
