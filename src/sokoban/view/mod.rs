//! How a warehouse looks: joined walls, goals, crates and the worker.

use super::{Level, Position, Tile};
use crate::grid::{Cell, Direction, Size};
use crate::scene::{Area, Point, Role, Scene, Shape, Sprite, Tiles, View};
use crate::text::{Phrase, Text};

/// Below this many pixels a cell, texture and faces are left out.
const DETAILED: f32 = 16.0;
/// More boxes than this do not glide.
const MOST_SPRITES: usize = 200;

const WORKER: Phrase = phrase!("worker" in "key");

/// The walls, floor and goals of `level`, with each floor cell in the colour that `tint` gives it.
pub(crate) fn ground(
    level: &Level,
    position: &Position,
    tint: &dyn Fn(Cell) -> Role,
    view: &View,
) -> Scene {
    let mut scene = Scene::board(title(level, position), level.size(), view);
    building(&mut scene, level.size(), &|cell| level.tile(cell), tint);
    level.goals().iter().for_each(|&cell| goal(&mut scene, cell));
    scene
}

fn title(level: &Level, position: &Position) -> Text {
    text!(
        "A Sokoban level of {rows} rows and {cols} columns. The worker is at {worker}. Boxes on goals: {home} of {boxes}.",
        rows = level.size().rows,
        cols = level.size().cols,
        worker = position.worker(),
        home = boxes_home(level, position),
        boxes = position.boxes().len()
    )
}

pub(crate) fn boxes_home(level: &Level, position: &Position) -> usize {
    position.boxes().iter().filter(|&&cell| level.is_goal(cell)).count()
}

/// Lays the floor, and stands the walls on it.
pub(crate) fn building(
    scene: &mut Scene,
    size: Size,
    tile: &dyn Fn(Cell) -> Tile,
    tint: &dyn Fn(Cell) -> Role,
) {
    let layer = |role: &dyn Fn(Cell) -> Role| Tiles::new(size, size.cells().map(role).collect());
    scene.add_tiles(layer(&|cell| match tile(cell) {
        Tile::Floor => tint(cell),
        Tile::Wall => Role::Floor,
        Tile::Outside => Role::Clear,
    }));
    let is_wall = |cell| tile(cell) == Tile::Wall;
    let detailed = scene.scale() >= DETAILED;
    for cell in scene.visible_cells(size).filter(|&cell| detailed && tile(cell) == Tile::Floor) {
        let corner = Point::from(cell).shifted(0.5, 0.5);
        let seams = vec![corner.shifted(-1.0, 0.0), corner, corner.shifted(0.0, -1.0)];
        scene.add(Shape::line(seams, 0.015, Role::Line).opacity(0.6));
        if is_wall(cell.toward(Direction::Up)) {
            let shade = Area::new(corner.x - 1.0, corner.y - 1.0, 1.0, 0.09);
            scene.add(Shape::rect(shade, 0.0, Role::Shadow).opacity(0.6));
        }
    }
    scene.add_tiles(layer(&|cell| if is_wall(cell) { Role::Brick } else { Role::Clear }));
    for cell in scene.visible_cells(size).filter(|&cell| detailed && is_wall(cell)) {
        for (x, y) in [(-0.14, -0.2), (0.14, 0.2)] {
            let brick = Area::around(Point::from(cell).shifted(x, y), 0.42, 0.2);
            scene.add(Shape::rect(brick, 0.04, Role::Shine).opacity(0.25));
        }
    }
}

pub(crate) fn goal(scene: &mut Scene, cell: Cell) {
    scene.mark(phrase!("goal" in "key"), |scene| {
        scene.add(Shape::circle(cell.into(), 0.25, Role::Clear).stroke(0.06, Role::Goal));
        scene.add(Shape::circle(cell.into(), 0.1, Role::Goal));
    });
}

/// The boxes and the worker. A box glides if it keeps its place in `boxes` from scene to scene.
pub(crate) fn pieces(
    scene: &mut Scene,
    level: &Level,
    boxes: &[Cell],
    worker: Cell,
    facing: Direction,
) {
    let detailed = scene.scale() >= DETAILED;
    if boxes.len() > MOST_SPRITES {
        boxes.iter().for_each(|&cell| standing_crate(scene, cell, level.is_goal(cell)));
    } else {
        for (id, &cell) in (1..).zip(boxes) {
            let shapes = crate_shapes(Point::default(), level.is_goal(cell), detailed);
            scene.mark(crate_meaning(level.is_goal(cell)), |scene| {
                scene.add_sprite(Sprite { id, at: cell.into(), lift: None, shapes })
            });
        }
    }
    let shapes = worker_shapes(Point::default(), facing, detailed);
    scene.mark(WORKER, |scene| {
        scene.add_sprite(Sprite { id: 0, at: worker.into(), lift: None, shapes })
    });
}

/// The boxes and the worker of a position that does not follow from the one shown before.
pub(crate) fn standing_pieces(scene: &mut Scene, level: &Level, position: &Position) {
    position.boxes().iter().for_each(|&cell| standing_crate(scene, cell, level.is_goal(cell)));
    standing_worker(scene, position.worker());
}

pub(crate) fn standing_crate(scene: &mut Scene, cell: Cell, home: bool) {
    let shapes = crate_shapes(cell.into(), home, scene.scale() >= DETAILED);
    scene.mark(crate_meaning(home), |scene| shapes.into_iter().for_each(|shape| scene.add(shape)));
}

fn crate_meaning(home: bool) -> Phrase {
    if home { phrase!("box on a goal" in "key") } else { phrase!("box" in "key") }
}

pub(crate) fn standing_worker(scene: &mut Scene, cell: Cell) {
    let shapes = worker_shapes(cell.into(), Direction::Down, scene.scale() >= DETAILED);
    scene.mark(WORKER, |scene| shapes.into_iter().for_each(|shape| scene.add(shape)));
}

fn crate_shapes(at: Point, home: bool, detailed: bool) -> Vec<Shape> {
    let square = |side| Area::around(at, side, side);
    if !detailed {
        let fill = if home { Role::Goal } else { Role::Crate };
        return vec![Shape::rect(square(0.8), 0.1, fill).stroke(0.1, Role::CrateEdge)];
    }
    let line = |points: &[(f32, f32)], width, role| {
        Shape::line(points.iter().map(|&(x, y)| at.shifted(x, y)).collect(), width, role)
    };
    let edge = if home { Role::Goal } else { Role::CrateEdge };
    let mut shapes = vec![
        Shape::rect(Area::around(at.shifted(0.02, 0.05), 0.84, 0.84), 0.09, Role::Shadow),
        Shape::rect(square(0.8), 0.07, Role::Crate).stroke(0.05, edge),
        Shape::rect(square(0.56), 0.0, Role::Shadow).opacity(0.55),
        line(&[(-0.09, -0.28), (-0.09, 0.28), (0.09, 0.28), (0.09, -0.28)], 0.015, Role::CrateEdge),
        line(&[(-0.26, 0.26), (0.26, -0.26)], 0.16, Role::CrateEdge),
        line(&[(-0.28, 0.28), (0.28, -0.28)], 0.115, Role::Crate),
        Shape::rect(square(0.68), 0.0, Role::Clear).stroke(0.07, Role::Crate),
        Shape::rect(square(0.58), 0.0, Role::Clear).stroke(0.025, Role::CrateEdge),
    ];
    if home {
        shapes.push(Shape::circle(at, 0.22, Role::Goal));
        shapes.push(line(&[(-0.1, 0.0), (-0.03, 0.08), (0.11, -0.08)], 0.06, Role::OnStrong));
    }
    shapes
}

fn worker_shapes(at: Point, facing: Direction, detailed: bool) -> Vec<Shape> {
    if !detailed {
        return vec![Shape::circle(at, 0.42, Role::Path)];
    }
    let block = |x, y, width, height, radius, role| {
        Shape::rect(Area::around(at.shifted(x, y), width, height), radius, role)
    };
    let look = f32::from(facing.offset().1) * 0.07;
    let dome = [(-0.21, -0.2), (-0.19, -0.31), (-0.12, -0.39), (0.0, -0.42)];
    let dome = dome.iter().copied().chain(dome.iter().rev().map(|&(x, y)| (-x, y)));
    let mut shapes = vec![
        block(0.0, 0.39, 0.62, 0.12, 0.06, Role::Shadow),
        block(-0.11, 0.34, 0.16, 0.16, 0.05, Role::Black),
        block(0.11, 0.34, 0.16, 0.16, 0.05, Role::Black),
        Shape::circle(at.shifted(look - 0.28, 0.17), 0.07, Role::Wood),
        Shape::circle(at.shifted(look + 0.28, 0.17), 0.07, Role::Wood),
        block(0.0, 0.16, 0.5, 0.34, 0.13, Role::Path),
        Shape::circle(at.shifted(0.0, -0.14), 0.2, Role::Wood).stroke(0.02, Role::WoodLine),
        Shape::polygon(dome.map(|(x, y)| at.shifted(x, y)).collect(), Role::Current),
        block(look * 0.6, -0.21, 0.52, 0.07, 0.035, Role::Current),
    ];
    if facing != Direction::Up {
        let eye = |x: f32| Shape::circle(at.shifted(look + x, -0.1), 0.03, Role::Black);
        shapes.extend([eye(-0.07), eye(0.07)]);
    }
    shapes
}

/// A frame around a cell.
pub(crate) fn frame(cell: Cell, role: Role) -> Shape {
    Shape::rect(Area::around(cell.into(), 0.92, 0.92), 0.12, Role::Clear).stroke(0.07, role)
}

/// An arrow from the box on `cell` to the square that it is pushed to.
pub(crate) fn push_arrow(scene: &mut Scene, cell: Cell, direction: Direction, role: Role) {
    let (down, right) = direction.offset();
    let along = |far: f32| Point::from(cell).shifted(f32::from(right) * far, f32::from(down) * far);
    let (from, to) = (along(0.3), along(0.85));
    scene.add(Shape::arrow(from, to, 0.08, role).stroke(0.15, Role::Paper));
    scene.add(Shape::arrow(from, to, 0.08, role));
}

/// A small picture of `position`, for a panel.
pub(crate) fn thumbnail(level: &Level, position: &Position) -> Scene {
    let size = level.size();
    let area = Area::new(0.0, 0.0, size.cols.into(), size.rows.into());
    let view = View::new(Default::default(), 96.0, 96.0);
    let mut scene = Scene::new(title(level, position), area, &view);
    let role = |cell| match level.tile(cell) {
        Tile::Wall => Role::Brick,
        _ if position.has_box(cell) && level.is_goal(cell) => Role::Goal,
        _ if position.has_box(cell) => Role::Crate,
        _ if level.is_goal(cell) => Role::GoodTint,
        Tile::Floor => Role::Floor,
        Tile::Outside => Role::Clear,
    };
    scene.add_tiles(Tiles::new(size, size.cells().map(role).collect()));
    scene.add(Shape::circle(position.worker().into(), 0.4, Role::Path));
    scene
}

/// What is on `cell`, in words.
pub(crate) fn describe(level: &Level, position: &Position, cell: Cell) -> Text {
    name(
        cell,
        level.tile(cell),
        level.is_goal(cell),
        position.has_box(cell),
        position.worker() == cell,
    )
}

pub(crate) fn name(cell: Cell, tile: Tile, is_goal: bool, has_box: bool, has_worker: bool) -> Text {
    let what = match (tile, is_goal) {
        (Tile::Wall, _) => text!("Wall."),
        (_, true) if has_box => text!("A box on a goal."),
        _ if has_box => text!("A box."),
        (_, true) if has_worker => text!("The worker, on a goal."),
        _ if has_worker => text!("The worker."),
        (_, true) => text!("A goal."),
        (Tile::Floor, _) => text!("Floor."),
        (Tile::Outside, _) => text!("Outside the walls."),
    };
    text!("{cell}: {what}", cell, what)
}

/// Marks a box or a gap that is at fault.
pub(crate) fn alarm(scene: &mut Scene, cell: Cell) {
    let corner = Point::from(cell).shifted(0.3, -0.3);
    scene.add(frame(cell, Role::Dead));
    scene.mark(phrase!("at fault" in "key"), |scene| {
        scene.add(Shape::circle(corner, 0.19, Role::Dead));
        scene.add(Shape::label(corner, 0.3, "!".into(), Role::OnStrong).bold());
    });
}
