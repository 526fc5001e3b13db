//! The evaluation, shape by shape: lit on the board and added up in a table.

use crate::gobang::Stone;
use crate::gobang::rules::shapes;
use crate::gobang::rules::shapes::{Kind, Shape};
use crate::panel::{Body, Entry, Panel};
use crate::scene;
use crate::scene::{Role, Scene};
use crate::text::Text;

/// A line over each shape's stones: thicker for more stones, and dashed unless it is open.
pub fn light(scene: &mut Scene, shapes: &[Shape]) {
    for kind in Kind::ALL {
        for shape in shapes.iter().filter(|shape| shape.kind == kind) {
            let width = 0.06 + 0.035 * f32::from(kind as u8 / 2);
            let ends = shape.ends.map(scene::Point::from).to_vec();
            let line = scene::Shape::line(
                ends.clone(),
                width,
                [Role::Series1, Role::Series4][shape.side as usize],
            );
            scene.add(scene::Shape::line(ends, width + 0.05, Role::Black).opacity(0.6));
            let meaning = [phrase!("Black’s shape" in "key"), phrase!("White’s shape" in "key")]
                [shape.side as usize];
            scene.add_mark(
                meaning,
                if matches!(kind, Kind::Two | Kind::Three | Kind::Four) {
                    line.dashed()
                } else {
                    line
                },
            );
        }
    }
}

/// How many of each shape the sides have, and the sum for `side`.
pub fn panel(shapes: &[Shape], side: Stone) -> Panel {
    let mut rows = Vec::new();
    for kind in
        Kind::ALL.into_iter().rev().filter(|&kind| shapes.iter().any(|shape| shape.kind == kind))
    {
        let count = |side: Stone| {
            let mut found = shapes.iter().filter(|shape| (shape.kind, shape.side) == (kind, side));
            let mut entry = Entry::new(found.clone().count());
            entry.cell = found.next().map(|shape| shape.ends[0]);
            entry
        };
        rows.push(vec![
            Entry::new(kind.label()),
            Entry::new(kind.value()),
            count(side),
            count(side.other()),
        ]);
    }
    let head = vec![text!("shape"), text!("worth"), Text::of(side), Text::of(side.other())];
    let total = shapes::score(shapes, side);
    Panel::new("shapes", text!("Shapes"), Body::Table { head, rows }).hint(text!(
        "in all {total} for {side}",
        total,
        side
    ))
}
