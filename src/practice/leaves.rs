//! An answer that is a set of a tree's leaves: `5-6 9`, or `0` for none.

use std::collections::BTreeSet;

use crate::Result;
use crate::text::{Text, excerpt};

/// It is a quiz's only question, so it may take much of SCORM's 4,096 characters.
pub(super) const LONGEST: usize = 2000;

/// How the answer looks.
pub(crate) fn shape() -> Text {
    text!("such as 2 5-7; 0 for none")
}

/// Numbers from 1 to `count`, with or without an `L`, and ranges of them.
pub(crate) fn read(written: &str, count: usize) -> Result<BTreeSet<usize>> {
    let words: Vec<&str> = written
        .split(|c: char| c.is_whitespace() || ",，、;".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let mut leaves = BTreeSet::new();
    if matches!(words[..], ["0" | "none" | "无"]) {
        return Ok(leaves);
    }
    for word in words {
        let number = |digits: &str| {
            digits.trim_start_matches(['L', 'l']).parse().ok().filter(|n| (1..=count).contains(n))
        };
        let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
        let range = number(first).zip(number(last)).filter(|(first, last)| first <= last);
        let (first, last) = range.ok_or_else(|| {
            error!(
                "“{word}” is not a leaf. They are numbered from 1 to {count}.",
                word = excerpt(word),
                count
            )
        })?;
        leaves.extend(first..=last);
    }
    Ok(leaves)
}

/// `leaves` are in rising order.
pub(crate) fn write(leaves: impl IntoIterator<Item = usize>) -> String {
    let leaves: Vec<usize> = leaves.into_iter().collect();
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let ranges: Vec<String> = leaves.chunk_by(|leaf, next| leaf + 1 == *next).map(range).collect();
    if ranges.is_empty() { "0".into() } else { ranges.join(" ") }
}
