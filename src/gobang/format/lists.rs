//! A game a line, with no board size: pos (`h8i9`) and offsets from the centre (`0,0, 1,-1`).

use super::File;
use super::numbers::halfwidth;
use crate::Result;
use crate::gobang::rules::game::at_move;
use crate::gobang::rules::point;
use crate::gobang::{Game, Position, Rule, Stone};
use crate::grid::Cell;
use crate::text::excerpt;

/// The numbered lines, without comments and quotes. Titles before the first game are left out.
fn lines(text: &str, is_game: fn(&str) -> bool) -> Vec<(usize, String)> {
    let bare = |line: &str| halfwidth(line.split('#').next().unwrap_or_default()).replace('"', " ");
    let lines = (1..).zip(text.lines().map(bare));
    let lines = lines.filter(|(_, line)| line.contains(char::is_alphanumeric));
    lines.skip_while(|(_, line)| !is_game(line)).collect()
}

/// The points of a line, without move numbers such as `1.`.
fn names(line: &str) -> Vec<&str> {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let parts = line.split(['.', '_', '-', '>', '→', '/', '|']).flat_map(point::split);
    parts.filter(|word| !line.contains('.') || !is_number(word)).collect()
}

fn starts_with_point(line: &str) -> bool {
    let is_point = |name: &&str| matches!(name.as_bytes(), [letter, b'0'..=b'9'] | [letter, b'0'..=b'9', b'0'..=b'9'] if letter.is_ascii_alphabetic());
    let names = names(line);
    !names.is_empty() && names.iter().take(2).all(is_point)
}

pub fn is_pos(text: &str) -> bool {
    !lines(text, starts_with_point).is_empty()
}

fn offset(word: &str) -> Option<(i64, i64)> {
    let (x, y) = word.trim_end_matches(',').split_once(',')?;
    Some((x.parse::<i32>().ok()?.into(), y.parse::<i32>().ok()?.into()))
}

fn starts_with_offsets(line: &str) -> bool {
    line.split_whitespace().take(2).all(|word| offset(word).is_some())
}

pub fn is_offsets(text: &str) -> bool {
    // One pair alone is more likely a row of a sparse array that has lost a number.
    let lines = lines(text, starts_with_offsets);
    lines.iter().any(|(_, line)| starts_with_offsets(line) && line.split_whitespace().count() > 1)
        || text.trim() == "0,0"
}

pub fn read_pos(text: &str) -> Result<File> {
    let mut lines = lines(text, starts_with_point);
    // A move a line, or a numbered pair of moves a line, is one game.
    let is_score_sheet = lines.iter().all(|(_, line)| match names(line).len() {
        1 => true,
        count => count == 2 && line.contains('.'),
    });
    if is_score_sheet && let Some(&(first, _)) = lines.first() {
        lines = vec![(first, lines.iter().flat_map(|(_, line)| [line, " "]).collect())];
    }
    read(&lines, names, &|board, name| board.point(name))
}

pub fn read_offsets(text: &str) -> Result<File> {
    let locate = |board: &Position, word: &str| {
        let (x, y) = offset(word).ok_or_else(|| {
            error!("“{word}” is not an offset. Write x,y, such as 1,-2.", word = excerpt(word))
        })?;
        let centre = i64::from(board.size() / 2);
        super::cell_on(board, centre + y, centre + x)
            .ok_or_else(|| super::off_board(word.trim_end_matches(','), board))
    };
    let file =
        read(&lines(text, starts_with_offsets), |line| line.split_whitespace().collect(), &locate)?;
    Ok(File { centred: true, ..file })
}

/// Reads the games on 15×15 if they all fit, and otherwise on 20×20.
fn read(
    lines: &[(usize, String)],
    words: fn(&str) -> Vec<&str>,
    locate: &dyn Fn(&Position, &str) -> Result<Cell>,
) -> Result<File> {
    let usual = Position::new(15, Rule::default())?;
    let fits =
        lines.iter().flat_map(|(_, line)| words(line)).all(|word| locate(&usual, word).is_ok());
    let board = if fits { usual } else { Position::new(20, Rule::default())? };
    let mut file = File::default();
    for (line, written) in lines {
        let mut game = Game::new(board.clone(), Stone::Black);
        for (node, word) in words(written).into_iter().enumerate() {
            let added =
                locate(&board, word).and_then(|cell| game.append(node, cell, Stone::ALL[node % 2]));
            added.map_err(|cause| at_move(node + 1, &cause).on_line(*line))?;
        }
        file.add(game).map_err(|cause| cause.on_line(*line))?;
    }
    file.notes.push(text!(
        "The file gives no board size, so {size}×{size} is assumed.",
        size = board.size()
    ));
    Ok(file)
}

pub fn write_pos(board: &Position, moves: &[Cell]) -> String {
    moves.iter().map(|&cell| board.name(cell).to_string()).collect::<String>() + "\n"
}
