//! Breaks a sentence into lines without a font, from generous guesses at the letters' widths.

/// In ems.
fn width(letter: char) -> f32 {
    match letter {
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | ' ' | '.' | ',' | ':' | ';' => 0.36,
        'm' | 'w' | 'M' | 'W' => 0.95,
        'A'..='Z' => 0.72,
        '\0'..'\u{2000}' => 0.63,
        _ => 1.0,
    }
}

/// The width of `text` on one line, in ems.
pub(super) fn ems(text: &str) -> f32 {
    text.chars().map(width).sum()
}

/// Chinese may break after any character, but not before a closing mark.
fn may_break(before: char, after: char) -> bool {
    let is_chinese = |letter| letter >= '\u{2e80}';
    before == ' ' || ((is_chinese(before) || is_chinese(after)) && !"，。：；、）”".contains(after))
}

/// At most `most` lines of about `ems` each. What does not fit becomes an ellipsis.
pub(super) fn wrap(text: &str, ems: f32, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() && lines.len() < most {
        let (line, after) = rest.split_at(line_end(rest, ems));
        rest = after.trim_start();
        let is_cut = lines.len() + 1 == most && !rest.is_empty();
        lines.push(line.trim_end().to_owned() + if is_cut { "…" } else { "" });
    }
    lines
}

fn line_end(text: &str, ems: f32) -> usize {
    let (mut used, mut last_break, mut before) = (0.0, None, 'a');
    for (index, letter) in text.char_indices() {
        if index > 0 && may_break(before, letter) {
            last_break = Some(index);
        }
        used += width(letter);
        if used > ems && index > 0 {
            return last_break.unwrap_or(index);
        }
        before = letter;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn english_breaks_between_words_and_a_long_word_anywhere() {
        assert_eq!(wrap("Dead end: pop it.", 6.0, 3), ["Dead end:", "pop it."]);
        assert_eq!(wrap("aaaaaaaaaa", 2.0, 2), ["aaa", "aaa…"]);
    }

    #[test]
    fn a_chinese_line_never_starts_with_a_closing_mark() {
        assert_eq!(wrap("此路不通，退回。", 4.0, 3), ["此路不", "通，退", "回。"]);
    }
}
