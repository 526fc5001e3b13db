//! Plain-text collections: finds the boards, and shares out the words between them.

use std::ops::Range;

use super::{Collection, Member, notes, rows};
use crate::Result;

pub(crate) fn read(text: &str) -> Result<Collection> {
    let mut lines: Vec<&str> = text.lines().collect();
    let mut boards = find_boards(&lines);
    if is_double_spaced(&lines, &boards) {
        lines = single_spaced(&lines);
        boards = find_boards(&lines);
    }
    let gap = |index: usize| {
        let start = index.checked_sub(1).map_or(0, |before| boards[before].end);
        &lines[start..boards.get(index).map_or(lines.len(), |board| board.start)]
    };
    // Most files put `Title:` after the board; one that has none after its last board does not.
    let keys_lead = boards.len() > 1 && has_title(gap(1)) && !has_title(gap(boards.len()));
    let split = |index: usize| match gap(index) {
        last if index == boards.len() => (last, &last[..0]),
        words => words.split_at(heading_start(words, index == 0, keys_lead)),
    };

    let (header, mut heading) = split(0);
    let mut collection =
        Collection { credits: notes::read_header(header), ..Collection::default() };
    for (index, board) in boards.iter().enumerate() {
        let (rest, next_heading) = split(index + 1);
        let (credits, solution) = notes::read(heading, rest);
        let written: Vec<&str> = lines[board.clone()].iter().map(|line| rows::bare(line)).collect();
        collection.add(Member { solution, ..Member::read(credits, &written, board.start + 1) })?;
        heading = next_heading;
    }
    Ok(collection)
}

fn find_boards(lines: &[&str]) -> Vec<Range<usize>> {
    let bare = |index: usize| lines.get(index).map_or("", |line| rows::bare(line));
    let mut is_row: Vec<bool> = (0..lines.len()).map(|index| rows::is_row(bare(index))).collect();
    let mut comment = None;
    for (index, line) in lines.iter().enumerate() {
        if notes::opens_comment(line) {
            comment = Some(index);
        } else if let Some(start) = comment.take_if(|_| notes::closes_comment(line)) {
            is_row[start..index].fill(false);
        }
    }

    let stands_alone = |index: usize| {
        let mut beside = [index.wrapping_sub(1), index + 1].into_iter();
        rows::is_whole_board(bare(index)) && !beside.any(|index| rows::is_part(bare(index)))
    };
    let mut boards = Vec::new();
    let mut next = 0;
    while let Some(mut start) = (next..lines.len()).find(|&index| is_row[index]) {
        let mut end = start + 1;
        if !stands_alone(start) {
            let mut ahead = end;
            while ahead < lines.len() && !stands_alone(ahead) {
                if is_row[ahead] {
                    end = ahead + 1;
                } else if !rows::is_inner_row(bare(ahead)) {
                    break;
                }
                ahead += 1;
            }
            // A lone dash is how an empty row is written.
            while start > next && bare(start - 1) == "-" {
                start -= 1;
            }
        }
        // Without a piece on it, it is a rule or a banner, unless it is a whole room.
        let has_piece = (start..end).any(|index| bare(index).contains(['$', '@', '*', '+']));
        let is_room = end - start > 2 && is_row[start..end].iter().all(|&row| row);
        if has_piece || is_room || rows::is_whole_board(bare(start)) {
            boards.push(start..end);
        }
        next = end;
    }
    boards
}

/// Pasting from some pages and terminals puts an empty line after every row.
fn is_double_spaced(lines: &[&str], boards: &[Range<usize>]) -> bool {
    let is_stray_row =
        |board: &Range<usize>| board.len() == 1 && !rows::is_whole_board(lines[board.start]);
    boards.iter().all(is_stray_row)
}

/// Closes up the rows, and moves the empty lines after each board so that it starts where it did.
fn single_spaced<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_row = |index: usize| lines.get(index).is_some_and(|line| rows::is_row(rows::bare(line)));
    let mut closed = Vec::with_capacity(lines.len());
    for (index, &line) in lines.iter().enumerate() {
        if line.trim().is_empty() && is_row(index.wrapping_sub(1)) && is_row(index + 1) {
            continue;
        }
        if !is_row(index) {
            closed.resize(index, "");
        }
        closed.push(line);
    }
    closed
}

fn has_title(lines: &[&str]) -> bool {
    lines.iter().any(|line| matches!(notes::keyed(line), Some(("title", _))))
}

/// Where, in the words before a board, its own heading starts. What comes earlier belongs to the
/// board before or, if this is the `first`, to the collection.
fn heading_start(words: &[&str], first: bool, keys_lead: bool) -> usize {
    let is_blank = |line: &&str| notes::unmarked(line).is_empty() || notes::is_file_comment(line);
    let Some(last) = words.iter().rposition(|line| !is_blank(line)) else { return words.len() };
    let start = words[..last].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
    let paragraph = &words[start..=last];
    let (touches_previous, touches_next) =
        (start == 0 && !first, words[last + 1..].iter().all(|line| notes::is_file_comment(line)));
    let is_plain = |line: &&str| notes::keyed(line).is_none() && !notes::closes_comment(line);
    if (start..=last).any(|at| notes::opens_solution(words[at], &words[at + 1..])) {
        words.len()
    } else if !paragraph.iter().all(is_plain) {
        match (keys_lead, notes::is_number(words[last])) {
            (true, _) if has_title(paragraph) => start,
            (_, true) => last,
            _ if touches_next && !touches_previous && !first => start,
            _ => words.len(),
        }
    } else if touches_previous && !touches_next {
        if notes::is_number(words[last]) { last } else { words.len() }
    } else if !first || paragraph.len() <= 2 {
        start
    } else if touches_next || notes::is_number(words[last]) {
        last
    } else {
        words.len()
    }
}
