//! Compares the values that a student's minimax or alpha-beta printed with ours.

use crate::Result;
use crate::puzzle::{Difference, Verdict};
use crate::text::Text;
use crate::trace::{Field, Record, Run};

/// The most moves that are compared: all of tic-tac-toe.
const MOST_MOVES: usize = 600_000;

/// The steps that our search gets, beyond those that the student's moves call for.
const SPARE_STEPS: usize = 200_000;

/// A move, and the value that came back from it.
type Return = (String, i64);

/// `run` is the search at step 0, and `maximises` tells what its root wants.
pub(super) fn check(run: Run, maximises: bool, printed: &str) -> Result<Verdict> {
    let (moves, their_value) = read(printed)?;
    let (mut theirs, mut index, mut last) = (moves.iter(), 1, 0);
    let mut at_root = Vec::new();
    for (step, record) in (1..).zip(run.records()) {
        if step > 3 * moves.len() + SPARE_STEPS {
            return Err(error!(
                "This search is too long to check. Lower its depth or its breadth."
            ));
        }
        last = step;
        let Some(ours) = returned(&record) else { continue };
        if record.field("depth") == Some(&Field::Integer(0)) {
            at_root.push(ours.1);
        }
        if !moves.is_empty() {
            let their = theirs.next();
            if !their.is_some_and(|it| it.0.eq_ignore_ascii_case(&ours.0) && it.1 == ours.1) {
                return Ok(differing(index, step, their.map(spell), Some(spell(&ours))));
            }
            index += 1;
        }
    }
    if let Some(extra) = theirs.next() {
        return Ok(differing(index, last, Some(spell(extra)), None));
    }
    let value = at_root.into_iter().reduce(if maximises { i64::max } else { i64::min });
    if their_value.is_some() && their_value != value {
        let [theirs, ours] = [their_value, value].map(|it| it.map(|value| value.to_string()));
        return Ok(differing(index, last, theirs, ours));
    }
    Ok(Verdict::default())
}

/// The lines that end in a move and a number, and the number that ends the last other line.
fn read(printed: &str) -> Result<(Vec<Return>, Option<i64>)> {
    let (mut moves, mut value) = (Vec::new(), None);
    for line in printed.lines() {
        let words = line.rsplit(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
        let mut words = words.filter(|word| !word.is_empty() && *word != "-");
        let Some(Ok(number)) = words.next().map(str::parse) else { continue };
        match words.next().filter(|word| is_move(word)) {
            Some(_) if moves.len() == MOST_MOVES => {
                return Err(error!("The trace has more than {limit} entries.", limit = MOST_MOVES));
            }
            Some(name) => moves.push((name.to_owned(), number)),
            None => value = Some(number),
        }
    }
    if moves.is_empty() && value.is_none() {
        return Err(error!(
            "No value was found. Print each move with the value that comes back, such as “h8 12”, or only the value of the root."
        ));
    }
    Ok((moves, value))
}

/// A point such as `h8`, or a node such as `L3` or `AB`.
fn is_move(word: &str) -> bool {
    match word.as_bytes() {
        [letter, digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
            letter.is_ascii_alphabetic()
        }
        letters => letters.len() <= 2 && letters.iter().all(u8::is_ascii_uppercase),
    }
}

fn returned(record: &Record) -> Option<Return> {
    match (record.action, record.field("point").or(record.field("node"))?, record.field("value")?) {
        ("return", Field::Word(name), &Field::Integer(value)) => Some((name.clone(), value.into())),
        _ => None,
    }
}

fn spell((name, value): &Return) -> String {
    format!("{name} {value}")
}

fn differing(index: u64, step: usize, theirs: Option<String>, ours: Option<String>) -> Verdict {
    let said = |entry: &Option<String>| entry.as_ref().map_or_else(|| text!("nothing"), Text::of);
    let text = text!(
        "At value {index} yours has [[{theirs}]] and ours has [[{ours}]].",
        index,
        theirs = said(&theirs),
        ours = said(&ours)
    );
    let difference =
        Difference { index, step: step as u64, theirs, ours, text, ..Difference::default() };
    Verdict { difference: Some(difference), ..Verdict::default() }
}
