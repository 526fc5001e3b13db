//! The board as a picture, and in words.

pub(crate) mod evaluation;
pub(crate) mod forbidden;

use super::{Outcome, Position, Stone};
use crate::grid::Cell;
use crate::scene::{Area, Lattice, Point, Role, Scene, Shape, View};
use crate::text::Text;

const STONE_RADIUS: f32 = 0.455;

/// How the lines are labelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Labels {
    /// As players do: `a1` at the bottom left.
    Points,
    /// As an array: from 0 at the top left.
    Indices,
}

/// The wood, its lines and their labels, with no stones yet.
pub(crate) fn board(position: &Position, labels: Labels, view: &View) -> Scene {
    let size = position.size();
    let side = f32::from(size);
    let cells = Area::new(0.0, 0.0, side, side);
    let wood = Area::new(-0.55, -0.55, side + 0.8, side + 0.8);
    let title = text!(
        "A gobang board, {size}×{size}, with {black} black and {white} white {white|stone|stones}",
        size,
        black = position.count(Stone::Black),
        white = position.count(Stone::White)
    );
    let mut scene = Scene::new(title, wood.grown(0.1), view);
    scene.lattice = Some(Lattice { area: cells, size: position.grid() });
    scene.add(Shape::rect(Area { y: wood.y + 0.08, ..wood }, 0.3, Role::Shadow));
    scene.add(Shape::rect(wood, 0.3, Role::Wood));
    let pixel = 1.0 / scene.scale();
    for index in 0..size {
        let at = f32::from(index) + 0.5;
        let width = pixel * if index == 0 || index + 1 == size { 1.8 } else { 1.0 };
        for ends in [[(at, 0.5), (at, side - 0.5)], [(0.5, at), (side - 0.5, at)]] {
            let line =
                Shape::line(ends.map(|(x, y)| Point::new(x, y)).to_vec(), width, Role::WoodLine);
            scene.add(line.opacity(if labels == Labels::Points { 0.7 } else { 0.25 }));
        }
        let name = position.name(Cell::new(index, index));
        let (across, down) = match labels {
            Labels::Points => (name.letter().to_string(), name.number().to_string()),
            Labels::Indices => (index.to_string(), index.to_string()),
        };
        let height = (11.0 * pixel).clamp(0.3, 0.48);
        scene.add(Shape::label(Point::new(at, -0.22), height, across, Role::WoodLine));
        scene.add(Shape::label(Point::new(-0.22, at), height, down, Role::WoodLine));
    }
    if labels == Labels::Points {
        let inset = if size >= 13 { 3 } else { 2 };
        let corners = [inset, size - 1 - inset]
            .map(|row| [inset, size - 1 - inset].map(|col| Cell::new(row, col)));
        let corners = corners.into_iter().flatten().filter(|_| size >= 9);
        for star in corners.chain((size % 2 == 1).then(|| position.centre())) {
            scene.add(Shape::circle(star.into(), 0.09, Role::WoodLine));
        }
    }
    scene
}

pub(crate) fn stones(scene: &mut Scene, position: &Position) {
    for (cell, _) in position.stones() {
        scene.add(Shape::circle(
            Point::from(cell).shifted(0.035, 0.06),
            STONE_RADIUS + 0.01,
            Role::Shadow,
        ));
    }
    for (cell, side) in position.stones() {
        let centre = Point::from(cell);
        let meaning = [phrase!("Black" in "key"), phrase!("White" in "key")][side as usize];
        scene.add_mark(meaning, disc(centre, STONE_RADIUS, side));
        // Nested discs towards the light stand in for a gradient.
        if side == Stone::White {
            scene.add(Shape::circle(centre, STONE_RADIUS, Role::Black).opacity(0.1));
        }
        for layer in [1.0, 2.0, 3.0, 4.0] {
            let (centre, radius) =
                (centre.shifted(-0.036 * layer, -0.042 * layer), STONE_RADIUS - 0.082 * layer);
            scene.add(
                Shape::circle(centre, radius, Role::White).opacity([0.045, 0.5][side as usize]),
            );
        }
    }
}

/// A plain stone.
pub(crate) fn disc(centre: Point, radius: f32, side: Stone) -> Shape {
    Shape::circle(centre, radius, [Role::Black, Role::White][side as usize])
        .stroke(radius * 0.05, Role::WoodLine)
}

/// The colour for writing on a stone.
pub(crate) fn ink(side: Stone) -> Role {
    [Role::White, Role::Black][side as usize]
}

/// A stone that is not played yet.
pub(crate) fn ghost(scene: &mut Scene, cell: Cell, side: Stone) {
    scene.add(disc(cell.into(), STONE_RADIUS, side).opacity(0.6));
}

/// Writes on a stone of `side`.
pub(crate) fn inscribe(scene: &mut Scene, cell: Cell, side: Stone, words: String) {
    let size = if words.len() > 2 { 0.36 } else { 0.46 };
    scene.add(Shape::label(cell.into(), size, words, ink(side)).bold());
}

/// Numbers the stones of `moves` from 1.
pub(crate) fn number(scene: &mut Scene, position: &Position, moves: &[Cell]) {
    for (number, &cell) in (1u32..).zip(moves) {
        if let Some(side) = position.stone(cell) {
            inscribe(scene, cell, side, number.to_string());
        }
    }
}

/// A ring round a point, edged so that it shows on wood and on either stone.
pub(crate) fn ring(scene: &mut Scene, cell: Cell, role: Role) {
    let ring = Shape::circle(cell.into(), 0.48, Role::Clear);
    scene.add(ring.clone().stroke(0.15, Role::Black).opacity(0.55));
    scene.add(ring.stroke(0.1, role));
}

/// A small plate with a letter or a figure, on an empty point.
pub(crate) fn tag(scene: &mut Scene, cell: Cell, words: String, role: Role) {
    let letters = words.chars().count() as f32;
    let size = (1.4 / letters).min(0.38);
    let area = Area::around(cell.into(), (0.64 * size * letters + 0.14).max(0.6), 0.6);
    scene.add(Shape::rect(area, 0.12, role).stroke(0.03, Role::Black));
    scene.add(Shape::label(cell.into(), size, words, Role::Black).bold());
}

/// A band along a row of points, to go under its stones.
pub(crate) fn band(scene: &mut Scene, cells: &[Cell], role: Role) {
    if let (Some(&first), Some(&last)) = (cells.first(), cells.last()) {
        let ends = vec![first.into(), Point::from(last).shifted(0.001, 0.0)];
        scene.add(Shape::line(ends.clone(), 1.2, Role::Black).opacity(0.3));
        let meaning = match role {
            Role::Series3 => phrase!("winning row" in "key"),
            Role::Series4 => phrase!("four" in "key"),
            Role::Series6 => phrase!("foul" in "key"),
            _ => phrase!("row counted" in "key"),
        };
        scene.add_mark(meaning, Shape::line(ends, 1.13, role));
    }
}

/// The board with its stones, and with the winning row or the forbidden move that ended the game.
pub(crate) fn finished(position: &Position, outcome: Option<&Outcome>, view: &View) -> Scene {
    let mut scene = board(position, Labels::Points, view);
    match outcome {
        Some(Outcome::Five { line, .. }) => band(&mut scene, line, Role::Series3),
        Some(Outcome::Forbidden { cell, .. }) => band(&mut scene, &[*cell], Role::Series6),
        _ => {}
    }
    stones(&mut scene, position);
    scene
}

/// `position` with `line` played on it and numbered, `first` moving first.
pub(crate) fn after(mut position: Position, first: Stone, line: &[Cell], view: &View) -> Scene {
    let mut outcome = None;
    for (&cell, side) in line.iter().zip([first, first.other()].into_iter().cycle()) {
        outcome = position.play(cell, side).unwrap_or_default();
    }
    let mut scene = finished(&position, outcome.as_ref(), view);
    number(&mut scene, &position, line);
    scene
}

/// How the game ended, in a sentence.
pub(crate) fn result(position: &Position, outcome: &Outcome) -> Text {
    match outcome {
        Outcome::Five { winner, line } => text!(
            "[[{winner} wins]] with {count} in a row, from {from} to {to}.",
            winner,
            count = line.len(),
            from = position.name(line[0]),
            to = position.name(line[line.len() - 1])
        ),
        Outcome::Forbidden { cell, foul } => text!(
            "[[White wins]]: Black's move at {point} is forbidden ({foul}).",
            point = position.name(*cell),
            foul
        ),
        Outcome::Draw => text!("[[A draw]]: the board is full."),
    }
}

/// What is on a point.
pub(crate) fn describe(position: &Position, cell: Cell) -> Text {
    let point = position.name(cell);
    match position.stone(cell) {
        Some(Stone::Black) => text!("{point}: a black stone.", point),
        Some(Stone::White) => text!("{point}: a white stone.", point),
        None => text!("{point}: empty.", point),
    }
}

/// Points by name, parted by spaces.
pub(crate) fn names(position: &Position, cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(|&cell| position.name(cell).to_string()).collect();
    names.join(" ")
}
