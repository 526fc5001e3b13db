//! A board in a lesson: a line of the element's attributes, then the board's text.

use crate::Result;
use crate::board::{Board, KINDS, kind};
use crate::link::Link;
use crate::puzzle::Options;
use crate::source::{Source, unindented};
use crate::text::excerpt;

/// The attributes that set an exercise. The first is the one that makes it one.
const EXERCISE: [&str; 7] =
    ["task", "title", "instructions", "from", "questions", "hints", "personal"];

pub(super) struct Block {
    /// What links call it; empty if they cannot.
    pub id: String,
    /// Its step is only aimed at.
    pub board: Board,
}

impl Block {
    /// Reads the inside of a fence whose attributes stand on `line`.
    pub fn read(text: &str, line: usize) -> Result<Self> {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        let mut options = attributes(first).map_err(|cause| cause.on_line(line))?;
        let id = options.take("id").unwrap_or_default();
        let board = open(options, rest).map_err(|cause| match cause.line() {
            Some(within) => {
                let blank = rest.lines().take_while(|line| line.trim().is_empty()).count();
                cause.on_line(line + blank + within)
            }
            None => cause.on_line(line),
        })?;
        Ok(Self { id, board })
    }

    pub fn link(&self) -> Link {
        link_to(&self.board)
    }

    /// The link to this board with the options in `query`, such as `step=4&algo=bfs`.
    pub fn link_with(&self, query: &str) -> Result<Link> {
        let changes: Link = format!("#v1/{}?{query}&", self.board.kind().name).parse()?;
        let mut options = changes.options;
        options.take("");
        let mut board = Board::aimed_by(&self.link(), &Options::default())?;
        board.configure(&options)?;
        Ok(link_to(&board))
    }
}

/// The link to where `board` is going, which may be too far to go now.
fn link_to(board: &Board) -> Link {
    let mut link = board.link();
    if let Some(target) = board.target() {
        link.options.set("step", &target.step.to_string());
        link.options.set("line", &target.line.to_string());
    }
    link
}

/// A lesson's text stands for its exercises when it is marked, so it must go on making the same.
const FORM: u64 = 1;

fn open(mut options: Options, text: &str) -> Result<Board> {
    let mut settings = Options::default();
    for name in EXERCISE {
        options.take(name).inspect(|value| settings.set(name, value));
    }
    if options.take("no-hints").is_some() {
        settings.set("hints", "false");
    }
    if options.take("src").is_some() {
        return Err(error!(
            "A lesson is one file, so it has no “src”. Paste the board's text below this line."
        ));
    }
    let (puzzle, content) = (options.take("puzzle"), unindented(text));
    let link = options.take("link").or(Link::is_link(&content).then(|| content.clone()));
    let source = (!content.is_empty()).then(|| Source::from_text(&content));
    let board = match link {
        Some(link) => Board::aimed_by(&link.parse()?, &options)?,
        None => {
            let recognised = KINDS.iter().find(|kind| source.as_ref().is_some_and(kind.recognises));
            let kind = puzzle.map_or(Ok(*recognised.unwrap_or(&KINDS[0])), |name| kind(&name))?;
            Board::from_source(kind, source.as_ref(), &options)?
        }
    };
    match (settings.get("task"), settings.iter().next()) {
        (Some(_), _) => {
            Board::aimed_by(board.set_exercise_in(FORM, &settings)?.link(), board.look())
        }
        (None, Some((name, _))) => Err(error!(
            "“{name}” belongs to an exercise. Add task=\"predict\" or task=\"solve\".",
            name
        )),
        (None, None) => Ok(board),
    }
}

/// Reads `name="value" name=value name`, with any quotes that an editor may have made of them.
fn attributes(line: &str) -> Result<Options> {
    const QUOTES: [&[char]; 2] = [&['"', '“', '”'], &['\'', '‘', '’']];
    let (mut options, mut rest) = (Options::default(), line.trim());
    while !rest.is_empty() {
        let end = rest.find(|c: char| !c.is_ascii_alphabetic() && c != '-').unwrap_or(rest.len());
        let (name, after) = rest.split_at(end);
        let (value, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
            _ if name.is_empty() => {
                return Err(error!(
                    "A board's first line holds its attributes, such as puzzle=\"maze\", and “{rest}” is not one.",
                    rest = excerpt(rest)
                ));
            }
            Some(value) => {
                match QUOTES.iter().find_map(|&it| Some((it, value.strip_prefix(it)?))) {
                    // Within straight quotes, curly ones are part of the words.
                    Some((quotes, quoted)) => quoted
                        .split_once(if value.starts_with(quotes[0]) {
                            &quotes[..1]
                        } else {
                            quotes
                        })
                        .ok_or_else(|| error!("The quote after “{name}” is never closed.", name))?,
                    None => value.split_once(char::is_whitespace).unwrap_or((value, "")),
                }
            }
            None => ("", after),
        };
        options.set(&name.to_ascii_lowercase(), value);
        rest = after.trim_start();
    }
    Ok(options)
}
