//! A search tree as a picture: the line being searched, with the alternatives at each level.

use crate::gobang::{Position, Stone};
use crate::grid::Cell;
use crate::panel::{Body, Panel, Tone};
use crate::scene::{Anchor, Area, Point, Role, Scene, Shape, View};
use crate::text::{Lang, Text};

const WIDTH: f32 = 360.0;
const LEVEL_HEIGHT: f32 = 46.0;
const BOX_HEIGHT: f32 = 31.0;
const MOST_ACROSS: usize = 6;
const MOST_LEVELS: usize = 5;

/// A move in the tree.
pub struct Twig {
    pub cell: Cell,
    /// What is known of it, in figures.
    pub figure: String,
    pub tone: Tone,
}

/// The moves from one position of the line being searched.
pub struct Level {
    pub side: Stone,
    /// Up to three short lines in the margin, in figures and symbols.
    pub margin: Vec<String>,
    pub twigs: Vec<Twig>,
    /// The twig that the line goes on through.
    pub followed: Option<usize>,
}

pub fn panel(position: &Position, root: String, levels: &[Level], hint: Text) -> Panel {
    let line: Vec<Cell> =
        levels.iter().filter_map(|level| Some(level.twigs.get(level.followed?)?.cell)).collect();
    let title = match line.len() {
        0 => text!("The search tree, at its root"),
        _ => text!("The search tree, along {line}", line = super::names(position, &line)),
    };
    let hidden = levels.len().saturating_sub(MOST_LEVELS);
    let levels = &levels[hidden..];
    // Room for three levels at least, so that the panel does not jump at every step.
    let height = 28.0 + LEVEL_HEIGHT * levels.len().max(3) as f32;
    let mut scene =
        Scene::new(title, Area::new(0.0, 0.0, WIDTH, height), &View::new(Lang::En, WIDTH, height));
    let left = if levels.iter().any(|level| !level.margin.is_empty()) { 72.0 } else { 22.0 };
    let middle = (left + WIDTH - 14.0) / 2.0;
    let mut parent = Point::new(middle, 21.0);
    let root = if hidden > 0 { "…".to_owned() } else { root };
    scene.add(
        Shape::rect(Area::new(middle - 34.0, 1.0, 68.0, 20.0), 12.0, Role::Paper)
            .stroke(1.5, Role::Ink),
    );
    scene.add(Shape::label(Point::new(middle, 11.0), 12.0, root, Role::Ink).bold());

    for (depth, level) in levels.iter().enumerate() {
        let y = LEVEL_HEIGHT * (depth + 1) as f32 + 6.0;
        scene.add(super::disc(Point::new(8.0, y), 6.0, level.side).stroke(1.0, Role::Muted));
        for (index, words) in level.margin.iter().enumerate() {
            let at =
                Point::new(18.0, y + 12.0 * (index as f32 - (level.margin.len() - 1) as f32 / 2.0));
            scene.add(Shape::label(at, 11.0, words.clone(), Role::Muted).anchor(Anchor::Start));
        }
        let count = level.twigs.len().min(MOST_ACROSS);
        let focus = level
            .followed
            .or(level.twigs.iter().rposition(|twig| !twig.figure.is_empty()))
            .unwrap_or(0);
        let first = focus.saturating_sub(count / 2).min(level.twigs.len() - count);
        let pitch = ((WIDTH - 14.0 - left) / count as f32).min(66.0);
        let above = parent;
        for (index, twig) in level.twigs.iter().enumerate().skip(first).take(count) {
            let centre =
                Point::new(middle + pitch * ((index - first) as f32 - (count - 1) as f32 / 2.0), y);
            let is_followed = level.followed == Some(index);
            draw_twig(
                &mut scene,
                position,
                twig,
                above,
                Area::around(centre, pitch - 5.0, BOX_HEIGHT),
                is_followed,
            );
            if is_followed {
                parent = centre.shifted(0.0, BOX_HEIGHT / 2.0);
            }
        }
        if level.twigs.len() > count {
            let more = format!("+{}", level.twigs.len() - count);
            scene.add(
                Shape::label(Point::new(WIDTH, y), 10.0, more, Role::Muted).anchor(Anchor::End),
            );
        }
    }
    Panel::new("tree", text!("Tree"), Body::picture(scene)).hint(hint)
}

fn draw_twig(
    scene: &mut Scene,
    position: &Position,
    twig: &Twig,
    parent: Point,
    area: Area,
    is_followed: bool,
) {
    let (fill, edge, ink) = match twig.tone {
        Tone::Current => (Role::Frontier, Role::Current, Role::Ink),
        Tone::Good => (Role::GoodTint, Role::Goal, Role::Ink),
        Tone::Bad => (Role::DeadTint, Role::Dead, Role::Ink),
        Tone::Muted => (Role::Paper, Role::Line, Role::Muted),
        Tone::Plain => (Role::Visited, Role::Line, Role::Ink),
    };
    let centre = area.centre();
    let ends = vec![parent, Point::new(centre.x, area.y)];
    scene.add(match twig.tone {
        _ if is_followed => Shape::line(ends, 2.5, Role::Current),
        Tone::Bad => Shape::line(ends, 1.5, Role::Dead).dashed(),
        _ => Shape::line(ends, 1.2, Role::Line),
    });
    scene
        .add(Shape::rect(area, 6.0, fill).stroke(if edge == Role::Line { 1.0 } else { 2.0 }, edge));
    let name_at = if twig.figure.is_empty() { centre } else { centre.shifted(0.0, -7.0) };
    scene.add(Shape::label(name_at, 13.0, position.name(twig.cell).to_string(), ink).bold());
    scene.add(Shape::label(centre.shifted(0.0, 7.5), 12.0, twig.figure.clone(), ink));
}
