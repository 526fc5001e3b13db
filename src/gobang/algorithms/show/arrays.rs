//! What `save` and `load` both show: the board as an array, the sparse array, the file and their sizes.

use crate::gobang::format::payload::value;
use crate::gobang::format::sparse::Triple;
use crate::gobang::format::{grid, numbers, sparse};
use crate::gobang::view::Labels;
use crate::gobang::{Position, view};
use crate::grid::Cell;
use crate::panel::{Body, Counter, Entry, Panel, Tone, WINDOW};
use crate::scene::{Anchor, Area, Point, Role, Scene, Shape, View};
use crate::text::{Lang, Phrase, Text};

pub const GROUP: Phrase = phrase!("Sparse array");

/// The board with each point's value on it, and the point being looked at.
pub fn draw(board: &Position, at: Option<Cell>, view: &View) -> Scene {
    let mut scene = view::board(board, Labels::Indices, view);
    for cell in board.vacant() {
        scene.add(Shape::circle(cell.into(), 0.26, Role::Wood));
    }
    if let Some(cell) = at {
        let side = f32::from(board.size());
        let row = Area::new(0.0, cell.row.into(), side, 1.0);
        for strip in [row, Area::new(cell.col.into(), 0.0, 1.0, side)] {
            scene.add(Shape::rect(strip, 0.2, Role::White).opacity(0.3));
        }
    }
    for cell in board.vacant() {
        scene.add(Shape::label(cell.into(), 0.38, "0".into(), Role::WoodLine));
    }
    view::stones(&mut scene, board);
    for (cell, stone) in board.stones() {
        view::inscribe(&mut scene, cell, stone, value(Some(stone)).to_string());
    }
    if let Some(cell) = at {
        scene.mark(phrase!("current" in "key"), |scene| view::ring(scene, cell, Role::Current));
    }
    scene
}

pub fn describe(board: &Position, cell: Cell) -> Text {
    let meaning = [phrase!("empty"), phrase!("black"), phrase!("white")];
    let value = value(board.stone(cell));
    text!("{cell} holds {value}: {meaning}.", cell, value, meaning = meaning[usize::from(value)])
}

/// A row as it is said and typed: `1 2 1`.
pub fn spell([first, second, third]: Triple) -> String {
    format!("{first} {second} {third}")
}

/// The three numbers that a student typed.
pub fn typed(answer: &str) -> Result<[i64; 3], Text> {
    let rows = numbers::rows(answer).unwrap_or_default();
    let numbers = rows.first().and_then(|row| row.numbers[..].try_into().ok());
    numbers.ok_or_else(|| text!("A row of the sparse array is three numbers."))
}

/// The sparse array, with row `lit` marked.
pub fn sparse_panel(triples: &[Triple], lit: Option<usize>) -> Panel {
    let first = lit.unwrap_or(triples.len()).saturating_sub(WINDOW - 1);
    let row = |(index, triple): (usize, &Triple)| {
        let tone = if lit == Some(index) { Tone::Current } else { Tone::Plain };
        let entry = |label: Text| match index {
            0 => Entry::new(label).tone(tone),
            _ => Entry::new(label).tone(tone).cell(Cell::new(triple[0], triple[1])),
        };
        let mut row = vec![entry(Text::of(format!("[{index}]")))];
        row.extend(triple.map(|number| entry(Text::of(number))));
        row
    };
    let head = vec![text!("index"), text!("row"), text!("column"), text!("value")];
    let rows = triples.iter().enumerate().skip(first).take(WINDOW).map(row).collect();
    Panel::new("sparse", GROUP.into(), Body::Table { head, rows })
        .hint(text!("[0] is rows, columns, count"))
}

pub fn file_panel(triples: &[Triple]) -> Panel {
    Panel::new("file", Text::of("save.txt"), Body::Listing { text: sparse::text(triples) })
        .hint(text!("a tab after every number"))
}

pub fn dense_panel(board: &Position) -> Panel {
    Panel::new("dense", text!("Dense array"), Body::Listing { text: grid::text(board) }).folded()
}

/// The numbers in a sparse array of `stones`.
fn sparse_size(stones: usize) -> usize {
    3 * (stones + 1)
}

/// The most stones for which the sparse array is the smaller.
fn break_even(points: usize) -> usize {
    (points - 1) / 3 - 1
}

pub fn counters(board: &Position, stones: usize, rows: usize) -> Vec<Counter> {
    vec![
        Counter::new(phrase!("stones"), stones),
        Counter::new(phrase!("numbers, sparse"), 3 * rows),
        Counter::new(phrase!("numbers, dense"), board.grid().area()),
    ]
}

pub fn compare_sizes(board: &Position, stones: usize) -> Text {
    let dense = board.grid().area();
    text!(
        "The sparse array takes {sparse} numbers and the dense one {dense}. It is the smaller up to {most} stones.",
        sparse = sparse_size(stones),
        dense,
        most = break_even(dense)
    )
}

/// Both sizes against the number of stones, with the point where they cross.
pub fn size_panel(board: &Position, stones: usize) -> Panel {
    let (dense, most) = (board.grid().area(), break_even(board.grid().area()));
    let (width, height) = (360.0, 104.0);
    let view = View::new(Lang::En, width, height);
    let mut scene =
        Scene::new(compare_sizes(board, stones), Area::new(0.0, 0.0, width, height), &view);
    let last = (dense / 2).max(stones);
    let at = |stones: usize, numbers: usize| {
        Point::new(
            34.0 + 310.0 * stones as f32 / last as f32,
            84.0 - 76.0 * numbers as f32 / sparse_size(last) as f32,
        )
    };
    let label = |at: Point, words: String| Shape::label(at, 11.0, words, Role::Muted);
    scene.add(Shape::line(vec![at(0, sparse_size(last)), at(0, 0), at(last, 0)], 1.0, Role::Line));
    scene.add(Shape::line(vec![at(0, dense), at(last, dense)], 2.0, Role::Dead).dashed());
    scene.add(label(at(0, dense).shifted(-5.0, 0.0), dense.to_string()).anchor(Anchor::End));
    scene.add(
        label(at(0, dense).shifted(8.0, -9.0), format!("{0} × {0}", board.size()))
            .anchor(Anchor::Start),
    );
    scene.add(Shape::line(vec![at(0, 3), at(last, sparse_size(last))], 2.0, Role::Path));
    scene.add(Shape::line(vec![at(most, 0), at(most, dense)], 1.0, Role::Muted));
    scene.add(label(at(most, 0).shifted(0.0, 11.0), format!("n = {most}")));
    let now = at(stones, sparse_size(stones));
    scene.add(Shape::circle(now, 5.0, Role::Current).stroke(1.0, Role::Ink));
    let sum = format!("3×({stones}+1) = {}", sparse_size(stones));
    scene.add(
        Shape::label(at(last, 0).shifted(0.0, -14.0), 11.0, sum, Role::Ink)
            .bold()
            .anchor(Anchor::End),
    );
    Panel::new("size", text!("Size"), Body::picture(scene))
        .hint(text!("sparse is smaller up to {most} stones", most))
}
