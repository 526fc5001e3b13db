//! The tokens that C, Java, Python, JavaScript, JSON, MATLAB and their like have in common.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    /// A name, which may be dotted, or a number.
    Word(&'a str),
    /// What stands between quotes on one line.
    Quoted(&'a str),
    /// A string of many lines.
    Block(&'a str),
    Comment(&'a str),
    /// Any other character but a space. A line's end is one.
    Mark(char),
}

/// Each token with the line on which it starts.
pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut line = 1;
    std::iter::from_fn(move || {
        rest = &rest[rest.bytes().position(|byte| !matches!(byte, b' ' | b'\t'))?..];
        let (token, length) = first(rest)?;
        let start = line;
        line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        rest = &rest[length..];
        Some((start, token))
    })
}

fn first(rest: &str) -> Option<(Token<'_>, usize)> {
    let comment = |mark: usize| {
        let end = rest.find('\n').unwrap_or(rest.len());
        (Token::Comment(&rest[mark..end]), end)
    };
    let word = |from: usize| {
        let is_in_word = |letter: char| letter.is_alphanumeric() || "._".contains(letter);
        let end =
            rest[from..].find(|letter| !is_in_word(letter)).map_or(rest.len(), |at| from + at);
        (Token::Word(&rest[..end]), end)
    };
    let block = |fence: usize| match rest[fence..].split_once(&rest[..fence]) {
        Some((body, _)) => (Token::Block(body), body.len() + 2 * fence),
        None => (Token::Mark('`'), fence),
    };
    Some(match rest.as_bytes() {
        // Nearly all of a large array is lone digits and commas.
        [b',', ..] => (Token::Mark(','), 1),
        [b'0'..=b'9', b',', ..] => (Token::Word(&rest[..1]), 1),
        [b'/', b'/', ..] => comment(2),
        [b'/', b'*', ..] => match rest[2..].split_once("*/") {
            Some((body, _)) => (Token::Comment(body), body.len() + 4),
            None => (Token::Comment(&rest[2..]), rest.len()),
        },
        [b'`', b'`', b'`', ..] => comment(3),
        [b'`', ..] => block(1),
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => block(3),
        [b'#', ..] if rest.starts_with("#define") => word(1),
        // Java prints an array of characters as `[#, ., #]`.
        [b'#' | b'%', b',' | b']' | b'}', ..] | [b'@' | b'$', ..] => (Token::Word(&rest[..1]), 1),
        [b'#', ..] | [b'%', b'%', ..] => comment(1),
        [b'%', ..] if !rest.bytes().take(80).take_while(|&byte| byte != b'\n').any(is_syntax) => {
            comment(1)
        }
        [b'-', b'0'..=b'9', ..] => word(1),
        [b':', b':', ..] => (Token::Mark('∷'), 2),
        _ => match rest.chars().next()? {
            '"' => quoted(rest, '"', '"'),
            '\'' => quoted(rest, '\'', '\''),
            '“' => quoted(rest, '“', '”'),
            '‘' => quoted(rest, '‘', '’'),
            '，' => (Token::Mark(','), '，'.len_utf8()),
            letter if letter.is_alphanumeric() || "._".contains(letter) => word(0),
            letter => (Token::Mark(letter), letter.len_utf8()),
        },
    })
}

/// After `%`, one of these shows that it is the remainder, and not the start of MATLAB's comment.
fn is_syntax(byte: u8) -> bool {
    b";)]{".contains(&byte)
}

fn quoted(rest: &str, opening: char, closing: char) -> (Token<'_>, usize) {
    let body = &rest[opening.len_utf8()..];
    let mut is_escaped = false;
    let end = body.find(|letter| {
        let ends = letter == '\n' || (letter == closing && !is_escaped);
        is_escaped = letter == '\\' && !is_escaped;
        ends
    });
    let (body, after) = body.split_at(end.unwrap_or(body.len()));
    let length = opening.len_utf8() + body.len();
    match after.starts_with(closing) {
        true => (Token::Quoted(body), length + closing.len_utf8()),
        // An apostrophe in a title.
        false => (Token::Comment(body), length),
    }
}
