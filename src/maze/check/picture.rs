//! Finds the pictures of the maze in a printout, however their cells are spaced.

use std::collections::BTreeMap;

use super::printed::Trace;
use super::{Ours, marks};
use crate::Result;
use crate::grid::Size;
use crate::maze::Maze;
use crate::source::console::{Line, words};

/// What stands in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol {
    Number(i32),
    Sign(char),
}

const BLANK: Symbol = Symbol::Sign(' ');
/// How many lines, such as a size or the numbers of the columns, may lead to a picture.
const MOST_ABOVE: usize = 4;

/// A grid of the maze's size.
pub(super) struct Picture {
    /// In reading order.
    pub symbols: Vec<Symbol>,
    /// What stands on most of the walls.
    pub wall: Option<Symbol>,
    /// The line of each row.
    pub lines: Vec<usize>,
}

/// The traces that pictures show, and the lines that are no part of a picture.
pub(super) fn read<'a>(lines: Vec<Line<'a>>, ours: &Ours) -> Result<(Vec<Trace>, Vec<Line<'a>>)> {
    let (mut traces, mut taken) = (Vec::new(), Vec::new());
    let drawn: Vec<_> = lines.iter().map(|line| is_drawn(&line.text).then_some(line)).collect();
    for run in drawn.split(Option::is_none) {
        let run: Vec<&Line> = run.iter().copied().flatten().collect();
        let mut rest = &run[..];
        while let Some((picture, end)) = find(rest, ours.maze) {
            traces.extend(marks::read(&picture, ours)?);
            taken.extend(rest[..end].iter().map(|line| line.index));
            rest = &rest[end..];
        }
    }
    let rest = lines.into_iter().filter(|line| taken.binary_search(&line.index).is_err());
    Ok((traces, rest.collect()))
}

/// Whether a line could be a row: it has no word, and is no list of cells.
fn is_drawn(text: &str) -> bool {
    const MARKS: &str = "oxvsgeOXVSGERDLU墙口囗田回国起终入出上下左右东南西北";
    let is_word = |(_, word): (usize, &str)| {
        let mut others = word.chars().filter(|&letter| !MARKS.contains(letter));
        others.next().is_some_and(|first| others.any(|letter| letter != first))
    };
    let mut fields = text.split([' ', ',', '\t']).filter(|field| !field.is_empty());
    let is_pair = fields.clone().take(3).count() == 2
        && text.trim().len() < 10
        && fields.all(|field| field.parse::<u16>().is_ok())
        && !text.trim().contains("  ");
    let has_cell = text.as_bytes().windows(2).any(|it| it[0] == b'(' && it[1].is_ascii_digit());
    !is_pair && !has_cell && !text.ends_with(':') && !words(text).any(is_word)
}

/// The picture at the head of `lines` or else at their foot, and where it ends.
fn find(lines: &[&Line], maze: &Maze) -> Option<(Picture, usize)> {
    let Size { rows, cols } = maze.size();
    let mut best: Option<(usize, Picture, usize)> = None;
    // A program may have put a wall around the maze.
    for border in [0, 1] {
        let (height, width) = (usize::from(rows) + 2 * border, usize::from(cols) + 2 * border);
        let Some(spare) = lines.len().checked_sub(height) else { break };
        let foot = (spare > MOST_ABOVE).then_some(spare).filter(|_| spare < height);
        for top in (0..=spare.min(MOST_ABOVE)).chain(foot) {
            let window = &lines[top..top + height];
            for layout in [fields, narrow_columns, wide_columns] {
                let Some(grid) = layout(window, width) else { continue };
                let inner = grid[border..height - border].iter();
                let symbols: Vec<_> =
                    inner.flat_map(|row| &row[border..width - border]).copied().collect();
                let Some((misfits, wall)) = misfits(&symbols, maze) else { continue };
                let is_walled = border == 0 || grid[0].iter().all(|&it| it == grid[0][0]);
                if is_walled && best.as_ref().is_none_or(|(fewest, ..)| misfits < *fewest) {
                    let lines = window[border..height - border].iter().map(|it| it.index).collect();
                    best = Some((misfits, Picture { symbols, wall, lines }, top + height));
                }
                if let Some((_, picture, end)) = best.take_if(|(misfits, ..)| *misfits == 0) {
                    return Some((picture, end));
                }
            }
        }
    }
    best.map(|(_, picture, end)| (picture, end))
}

/// The symbol of the walls, and how many cells belie it; `None` if too many do for this maze.
fn misfits(symbols: &[Symbol], maze: &Maze) -> Option<(usize, Option<Symbol>)> {
    let cells = || symbols.iter().zip(maze.costs()).map(|(&it, &cost)| (it, cost == Maze::WALL));
    let mut counts = BTreeMap::<Symbol, usize>::new();
    cells().filter(|it| it.1).for_each(|(symbol, _)| *counts.entry(symbol).or_default() += 1);
    let walls: usize = counts.values().sum();
    let Some((&wall, &shown)) = counts.iter().max_by_key(|(_, count)| **count) else {
        return Some((0, None));
    };
    // Where only the path is drawn, walls and floor look alike.
    let walled_up = match marks::is_ground(wall) {
        true => 0,
        false => cells().filter(|&it| it == (wall, false)).count(),
    };
    let misfits = walls - shown + walled_up;
    (misfits <= 1 + walls / 6 && shown * 2 > walls).then_some((misfits, Some(wall)))
}

type Grid = Vec<Vec<Symbol>>;

fn symbol(written: &str) -> Symbol {
    let number = written.strip_suffix(".0").or(written.strip_suffix('.')).unwrap_or(written);
    match (number.parse(), written) {
        (Ok(number), _) => Symbol::Number(number),
        (_, "") => BLANK,
        _ => Symbol::Sign(written.chars().next().unwrap_or(' ')),
    }
}

/// Cells with something between them, perhaps after the number of the row.
fn fields(lines: &[&Line], width: usize) -> Option<Grid> {
    let row = |line: &&Line| {
        let text = line.text.replace("' '", "_").replace("\" \"", "_");
        let fields = text.split(|it: char| it.is_whitespace() || ",;|[]{}'\":".contains(it));
        let row: Vec<_> = fields.filter(|it| !it.is_empty()).take(width + 2).collect();
        let labels = row.len().checked_sub(width).filter(|&labels| labels < 2)?;
        let is_cell = |it: &&str| it.chars().count() < 3 || symbol(it) < Symbol::Sign('\0');
        row.iter()
            .all(is_cell)
            .then(|| (labels, row[labels..].iter().map(|it| symbol(it)).collect()))
    };
    let rows: Vec<(usize, Vec<Symbol>)> = lines.iter().map(row).collect::<Option<_>>()?;
    let is_even = rows.iter().all(|(labels, _)| *labels == rows[0].0);
    is_even.then(|| rows.into_iter().map(|(_, row)| row).collect())
}

fn narrow_columns(lines: &[&Line], width: usize) -> Option<Grid> {
    columns(lines, width, 1)
}

/// As a Chinese console shows them, where `■` is as wide as two spaces.
fn wide_columns(lines: &[&Line], width: usize) -> Option<Grid> {
    lines.iter().any(|line| !line.text.is_ascii()).then(|| columns(lines, width, 2))?
}

/// Cells of one width, of which a blank one is floor. A sign beyond ASCII takes up `wide` places.
fn columns(lines: &[&Line], width: usize, wide: usize) -> Option<Grid> {
    const WIDEST_CELL: usize = 8;
    let spread = |line: &&Line| {
        let mut places = Vec::new();
        for letter in line.text.trim_end().chars().take(WIDEST_CELL * (width + 4)) {
            let taken = match letter {
                ',' => return None,
                '\t' => WIDEST_CELL - places.len() % WIDEST_CELL,
                _ if letter.is_ascii() => 1,
                _ => wide,
            };
            places.push(if letter == '\t' { ' ' } else { letter });
            places.extend(std::iter::repeat_n(' ', taken - 1));
        }
        Some(places)
    };
    let rows: Vec<Vec<char>> = lines.iter().map(spread).collect::<Option<_>>()?;
    let indent = rows.iter().filter_map(|row| row.iter().position(|&it| it != ' ')).min()?;
    let extent = rows.iter().map(Vec::len).max()? - indent;
    let pitch = extent.div_ceil(width);
    if extent <= pitch * (width - 1) {
        return None;
    }
    let cells = |row: &Vec<char>| {
        let (mut cells, mut end) = (vec![BLANK; width], 0);
        let is_number = |one: &char, next: &char| {
            pitch > 1 && (one.is_ascii_digit() || *one == '-') && next.is_ascii_digit()
        };
        for token in row.chunk_by(is_number) {
            end += token.len();
            // Its last digit places a number, whether that is aligned left or right.
            if token != [' '] && cells[(end - 1 - indent) / pitch] == BLANK {
                cells[(end - 1 - indent) / pitch] = symbol(&String::from_iter(token));
            }
        }
        cells
    };
    Some(rows.iter().map(cells).collect())
}
