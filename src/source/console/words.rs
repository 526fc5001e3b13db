//! The words by which prompts, totals and the lines of a shell or an IDE are known.

/// The runs of letters in `text`, each with its place. Latin letters and others do not mix.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(char::is_alphabetic)?;
        let is_latin = text.as_bytes()[start].is_ascii();
        let is_other = |letter: char| !letter.is_alphabetic() || letter.is_ascii() != is_latin;
        end = text[start..].find(is_other).map_or(text.len(), |length| start + length);
        Some((start, &text[start..end]))
    })
}

/// Whether `text` has one of `known`: an English word whole, a Chinese one anywhere.
pub(crate) fn has_word(text: &str, known: &[&str]) -> bool {
    words(text).any(|(_, word)| is_among(word, known))
}

fn is_among(word: &str, known: &[&str]) -> bool {
    match word.is_ascii() {
        true => known.iter().any(|it| it.eq_ignore_ascii_case(word)),
        false => known.iter().any(|it| word.contains(it)),
    }
}

const RUNNERS: &[&str] = &["process", "program", "build", "execution", "exited", "进程", "程序"];
const ENDINGS: &[&str] = &[
    "finished",
    "exited",
    "returned",
    "terminated",
    "ended",
    "successful",
    "code",
    "退出",
    "结束",
];
const FAREWELLS: &[&str] = &["copyright", "restart", "任意键", "退出代码", "调试停止"];
const PROGRAMS: &[&str] = &[":\\", ".exe", ".py", ".java", ".cpp", ".out", "/bin/"];
const PROMPTS: &[&str] = &["enter", "input", "please", "many", "输入", "请"];
const SUMMARIES: &[&str] = &[
    "total", "length", "size", "count", "moves", "steps", "pushes", "pops", "cells", "nodes",
    "paths", "rows", "maze", "time", "elapsed", "seconds", "ms", "共", "总", "长度", "大小",
    "步数", "次数", "个数", "迷宫", "用时", "耗时", "时间",
];

/// What the words of a line say about it.
#[derive(Default)]
pub(super) struct Tone {
    pub is_console: bool,
    pub is_summary: bool,
    /// Where its last prompt ends.
    pub prompt_end: Option<usize>,
}

pub(super) fn tone(text: &str) -> Tone {
    let mut tone = Tone { is_console: is_command(text) || is_dated(text), ..Tone::default() };
    let (mut names_runner, mut asked_at) = (false, None);
    for (at, word) in words(text).filter(|(_, word)| word.len() > 1) {
        let is_latin = word.is_ascii();
        names_runner |= !is_latin && is_among(word, RUNNERS);
        tone.is_console |= names_runner && is_among(word, ENDINGS) || is_among(word, FAREWELLS);
        names_runner |= is_among(word, RUNNERS);
        tone.is_summary |= is_among(word, SUMMARIES);
        // "Enter (1,2)" is a search going into a cell.
        let is_verb = || text[at + word.len()..].trim_start_matches([' ', ':']).starts_with('(');
        if is_among(word, PROMPTS) && !(is_latin && is_verb()) {
            asked_at = Some(at);
        }
    }
    tone.prompt_end = asked_at.and_then(|at| match text[at..].find([':', '?']) {
        Some(length) => Some(at + length + 1),
        None => (!text.contains(|it: char| it.is_ascii_digit() || it == '>')).then_some(text.len()),
    });
    tone
}

/// Whether a line is a shell's prompt, or names the program that is run.
fn is_command(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    let is_login = first.contains('@') && first.contains(':') && text.contains(['$', '%']);
    is_login
        || text.strip_prefix("$ ").is_some_and(|rest| rest.starts_with(char::is_lowercase))
        || text.starts_with("$ ./")
        || text.strip_prefix(">>> ").is_some_and(|rest| rest.contains('('))
        || text.contains(['.', '\\', '/']) && PROGRAMS.iter().any(|it| text.contains(it))
}

fn is_dated(text: &str) -> bool {
    let blur = |byte: &u8| match byte {
        b'0'..=b'9' => b'0',
        b'/' => b'-',
        _ => *byte,
    };
    text.as_bytes().windows(10).any(|run| run[4] < b'0' && run.iter().map(blur).eq(*b"0000-00-00"))
}
