//! The record of the Chinese computer games championships: `{[C5][…];B(H,8);W(I,9)}`.

use super::File;
use super::numbers::halfwidth;
use crate::Result;
use crate::gobang::rules::game::at_move;
use crate::gobang::{Game, Position, Rule, Stone};
use crate::text::excerpt;

const HEADINGS: [&str; 2] = ["[C5]", "[c5]"];

pub fn recognises(text: &str) -> bool {
    HEADINGS.iter().any(|heading| text.contains(heading)) && text.contains(['{', '｛'])
}

pub fn read(text: &str) -> Result<File> {
    let text = halfwidth(text).replace(HEADINGS[1], HEADINGS[0]);
    let lines = |text: &str| text.matches('\n').count();
    let mut records = text.split(HEADINGS[0]);
    let (mut file, mut line) = (File::default(), 1 + records.next().map_or(0, lines));
    for record in records {
        let board = Position::new(15, Rule::default())?;
        let mut game = Game::new(board.clone(), Stone::Black);
        let (body, after) = record.split_once('}').unwrap_or((record, ""));
        // The names of the teams and the place stand in square brackets, and may hold anything.
        let mut depth = 0usize;
        let mut entries = body.split(|letter| {
            depth = (depth + usize::from(letter == '[')).saturating_sub(usize::from(letter == ']'));
            letter == ';' && depth == 0
        });
        line += entries.next().map_or(0, lines);
        let mut node = 0;
        for entry in entries {
            let written = entry.trim_start();
            line += lines(&entry[..entry.len() - written.len()]);
            if !written.is_empty() {
                let added = stone(written.trim_end())
                    .and_then(|(side, name)| game.append(node, board.point(&name)?, side));
                node += 1;
                added.map_err(|cause| at_move(node, &cause).on_line(line))?;
            }
            line += lines(written);
        }
        file.add(game).map_err(|cause| cause.on_line(line))?;
        line += lines(after);
    }
    Ok(file)
}

/// The side and the point of `B(H,8)`, which a remark such as `MARK[1]` may follow.
fn stone(entry: &str) -> Result<(Stone, String)> {
    let parts =
        entry.split_once('(').and_then(|(side, rest)| Some((side.trim(), rest.split_once(')')?.0)));
    match parts {
        Some(("B" | "b", point)) => Ok((Stone::Black, point.replace([',', ' '], ""))),
        Some(("W" | "w", point)) => Ok((Stone::White, point.replace([',', ' '], ""))),
        _ => Err(error!(
            "“{entry}” is not a move. Write it as B(H,8) or W(I,9).",
            entry = excerpt(entry)
        )),
    }
}
