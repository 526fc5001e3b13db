//! A choice of steps, as a person types it.

use crate::Result;
use crate::text::excerpt;

/// The steps named by numbers and ranges, at most `limit` of them, in order and each once.
///
/// ```
/// use stepboard::share::select_steps;
///
/// assert_eq!(select_steps("7, 0-2 20-40/10", 24)?, [0, 1, 2, 7, 20, 30, 40]);
/// # Ok::<(), stepboard::Error>(())
/// ```
pub fn select_steps(written: &str, limit: usize) -> Result<Vec<u64>> {
    let tidy = written.replace("..", "-").replace(['–', '－', '~', '～'], "-");
    let tidy = tidy.replace(" -", "-").replace("- ", "-");
    let mut steps = Vec::new();
    for part in tidy.split([',', ' ', ';', '，', '、']).filter(|part| !part.is_empty()) {
        let (first, last, stride) = read_range(part).ok_or_else(|| unreadable(part))?;
        let mut next = Some(first);
        while let Some(step) = next.filter(|&step| step <= last) {
            if let Err(place) = steps.binary_search(&step) {
                steps.insert(place, step);
            }
            if steps.len() > limit {
                return Err(error!(
                    "That is more than {limit} steps. A range such as 0-1000/50 takes every 50th.",
                    limit
                ));
            }
            next = step.checked_add(stride);
        }
    }
    if steps.is_empty() { Err(unreadable(written)) } else { Ok(steps) }
}

fn read_range(part: &str) -> Option<(u64, u64, u64)> {
    let (range, stride) = part.split_once('/').unwrap_or((part, "1"));
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let (first, last, stride) = (first.parse().ok()?, last.parse().ok()?, stride.parse().ok()?);
    (first <= last && stride > 0).then_some((first, last, stride))
}

fn unreadable(part: &str) -> crate::Error {
    error!(
        "“{part}” names no steps. Write numbers and rising ranges, such as 0, 5, 10-20.",
        part = excerpt(part)
    )
}
