//! The rows of numbers in what a program printed, whatever stands between and around them.

use crate::Result;
use crate::text::excerpt;

/// The numbers on one line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub numbers: Vec<i64>,
}

/// Skips titles, headings, rules and comments. A word among the numbers is an error.
pub fn rows(text: &str) -> Result<Vec<Row>> {
    let (mut plain, mut labelled) = (Vec::new(), Vec::new());
    // Numbers and words above the first row: a title, or a damaged first row.
    let mut suspect = None;
    for (line, written) in (1..).zip(text.lines()) {
        let written = halfwidth(written);
        let words = words(&written);
        if let Some(numbers) = drawn_stones(&written).or_else(|| digits(&words, plain.last())) {
            plain.push(Row { line, numbers });
            continue;
        }
        let numbers: Vec<i64> = words.iter().filter_map(|word| integer(word)).collect();
        let Some(word) = words.iter().find(|word| integer(word).is_none()) else {
            plain.extend((!words.is_empty()).then_some(Row { line, numbers }));
            continue;
        };
        if numbers.len() == 3 && integer(words[0]).is_none() {
            labelled.push(Row { line, numbers });
        } else if numbers.len() > 1 && 2 * numbers.len() >= words.len() {
            let cause = error!("“{word}” is not a whole number.", word = excerpt(word));
            if !plain.is_empty() && 2 * numbers.len() > words.len() {
                return Err(cause.on_line(line));
            }
            suspect = suspect.or(plain.is_empty().then(|| cause.on_line(line)));
        }
    }
    let rows = if plain.is_empty() { labelled } else { plain };
    suspect.filter(|_| !starts_whole(&rows)).map_or(Ok(rows), Err)
}

/// Whether the rows begin with a board's size, or are enough for a square grid.
fn starts_whole(rows: &[Row]) -> bool {
    let mut numbers = rows.iter().flat_map(|row| &row.numbers);
    matches!((numbers.next(), numbers.next()), (Some(rows @ 5..), Some(cols)) if rows == cols)
        || rows.first().is_some_and(|row| (5..=rows.len()).contains(&row.numbers.len()))
}

/// A grid's row with nothing between its digits. A short one counts only under another.
fn digits(words: &[&str], above: Option<&Row>) -> Option<Vec<i64>> {
    let shortest = if above.is_some_and(|row| row.numbers.len() >= 5) { 3 } else { 5 };
    let [word] = words else { return None };
    let digits: Option<Vec<i64>> =
        word.chars().map(|digit| digit.to_digit(10).map(i64::from)).collect();
    digits.filter(|digits| digits.len() >= shortest)
}

/// With the digits and punctuation of a Chinese keyboard made plain.
pub fn halfwidth(line: &str) -> String {
    let plain = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '、' => ',',
        '−' => '-',
        _ => letter,
    };
    line.chars().map(plain).collect()
}

/// The words of a line, without a comment or the declaration of an array.
fn words(line: &str) -> Vec<&str> {
    let remark = |&(at, _): &(usize, &str)| {
        at == 0 || line[at + 1..].starts_with(' ') || line[..at].ends_with(' ')
    };
    let line = line.match_indices('#').find(remark).map_or(line, |(at, _)| &line[..at]);
    let mut line = line.split("//").next().unwrap_or_default();
    if let Some((_, value)) = line.split_once('=')
        && let Some(start) = value.find('{').or_else(|| value.find('['))
    {
        line = &value[start..];
    }
    let parts = line.split(|letter: char| !letter.is_alphanumeric() && !"+-.".contains(letter));
    parts.filter(|part| part.contains(char::is_alphanumeric)).collect()
}

/// `11`, and `11.0` or `1.10e+01` as NumPy and spreadsheets print it.
fn integer(word: &str) -> Option<i64> {
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (fraction, exponent) = (fraction.trim_end_matches('0'), exponent.parse::<u32>().ok()?);
    let scale = 10i64.checked_pow(exponent.checked_sub(fraction.len() as u32)?)?;
    [whole, fraction].concat().parse::<i64>().ok()?.checked_mul(scale)
}

/// A row of a board drawn in characters, such as `. X O . .`.
fn drawn_stones(line: &str) -> Option<Vec<i64>> {
    let value = |letter| match letter {
        '.' | '+' | '·' | '┼' => Some(0),
        'X' | 'x' | '●' => Some(1),
        'O' | 'o' | '○' => Some(2),
        _ => None,
    };
    let row: Option<Vec<i64>> = line.chars().filter(|c| !c.is_whitespace()).map(value).collect();
    row.filter(|row| row.len() >= 5)
}
