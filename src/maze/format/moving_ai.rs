//! The maps and scenarios of the Moving AI benchmarks.

use super::{Sketch, check_size};
use crate::grid::{Cell, Size};
use crate::source::Source;
use crate::text::excerpt;
use crate::{Error, Result};

/// How far down a file its header is looked for.
const HEADER_LINES: usize = 24;

fn head(text: &str) -> impl Iterator<Item = &str> {
    text[..text.floor_char_boundary(HEADER_LINES << 10)].lines().take(HEADER_LINES)
}

fn header<'a>(text: &'a str, name: &str) -> Option<(usize, &'a str)> {
    (1..).zip(head(text)).find_map(|(number, line)| {
        let line = line.trim();
        let (first, value) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        first.eq_ignore_ascii_case(name).then_some((number, value.trim()))
    })
}

pub(crate) fn is_map(text: &str) -> bool {
    header(text, "type").is_some_and(|(_, kind)| kind.starts_with("octile"))
        || ["height", "width", "map"].iter().all(|name| header(text, name).is_some())
}

pub(crate) fn is_scenario(text: &str) -> bool {
    header(text, "version").is_some() && head(text).any(is_query)
}

fn is_query(line: &str) -> bool {
    line.split_ascii_whitespace().count() >= 9 && line.contains(".map")
}

pub(crate) fn read_map(text: &str) -> Result<Sketch> {
    let missing = |name| error!("The map’s header has no “{name}” line.", name);
    let side = |name: &'static str| {
        let (line, value) = header(text, name).ok_or_else(|| missing(name))?;
        value.parse::<usize>().map_err(|_| not_a_number(value).on_line(line))
    };
    let size = check_size(side("height")?, side("width")?)?;
    let (first, _) = header(text, "map").ok_or_else(|| missing("map"))?;
    let lines = (1..).zip(text.lines().map(str::trim)).skip(first);
    let lines = lines.filter(|(_, line)| !line.is_empty() && !super::lines::is_prose(line));
    let found = lines.clone().count();
    if found != usize::from(size.rows) {
        return Err(error!(
            "The header promises {rows} {rows|row|rows}, but the map has {found}.",
            rows = size.rows,
            found
        ));
    }
    let mut sketch = Sketch::new(size, 0)?;
    for ((number, line), costs) in lines.zip(sketch.costs.chunks_mut(size.cols.into())) {
        for (index, letter) in line.chars().enumerate() {
            let (Some(cost), Some(ground)) = (costs.get_mut(index), ground(letter)) else {
                return Err(bad_cell(letter, size, index).at(number, index + 1));
            };
            *cost = ground;
        }
    }
    Ok(sketch)
}

/// Ground and swamp can be walked on; trees, water and what is out of bounds cannot.
fn ground(letter: char) -> Option<u8> {
    match letter {
        '.' | 'G' | 'S' => Some(1),
        '@' | 'O' | 'T' | 'W' => Some(0),
        _ => None,
    }
}

fn bad_cell(letter: char, size: Size, index: usize) -> Error {
    if index >= size.cols.into() {
        let cols = size.cols;
        return error!("The row is longer than the header’s width of {cols}.", cols);
    }
    error!("“{letter}” is not one of a Moving AI map’s symbols: . G S @ O T W.", letter)
}

fn not_a_number(written: &str) -> Error {
    let written = excerpt(written);
    error!("“{written}” is not a number that fits here.", written)
}

/// One line of a Moving AI scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The size of the map that it was made for.
    pub size: Size,
    /// Where the path starts.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// The published length of the shortest path.
    pub expected: f64,
}

impl Query {
    /// Every query of a `.scen` file.
    pub fn read_all(source: &Source) -> Result<Vec<Self>> {
        let lines = (1..).zip(source.text.lines().map(str::trim));
        let is_data = |line: &str| line.starts_with(|first: char| first.is_ascii_digit());
        let queries: Vec<Self> = lines
            .filter(|(_, line)| is_data(line))
            .map(|(number, line)| Self::read(number, line).map_err(|error| error.on_line(number)))
            .collect::<Result<_>>()?;
        if queries.is_empty() {
            return Err(error!("The scenario holds no query."));
        }
        Ok(queries)
    }

    fn read(number: usize, line: &str) -> Result<Self> {
        // From the right, since the map's path may hold spaces.
        let fields: Vec<&str> = line.split_ascii_whitespace().rev().take(9).collect();
        let [length, goal_y, goal_x, start_y, start_x, height, width, _, _] = fields[..] else {
            return Err(error!(
                "A query has nine fields: bucket, map, width, height, start x and y, goal x and y, length."
            ));
        };
        let whole = |written: &str| written.parse::<u16>().map_err(|_| not_a_number(written));
        Ok(Self {
            line: number,
            size: Size::new(whole(height)?, whole(width)?),
            start: Cell::new(whole(start_y)?, whole(start_x)?),
            goal: Cell::new(whole(goal_y)?, whole(goal_x)?),
            expected: length.parse().map_err(|_| not_a_number(length))?,
        })
    }
}
