//! Piskvork's records: a heading, then `x,y,milliseconds` from 1 at the top left, then names.

use super::File;
use crate::Result;
use crate::gobang::{Game, Position, Stone};
use crate::grid::Cell;
use crate::text::excerpt;

fn is_heading(line: &str) -> bool {
    let start = line.trim_start_matches([' ', '\t', '"']).get(..7);
    start.is_some_and(|start| start.eq_ignore_ascii_case("piskvor"))
}

pub fn recognises(text: &str) -> bool {
    text.lines().take(10).any(is_heading)
}

fn fields(line: &str) -> Vec<&str> {
    line.split([',', ';', ' ', '\t', '"']).filter(|field| !field.is_empty()).collect()
}

fn coordinates(line: &str) -> Option<(i32, i32)> {
    match fields(line)[..] {
        [x, y] | [x, y, _] => x.parse().ok().zip(y.parse().ok()),
        _ => None,
    }
}

pub fn read(text: &str) -> Result<File> {
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| !is_heading(line));
    let (first_line, heading) = lines.next().unwrap_or_default();
    let size = |field: &str| {
        let (width, height) = field.split_once(['x', 'X'])?;
        Some(super::board(height.parse().ok()?, width.parse().ok()?))
    };
    let board = fields(heading)
        .into_iter()
        .find_map(size)
        .unwrap_or_else(|| Err(error!("The heading gives no board size, such as 15x15.")));
    let mut game = Game::new(board.map_err(|cause| cause.on_line(first_line))?, Stone::Black);
    // The first line that is no move starts the names, unless a move follows it.
    let mut names = None;
    let mut node = 0;
    for (line, written) in lines.filter(|(_, line)| !fields(line).is_empty()) {
        let Some((x, y)) = coordinates(written) else {
            match fields(written)[..] {
                [winner, rule]
                    if winner.parse::<i32>().is_ok()
                        && let Ok(rule) = rule.parse() =>
                {
                    game.set_rule(rule)
                }
                [x, _, ..] if x.parse::<i32>().is_ok() && names.is_none() => {
                    return Err(not_a_move((line, written)));
                }
                _ => {}
            }
            names = names.or(Some((line, written)));
            continue;
        };
        if let Some(stray) = names {
            return Err(not_a_move(stray));
        }
        let cell = super::cell_on(game.setup(), i64::from(y) - 1, i64::from(x) - 1)
            .ok_or_else(|| super::off_board(&format!("{x},{y}"), game.setup()));
        let added = cell.and_then(|cell| game.append(node, cell, Stone::ALL[node % 2]));
        node = added.map_err(|cause| cause.on_line(line))?;
    }
    let mut file = File::default();
    file.add(game).map(|()| file)
}

fn not_a_move((line, written): (usize, &str)) -> crate::Error {
    let cause =
        error!("“{written}” is not a move. Write x,y,milliseconds.", written = excerpt(written));
    cause.on_line(line)
}

pub fn write(board: &Position, moves: &[Cell]) -> String {
    // 0:0 makes both players human, and the last 0 lets the first begin.
    let mut text = format!("Piskvorky {0}x{0}, 0:0, 0\r\n", board.size());
    for cell in moves {
        text += &format!("{},{},0\r\n", cell.col + 1, cell.row + 1);
    }
    text + "-1\r\n"
}
