//! SGF with variations. `aa` is the top left. Real files say GM[1], GM[4] or GM[5], so any will do.

use super::File;
use crate::gobang::rules::game::Node;
use crate::gobang::{Game, Position, Rule, Stone};
use crate::grid::Cell;
use crate::text::excerpt;
use crate::{Error, Result};

/// The properties that are kept for saving: comments, marks on the board, and facts of the game.
const REMARKS: [&str; 18] = [
    "C", "N", "LB", "TR", "SQ", "CR", "MA", "GN", "GC", "PB", "PW", "BR", "WR", "DT", "EV", "PC",
    "RE", "SO",
];

enum Token<'a> {
    Open,
    Close,
    /// A node begins.
    Node,
    /// One value, with the capitals of its property's name.
    Value(String, &'a str),
}

/// Where the first game starts. Anything may stand before it, such as a mail's heading.
pub fn start(text: &str) -> Option<usize> {
    let opens_game = |&(at, _): &(usize, &str)| text[at + 1..].trim_start().starts_with(';');
    text.match_indices('(').find(opens_game).map(|(at, _)| at)
}

/// The tokens of the game at the start of `rest`, each with its line.
fn tokens<'a>(rest: &mut &'a str, line: &mut usize) -> Result<Vec<(usize, Token<'a>)>> {
    let (mut tokens, mut depth) = (Vec::new(), 0);
    let (mut name, mut name_is_used) = (String::new(), false);
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        match letter {
            '(' => {
                depth += 1;
                tokens.push((*line, Token::Open));
            }
            ')' => {
                depth -= 1;
                tokens.push((*line, Token::Close));
            }
            ';' => {
                name.clear();
                tokens.push((*line, Token::Node));
            }
            '[' => {
                let mut escaped = false;
                let end = rest.bytes().position(|byte| {
                    let closes = byte == b']' && !escaped;
                    escaped = byte == b'\\' && !escaped;
                    closes
                });
                let end = end.ok_or_else(|| error!("This [ is never closed.").on_line(*line))?;
                // A backslash needs the space that it escapes.
                let value = Some(rest[1..end].trim())
                    .filter(|it| !it.ends_with('\\'))
                    .unwrap_or(&rest[1..end]);
                tokens.push((*line, Token::Value(name.clone(), value)));
                (length, name_is_used) = (end + 1, true);
            }
            'A'..='Z' => {
                if std::mem::take(&mut name_is_used) {
                    name.clear();
                }
                // No name that is read has more than two letters.
                name.extend((name.len() < 3).then_some(letter));
            }
            _ => {}
        }
        *line += rest[..length].matches('\n').count();
        *rest = &rest[length..];
        if depth == 0 {
            return Ok(tokens);
        }
    }
    Err(error!("The file ends before a ( is closed.").on_line(*line))
}

pub fn read(mut text: &str) -> Result<File> {
    let (mut file, mut line) = (File::default(), 1);
    while let Some(at) = start(text) {
        line += text[..at].matches('\n').count();
        text = &text[at..];
        let first_line = line;
        let tokens = tokens(&mut text, &mut line)?;
        file.add(game(&tokens)?).map_err(|cause| cause.on_line(first_line))?;
    }
    Ok(file)
}

fn game(tokens: &[(usize, Token)]) -> Result<Game> {
    let values = || {
        tokens.iter().filter_map(|(line, token)| match token {
            Token::Value(name, value) => Some((*line, name.as_str(), *value)),
            _ => None,
        })
    };
    let find = |wanted: &str| values().find(|(_, name, _)| *name == wanted);
    let (line, _, size) = find("SZ").unwrap_or((1, "", "15"));
    let mut setup = board(size).map_err(|cause| cause.on_line(line))?;
    // CN is our own property, for how many in a row win.
    if let Some((line, connect)) =
        find("CN").and_then(|(line, _, value)| Some((line, value.parse().ok()?)))
    {
        setup = setup.with_connect(connect).map_err(|cause| cause.on_line(line))?;
    }
    setup.set_rule(find("RU").map_or(Rule::default(), |(_, _, name)| rule(name)));

    let mut first = None;
    let mut moved = false;
    for (line, name, value) in values() {
        let stone = match name {
            "AB" => Some(Stone::Black),
            "AW" => Some(Stone::White),
            "AE" => None,
            "B" | "W" | "PL" if !moved => {
                moved = name != "PL";
                first = Some(side(if moved { name } else { value }));
                continue;
            }
            _ => continue,
        };
        if moved {
            let cause = error!(
                "{name} adds or removes stones after the first move, which a gobang game cannot do.",
                name
            );
            return Err(cause.on_line(line));
        }
        set_up(&mut setup, value, stone).map_err(|cause| cause.on_line(line))?;
    }

    let mut game = match first {
        Some(first) => Game::new(setup, first),
        None => Game::from_stones(setup),
    };
    let (mut node, mut forks, mut remarks) = (0, Vec::new(), Vec::new());
    for (line, token) in tokens {
        // A comment may stand before its node's move.
        if !matches!(token, Token::Value(..)) {
            game.remarks_mut(node).append(&mut remarks);
        }
        match token {
            Token::Open => forks.push(node),
            Token::Close => node = forks.pop().unwrap_or(0),
            Token::Value(name, value) if name == "B" || name == "W" => {
                let is_pass = value.is_empty() || (*value == "tt" && game.setup().size() < 20);
                if !is_pass {
                    let added = point(game.setup(), value)
                        .and_then(|cell| game.append(node, cell, side(name)));
                    node = added.map_err(|cause| cause.on_line(*line))?;
                }
            }
            Token::Value(name, value) if REMARKS.contains(&name.as_str()) => {
                remarks.push((name.clone(), (*value).to_owned()))
            }
            Token::Value(..) | Token::Node => {}
        }
    }
    Ok(game)
}

fn side(letter: &str) -> Stone {
    if matches!(letter, "W" | "w" | "2") { Stone::White } else { Stone::Black }
}

/// By name, or by its number in the Gomocup protocol.
fn rule(name: &str) -> Rule {
    match name.to_ascii_lowercase().as_str() {
        "1" | "standard" => Rule::Standard,
        name if matches!(name, "4" | "rif") || name.contains("renju") => Rule::Renju,
        _ => Rule::Freestyle,
    }
}

fn board(size: &str) -> Result<Position> {
    let (width, height) = size.split_once(':').unwrap_or((size, size));
    match (height.trim().parse(), width.trim().parse()) {
        (Ok(rows), Ok(cols)) => super::board(rows, cols),
        _ => Err(error!("SZ[{size}] is not a board size.", size = excerpt(size))),
    }
}

fn point(board: &Position, value: &str) -> Result<Cell> {
    let index = |letter: u8| i64::from(letter.to_ascii_lowercase() - b'a');
    match *value.as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            super::cell_on(board, index(y), index(x)).ok_or_else(|| super::off_board(value, board))
        }
        _ => Err(Error::new(text!(
            "[{value}] is not a point. SGF writes two letters, such as [hh].",
            value = excerpt(value)
        ))),
    }
}

/// Sets a point, or a rectangle written `aa:cc`.
fn set_up(board: &mut Position, value: &str, stone: Option<Stone>) -> Result<()> {
    if value.is_empty() {
        return Ok(());
    }
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(board, from)?, point(board, to)?);
    for row in from.row.min(to.row)..=from.row.max(to.row) {
        for col in from.col.min(to.col)..=from.col.max(to.col) {
            board.set(Cell::new(row, col), stone);
        }
    }
    Ok(())
}

/// The whole tree, with the line being played as the main line.
pub fn write(game: &Game) -> String {
    enum Work {
        Move(Node),
        Mark(&'static str),
    }
    let (setup, tree) = (game.setup(), game.tree());
    let letter = |side: Stone| ['B', 'W'][side as usize];
    let value = |cell: Cell| {
        format!("[{}{}]", char::from(b'a' + cell.col as u8), char::from(b'a' + cell.row as u8))
    };
    let rule = ["Freestyle", "Standard", "Renju"][setup.rule() as usize];
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{rule}]", setup.size());
    if setup.connect() < Position::FIVE {
        text += &format!("CN[{}]", setup.connect());
    }
    for side in Stone::ALL.into_iter().filter(|&side| setup.count(side) > 0) {
        text.extend(['A', letter(side)]);
        text.extend(
            setup.stones().filter(|&(_, stone)| stone == side).map(|(cell, _)| value(cell)),
        );
    }
    if setup.stones().next().is_some() || game.first() == Stone::White {
        text += &format!("PL[{}]", letter(game.first()));
    }
    let mut work = vec![Work::Mark(")\n"), Work::Move(0)];
    while let Some(next) = work.pop() {
        let played = match next {
            Work::Mark(mark) => {
                text += mark;
                continue;
            }
            Work::Move(0) => &tree[0],
            Work::Move(node) => {
                text += &format!(";{}{}", letter(tree[node].side), value(tree[node].cell));
                &tree[node]
            }
        };
        write_remarks(&played.remarks, &mut text);
        if let [only] = played.children[..] {
            work.push(Work::Move(only));
            continue;
        }
        let others =
            played.children.iter().rev().copied().filter(|&child| Some(child) != played.chosen);
        for child in others.chain(played.chosen) {
            work.extend([Work::Mark(")"), Work::Move(child), Work::Mark("\n(")]);
        }
    }
    text
}

/// A node has each property once: several comments are joined, and other values listed.
fn write_remarks(remarks: &[(String, String)], text: &mut String) {
    for name in REMARKS {
        let values = remarks.iter().filter(|(known, _)| known == name).map(|(_, value)| &value[..]);
        let values: Vec<&str> = values.collect();
        if !values.is_empty() {
            text.extend([name, "[", &values.join(if name == "C" { "\n" } else { "][" }), "]"]);
        }
    }
}

/// Whether `text` is SGF that says which rule it is played by.
pub fn names_rule(text: &str) -> bool {
    start(text).is_some() && text.contains("RU[")
}
